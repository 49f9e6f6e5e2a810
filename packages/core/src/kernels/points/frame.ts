// Points that fill a good part of their bounding box need no hashing: every cell of the box gets a slot of its own.

export const MAX_FRAME_AXES = 4;

/** A box of up to four dimensions whose cells are numbered. An axis that the points lack has the one coordinate 0. */
export class Frame {
  /** The number of cells, which is also the place of every point outside them. */
  readonly size: number;
  private readonly low: readonly number[];
  private readonly high: readonly number[];
  private readonly left: number;
  private readonly top: number;
  private readonly front: number;
  private readonly first: number;
  private readonly width: number;
  private readonly height: number;
  private readonly depth: number;
  private readonly layers: number;

  private constructor(low: readonly number[], high: readonly number[], size: number) {
    this.size = size | 0;
    this.low = low;
    this.high = high;
    this.left = low[0]! | 0;
    this.top = low[1]! | 0;
    this.front = low[2]! | 0;
    this.first = low[3]! | 0;
    this.width = (high[0]! - low[0]! + 1) | 0;
    this.height = (high[1]! - low[1]! + 1) | 0;
    this.depth = (high[2]! - low[2]! + 1) | 0;
    this.layers = (high[3]! - low[3]! + 1) | 0;
  }

  /** A frame with a small margin around some points, unless it would have more than `most` cells. */
  static around(coordinates: Int32Array, dimensions: number, points: number, most: number): Frame | undefined {
    const [low, high] = [
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    for (let axis = 0; axis < dimensions; axis++) {
      let min = coordinates[axis]!;
      let max = min;
      for (let at = axis; at < points * dimensions; at += dimensions) {
        min = Math.min(min, coordinates[at]!);
        max = Math.max(max, coordinates[at]!);
      }
      const margin = Math.floor((max - min) / 8);
      [low[axis], high[axis]] = [min - margin, max + margin];
    }
    return Frame.ifSmall(low, high, most);
  }

  /** This frame, grown to hold another point, within the same limit. A side that moves, moves far. */
  reaching(point: readonly number[], most: number): Frame | undefined {
    const [low, high] = [this.low.slice(), this.high.slice()];
    for (let axis = 0; axis < point.length; axis++) {
      const margin = (high[axis]! - low[axis]! + 1) >> 1;
      if (point[axis]! < low[axis]!) low[axis] = point[axis]! - margin;
      if (point[axis]! > high[axis]!) high[axis] = point[axis]! + margin;
    }
    return Frame.ifSmall(low, high, most);
  }

  /** The same as `placeOf`, in two dimensions. */
  placeInPlane(x: number, y: number): number {
    const across = (x - this.left) | 0;
    const down = (y - this.top) | 0;
    return (across | down) >= 0 && across < this.width && down < this.height
      ? (Math.imul(down, this.width) + across) | 0
      : this.size;
  }

  placeOf(x: number, y: number, z: number, w: number): number {
    const across = (x - this.left) | 0;
    const down = (y - this.top) | 0;
    const deep = (z - this.front) | 0;
    const layer = (w - this.first) | 0;
    if ((across | down | deep | layer) < 0) return this.size;
    if (across >= this.width || down >= this.height || deep >= this.depth || layer >= this.layers) return this.size;
    const row = Math.imul(Math.imul(layer, this.depth) + deep, this.height) + down;
    return (Math.imul(row, this.width) + across) | 0;
  }

  private static ifSmall(low: number[], high: number[], most: number): Frame | undefined {
    const size = low.reduce((cells, min, axis) => cells * (high[axis]! - min + 1), 1);
    return size <= most ? new Frame(low, high, size) : undefined;
  }
}
