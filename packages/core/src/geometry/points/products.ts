import { checkCoordinates, checkPoint } from "../../basics/point.ts";
import { type AnyVec, type Like, type Loose, type Vec, type Vec2, type Vec3, exact } from "./vector.ts";

/**
 * The dot product: 0 for vectors at right angles, and negative where they point apart. Throws past 2^53.
 * @example dot([3, 4], [2, -1]); // 2
 */
export function dot<V extends AnyVec>(a: V, b: NoInfer<Loose<Like<V>>>): number;
export function dot(a: Vec, b: Vec): number {
  checkBoth(a, b);
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum = exact(sum + exact(a[axis]! * b[axis]!));
  return sum;
}

/**
 * The cross product. In the plane it is a number: positive if `b` points to the right of `a`, and 0 if they are in line.
 * In space it is a vector at right angles to both. Throws past 2^53.
 * @example
 * cross(UP, RIGHT); // 1
 * cross([1, 0, 0], [0, 1, 0]); // [0, 0, 1]
 */
export function cross(a: Vec2, b: Loose<Vec2>): number;
export function cross(a: Vec3, b: Loose<Vec3>): Vec3;
export function cross(a: Vec, b: Vec): number | Vec3 {
  checkBoth(a, b);
  if (a.length === 2) return minor(a, b, 0, 1);
  if (a.length === 3) return [minor(a, b, 1, 2), minor(a, b, 2, 0), minor(a, b, 0, 1)];
  throw new RangeError(`a cross product needs 2 or 3 dimensions, and not ${a.length}`);
}

const minor = (a: Vec, b: Vec, first: number, second: number): number =>
  exact(exact(a[first]! * b[second]!) - exact(a[second]! * b[first]!));

function checkBoth(a: Vec, b: Vec): void {
  checkPoint(a);
  checkCoordinates(a, a.length);
  checkCoordinates(b, a.length);
}
