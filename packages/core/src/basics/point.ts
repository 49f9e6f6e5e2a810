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

export function checkDimensions(point: Vec, dimensions: number): void {
  if (point.length !== dimensions) throw mixedDimensions(point, dimensions);
}

const mixedDimensions = (point: Vec, dimensions: number): RangeError =>
  new RangeError(`mixed dimensions: [${point.join(", ")}] has ${point.length}, expected ${dimensions}`);

/** Whether this is two coordinates of 32 bits, which need no other check. */
export function isPair(point: Vec): boolean {
  return point.length === 2 && (point[0]! | 0) === point[0] && (point[1]! | 0) === point[1];
}
