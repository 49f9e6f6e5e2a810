// Points are numbered in the order that they come, and kept as plain coordinates in one typed array. Open addressing
// finds their numbers again. All points of an 8 by 8 tile probe the same runs of slots, so a walk through neighbouring
// points stays in the processor's cache, and a slot holds six bits of the hash, so a miss seldom reads a coordinate.
// Nothing is allocated or hashed before the first look-up, so a set that is only counted or measured is cheap.
import { described } from "../../basics/misuse.ts";
import { LimitError } from "../../errors.ts";
import { type Vec, checkDimensions, checkPoint, notAPoint } from "../../basics/point.ts";
import { mix, withRoom } from "../../basics/buffers.ts";
import { BaseIterator } from "../../basics/iterator.ts";

export const MAX_COORDINATE = 0x7fff_ffff;

/** Tells a running iteration how its position moved when the gaps left by removals were closed. */
interface Numbering {
  compacted?: { readonly isRemoved: Uint8Array; readonly next: Numbering };
}

/** The low 26 bits of a slot are a point's number plus one. */
const numberIn = (slot: number): number => (slot & 0x3ff_ffff) - 1;
const MAX_POINTS = 50_000_000;
const NOTHING = /* @__PURE__ */ new Int32Array(0);
const NO_VALUES: never[] = [];

const tileOf = (x: number, y: number, others: number): number => mix(mix(others, x >> 3), y >> 3);
const firstProbe = (tile: number, x: number, y: number): number => (tile + ((y & 7) << 3) + (x & 7)) | 0;
const strideOf = (tile: number): number => (tile >>> 11) | 1;

export class PointTable<Value = never> {
  /** 0 until the first point comes. */
  dimensions = 0;
  /** How many numbers are given out, removed ones included. */
  length = 0;
  /** A value for each number, if the owner keeps any. */
  values: Value[];
  /** Something worked out from the points, which any change to them drops. */
  derived: unknown = undefined;
  removed = 0;
  isRemoved: Uint8Array | undefined = undefined;
  /** Every number below this is removed, so a set can serve as a queue. */
  first = 0;
  numbering: Numbering | undefined = undefined;

  private coordinates: Int32Array = NOTHING;
  /** Until the points are hashed: where they start in coordinates that may be shared, or -1 if they may repeat. */
  private start = 0;
  /** `NOTHING` until the points are hashed. */
  private slots: Int32Array = NOTHING;
  /** The hash bits of the point that was last probed for. */
  private tag = 0;

  constructor(values: Value[] = NO_VALUES) {
    this.values = values;
  }

  /** Takes over flat coordinates, in which a point may repeat. */
  adopt(coordinates: Int32Array, dimensions: number): void {
    this.borrow(coordinates, dimensions, -1, coordinates.length / dimensions);
  }

  /** Reads distinct points from coordinates that nobody changes, and copies them when it has to. */
  borrow(coordinates: Int32Array, dimensions: number, start: number, length: number): void {
    this.coordinates = coordinates;
    this.dimensions = dimensions;
    this.start = start;
    this.length = length;
  }

  /** Every point's coordinates in a row. A point may be there more than once. */
  flat(): Int32Array {
    if (this.removed > 0) this.rebuild();
    const start = Math.max(this.start, 0);
    return this.coordinates.subarray(start, start + this.length * this.dimensions);
  }

  get size(): number {
    if (this.start === -1) this.index();
    return this.length - this.removed;
  }

  /** The point's number, or -1. */
  find(point: Vec): number {
    if (this.slots === NOTHING) this.index();
    const id = numberIn(this.slots[this.probe(point)]!);
    return this.removed > 0 && id !== -1 && this.isRemoved![id] ? -1 : id;
  }

  /** The same, and also -1 for a point that is too far out to be held. */
  findAnywhere(point: Vec): number {
    for (let axis = 0; axis < point.length; axis++)
      if ((point[axis]! | 0) !== point[axis] && Number.isInteger(point[axis])) return -1;
    return this.find(point);
  }

  /** The point's number. A new point gets the highest. */
  insert(point: Vec): number {
    if (this.slots === NOTHING) this.index();
    const slot = this.probe(point);
    const id = numberIn(this.slots[slot]!);
    return id === -1 || (this.removed > 0 && this.isRemoved![id]) ? this.append(point, slot) : id;
  }

  /** The point keeps its slot, which it takes over again if it comes back. */
  remove(point: Vec): boolean {
    const id = this.find(point);
    if (id === -1) return false;
    const isRemoved = (this.isRemoved ??= new Uint8Array(this.slots.length >> 1));
    isRemoved[id] = 1;
    this.removed++;
    this.derived = undefined;
    if (this.values.length > 0) this.values[id] = undefined as Value;
    while (isRemoved[this.first]) this.first++;
    return true;
  }

  clear(): void {
    if (this.slots === NOTHING) this.coordinates = NOTHING;
    this.start = 0;
    this.derived = undefined;
    this.isRemoved = new Uint8Array(this.length).fill(1);
    this.removed = this.length;
    this.rebuild();
  }

  point(id: number): Vec {
    const { coordinates, dimensions } = this;
    const at = (this.start > 0 ? this.start : 0) + id * dimensions;
    if (dimensions === 2) return [coordinates[at]!, coordinates[at + 1]!];
    if (dimensions === 3) return [coordinates[at]!, coordinates[at + 1]!, coordinates[at + 2]!];
    const point: number[] = [];
    for (let axis = 0; axis < dimensions; axis++) point.push(coordinates[at + axis]!);
    return point;
  }

  /** The slot that holds the point, or the empty one where it would go. */
  private probe(point: Vec): number {
    const { slots, coordinates } = this;
    const dimensions = point.length;
    const x = point[0]!;
    const y = dimensions > 1 ? point[1]! : 0;
    const z = dimensions > 2 ? point[2]! : 0;
    if (dimensions !== this.dimensions || (x | 0) !== x || (y | 0) !== y || (z | 0) !== z) this.check(point);
    const tile = tileOf(x, y, dimensions > 3 ? this.hashOthers(point) : mix(1, z));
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
    checkPoint(point);
    if (point.length === 0) throw new RangeError("a point needs coordinates");
    if (typeof point[0] === "object") throw notAPoint(point);
    if (this.dimensions > 0) checkDimensions(point, this.dimensions);
    for (const value of point) {
      if ((value | 0) === value) continue;
      const cause = Number.isInteger(value) ? "is out of range: coordinates fit in 32 bits" : "is not a whole number";
      throw new RangeError(`${described(value)} in the point ${described(point)} ${cause}`);
    }
  }

  private append(point: Vec, slot: number): number {
    const dimensions = point.length;
    const id = this.length;
    const start = id * dimensions;
    if (2 * id >= this.slots.length || id >= MAX_POINTS + 2 ** 20 || start + dimensions > this.coordinates.length)
      return this.growAndAppend(point);
    const { coordinates } = this;
    for (let axis = 0; axis < dimensions; axis++) coordinates[start + axis] = point[axis]!;
    this.slots[slot] = (this.tag << 26) | (id + 1);
    this.derived = undefined;
    return this.length++;
  }

  private growAndAppend(point: Vec): number {
    if (2 * this.length >= this.slots.length || this.length >= MAX_POINTS) this.rebuild();
    this.dimensions = point.length;
    this.coordinates = withRoom(this.coordinates, (this.slots.length >> 1) * point.length);
    return this.append(point, this.probe(point));
  }

  private allocate(points: number): void {
    if (points >= MAX_POINTS) throw new LimitError(`a set of points passed the limit of ${MAX_POINTS}; is it endless?`);
    // While the table is small, growing fourfold saves more time than it costs memory.
    const wanted = points <= 2 ** 17 ? 3 * points : 1.5 * points;
    this.slots = new Int32Array(2 * Math.max(8, 2 ** (32 - Math.clz32(Math.min(wanted, MAX_POINTS)))));
  }

  private index(): void {
    const { length, derived, start } = this;
    if (start !== -1 && length > 0) this.coordinates = this.flat().slice();
    this.start = 0;
    if (start !== -1) return this.rebuild();
    this.allocate(length);
    this.length = 0;
    // Inserting writes at or before the place that is being read.
    for (let id = 0; id < length; id++) this.insert(this.point(id));
    this.derived = derived;
  }

  /** Closes the gaps left by removals, and makes room for more points. */
  private rebuild(): void {
    if (this.removed > 0) this.compact(this.isRemoved!);
    this.isRemoved = undefined;
    this.allocate(this.length);
    const { coordinates, dimensions, slots, length } = this;
    const mask = slots.length - 1;
    for (let id = 0, start = 0; id < length; id++, start += dimensions) {
      const x = coordinates[start]!;
      const y = dimensions > 1 ? coordinates[start + 1]! : 0;
      let others = mix(1, dimensions > 2 ? coordinates[start + 2]! : 0);
      for (let axis = 3; axis < dimensions; axis++) others = mix(others + 1, coordinates[start + axis]!);
      const tile = tileOf(x, y, others);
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
    if (this.numbering) this.numbering = (this.numbering.compacted = { isRemoved, next: {} }).next;
    this.length = kept;
    this.removed = this.first = 0;
  }
}

/** What a `Walk` gives for each point. */
export const POINTS = 0;
export const VALUES = 1;
export const ENTRIES = 2;

/** Goes through a table in order. As with a `Set`, points may come and go meanwhile. */
export class Walk<Item> extends BaseIterator<Item> {
  private readonly table: PointTable<unknown>;
  private readonly gives: number;
  private numbering: Numbering;
  private id: number;

  constructor(table: PointTable<unknown>, gives: number) {
    super();
    this.table = table;
    this.gives = gives;
    this.id = table.size > 0 ? table.first : 0;
    this.numbering = table.numbering ??= {};
  }

  next(): IteratorResult<Item, undefined> {
    const { table, gives } = this;
    if (table.removed > 0 || this.numbering !== table.numbering) this.catchUp();
    const { id } = this;
    const done = id >= table.length;
    this.id = done ? ENDED : id + 1;
    let value: unknown;
    if (!done)
      value =
        gives === VALUES ? table.values[id] : gives === POINTS ? table.point(id) : [table.point(id), table.values[id]];
    // One result object, made in one place, is one that the engine can leave out.
    return { done, value } as IteratorResult<Item, undefined>;
  }

  private catchUp(): void {
    const { table } = this;
    for (; this.numbering.compacted; this.numbering = this.numbering.compacted.next) {
      this.id -= this.numbering.compacted.isRemoved.subarray(0, this.id).reduce((count, flag) => count + flag, 0);
    }
    while (table.removed > 0 && table.isRemoved![this.id]) this.id++;
  }
}

const ENDED = 2 ** 30 - 1;
