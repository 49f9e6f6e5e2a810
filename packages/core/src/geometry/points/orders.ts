import { unlessIndex } from "../../basics/misuse.ts";
import { checkCoordinates, checkDimensions } from "../../basics/point.ts";
import type { Loose, Vec, Vec2 } from "./vector.ts";

/**
 * Orders points as text is read: from the top, and then from the left. Given two points, it is a comparator for `sort`.
 * Given one, it is that point's measure, `[y, x]`, for `minBy`, `maxBy` and `sortBy`.
 * @example
 * [vec(0, 2), vec(5, 1)].sort(readingOrder); // [[5, 1], [0, 2]]
 * readingOrder([5, 1]); // [1, 5]
 */
export function readingOrder(a: Loose<Vec2>, b: Loose<Vec2>): number;
export function readingOrder(point: Loose<Vec2>): [y: number, x: number];
export function readingOrder(a: Vec, given?: Vec): number | Vec {
  const b = unlessIndex(given);
  checkDimensions(a, 2);
  if (!b) return [a[1]!, a[0]!];
  checkDimensions(b, 2);
  return a[1]! - b[1]! || a[0]! - b[0]!;
}

/**
 * A comparator for `sort` that orders vectors by the way they point: up first, and then clockwise. It is exact, and
 * gives 0 for two that point the same way.
 * @example [LEFT, vec(5, -1), UP, vec(1, -5)].sort(clockwise); // [[0, -1], [1, -5], [5, -1], [-1, 0]]
 */
export function clockwise(a: Loose<Vec2>, b: Loose<Vec2>): number {
  if (unlessIndex(b) === undefined) throw new TypeError("clockwise compares two vectors; write list.sort(clockwise)");
  return halfOf(a) - halfOf(b) || turnBetween(a as Vec2, b as Vec2);
}

/** 0 from up until just before down, and 1 for the rest of the way round. */
function halfOf(vector: Vec): number {
  checkCoordinates(vector, 2);
  const side = vector[0] || -vector[1]!;
  if (side === 0) throw new RangeError("[0, 0] points no way, so it has no place in a clockwise order");
  return side > 0 ? 0 : 1;
}

/** Negative if `b` lies to the right of `a`. */
function turnBetween(a: Vec2, b: Vec2): number {
  const [left, right] = [a[1] * b[0], a[0] * b[1]];
  // Rounding keeps two products in order, but may make large ones equal.
  if (left !== right || Number.isSafeInteger(left)) return left - right + 0;
  return Number(BigInt(a[1]) * BigInt(b[0]) - BigInt(a[0]) * BigInt(b[1]));
}
