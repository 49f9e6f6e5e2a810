import { unlessIndex } from "../../basics/misuse.ts";
import { checkDimensions } from "../../basics/point.ts";
import { bounds } from "../boxes/box.ts";
import { asPointSet } from "../points/point-set.ts";
import { type Vec2, add, subtract } from "../points/vector.ts";
import { Grid } from "./grid.ts";

/**
 * Points in the plane as lines of `#` and `.`, framed by their bounds. `glyph` picks another character for a point.
 * @example draw([[5, 5], [7, 6]]); // "#..\n..#"
 */
export function draw(points: Iterable<Vec2>, glyph?: (point: Vec2) => string): string {
  const set = asPointSet(points);
  if (set.size === 0) return "";
  const { min, max } = bounds(set);
  checkDimensions(min, 2);
  const [width, height] = subtract(max, min);
  const glyphAt = unlessIndex(glyph) ?? (() => "#");
  return Grid.create(width, height, (offset) => {
    const point = add(min, offset);
    return set.has(point) ? glyphAt(point) : ".";
  }).toString();
}
