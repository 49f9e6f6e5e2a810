// Points are numbered in the order that they come, and kept as plain coordinates in one typed array. Open addressing
// finds their numbers again. All points of an 8 by 8 tile probe the same runs of slots, so a walk through neighbouring
// points stays in the processor's cache, and a slot holds six bits of the hash, so a miss seldom reads a coordinate.
import { LimitError } from "../../errors.ts";
import { type Vec, checkDimensions } from "../../geometry/points/vector.ts";
import { mix, withRoom } from "../buffers.ts";

export const MAX_COORDINATE = 0x7fff_ffff;

/** Tells a running iteration how its position moved when the gaps left by removals were closed. */
interface Numbering {
  compacted?: { readonly isRemoved: Uint8Array; readonly next: Numbering };
}

/** The low 26 bits of a slot are a point's number plus one. */
const numberIn = (slot: number): number => (slot & 0x3ff_ffff) - 1;
const MAX_POINTS = 50_000_000;

const tileOf = (x: number, y: number, others: number): number => mix(mix(others, x >> 3), y >> 3);
const firstProbe = (tile: number, x: number, y: number): number => (tile + ((y & 7) << 3) + (x & 7)) | 0;
const strideOf = (tile: number): number => (tile >>> 11) | 1;

export class PointTable<Value = never> {
  /** 0 until the first point comes. */
  dimensions = 0;
  /** How many numbers are given out, removed ones included. */
  length = 0;
  /** A value for each number, if the owner keeps any. */
  values: Value[] = [];
  /** Something worked out from the points, which any change to them drops. */
  derived: unknown = undefined;
  private coordinates: Int32Array = new Int32Array(0);
  private slots = new Int32Array(16);
  /** The `length` at which there have to be more slots. */
  private capacity = 8;
  private isRemoved: Uint8Array | undefined = undefined;
  private removed = 0;
  /** Every number below this is removed, so a set can serve as a queue. */
  private first = 0;
  /** False while the coordinates are as they were adopted: not hashed yet, and perhaps with repeats. */
  private indexed = true;
  private numbering: Numbering = {};
  /** The hash bits of the point that was last probed for. */
  private tag = 0;

  /** Takes over flat coordinates, and puts off hashing them until that is needed. */
  adopt(coordinates: Int32Array, dimensions: number): void {
    this.coordinates = coordinates;
    this.dimensions = dimensions;
    this.length = coordinates.length / dimensions;
    this.indexed = false;
  }

  /** Every point's coordinates in a row. A point may be there more than once. */
  flat(): Int32Array {
    if (this.removed > 0) this.rebuild();
    return this.coordinates.subarray(0, this.length * this.dimensions);
  }

  get size(): number {
    if (!this.indexed) this.index();
    return this.length - this.removed;
  }

  /** The point's number, or -1. */
  find(point: Vec): number {
    if (!this.indexed) this.index();
    const id = numberIn(this.slots[this.probe(point)]!);
    return this.removed > 0 && id !== -1 && this.isRemoved![id] ? -1 : id;
  }

  /** The point's number. A new point gets the highest. */
  insert(point: Vec): number {
    if (!this.indexed) this.index();
    const slot = this.probe(point);
    const id = numberIn(this.slots[slot]!);
    return id === -1 || (this.removed > 0 && this.isRemoved![id]) ? this.append(point, slot) : id;
  }

  /** The point keeps its slot, which it takes over again if it comes back. */
  remove(point: Vec): boolean {
    const id = this.find(point);
    if (id === -1) return false;
    const isRemoved = (this.isRemoved ??= new Uint8Array(this.capacity));
    isRemoved[id] = 1;
    this.removed++;
    this.derived = undefined;
    if (this.values.length > 0) this.values[id] = undefined as Value;
    while (isRemoved[this.first]) this.first++;
    return true;
  }

  clear(): void {
    this.indexed = true;
    this.derived = undefined;
    this.isRemoved = new Uint8Array(this.length).fill(1);
    this.removed = this.length;
    this.rebuild();
  }

  point(id: number): Vec {
    const { coordinates, dimensions } = this;
    const at = id * dimensions;
    if (dimensions === 2) return [coordinates[at]!, coordinates[at + 1]!];
    if (dimensions === 3) return [coordinates[at]!, coordinates[at + 1]!, coordinates[at + 2]!];
    const point: number[] = [];
    for (let axis = 0; axis < dimensions; axis++) point.push(coordinates[at + axis]!);
    return point;
  }

  /** Something for each number in use, in order. As with a `Set`, points may come and go meanwhile. */
  *each<Item>(item: (id: number) => Item): Generator<Item, undefined, undefined> {
    if (!this.indexed) this.index();
    let { numbering } = this;
    for (let id = this.first; ; id++) {
      for (; numbering.compacted; numbering = numbering.compacted.next) {
        id -= numbering.compacted.isRemoved.subarray(0, id).reduce((count, flag) => count + flag, 0);
      }
      while (this.removed > 0 && this.isRemoved![id]) id++;
      if (id >= this.length) return;
      yield item(id);
    }
  }

  /** The slot that holds the point, or the empty one where it would go. */
  private probe(point: Vec): number {
    const { slots, coordinates } = this;
    const dimensions = point.length;
    const x = point[0]!;
    const y = dimensions > 1 ? point[1]! : 0;
    if (dimensions !== this.dimensions || (x | 0) !== x || (y | 0) !== y) this.check(point);
    const tile = tileOf(x, y, dimensions > 2 ? this.hashOthers(point) : 0);
    const mask = slots.length - 1;
    const tag = (this.tag = tile >> 26);
    for (let at = firstProbe(tile, x, y) & mask; ; at = (at + strideOf(tile)) & mask) {
      const slot = slots[at]!;
      if (slot === 0) return at;
      if (slot >> 26 !== tag) continue;
      const start = Math.imul(numberIn(slot), dimensions);
      if (coordinates[start] !== x) continue;
      if (dimensions === 2 ? coordinates[start + 1] === y : this.isAt(start, point)) return at;
    }
  }

  private hashOthers(point: Vec): number {
    let hash = 0;
    for (let axis = 2; axis < point.length; axis++) {
      if ((point[axis]! | 0) !== point[axis]) this.check(point);
      hash = mix(hash + 1, point[axis]!);
    }
    return hash;
  }

  private isAt(start: number, point: Vec): boolean {
    for (let axis = 1; axis < point.length; axis++) if (this.coordinates[start + axis] !== point[axis]) return false;
    return true;
  }

  private check(point: Vec): void {
    if (!(point.length > 0)) throw new RangeError("a point needs coordinates");
    if (this.dimensions > 0) checkDimensions(point, this.dimensions);
    for (const value of point) {
      if ((value | 0) === value) continue;
      const cause = Number.isInteger(value) ? "is out of range: coordinates fit in 32 bits" : "is not a whole number";
      throw new RangeError(`${value} in the point [${point.join(", ")}] ${cause}`);
    }
  }

  private append(point: Vec, slot: number): number {
    if (this.length === this.capacity) {
      this.rebuild();
      return this.append(point, this.probe(point));
    }
    const dimensions = (this.dimensions = point.length);
    const id = this.length++;
    const start = id * dimensions;
    if (start + dimensions > this.coordinates.length)
      this.coordinates = withRoom(this.coordinates, this.capacity * dimensions);
    const { coordinates } = this;
    for (let axis = 0; axis < dimensions; axis++) coordinates[start + axis] = point[axis]!;
    this.slots[slot] = (this.tag << 26) | (id + 1);
    this.derived = undefined;
    return id;
  }

  private allocate(points: number): void {
    if (points >= MAX_POINTS) throw new LimitError(`a set of points passed the limit of ${MAX_POINTS}; is it endless?`);
    // While the table is small, growing fourfold saves more time than it costs memory.
    const wanted = points < 2 ** 17 ? 3 * points : 1.5 * points;
    const capacity = Math.max(8, 2 ** (32 - Math.clz32(Math.min(wanted, MAX_POINTS))));
    this.slots = new Int32Array(2 * capacity);
    this.capacity = Math.min(capacity, Math.max(MAX_POINTS, points + 2 ** 20));
  }

  private index(): void {
    const { length: adopted, derived } = this;
    this.allocate(adopted);
    this.indexed = true;
    this.length = 0;
    // Inserting writes at or before the place that is being read.
    for (let id = 0; id < adopted; id++) this.insert(this.point(id));
    this.derived = derived;
  }

  /** Closes the gaps left by removals, and makes room for more points. */
  private rebuild(): void {
    if (this.removed > 0) this.compact(this.isRemoved!);
    this.isRemoved = undefined;
    this.allocate(this.length);
    const { coordinates, dimensions, slots, length } = this;
    const mask = slots.length - 1;
    for (let id = 0; id < length; id++) {
      const x = coordinates[id * dimensions]!;
      const y = dimensions > 1 ? coordinates[id * dimensions + 1]! : 0;
      const tile = tileOf(x, y, dimensions > 2 ? this.hashOthers(this.point(id)) : 0);
      let at = firstProbe(tile, x, y) & mask;
      while (slots[at] !== 0) at = (at + strideOf(tile)) & mask;
      slots[at] = ((tile >> 26) << 26) | (id + 1);
    }
  }

  private compact(isRemoved: Uint8Array): void {
    const { coordinates, dimensions } = this;
    let kept = 0;
    for (let id = 0; id < this.length; id++) {
      if (isRemoved[id]) continue;
      for (let axis = 0; axis < dimensions; axis++)
        coordinates[kept * dimensions + axis] = coordinates[id * dimensions + axis]!;
      kept++;
    }
    this.values = this.values.filter((_, id) => !isRemoved[id]);
    const next: Numbering = {};
    this.numbering.compacted = { isRemoved, next };
    this.numbering = next;
    this.length = kept;
    this.removed = this.first = 0;
  }
}
