import { expected } from "./misuse.ts";
import { checkWhole } from "./whole.ts";

/** A point or an offset, in any number of dimensions. x grows right and y grows down, as text is read. */
export type Vec = readonly number[];
/** A point or an offset in the plane. */
export type Vec2 = readonly [x: number, y: number];
/** A point or an offset in space. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** A box as plain data: its lowest cell, and one past its highest. */
export interface Corners {
  readonly min: Vec;
  readonly max: Vec;
}

/** Throws for what cannot be a point at all, such as a number or a pose. The coordinates are not looked at. */
export function checkPoint(point: Vec): void {
  if (point?.length === undefined) throw notAPoint(point);
}

export function checkDimensions(point: Vec, dimensions: number): void {
  if (point.length !== dimensions) throw mixedDimensions(point, dimensions);
}

/** Throws unless this is so many whole coordinates. */
export function checkCoordinates(point: Vec, dimensions: number): void {
  checkDimensions(point, dimensions);
  for (let axis = 0; axis < dimensions; axis++) checkWhole(point[axis]!);
}

export const notAPoint = (value: unknown): TypeError =>
  expected(
    `a point such as [1, 2]${typeof value === "number" ? " (or a list of points, such as [[1, 2]])" : ""}`,
    value,
  );

const mixedDimensions = (point: Vec, dimensions: number): Error =>
  typeof point === "object" && "join" in point
    ? new RangeError(`mixed dimensions: [${point.join(", ")}] has ${point.length}, expected ${dimensions}`)
    : notAPoint(point);

/** Whether this is two coordinates of 32 bits, which need no other check. */
export function isPair(point: Vec): boolean {
  return point.length === 2 && (point[0]! | 0) === point[0] && (point[1]! | 0) === point[1];
}
