// A track is looked through once for as long as it stays the same, so a large grid under a moving dot costs nothing.
import type { Track } from "@gridmas/core/host";
import { bisectRight } from "d3-array";
import type { Region } from "./region.ts";
import { type Sight, inFrame, sightOf } from "./sight.ts";

/** Enough for a slice and the whole frame. */
const KEPT = 2;

interface Memory {
  /** The indexes of the frames in which the track changes, in order. */
  readonly changes: readonly number[];
  readonly sights: Map<string, Sight>;
}

const memories = new WeakMap<Track, Memory>();

/** A track's shapes in the frame with this index. */
export function sightIn(track: Track, frame: number, region: Region): Sight {
  const dimensions = region.min.length;
  if (!memories.has(track)) memories.set(track, { changes: changesIn(track, dimensions), sights: new Map() });
  const { changes, sights } = memories.get(track)!;
  const key = JSON.stringify([bisectRight(changes, frame), region.min, region.max]);
  const sight = sights.get(key) ?? sightOf(track, dimensions, inFrame(frame), region);
  sights.delete(key);
  sights.set(key, sight);
  if (sights.size > KEPT) sights.delete(sights.keys().next().value!);
  return sight;
}

function changesIn({ cells, boxes, paths }: Track, dimensions: number): number[] {
  const frames = new Set<number>();
  const note = (items: readonly number[], width: number): void => {
    for (let at = 0; at < items.length; at += 2 + width) frames.add(items[at]!).add(items[at + 1]!);
  };
  note(cells, dimensions);
  note(boxes, 2 * dimensions);
  for (const path of paths) note(path, path.length);
  return [...frames].sort((a, b) => a - b);
}
