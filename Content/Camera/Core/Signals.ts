import { Signal } from "../Settings/Style";
import { ModeContext } from "./Mode";

/** All that signals are read from. */
export type SignalSource = Pick<ModeContext, "pitch" | "time" | "subject" | "controls" | "parameter">;

export type SignalReader = (source: SignalSource) => number;

const READERS: Record<Signal, SignalReader> = {
  Pitch: (source) => source.pitch,
  Speed: ({ subject }) => subject.ownVelocity.length2D(),
  VerticalSpeed: ({ subject }) => subject.velocity.z,
  Time: ({ time }) => time,
  Crouched: ({ subject }) => Number(subject.crouched),
  Falling: ({ subject }) => Number(subject.movementMode === "Falling"),
  Swimming: ({ subject }) => Number(subject.movementMode === "Swimming"),
  Aiming: ({ controls }) => Number(controls.aiming),
};

/** A name that is no built-in signal is a parameter or a gameplay tag. */
export function readerOf(name: string): SignalReader {
  const key = name.toLowerCase();
  return Object.keys(READERS).includes(name) ? READERS[name as Signal] : (source) => source.parameter(key);
}
