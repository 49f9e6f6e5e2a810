import { expected } from "../../basics/misuse.ts";
import { type Corners, checkDimensions } from "../../basics/point.ts";
import { splitVolume } from "../../kernels/volume/split-volume.ts";
import type { AnyVec, Vec } from "../points/vector.ts";
import { BoxSet } from "./box-set.ts";
import type { Box } from "./box.ts";

/** Turns a box's cells on or off. */
export interface BoxStep<V extends AnyVec = Vec> {
  readonly on: boolean;
  readonly box: Box<V>;
}

/** Settings for `litVolume`. */
export interface LitVolumeOptions<V extends AnyVec = Vec> {
  /** Counts only the cells in this box. */
  readonly within?: Box<V>;
  /** Called now and then during a long count. */
  readonly progress?: (done: number, total: number) => void;
}

/**
 * The exact number of cells that are on after the steps, in order, when all start off.
 * In up to three dimensions this is far faster than building a `BoxSet`.
 * @example litVolume([{ on: true, box: new Box([0, 0], [3, 3]) }, { on: false, box: new Box([1, 1], [9, 9]) }]); // 5n
 */
export function litVolume<V extends AnyVec>(
  steps: readonly BoxStep<V>[],
  { within, progress }: NoInfer<LitVolumeOptions<V>> = {},
): bigint {
  if (!Array.isArray(steps as unknown) || (steps.length > 0 && !steps[0]!.box))
    throw expected("an array of steps, such as [{ on: true, box }]", steps);
  const dimensions = steps[0]?.box.min.length;
  if (dimensions === undefined) return 0n;
  if (within) checkDimensions(within.min, dimensions);

  if (dimensions > 3) {
    const lit = new BoxSet<V>();
    for (const { on, box } of steps) lit[on ? "add" : "delete"](box);
    return (within ? lit.intersection([within]) : lit).volume;
  }

  const faces = new Float64Array(steps.length * 6);
  const isOn = new Uint8Array(steps.length);
  let count = 0;
  for (let step = steps.length - 1; step >= 0; step--) {
    const { on, box } = steps[step]!;
    checkDimensions(box.min, dimensions);
    if (writeFaces(faces, count * 6, box, within)) isOn[count++] = on ? 1 : 0;
  }
  return splitVolume(faces, isOn.subarray(0, count), progress);
}

/** Writes a clipped box as three-dimensional, and tells whether anything of it is left. */
function writeFaces(faces: Float64Array, at: number, { min, max }: Corners, clip: Corners | undefined): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const isReal = axis < min.length;
    let low = isReal ? min[axis]! : 0;
    let high = isReal ? max[axis]! : 1;
    if (clip && isReal) {
      low = Math.max(low, clip.min[axis]!);
      high = Math.min(high, clip.max[axis]!);
    }
    if (low >= high) return false;
    faces[at + 2 * axis] = low;
    faces[at + 2 * axis + 1] = high;
  }
  return true;
}
