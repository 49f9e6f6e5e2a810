import { type Vec, type Vec2, type Vec3, checkDimensions, isPair } from "../../basics/point.ts";
import { checkWhole } from "../../basics/whole.ts";
import type { Valued } from "../../values/value.ts";

export { type Vec, type Vec2, type Vec3, checkDimensions, checkWhole, isPair };

/** The vector type with that many dimensions. */
export type VecOf<Dimensions extends number> = Dimensions extends 2
  ? Vec2
  : Dimensions extends 3
    ? Vec3
    : Dimensions extends 4
      ? readonly [x: number, y: number, z: number, w: number]
      : Vec;

/** As a constraint, this makes `[1, 2]` infer as a pair and not as an array. */
export type AnyVec = Vec | readonly [];

/** A vector with as many dimensions as `V`. */
export type Like<V extends AnyVec> = { readonly [Axis in keyof V]: number };

/** A vector as it is taken: a `V`, or an array whose length the types do not know, as in `const start = [0, 0]`. */
export type Loose<V extends AnyVec> = Readonly<V> | (Vec & { readonly 0?: never });

/** The origin of the plane. */
export const ORIGIN: Vec2 = [0, 0];

/**
 * A point, with the type that it needs in a variable or a state.
 * @example let at = vec(0, 0);
 */
export const vec = <Coordinates extends number[]>(...coordinates: Coordinates): VecOf<Coordinates["length"]> =>
  coordinates.map(exact) as Vec as VecOf<Coordinates["length"]>;

/** The origin, in so many dimensions. */
export const origin = <Dimensions extends number>(dimensions: Dimensions): VecOf<Dimensions> =>
  Array.from({ length: dimensions }, () => 0) as Vec as VecOf<Dimensions>;

/** The point with one coordinate changed. Axis 0 is x. */
export function withAxis<V extends AnyVec>(point: V, axis: number, value: number): Like<V>;
export function withAxis(point: Vec, axis: number, value: number): Vec {
  if (point[axis] === undefined) throw new RangeError(`[${point.join(", ")}] has no axis ${axis}`);
  return point.with(axis, exact(value));
}

/** A computed coordinate, which must be exact. Adding 0 turns -0 into 0. */
function exact(value: number): number {
  if ((value | 0) === value) return value | 0;
  checkWhole(value);
  return value + 0;
}

/** `a + b`. */

export function add<V extends AnyVec>(a: V, b: NoInfer<Loose<Like<V>>>): Like<V>;

export function add(a: Vec, b: Vec): Vec {
  checkDimensions(b, a.length);
  if (a.length === 2) return [exact(a[0]! + b[0]!), exact(a[1]! + b[1]!)];
  if (a.length === 3) return [exact(a[0]! + b[0]!), exact(a[1]! + b[1]!), exact(a[2]! + b[2]!)];
  return a.map((value, axis) => exact(value + b[axis]!));
}

/** `a - b`: the offset from `b` to `a`. */
export function subtract<V extends AnyVec>(a: V, b: NoInfer<Loose<Like<V>>>): Like<V>;
export function subtract(a: Vec, b: Vec): Vec {
  checkDimensions(b, a.length);
  if (a.length === 2) return [exact(a[0]! - b[0]!), exact(a[1]! - b[1]!)];
  if (a.length === 3) return [exact(a[0]! - b[0]!), exact(a[1]! - b[1]!), exact(a[2]! - b[2]!)];
  return a.map((value, axis) => exact(value - b[axis]!));
}

/** The vector times a factor. */
export function scale<V extends AnyVec>(vector: V, factor: number): Like<V>;
export function scale(vector: Vec, factor: number): Vec {
  return vector.map((value) => exact(value * factor));
}

/** The vector that points the other way. */
export const reverse = <V extends AnyVec>(vector: V): Like<V> => scale(vector, -1);

/** Whether two vectors have the same coordinates, or two of the toolkit's grids, sets, maps, boxes or intervals the same value. */
export function equals<V extends AnyVec>(a: V, b: NoInfer<Loose<Like<V>>>): boolean;
export function equals<Value extends Valued>(a: Value, b: NoInfer<Value>): boolean;
export function equals(a: Vec | Valued, other: Vec | Valued): boolean {
  if ("equals" in a) return a.equals(other as never);
  const b = other as Vec;
  checkDimensions(b, a.length);
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}
