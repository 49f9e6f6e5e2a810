import { DIRECTIONS, turnRight } from "../points/directions.ts";
import { asPointSet } from "../points/point-set.ts";
import { type Vec2, add } from "../points/vector.ts";
import { surfaceArea } from "./surface.ts";

/** The length of a region's border, around its holes too: `surfaceArea` by its name in the plane. */
export const perimeter: (region: Iterable<Vec2>) => number = surfaceArea;

/** The number of straight sides in a region's border, around its holes too. */
export function sideCount(region: Iterable<Vec2>): number {
  const cells = asPointSet(region);
  const has = (cell: Vec2): boolean => cells.table.findAnywhere(cell) !== -1;
  const hasEdge = (cell: Vec2, facing: Vec2): boolean => has(cell) && !has(add(cell, facing));
  let sides = 0;
  // A side is counted at its last edge, going clockwise.
  for (const cell of cells) {
    for (const facing of DIRECTIONS)
      if (hasEdge(cell, facing) && !hasEdge(add(cell, turnRight(facing)), facing)) sides++;
  }
  return sides;
}
