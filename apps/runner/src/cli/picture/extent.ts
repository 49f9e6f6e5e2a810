import { Box, type Vec } from "@gridmas/core/geometry";
import { type Recording, axisName } from "@gridmas/core/host";

/** Calls `visit` with where each of a track's cells or boxes that is in the frame has its coordinates. */
export function forEachShown(
  items: readonly number[],
  width: number,
  frame: number | undefined,
  visit: (at: number, index: number) => void,
): void {
  for (let at = 0, index = 0; at < items.length; at += 2 + width, index++)
    if (frame === undefined || (items[at]! <= frame && frame < items[at + 1]!)) visit(at + 2, index);
}

/** The box around one frame's shapes, or around those of all frames. */
export function extentOf({ tracks, dimensions }: Recording, frame?: number): Box | undefined {
  const [min, max] = [Infinity, -Infinity].map((end) => Array.from({ length: dimensions }, () => end)) as [
    number[],
    number[],
  ];
  const include = (items: Vec, low: number, high: number, more: number): void => {
    for (let axis = 0; axis < dimensions; axis++) {
      min[axis] = Math.min(min[axis]!, items[low + axis]!);
      max[axis] = Math.max(max[axis]!, items[high + axis]! + more);
    }
  };
  for (const { cells, boxes, paths } of tracks) {
    forEachShown(cells, dimensions, frame, (at) => include(cells, at, at, 1));
    forEachShown(boxes, 2 * dimensions, frame, (at) => include(boxes, at, at + dimensions, 0));
    for (const path of paths)
      forEachShown(path, path.length, frame, () => {
        for (let at = 2; at < path.length; at += dimensions) include(path, at, at, 1);
      });
  }
  return min[0] === Infinity ? undefined : new Box<Vec>(min, max);
}

/** `x 494 to 503, y 0 to 9` */
export const rangesOf = ({ min, max }: Box, { hexes }: Recording): string =>
  min.map((low, axis) => `${hexes ? "qr"[axis] : axisName(axis)} ${low} to ${max[axis]! - 1}`).join(", ");
