// Points that fill a good part of their bounding box need no hashing: every cell of the box gets a slot of its own.
import type { Vec } from "../../basics/point.ts";
import type { Numbered, Slots } from "./slots.ts";

export const MAX_FRAME_AXES = 4;

/** A box of up to four dimensions. An axis that the points lack has the one coordinate 0. */
export class Frame implements Slots {
  /** By place, a point's number plus one. */
  private readonly slots: Int32Array;
  /** -1 outside the frame. */
  private at = -1;
  private readonly most: number;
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

  private constructor(low: readonly number[], high: readonly number[], size: number, most: number) {
    this.most = most | 0;
    this.slots = new Int32Array(size);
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
  static around({ coordinates, dimensions, length }: Numbered, most: number): Frame | undefined {
    const [low, high] = [
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    for (let axis = 0; axis < dimensions; axis++) {
      let min = coordinates[axis]!;
      let max = min;
      for (let at = axis; at < length * dimensions; at += dimensions) {
        min = Math.min(min, coordinates[at]!);
        max = Math.max(max, coordinates[at]!);
      }
      const margin = Math.floor((max - min) / 8);
      [low[axis], high[axis]] = [min - margin, max + margin];
    }
    return Frame.ifSmall(low, high, most);
  }

  /** This frame, grown to hold another point, within this limit or its first one. A side that moves, moves far. */
  reaching(point: Vec, most: number): Frame | undefined {
    const [low, high] = [this.low.slice(), this.high.slice()];
    for (let axis = 0; axis < point.length; axis++) {
      const margin = (high[axis]! - low[axis]! + 1) >> 1;
      if (point[axis]! < low[axis]!) low[axis] = point[axis]! - margin;
      if (point[axis]! > high[axis]!) high[axis] = point[axis]! + margin;
    }
    return Frame.ifSmall(low, high, Math.max(most, this.most));
  }

  /** Whether the last look-up lay outside, where there is no slot to put a number in. */
  get isOutside(): boolean {
    return this.at === -1;
  }

  /** The same as `find`, in two dimensions, and short enough to be inlined into a day's loop. */
  findInPlane(x: number, y: number): number {
    const across = (x - this.left) | 0;
    const down = (y - this.top) | 0;
    if ((across | down) < 0 || across >= this.width || down >= this.height) return (this.at = -1);
    return this.slots[(this.at = (Math.imul(down, this.width) + across) | 0)]! - 1;
  }

  find(x: number, y: number, z: number, w: number): number {
    const at = (this.at = this.placeOf(x, y, z, w));
    return at === -1 ? at : this.slots[at]! - 1;
  }

  put(id: number): void {
    this.slots[this.at] = id + 1;
  }

  drop(): void {
    this.slots[this.at] = 0;
  }

  fill({ coordinates, dimensions, length }: Numbered, isRemoved: Uint8Array | undefined): void {
    for (let id = 0, start = 0; id < length; id++, start += dimensions) {
      if (isRemoved?.[id]) continue;
      const z = dimensions > 2 ? coordinates[start + 2]! : 0;
      const w = dimensions > 3 ? coordinates[start + 3]! : 0;
      this.slots[this.placeOf(coordinates[start]!, coordinates[start + 1]!, z, w)] = id + 1;
    }
  }

  private placeOf(x: number, y: number, z: number, w: number): number {
    const across = (x - this.left) | 0;
    const down = (y - this.top) | 0;
    const deep = (z - this.front) | 0;
    const layer = (w - this.first) | 0;
    if ((across | down | deep | layer) < 0) return -1;
    if (across >= this.width || down >= this.height || deep >= this.depth || layer >= this.layers) return -1;
    const row = Math.imul(Math.imul(layer, this.depth) + deep, this.height) + down;
    return (Math.imul(row, this.width) + across) | 0;
  }

  private static ifSmall(low: number[], high: number[], most: number): Frame | undefined {
    const size = low.reduce((cells, min, axis) => cells * (high[axis]! - min + 1), 1);
    return size <= most ? new Frame(low, high, size, most) : undefined;
  }
}
