// Places and what is in them, in words.
import { axisName } from "@gridmas/core/host";
import type { Layout } from "./choice.ts";
import { type Point, type Region, around, clipStep, contains } from "./region.ts";
import { type Sight, isWithin } from "./sight.ts";

const MAX_BOXES = 3;

export const nameOf = (axis: number, layout: Layout): string => (layout === "squares" ? axisName(axis) : "qr"[axis]!);

/** `x 3, y 4` */
export const placeOf = (cell: Point, layout: Layout): string =>
  cell.map((value, axis) => `${nameOf(axis, layout)} ${value}`).join(", ");

export const rangeOf = ({ min, max }: Region, axis: number): string => `${min[axis]} to ${max[axis]! - 1}`;

/** A line for each shape that has the cell, from the top layer down. */
export function contentsOf(sights: readonly Sight[], cell: Point, layout: Layout): string[] {
  const region = around(cell);
  const ranges = (box: Region): string =>
    box.min.map((_, axis) => `${nameOf(axis, layout)} ${rangeOf(box, axis)}`).join(", ");
  const linesOf = (sight: Sight): string[] => {
    const { name, values } = sight.track;
    const cells = sight.cells.filter((index) => isWithin(sight, index, region));
    const boxes = sight.boxes.filter((box) => contains(box, cell)).map(({ uncut }) => `${name}: box ${ranges(uncut)}`);
    return [
      ...cells.map((index) => (values ? `${name}: ${shown(values[index]!)}` : name)),
      ...boxes.slice(0, MAX_BOXES),
      ...(boxes.length > MAX_BOXES ? [`${name}: ${boxes.length - MAX_BOXES} more boxes`] : []),
      ...(sight.steps.some((step) => clipStep(step, region).length > 0) ? [name] : []),
    ];
  };
  const now = sights.filter(({ change }) => !change).toReversed();
  const gone = sights.filter(({ change }) => change === "went");
  return [...now.flatMap(linesOf), ...gone.flatMap(linesOf).map((line) => `before, ${line}`)];
}

/** A blank value would look like none. */
export const shown = (value: number | string): string =>
  String(value).trim() === "" ? JSON.stringify(value) : String(value);
