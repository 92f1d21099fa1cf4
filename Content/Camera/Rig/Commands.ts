import { Device, ModeOptions } from "../Core/Mode";
import { Target } from "../Core/Target";
import { shakeFalloff } from "../Layers/Shake";
import { RigidTransform } from "../Math/RigidTransform";
import { Triple, Vec } from "../Math/Vec";
import { Preferences } from "../Settings/Preferences";
import { resolveSettings } from "../Settings/ResolveSettings";
import { Change } from "../Settings/Style";
import { SettingsPatch } from "../Settings/Table";
import type { Rig } from "./Rig";
import { SavedRule } from "./SavedState";

/** All that a game can tell the rig, by `rig.send`. A command takes at most four arguments, and they are plain data. */
export const COMMANDS = {
  settings: (rig: Rig, edited: SettingsPatch, preferences: Preferences) =>
    rig.configure(resolveSettings(edited, preferences, rig.warn)),
  defineStyle: (rig: Rig, name: string, changes: readonly Change[]) => rig.modes.defineStyle(name, changes),
  parameter: (rig: Rig, name: string, value: number) => rig.setParameter(name, value),
  /** The pawn's gameplay tags from now on. Each, and each of its parents, is a signal of 1. */
  tags: (rig: Rig, tags: readonly string[]) => rig.context.signals.setTags(tags),

  lookInput: (rig: Rig, x: number, y: number, dt: number, device: Device) => rig.addLookInput(x, y, dt, device),
  lookDegrees: (rig: Rig, yaw: number, pitch: number) => rig.addLookDegrees(yaw, pitch),
  /** A turn that is the game's and not the player's. */
  turnLook: (rig: Rig, yaw: number, pitch: number) => rig.look.turn(yaw, pitch),
  restLook: (rig: Rig) => rig.look.rest(),
  advanceLook: (rig: Rig, dt: number) => rig.advanceLook(dt),
  markLook: (rig: Rig) => rig.look.mark(),
  rewindLook: (rig: Rig, inputToo: boolean) => rig.look.rewind(inputToo),
  recenter: (rig: Rig) => rig.recenter(),
  zoom: (rig: Rig, notches: number) => rig.addZoom(notches),
  setZoom: (rig: Rig, scale: number) => rig.zoom.set(scale),

  push: (rig: Rig, name: string, options: ModeOptions) => rig.modes.push(name, options),
  pushLayer: (rig: Rig, name: string, options: ModeOptions) => rig.modes.pushLayer(name, options),
  release: (rig: Rig, handle: number, blendTime: number) =>
    rig.modes.release(handle, blendTime >= 0 ? blendTime : undefined),
  /** Gives the lock-on's handle, or 0 if it is refused. */
  lockOn: (rig: Rig) => (rig.lockOn.start() ? rig.modes.top.id : 0),
  releaseLockOn: (rig: Rig) => rig.lockOn.release(),
  raise: (rig: Rig, name: string, isLayer: boolean) => rig.modes.raise(name, isLayer),
  restartRules: (rig: Rig) => rig.rules.restart(),
  resumeRule: (rig: Rig, saved: SavedRule) => rig.rules.resume(saved),

  aim: ({ controls }: Rig, aiming: boolean) => void (controls.aiming = aiming),
  swapShoulder: ({ controls }: Rig) => void (controls.side *= -1),
  fly({ controls }: Rig, move: Vec, roll: number, zoom: number): void {
    controls.fly.copy(move);
    controls.flyRoll = roll;
    controls.flyZoom = zoom;
  },
  changeLockTarget: ({ controls }: Rig) => void controls.targetId++,
  placeLockTarget({ controls }: Rig, now: Target | undefined): void {
    controls.hasTarget = !!now;
    if (!now) return;
    controls.target.copy(now.position);
    controls.targetRadius = now.radius;
    controls.targetHalfHeight = now.halfHeight;
  },
  addTarget: (rig: Rig, name: string) => void rig.targets.named(name),
  placeTarget: (rig: Rig, name: string, now: Target) => rig.targets.named(name).copy(now),
  removeTarget: (rig: Rig, name: string) => rig.targets.remove(name),

  cut: (rig: Rig) => rig.cut(),
  reset: (rig: Rig, yaw: number, pitch: number) => rig.reset(yaw, pitch),
  resetInWorld: (rig: Rig, [pitch, yaw, roll]: Triple, up: Triple) =>
    rig.resetInWorld({ pitch, yaw, roll }, new Vec(...up)),
  changeSubject: (rig: Rig, blendTime: number) => rig.changeSubject(blendTime),
  shiftOrigin: (rig: Rig, offset: Vec) => rig.shiftOrigin(offset),
  /** Each rotation is pitch, yaw and roll. */
  carry: (rig: Rig, from: Triple, fromRotation: Triple, to: Triple, toRotation: Triple) =>
    rig.carry(RigidTransform.of(from, fromRotation).inverse.on(RigidTransform.of(to, toRotation))),

  shake: (rig: Rig, trauma: number) => rig.effects.shake.add(trauma),
  shakeAt(rig: Rig, trauma: number, source: Triple, inner: number, outer: number): void {
    const distance = rig.space.pointToLocal(new Vec(...source)).distanceTo(rig.subject.location);
    rig.send("shake", trauma * shakeFalloff(distance, inner, outer));
  },
  impulse: (rig: Rig, push: Triple, pitch: number, yaw: number, inWorld: boolean) =>
    rig.effects.addImpulse(new Vec(...push), pitch, yaw, inWorld),
  roll: (rig: Rig, degrees: number) => rig.effects.setRoll(degrees),
  fovKick: (rig: Rig, degrees: number) => rig.effects.kickFieldOfView(degrees),
};

export type CommandName = keyof typeof COMMANDS;
export type ArgumentsOf<Name extends CommandName> = (typeof COMMANDS)[Name] extends (
  rig: Rig,
  ...rest: infer A
) => unknown
  ? A
  : never;
export type ResultOf<Name extends CommandName> = ReturnType<(typeof COMMANDS)[Name]>;

/** A command as data: its name, and then its arguments. */
export type Command = { [Name in CommandName]: [Name, ...ArgumentsOf<Name>] }[CommandName];
