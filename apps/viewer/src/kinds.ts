import type { Track } from "@gridmas/core/host";
import type { Sight } from "./sight.ts";

/** The different values of a track. */
export interface Kinds {
  /** A track without values has one kind, which is undefined. */
  readonly values: readonly (number | string | undefined)[];
  /** For each of the track's cells, its place among the values. */
  readonly ofCell: Uint32Array;
}

const known = new WeakMap<Track, Kinds>();

export function kindsOf(track: Track, dimensions: number): Kinds {
  if (known.has(track)) return known.get(track)!;
  const places = new Map<number | string, number>();
  const ofCell = new Uint32Array(track.cells.length / (2 + dimensions));
  track.values?.forEach((value, cell) => (ofCell[cell] = places.get(value) ?? places.set(value, places.size).size - 1));
  return known.set(track, { values: track.values ? [...places.keys()] : [undefined], ofCell }).get(track)!;
}

/** How many cells there are of each kind, in the order of `kindsOf`. */
export function countKinds({ track, dimensions, cells }: Sight): Uint32Array {
  const { values, ofCell } = kindsOf(track, dimensions);
  const counts = new Uint32Array(values.length);
  for (let i = 0; i < cells.length; i++) counts[ofCell[cells[i]!]!]!++;
  return counts;
}
