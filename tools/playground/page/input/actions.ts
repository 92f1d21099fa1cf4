import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { Input } from "../../../sim/Scenario";
import type { Game } from "../Game";
import type { Playground } from "../Playground";
import { SPEEDS } from "../replay/Replay";
import { VIEWS } from "../scene/Screen";

/** Something that a key, a gamepad's button or a button on the page does. */
export interface Action {
  label: string | (() => string);
  hint?: string;
  /** A KeyboardEvent code, which names a place on the keyboard in any layout. */
  key?: string;
  /** A held key does it again and again. */
  repeats?: boolean;
  /** An index in the standard gamepad layout. */
  button?: number;
  run(): unknown;
  isOn?(): boolean;
}

const after = <T>(all: readonly T[], one: T) => all[(all.indexOf(one) + 1) % all.length];

/** Puts actors near the character, and makes them the targets. */
function spawnTargets(game: Game, places: Record<string, Triple>): Input {
  const actors = Object.entries(places).map(([name, offset]) => ({ name, location: game.near(...offset) }));
  return { actors, targets: Object.keys(places) };
}

/** What a game would give these modes and layers. */
const NEEDS: Record<string, (game: Game) => Input> = {
  LockOn: (game) => ({ target: game.near(700, 0, 40) }),
  Rail: (game) => ({ points: [-700, -350, 0, 350, 700, 1050, 1400].map((forward) => game.near(forward, 500, 260)) }),
  Group: (game) => spawnTargets(game, { Left: [450, -300, 0], Right: [600, 250, 0] }),
  Hint: (game) => ({ points: [game.near(500, 700, 250)] }),
  Confine: (game) => ({ bounds: { center: game.near(0, 0, 0), size: [700, 700, 500] } }),
  AimAssist: (game) => spawnTargets(game, { Left: [900, -300, 0], Right: [900, 250, 0] }),
};

const LAYER_KEYS = { Hint: "KeyT", AimAssist: "KeyY", Confine: "KeyU" };

/** The modes on the number keys, the next mode, and the built-in layers. */
export function modeActions(playground: Playground): Action[] {
  const game = () => playground.game!;
  const inEffect = () => playground.game?.moment?.sample.trace.mode;
  const names = playground.start.modes.filter((name) => !(name in LAYER_KEYS));
  const pick = (mode: string) => game().pick({ mode, ...NEEDS[mode]?.(game()) });
  const modes = names.map((mode, i) => ({
    label: mode,
    key: i < 10 ? `Digit${(i + 1) % 10}` : undefined,
    run: () => pick(mode),
    isOn: () => inEffect() === mode,
  }));
  const layers = Object.entries(LAYER_KEYS).map(([layer, key]) => {
    const isOn = () => !!playground.game?.hasLayer(layer);
    const run = () => game().release(layer) || game().send({ layer, ...NEEDS[layer](game()) });
    return { label: layer, hint: "A layer: it runs on top of any mode.", key, run, isOn };
  });
  return [
    ...modes,
    {
      label: "Next",
      key: "KeyM",
      button: 9,
      run: () => pick(after(names, game().mode?.mode ?? inEffect() ?? "")),
    },
    {
      label: "Default",
      hint: "Goes back to the settings' DefaultMode, which may be a style.",
      key: "Backquote",
      run: () => game().pick({ mode: null }),
    },
    ...layers,
  ];
}

export function moveActions(playground: Playground): Action[] {
  const sends = (input: Input) => ({ run: () => playground.game!.send(input) });
  const isFlooded = () => !!playground.game?.run.player.character.walker.water;
  const toggles = (name: "crouch" | "aim", read: (run: Game["run"]) => boolean) => {
    const isOn = () => !!playground.game && read(playground.game.run);
    return { run: () => playground.game!.send({ [name]: !isOn() }), isOn };
  };
  return [
    { label: "Jump", key: "Space", button: 0, ...sends({ jump: true }) },
    { label: "Crouch", key: "KeyC", button: 1, ...toggles("crouch", ({ player }) => player.crouching) },
    { label: "Aim", key: "KeyF", button: 6, ...toggles("aim", ({ rig }) => rig.controls.aiming) },
    { label: "Swap side", key: "KeyX", button: 2, ...sends({ swapShoulder: true }) },
    { label: "Recentre", key: "KeyR", button: 11, ...sends({ recenter: true }) },
    { label: "Shake", key: "KeyG", button: 3, ...sends({ shake: 0.7 }) },
    {
      label: "Water",
      hint: "Floods the level, to try the camera of a swimmer.",
      key: "KeyN",
      run: () => playground.game!.send({ water: isFlooded() ? null : playground.game!.near(0, 0, 120) }),
      isOn: isFlooded,
    },
    { label: "Respawn", key: "KeyH", button: 8, run: () => playground.game!.respawn() },
    {
      label: "Photo",
      hint: "Pauses the game, and flies the camera.",
      key: "KeyP",
      button: 14,
      run: () => playground.game!.togglePhotoMode(),
      isOn: () => !!playground.game?.inPhotoMode,
    },
  ];
}

export function replayActions(playground: Playground): Action[] {
  const { screen } = playground;
  const replay = () => playground.replay!;
  return [
    {
      label: () => (playground.replay?.playing ? "Pause" : "Play"),
      key: "Space",
      button: 0,
      run: () => replay().toggle(),
    },
    { label: "Frame back", key: "ArrowLeft", repeats: true, button: 14, run: () => replay().step(-1) },
    { label: "Frame on", key: "ArrowRight", repeats: true, button: 15, run: () => replay().step(1) },
    { label: "Previous incident", key: "ArrowUp", button: 4, run: () => replay().skip(-1) },
    { label: "Next incident", key: "ArrowDown", button: 5, run: () => replay().skip(1) },
    {
      label: () => `Speed ${playground.replay?.speed}×`,
      key: "KeyS",
      button: 2,
      run: () => (replay().speed = after(SPEEDS, replay().speed)),
    },
    {
      label: "Compare",
      hint: "Shows the view as it was beside the view with your changes.",
      key: "KeyC",
      button: 3,
      run: () => (screen.view = screen.view === "Compare" ? "Player" : "Compare"),
      isOn: () => screen.view === "Compare",
    },
    { label: "Take over", hint: "Play on from this frame.", key: "KeyT", button: 9, run: () => playground.takeOver() },
  ];
}

export function viewActions({ screen, hud, guides }: Playground): Action[] {
  return [
    {
      label: () => `View: ${screen.view}`,
      key: "KeyV",
      button: 12,
      run: () => (screen.view = after<typeof screen.view>(VIEWS, screen.view)),
    },
    {
      label: "Guides",
      hint: "The subject's place in the picture, its dead zone and the limit. Drag the first two.",
      key: "KeyB",
      run: () => (guides.on = !guides.on),
      isOn: () => guides.on,
    },
    { label: "Debug", key: "KeyI", button: 13, run: () => (hud.debug = !hud.debug), isOn: () => hud.debug },
  ];
}
