// How one frame differs from another, however far apart they are. What changed and changed back is the same.
import type { Track } from "@gridmas/core/host";
import { sightIn } from "./frames.ts";
import { type Region, volumeOf } from "./region.ts";
import { type Sight, coordinateOf, inFrame, keepCells, pointOf, sightOf } from "./sight.ts";

/** A cell that turns into one of these has been emptied, so it counts as gone. */
const BLANKS = new Set<unknown>([".", " ", "", "false"]);

export const GONE_COLOR = "#ff5470";

/** A track's shapes in `frame` and in `since`, in the order to draw them: the same, those that went, those that came. */
export function changesOf(track: Track, frame: number, since: number, region: Region): Sight[] {
  const dimensions = region.min.length;
  const [isNow, wasThen] = [inFrame(frame), inFrame(since)];
  const now = sightIn(track, frame, region);
  const came = sightOf(track, dimensions, (first, past) => isNow(first, past) && !wasThen(first, past), region);
  const went = sightOf(track, dimensions, (first, past) => wasThen(first, past) && !isNow(first, past), region);

  const isChanged = new Uint8Array(track.cells.length / (2 + dimensions));
  const keyOf = placeKeys(now, region);
  const wentAt = new Map<unknown, number>();
  for (const cell of went.cells) {
    isChanged[cell] = 1;
    wentAt.set(keyOf(cell), cell);
  }
  for (const cell of came.cells) {
    const [old, value] = [wentAt.get(keyOf(cell)), track.values?.[cell]];
    const isSame = old !== undefined && track.values?.[old] === value;
    const isEmptied = old !== undefined && !isSame && BLANKS.has(value);
    if (old !== undefined && !isEmptied) isChanged[old] = 0;
    if (!isSame && !isEmptied) isChanged[cell] = 1;
  }

  const changed = (sight: Sight, other: Sight): Sight => ({
    ...sight,
    cells: keepCells(sight.cells, (cell) => isChanged[cell] === 1),
    boxes: without(sight.boxes, other.boxes),
    steps: without(sight.steps, other.steps),
  });
  const fresh = changed(came, went);
  const cells = keepCells(now.cells, (cell) => isChanged[cell] === 0);
  return [
    { ...now, change: "same", cells, boxes: without(now.boxes, fresh.boxes), steps: without(now.steps, fresh.steps) },
    { ...changed(went, came), change: "went" },
    { ...fresh, change: "came" },
  ];
}

function without<Shape>(shapes: readonly Shape[], others: readonly Shape[]): Shape[] {
  const keys = new Set(others.map((other) => JSON.stringify(other)));
  return shapes.filter((shape) => keys.size === 0 || !keys.has(JSON.stringify(shape)));
}

/** A number is a far quicker key than a text, where one can tell the region's places apart. */
function placeKeys(sight: Sight, region: Region): (cell: number) => number | string {
  const { min, max } = region;
  if (!Number.isSafeInteger(volumeOf(region))) return (cell) => pointOf(sight, cell).join();
  return (cell) =>
    min.reduce((key, low, axis) => key * (max[axis]! - low) + (coordinateOf(sight, cell, axis) - low), 0);
}
