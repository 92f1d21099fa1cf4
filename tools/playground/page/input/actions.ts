import { BUILT_IN_MODES } from "../../../../Content/Camera/Rig/BuiltIn";
import type { Game, Input } from "../Game";

/** Something that a key, a gamepad's button or a button on the page does. */
export interface Action {
  label: string;
  /** A KeyboardEvent code, which names a place on the keyboard in any layout. */
  key?: string;
  /** An index in the standard gamepad layout. */
  button?: number;
  run(game: Game): void;
  isOn?(game: Game): boolean;
}

const sends = (input: Input) => (game: Game) => game.send(input);

export const PLAYER_ACTIONS: Action[] = [
  { label: "Jump", key: "Space", button: 0, run: sends({ jump: true }) },
  {
    label: "Crouch",
    key: "KeyC",
    button: 1,
    run: (game) => game.send({ crouch: !game.crouching }),
    isOn: (game) => game.crouching,
  },
  {
    label: "Aim",
    key: "KeyF",
    button: 6,
    run: (game) => game.send({ aim: !game.aiming }),
    isOn: (game) => game.aiming,
  },
  { label: "Swap side", key: "KeyX", button: 2, run: sends({ swapShoulder: true }) },
  { label: "Recentre", key: "KeyR", button: 11, run: sends({ recenter: true }) },
  { label: "Shake", key: "KeyG", button: 3, run: sends({ shake: 0.7 }) },
  { label: "Respawn", key: "KeyH", button: 8, run: (game) => game.respawn() },
];

/** What a game would give these modes. */
const MODE_NEEDS: Record<string, (game: Game) => Input> = {
  LockOn: (game) => ({ target: game.near(700, 0, 40) }),
  Rail: (game) => ({ points: [-700, -350, 0, 350, 700, 1050, 1400].map((forward) => game.near(forward, 500, 260)) }),
};

/** An action for each mode, on the number keys, and one for the next mode. */
export function modeActions(customModes: readonly string[], inEffect: () => string): Action[] {
  const names = [...new Set([...Object.keys(BUILT_IN_MODES), ...customModes])];
  const pick = (game: Game, mode: string) => game.pick({ mode, ...MODE_NEEDS[mode]?.(game) });
  const each = names.map((mode, i) => ({
    label: mode,
    key: i < 9 ? `Digit${i + 1}` : undefined,
    run: (game: Game) => pick(game, mode),
    isOn: () => inEffect() === mode,
  }));
  const next = (game: Game) => pick(game, names[(names.indexOf(game.picked?.mode ?? inEffect()) + 1) % names.length]);
  return [...each, { label: "Next", key: "KeyM", button: 9, run: next }];
}
