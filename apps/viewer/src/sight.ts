// What is to be seen of a recording, as plain geometry in three dimensions.
import { type Recording, type Shapes, shapesAt } from "@gridmas/core/host";

export type Region = Shapes["boxes"][number];
type Point = Region["min"];

/** What the person has chosen to look at. */
export interface Choice {
  frame: number;
  readonly hidden: Set<number>;
  /** Shapes are clipped to this, on every axis. Past the third, it is one cell thick: the slice. */
  region: Region;
}

/** One style's shapes. A path is its steps, between the centres of cells. */
export interface Sight {
  readonly boxes: Region[];
  readonly steps: (readonly [Point, Point])[];
}

/** The smallest region around all shapes: those of one frame, or of all. */
export function boundsOf({ tracks, dimensions }: Recording, frame?: number): Region {
  const min = Array.from({ length: dimensions }, () => Infinity);
  const max = min.map(() => -Infinity);
  const include = (low: Point, high: Point, more: number): void => {
    for (let axis = 0; axis < dimensions; axis++) {
      min[axis] = Math.min(min[axis]!, low[axis]!);
      max[axis] = Math.max(max[axis]!, high[axis]! + more);
    }
  };
  for (const { boxes, paths } of tracks.map((track) => shapesAt(track, dimensions, frame))) {
    for (const box of boxes) include(box.min, box.max, 0);
    for (const point of paths.flat()) include(point, point, 1);
  }
  return min[0] === Infinity ? { min: min.map(() => 0), max: min.map(() => 1) } : { min, max };
}

export function intersect(a: Region, b: Region): Region | undefined {
  const min = a.min.map((value, axis) => Math.max(value, b.min[axis]!));
  const max = a.max.map((value, axis) => Math.min(value, b.max[axis]!));
  return min.every((value, axis) => value < max[axis]!) ? { min, max } : undefined;
}

/** Cutting the shapes, and not the picture, leaves solid faces where the plane passes. */
export function sightsOf({ tracks, dimensions }: Recording, { frame, hidden, region }: Choice): Sight[] {
  return tracks.map((track, index) => {
    if (hidden.has(index)) return { boxes: [], steps: [] };
    const { boxes, paths } = shapesAt(track, dimensions, frame);
    const centred = paths.map((path) => path.map((point) => point.map((value) => value + 0.5)));
    return {
      boxes: boxes.flatMap((box) => intersect(box, region) ?? []),
      steps: centred.flatMap((path) => path.flatMap((to, i) => clipStep(path[i - 1] ?? to, to, region))),
    };
  });
}

function clipStep(from: Point, to: Point, { min, max }: Region): Sight["steps"] {
  let [enter, leave] = [0, 1];
  from.forEach((start, axis) => {
    // A step that does not move on this axis divides by zero, which keeps all of it or none.
    const crossings = [min[axis]!, max[axis]!].map((face) => (face - start) / (to[axis]! - start));
    enter = Math.max(enter, Math.min(...crossings));
    leave = Math.min(leave, Math.max(...crossings));
  });
  const at = (share: number): Point => from.map((start, axis) => start + share * (to[axis]! - start));
  return enter < leave ? [[at(enter), at(leave)]] : [];
}
