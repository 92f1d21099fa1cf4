import { InputError } from "./InputError";

/** The largest input that Jib takes. Anything past these is refused with a message. */
export const LIMITS = {
  /** A level file, or the buffers that it names. An OBJ must fit in one string, which V8 ends at 2²⁹ characters. */
  levelBytes: 500_000_000,
  /** In a level, each instance of a mesh counted. */
  triangles: 12_000_000,
  /** Of one OBJ face. */
  faceCorners: 10_000,
  jsonBytes: 128_000_000,
  /** Arrays and objects inside one another, in any JSON file. */
  nesting: 64,
  /** Seconds. */
  duration: 36000,
  fps: 2000,
  frames: 5_000_000,
  /** Of a recording, and its calls. */
  recordedSteps: 200_000,
  boxes: 5000,
  /** In collision from the game. */
  solids: 1_000_000,
  events: 500_000,
  /** Centimetres from the origin, on any axis. */
  coordinate: 1e8,
};

export function checkFileSize(file: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(file, `it is larger than the limit of ${limit / 1e6} MB`);
}
