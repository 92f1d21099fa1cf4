import { Picture } from "../Math/Picture";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { opacityAt, OwnerFade, wholeFrom } from "../Core/OwnerFade";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";
import { BODY_POINTS } from "./BodyPoints";
import { Fill } from "./Fill";
import { LOOKING_UP } from "./Framing";
import { EYE_UNDER_TOP, Path } from "./Path";
import { Probe } from "./Probe";

/** It is cramped if this sphere cannot go so far straight back from the eyes. In cm, at scale 1. */
const ROOM_BEHIND = { radius: 20, distance: 100 };

/** The body is in the way once it fills this share of the picture. */
const MOST_FILL = 0.25;

/** With room behind it, the arm is about to back off, and a body that blinked out meanwhile would be the greater fault. */
const MOST_FILL_WITH_ROOM = 0.45;

/** The body fades while its fill grows by this much, and has this opacity left when it comes to be in the way. */
const FADE_SPAN = 0.1;
const OPACITY_IN_THE_WAY = 0.4;

/** A close-up that was asked for is in the way once it has grown by this share of the picture. With any less, it would fade as it is. */
const CLOSE_UP_MARGIN = (1 - OPACITY_IN_THE_WAY) * FADE_SPAN;

/** Takes the subject's body away when it is in the way, and times how long the player has had to do without it. */
export class Body {
  /** Seconds for which the arm has had the subject out of the picture or faded away, though there is room to show it. */
  lost = 0;
  /** The camera is too close to show the subject well, and there is room behind it. */
  wantsDistance = false;
  private lostSinceCut = false;
  private readonly fade = new OwnerFade();
  private cramped = true;
  private readonly fill: Fill;
  private readonly from = new Vec();
  private readonly to = new Vec();

  constructor(
    private readonly subject: Subject,
    private readonly path: Path,
    private readonly probe: Probe,
  ) {
    this.fill = new Fill(subject);
  }

  /** Writes the view's `opacity`. `picture` is the view's. It makes one sweep at most. */
  update({ intent, settings, dt }: ArmRequest, view: View, picture: Picture, isCorrected: boolean): void {
    const { subject, path, fade } = this;
    const harmless = MOST_FILL - (wholeFrom(settings) - OPACITY_IN_THE_WAY) * FADE_SPAN;
    const fill = isCorrected ? this.fill.of(view.position, picture, harmless) : 0;
    const isLarge = fill > harmless;
    const isOut = isCorrected && !this.shows(view.position, picture) && this.shows(path.end, path.picture);
    const isWantedInView = (isLarge || isOut) && intent.pitch <= LOOKING_UP.from;
    const isUnsure = this.probe.left <= 0;
    const hasRoom = isWantedInView && !this.isCramped();

    if (view.cut) fade.gone = false;
    let opacity = opacityAt(subject.distanceTo(view.position));
    let isInTheWay = false;
    if (isLarge) {
      const asked = this.fill.of(path.end, path.picture, MOST_FILL - CLOSE_UP_MARGIN) + CLOSE_UP_MARGIN;
      isInTheWay = fill > Math.max(asked, MOST_FILL);
      const most = Math.max(asked, hasRoom ? MOST_FILL_WITH_ROOM : MOST_FILL);
      opacity = clamp(OPACITY_IN_THE_WAY + (most - fill) / FADE_SPAN, 0, opacity);
    }
    view.opacity = fade.apply(opacity, settings);

    // Sweeps run out when the camera moves fastest, so the last answer may be from quite another place.
    const isLost = isWantedInView && (hasRoom || isUnsure) && (isOut || fade.gone);
    this.wantsDistance = isLost || (hasRoom && isInTheWay);
    // If a cut has not brought the subject back, another would not either.
    this.lostSinceCut = isLost && (view.cut || this.lostSinceCut);
    this.lost = isLost && !this.lostSinceCut ? this.lost + dt : 0;
  }

  private shows(camera: Vec, picture: Picture): boolean {
    const { subject, to } = this;
    for (let i = 0; i < BODY_POINTS.length; i++)
      if (picture.edgeShare(camera, BODY_POINTS[i](subject, to)) < 1) return true;
    return false;
  }

  /** With no sweep to spare, the last answer stands. */
  private isCramped(): boolean {
    const { subject, probe, from, to } = this;
    const { scale, halfHeight } = subject;
    if (probe.left <= 0) return this.cramped;
    subject.pointOnAxis(Math.max(0, halfHeight - EYE_UNDER_TOP * scale), from);
    this.path.picture.toWorld(to.set(-ROOM_BEHIND.distance * scale, 0, 0)).add(from);
    return (this.cramped = probe.sweep(from, to, ROOM_BEHIND.radius * scale));
  }
}
