import { Axes, declareSettings, ModeFactory, Vec } from "jib-camera";

export const TopDownSettings = declareSettings("TopDown", {
  Distance: { default: 1400, min: 300, max: 5000, unit: "cm", tooltip: "How far away the camera is." },
  Pitch: { default: -60, min: -89, max: -20, unit: "degrees", tooltip: "How steeply it looks down." },
});

export const TopDown: ModeFactory = () => {
  const [place, axes] = [new Vec(), new Axes()];
  return {
    update(intent, { subject, settings }) {
      const { Distance, Pitch } = TopDownSettings.of(settings);
      intent.detach(place.copy(subject.pivot).addScaled(axes.set(0, Pitch).front, -Distance), 0, Pitch);
    },
  };
};
