// What is to be seen of a recording, as plain geometry.
import type { Recording, Track } from "@gridmas/core/host";
import { type Point, type Region, type Step, centreOf, clipStep, intersect } from "./region.ts";

/** How a shape differs from the frame before. */
export type Change = "came" | "went";

/** Shapes of one track. */
export interface Sight {
  readonly track: Track;
  readonly dimensions: number;
  readonly change?: Change;
  /** Places among the track's cells, since a grid may have a million. */
  readonly cells: number[];
  /** What the region leaves of each, with the box as it was drawn. */
  readonly boxes: (Region & { readonly uncut: Region })[];
  readonly steps: Step[];
}

export interface Moment {
  /** A frame's index. Without one, all frames together. */
  readonly frame?: number;
  /** Shapes are clipped to this. Cutting the shapes, and not the picture, leaves solid faces where the plane passes. */
  readonly region?: Region;
  readonly change?: Change;
}

export const CHANGE_COLORS: Record<Change, string> = { came: "#ffffff", went: "#ff5470" };

export const coordinateOf = ({ track, dimensions }: Sight, cell: number, axis: number): number =>
  track.cells[cell * (2 + dimensions) + 2 + axis]!;

export function pointOf({ track, dimensions }: Sight, cell: number): Point {
  const at = cell * (2 + dimensions) + 2;
  return track.cells.slice(at, at + dimensions);
}

export function isWithin(sight: Sight, cell: number, { min, max }: Region): boolean {
  for (let axis = 0; axis < min.length; axis++) {
    const value = coordinateOf(sight, cell, axis);
    if (value < min[axis]! || value >= max[axis]!) return false;
  }
  return true;
}

export const isEmpty = ({ cells, boxes, steps }: Sight): boolean => cells.length + boxes.length + steps.length === 0;

export function sightOf(track: Track, dimensions: number, { frame, region, change }: Moment): Sight {
  const isShown = (items: Point, at: number): boolean => {
    if (frame === undefined) return true;
    if (change) return frame > 0 && items[change === "came" ? at : at + 1] === frame;
    return items[at]! <= frame && frame < items[at + 1]!;
  };
  const point = (items: Point, at: number): Point => items.slice(at, at + dimensions);
  const sight: Sight = { track, dimensions, change, cells: [], boxes: [], steps: [] };
  for (let cell = 0, at = 0; at < track.cells.length; cell++, at += 2 + dimensions)
    if (isShown(track.cells, at) && (!region || isWithin(sight, cell, region))) sight.cells.push(cell);
  for (let at = 0; at < track.boxes.length; at += 2 + 2 * dimensions) {
    if (!isShown(track.boxes, at)) continue;
    const box = { min: point(track.boxes, at + 2), max: point(track.boxes, at + 2 + dimensions) };
    const left = region ? intersect(box, region) : box;
    if (left) sight.boxes.push({ ...left, uncut: box });
  }
  for (const path of track.paths) {
    if (!isShown(path, 0)) continue;
    // A path of one point is a step from it to itself.
    for (let at = Math.min(2 + dimensions, path.length - dimensions); at < path.length; at += dimensions) {
      const step: Step = [centreOf(point(path, Math.max(at - dimensions, 2))), centreOf(point(path, at))];
      sight.steps.push(...(region ? clipStep(step, region) : [step]));
    }
  }
  return sight;
}

/** The smallest region around the shapes, if there are any. */
export function boundsOf(sights: readonly Sight[]): Region | undefined {
  if (sights.every(isEmpty)) return undefined;
  const min = Array.from({ length: sights[0]!.dimensions }, () => Infinity);
  const max = min.map(() => -Infinity);
  const include = (axis: number, low: number, high: number): void => {
    min[axis] = Math.min(min[axis]!, low);
    max[axis] = Math.max(max[axis]!, high);
  };
  for (const sight of sights)
    for (const axis of min.keys()) {
      for (const cell of sight.cells)
        include(axis, coordinateOf(sight, cell, axis), coordinateOf(sight, cell, axis) + 1);
      for (const box of sight.boxes) include(axis, box.min[axis]!, box.max[axis]!);
      for (const end of sight.steps.flat()) include(axis, Math.floor(end[axis]!), Math.ceil(end[axis]!));
    }
  return { min, max };
}

/** Around every shape of every frame. */
export function wholeOf({ tracks, dimensions }: Recording): Region {
  const min = Array.from({ length: dimensions }, () => 0);
  return boundsOf(tracks.map((track) => sightOf(track, dimensions, {}))) ?? { min, max: min.map(() => 1) };
}
