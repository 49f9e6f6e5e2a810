import { LimitError } from "../../errors.ts";
import { type AnyVec, type Like, type Vec, add, checkDimensions, checkWhole } from "./vector.ts";

/** The number of steps between two points along the axes. Without `b`, from the origin. */
export function manhattan<V extends AnyVec>(a: V, b?: NoInfer<Like<V>>): number;
export function manhattan(a: Vec, b?: Vec): number {
  if (b) checkDimensions(b, a.length);
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += gap(a, b, axis);
  checkWhole(sum);
  return sum;
}

/** The number of a king's moves between two points. Without `b`, from the origin. */
export function chebyshev<V extends AnyVec>(a: V, b?: NoInfer<Like<V>>): number;
export function chebyshev(a: Vec, b?: Vec): number {
  if (b) checkDimensions(b, a.length);
  let longest = 0;
  for (let axis = 0; axis < a.length; axis++) longest = Math.max(longest, gap(a, b, axis));
  return longest;
}

function gap(a: Vec, b: Vec | undefined, axis: number): number {
  const length = Math.abs(a[axis]! - (b ? b[axis]! : 0));
  checkWhole(length);
  return length;
}

const MAX_BALL = 2 ** 23;

/**
 * The points within `radius` of the centre, itself included: a diamond, or with `chebyshev` a square.
 * Any distance serves that is never shorter than `chebyshev`, such as `hexDistance`.
 */
export function ball<V extends AnyVec>(
  centre: V,
  radius: number,
  distance?: NoInfer<(offset: Like<V>) => number>,
): Like<V>[];
export function ball(centre: Vec, radius: number, distance: (offset: Vec) => number = manhattan): Vec[] {
  checkWhole(radius);
  if (radius < 0) throw new RangeError(`a radius cannot be negative, and this one is ${radius}`);
  if ((2 * radius + 1) ** centre.length > MAX_BALL) {
    throw new LimitError(`a ball of radius ${radius} spans more than the limit of ${MAX_BALL} points`);
  }
  const points: Vec[] = [];
  const offset = centre.map(() => 0 - radius);
  for (;;) {
    if (distance(offset) <= radius) points.push(add(centre, offset));
    let axis = 0;
    while (offset[axis] === radius) offset[axis++] = 0 - radius;
    if (axis === offset.length) return points;
    offset[axis]!++;
  }
}
