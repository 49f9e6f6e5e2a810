// Open addressing. All points of an 8 by 8 tile probe the same runs of slots, so a walk through neighbouring points
// stays in the processor's cache, and a slot holds six bits of the hash, so a miss seldom reads a coordinate.
// Scattered points would wait for memory at every slot, so a large table also has a bit for each that tells if it is taken.
import { mix } from "../../basics/buffers.ts";
import type { Vec } from "../../basics/point.ts";
import type { Numbered, Slots } from "./slots.ts";

/** The low 26 bits of a slot are a point's number plus one, and the rest are its tag: the high bits of its hash. */
const TAG_BITS = -1 << 26;
const numberIn = (slot: number): number => (slot & ~TAG_BITS) - 1;
const LARGE = 2 ** 16;
const LONGEST_WAIT = 2 ** 29;

const tileOf = (x: number, y: number, others: number): number => mix(mix(others, x >> 3), y >> 3);
const firstProbe = (tile: number, x: number, y: number): number => (tile + ((y & 7) << 3) + (x & 7)) | 0;
const strideOf = (tile: number): number => (tile >>> 11) | 1;

/** The hash of a point's coordinates from the third on. */
function hashOfOthers(coordinates: ArrayLike<number>, start: number, dimensions: number): number {
  let hash = 0;
  for (let axis = 2; axis < dimensions; axis++) hash = mix(hash + 1, coordinates[start + axis]!);
  return hash;
}

export class Hashed implements Slots {
  /** How many more look-ups must pass before the table tries a frame again. */
  patience: number;
  private wait: number;
  private readonly slots: Int32Array;
  private readonly taken: Int32Array | undefined;
  private at = 0;
  private tag = 0;

  /** The size is a power of two. */
  constructor(size: number, wait: number) {
    this.patience = this.wait = wait;
    this.slots = new Int32Array(size);
    this.taken = size > LARGE ? new Int32Array(size >> 5) : undefined;
  }

  /** Starts a longer wait, and gives the length of the one that has ended. */
  waitLonger(): number {
    const { wait } = this;
    this.patience = this.wait = Math.min(4 * wait, LONGEST_WAIT);
    return wait;
  }

  /** In 2 to 4 dimensions. An axis that the points lack has the coordinate 0. */
  find({ coordinates, dimensions }: Numbered, x: number, y: number, z: number, w: number): number {
    const tile = tileOf(x, y, dimensions === 2 ? 0 : dimensions === 3 ? mix(1, z) : mix(mix(1, z) + 1, w));
    for (let id = this.next(tile, firstProbe(tile, x, y)); ; id = this.next(tile, this.at + strideOf(tile))) {
      if (id === -1) return id;
      const start = Math.imul(id, dimensions);
      if (coordinates[start] !== x || coordinates[start + 1] !== y) continue;
      if (dimensions === 2) return id;
      if (coordinates[start + 2] === z && (dimensions === 3 || coordinates[start + 3] === w)) return id;
    }
  }

  /** In any number of dimensions. */
  findAny({ coordinates, dimensions }: Numbered, point: Vec): number {
    const x = point[0]!;
    const y = dimensions > 1 ? point[1]! : 0;
    const tile = tileOf(x, y, hashOfOthers(point, 0, dimensions));
    for (let id = this.next(tile, firstProbe(tile, x, y)); ; id = this.next(tile, this.at + strideOf(tile))) {
      if (id === -1) return id;
      let axis = 0;
      while (axis < dimensions && coordinates[id * dimensions + axis] === point[axis]) axis++;
      if (axis === dimensions) return id;
    }
  }

  put(id: number): void {
    const { at, taken } = this;
    this.slots[at] = this.tag | (id + 1);
    if (taken !== undefined) taken[at >> 5]! |= 1 << at;
  }

  drop(): void {
    const { at, taken } = this;
    this.slots[at] = 0;
    if (taken !== undefined) taken[at >> 5]! &= ~(1 << at);
  }

  fill({ coordinates, dimensions, length }: Numbered, isRemoved: Uint8Array | undefined): void {
    for (let id = 0, start = 0; id < length; id++, start += dimensions) {
      if (isRemoved?.[id]) continue;
      const x = coordinates[start]!;
      const y = dimensions > 1 ? coordinates[start + 1]! : 0;
      const tile = tileOf(x, y, hashOfOthers(coordinates, start, dimensions));
      let from = firstProbe(tile, x, y);
      while (this.next(tile, from) !== -1) from = this.at + strideOf(tile);
      this.put(id);
    }
  }

  /** Probes on to a slot with the tile's tag, and gives its number, or to an empty one, and gives -1. */
  private next(tile: number, from: number): number {
    const { slots, taken } = this;
    const mask = slots.length - 1;
    const tag = (this.tag = tile & TAG_BITS);
    for (let at = from & mask; ; at = (at + strideOf(tile)) & mask) {
      const slot = taken === undefined || taken[at >> 5]! & (1 << at) ? slots[at]! : 0;
      if (slot !== 0 && (slot & TAG_BITS) !== tag) continue;
      this.at = at;
      return numberIn(slot);
    }
  }
}
