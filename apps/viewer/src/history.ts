// What one cell holds, now and through all the frames.
import type { Track } from "@gridmas/core/host";
import { type Point, type Region, around, clipStep, contains } from "./region.ts";
import { boxAt, isWithin, stepsOf } from "./sight.ts";
import { shown } from "./words.ts";

/** A shape that has the cell, from the frame with the index `first` up to `past`. */
export interface Visit {
  readonly track: Track;
  readonly first: number;
  readonly past: number;
  /** `sand`, or `grid: #` */
  readonly text: string;
  readonly box?: Region;
}

/** From the top layer down. */
export function visitsTo(cell: Point, tracks: readonly Track[]): Visit[] {
  const [region, dimensions] = [around(cell), cell.length];
  const visits: Visit[] = [];
  for (const track of tracks.toReversed()) {
    const { name, values, cells, boxes, paths } = track;
    const add = (items: Point, at: number, text: string, box?: Region): number =>
      visits.push({ track, first: items[at]!, past: items[at + 1]!, text, box });
    for (let index = 0, at = 0; at < cells.length; index++, at += 2 + dimensions)
      if (cells[at + 2] === cell[0] && isWithin(cells, at + 2, region))
        add(cells, at, values ? `${name}: ${shown(values[index]!)}` : name);
    for (let at = 0; at < boxes.length; at += 2 + 2 * dimensions) {
      const box = boxes[at + 2]! <= cell[0]! && boxAt(boxes, at, dimensions);
      if (box && contains(box, cell)) add(boxes, at, name, box);
    }
    for (const path of paths)
      if (mayCross(path, cell) && [...stepsOf(path, dimensions)].some((step) => clipStep(step, region).length > 0))
        add(path, 0, name);
  }
  return visits;
}

/** A quick look at the box around a path. */
function mayCross(path: Point, cell: Point): boolean {
  return cell.every((value, axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (let at = 2 + axis; at < path.length; at += cell.length) {
      low = Math.min(low, path[at]!);
      high = Math.max(high, path[at]!);
    }
    return low <= value && value <= high;
  });
}

/** From the frame with this index on, the cell holds this. */
export interface Era {
  readonly frame: number;
  readonly text: string;
}

/** The first frame, and each in which the cell changes. A box that gives way to another of its layer is no change. */
export function historyOf(visits: readonly Visit[], frames: number): Era[] {
  const events = new Map<number, Visit[]>([[0, []]]);
  for (const visit of visits)
    for (const frame of [visit.first, visit.past])
      if (frame < frames && !events.get(frame)?.push(visit)) events.set(frame, [visit]);
  const order = new Map(visits.map(({ track }, index) => [track, index]));
  const present = new Set<Visit>();
  const eras: Era[] = [];
  for (const [frame, moving] of [...events].sort(([a], [b]) => a - b)) {
    for (const visit of moving) if (!present.delete(visit)) present.add(visit);
    const fromTop = [...present].sort((a, b) => order.get(a.track)! - order.get(b.track)!);
    const text = [...new Set(fromTop.map((visit) => visit.text))].join(", ") || "nothing";
    if (text !== eras.at(-1)?.text) eras.push({ frame, text });
  }
  return eras;
}
