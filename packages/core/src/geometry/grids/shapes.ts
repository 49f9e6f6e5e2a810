import type { Vec2 } from "../../basics/point.ts";
import type { Cells } from "../../kernels/grid/cells.ts";
import { isSameValue } from "../../values/value.ts";

const isSame = (a: unknown, b: unknown): boolean => a === b || (typeof a === "object" && isSameValue(a, b));

/** The top left of every place where a grid has a shape's cells, those that are the wildcard aside. */
export function placesOf<Cell>(
  shape: Cells<Cell>,
  wildcard: Cell | undefined,
  { width, height, cells }: Cells<Cell>,
): Vec2[] {
  const needs = shape.cells
    .map((cell, at) => ({ cell, offset: Math.floor(at / shape.width) * width + (at % shape.width) }))
    .filter(({ cell }) => !isSame(cell, wildcard));
  const places: Vec2[] = [];
  for (let y = 0; y + shape.height <= height; y++) {
    for (let x = 0; x + shape.width <= width; x++) {
      const corner = y * width + x;
      let met = 0;
      while (met < needs.length && isSame(needs[met]!.cell, cells[corner + needs[met]!.offset])) met++;
      if (met === needs.length) places.push([x, y]);
    }
  }
  return places;
}
