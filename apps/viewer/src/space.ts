import { Box3, Vector3 } from "three";
import type { Region } from "./sight.ts";

/**
 * Maps a region of the puzzle into a unit cube, before any number becomes a 32-bit float. x and y lie on the ground,
 * as text on a page does, and z is up.
 */
export class Space {
  /** The edge of one cell. */
  private readonly cell: number;
  private readonly centre: number[];

  constructor({ min, max }: Region) {
    this.cell = 1 / Math.max(...min.slice(0, 3).map((low, axis) => max[axis]! - low));
    this.centre = min.map((low, axis) => low / 2 + max[axis]! / 2);
  }

  point(point: readonly number[]): Vector3 {
    const along = (axis: number): number => (axis < point.length ? (point[axis]! - this.centre[axis]!) * this.cell : 0);
    return new Vector3(along(0), along(2), along(1));
  }

  box({ min, max }: Region): Box3 {
    return new Box3(this.point(min), this.point(max));
  }
}
