// Points are numbered in the order that they come, and kept as plain coordinates in one typed array. Slots find their
// numbers again: by place where the points are dense (see frame.ts), and otherwise by open addressing. All points of an
// 8 by 8 tile probe the same runs of slots, so a walk through neighbouring points stays in the processor's cache, and a
// slot holds six bits of the hash, so a miss seldom reads a coordinate.
// Nothing is allocated or hashed before the first look-up, so a set that is only counted or measured is cheap.
import { mix, withRoom } from "../../basics/buffers.ts";
import { described } from "../../basics/misuse.ts";
import { type Vec, checkDimensions, checkPoint, isPair, notAPoint } from "../../basics/point.ts";
import { LimitError } from "../../errors.ts";
import { Frame, MAX_FRAME_AXES } from "./frame.ts";

export const MAX_COORDINATE = 0x7fff_ffff;

/** Tells a running iteration how its position moved when the gaps left by removals were closed. */
export interface Numbering {
  compacted?: { readonly isRemoved: Uint8Array; readonly next: Numbering };
}

/** The low 26 bits of a slot are a point's number plus one, and the rest are its tag: the high bits of its hash. */
const TAG_BITS = -1 << 26;
const numberIn = (slot: number): number => (slot & 0x3ff_ffff) - 1;
const MAX_POINTS = 50_000_000;
/** Fewer points do not repay the look at their bounds. */
const FRAME_FROM = 128;
const SMALL_FRAME = 2 ** 22;
const FIRST_WAIT = 4096;
const LONGEST_WAIT = 2 ** 29;
const NOTHING = /* @__PURE__ */ new Int32Array(0);
const NO_SLOTS = /* @__PURE__ */ new Int32Array(1);
const NO_VALUES: never[] = [];

const isFarOut = (value: number): boolean => (value | 0) !== value && Number.isInteger(value);
const powerOfTwoOver = (value: number): number => 1 << (32 - Math.clz32(value));
const tileOf = (x: number, y: number, others: number): number => mix(mix(others, x >> 3), y >> 3);
const firstProbe = (tile: number, x: number, y: number): number => (tile + ((y & 7) << 3) + (x & 7)) | 0;
const strideOf = (tile: number): number => (tile >>> 11) | 1;

/** The hash of a point's coordinates from the third on. */
function hashOfOthers(coordinates: ArrayLike<number>, start: number, dimensions: number): number {
  let hash = 0;
  for (let axis = 2; axis < dimensions; axis++) hash = mix(hash + 1, coordinates[start + axis]!);
  return hash;
}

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
  /** `NO_SLOTS` until the points are hashed. */
  private slots: Int32Array = NO_SLOTS;
  /** The dimensions once the points are hashed, if they are 2 to 4. Such points take the quick way. */
  private quickDimensions = -1;
  private frame: Frame | undefined = undefined;
  /** How many look-ups by hash must pass before a frame is tried again, and how many of those are still to come. */
  private wait = 0;
  private waiting = 0;
  /** How many numbers may be given out before the next rebuild. */
  private capacity = 0;
  /** The tag of the point that was last probed for. */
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

  /** Takes the points of another table, which it hashes only when it has to. */
  copy(other: PointTable<Value>): void {
    if (other.size === 0) return;
    this.borrow(other.flat().slice(), other.dimensions, 0, other.size);
    this.values = other.values.slice();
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
    const slot = this.probe(point);
    const id = numberIn(this.slots[slot]!);
    return this.removed > 0 && id !== -1 && this.isRemoved![id] ? -1 : id;
  }

  /** The same, and also -1 for a point that is too far out to be held. */
  findAnywhere(point: Vec): number {
    return isPair(point) || !point.some(isFarOut) ? this.find(point) : -1;
  }

  /** The point's number. A new point gets the highest. */
  insert(point: Vec): number {
    const slot = this.probe(point);
    const id = numberIn(this.slots[slot]!);
    return id === -1 || (this.removed > 0 && this.isRemoved![id]) ? this.append(point, slot) : id;
  }

  /** Tells whether the point was there. */
  remove(point: Vec): boolean {
    const slot = this.probe(point);
    const id = numberIn(this.slots[slot]!);
    if (id === -1 || (this.removed > 0 && this.isRemoved![id])) return false;
    this.derived = undefined;
    // A search that backs up removes the newest point. No probe runs through its slot, so it can leave no trace.
    if (id === this.length - 1 && this.removed === 0 && this.numbering === undefined) {
      this.slots[slot] = 0;
      this.length = id;
      if (this.values.length > id) this.values.pop();
    } else this.leaveGap(id);
    return true;
  }

  /** The point keeps its slot, which it takes over again if it comes back. */
  private leaveGap(id: number): void {
    const isRemoved = (this.isRemoved ??= new Uint8Array(this.capacity));
    isRemoved[id] = 1;
    this.removed++;
    if (this.values.length > 0) this.values[id] = undefined as Value;
    while (isRemoved[this.first]) this.first++;
  }

  clear(): void {
    if (this.slots === NO_SLOTS) this.coordinates = NOTHING;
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
    if (point.length !== 2 || this.quickDimensions !== 2) return this.probeSpace(point);
    const x = point[0]!;
    const y = point[1]!;
    if ((x | 0) !== x || (y | 0) !== y) this.check(point);
    return this.frame === undefined ? this.probeHashed(x | 0, y | 0, 0, 0) : this.frame.placeInPlane(x, y);
  }

  private probeSpace(point: Vec): number {
    if (point.length !== this.quickDimensions) return this.probeAny(point);
    const x = point[0]!;
    const y = point[1]!;
    const z = point[2]!;
    const w = point.length > 3 ? point[3]! : 0;
    if ((x | 0) !== x || (y | 0) !== y || (z | 0) !== z || (w | 0) !== w) this.check(point);
    return this.frame === undefined ? this.probeHashed(x | 0, y | 0, z | 0, w | 0) : this.frame.placeOf(x, y, z, w);
  }

  private probeHashed(x: number, y: number, z: number, w: number): number {
    if (--this.waiting === 0 && this.tryFrame()) return this.frame!.placeOf(x, y, z, w);
    const { slots, coordinates, dimensions } = this;
    const others = dimensions === 2 ? 0 : dimensions === 3 ? mix(1, z) : mix(mix(1, z) + 1, w);
    const tile = tileOf(x, y, others);
    const mask = slots.length - 1;
    const tag = (this.tag = tile & TAG_BITS);
    for (let at = firstProbe(tile, x, y) & mask; ; at = (at + strideOf(tile)) & mask) {
      const slot = slots[at]!;
      if (slot === 0) return at;
      if ((slot & TAG_BITS) !== tag) continue;
      const start = Math.imul(numberIn(slot), dimensions);
      if (coordinates[start] !== x || coordinates[start + 1] !== y) continue;
      if (dimensions === 2 || (coordinates[start + 2] === z && (dimensions === 3 || coordinates[start + 3] === w)))
        return at;
    }
  }

  /** For the first look-up, for a point that is refused, and for 1 dimension or more than 4. */
  private probeAny(point: Vec): number {
    this.check(point);
    // Until a point comes to stay, any number of dimensions will do, and the one slot is empty.
    if (this.dimensions === 0) return 0;
    if (this.slots === NO_SLOTS) this.index();
    if (point.length === this.quickDimensions) return this.probe(point);
    const { slots, coordinates, dimensions } = this;
    const x = point[0]!;
    const y = point.length > 1 ? point[1]! : 0;
    const tile = tileOf(x, y, hashOfOthers(point, 0, point.length));
    const mask = slots.length - 1;
    const tag = (this.tag = tile & TAG_BITS);
    for (let at = firstProbe(tile, x, y) & mask; ; at = (at + strideOf(tile)) & mask) {
      const slot = slots[at]!;
      if (slot === 0) return at;
      if ((slot & TAG_BITS) !== tag) continue;
      const start = numberIn(slot) * dimensions;
      let axis = 0;
      while (axis < dimensions && coordinates[start + axis] === point[axis]) axis++;
      if (axis === dimensions) return at;
    }
  }

  private check(point: Vec): void {
    checkPoint(point);
    if (point.length === 0) throw new RangeError("a point needs coordinates");
    if (typeof point[0] === "object") throw notAPoint(point);
    if (this.dimensions > 0) checkDimensions(point, this.dimensions);
    for (let axis = 0; axis < point.length; axis++) {
      const value = point[axis]!;
      if ((value | 0) === value) continue;
      const cause = Number.isInteger(value) ? "is out of range: coordinates fit in 32 bits" : "is not a whole number";
      throw new RangeError(`${described(value)} in the point ${described(point)} ${cause}`);
    }
  }

  private append(point: Vec, slot: number): number {
    const { coordinates, dimensions, length: id } = this;
    const start = Math.imul(id, dimensions);
    if (id >= this.capacity || start >= coordinates.length || slot === this.frame?.size)
      return this.growAndAppend(point);
    for (let axis = 0; axis < dimensions; axis++) coordinates[start + axis] = point[axis]!;
    this.slots[slot] = this.tag | (id + 1);
    this.derived = undefined;
    return this.length++;
  }

  private growAndAppend(point: Vec): number {
    const isFirst = this.dimensions === 0;
    this.dimensions = point.length;
    if (isFirst || this.length >= this.capacity) this.rebuild();
    else if (this.probe(point) === this.frame?.size) this.layOut(this.frame.reaching(point, this.mostCells()));
    this.coordinates = withRoom(this.coordinates, this.capacity * point.length);
    return this.append(point, this.probe(point));
  }

  private index(): void {
    const { length, derived, start } = this;
    if (start !== -1 && length > 0) this.coordinates = this.flat().slice();
    this.start = 0;
    if (start !== -1) return this.rebuild();
    const frame = this.makeRoom();
    this.length = 0;
    this.layOut(frame);
    // Inserting writes at or before the place that is being read.
    for (let id = 0; id < length; id++) this.insert(this.point(id));
    this.derived = derived;
  }

  /** Closes the gaps left by removals, and makes room for more points. */
  private rebuild(): void {
    if (this.removed > 0) this.compact(this.isRemoved!);
    this.isRemoved = undefined;
    this.layOut(this.makeRoom());
  }

  /** Sets the capacity, and gives a frame if one suits the points. */
  private makeRoom(): Frame | undefined {
    const { dimensions, length } = this;
    if (length >= MAX_POINTS) throw new LimitError(`a set of points passed the limit of ${MAX_POINTS}; is it endless?`);
    // While the table is small, growing fourfold saves more time than it costs memory.
    const wanted = length <= 2 ** 17 ? 3 * length : 1.5 * length;
    this.capacity = Math.min(powerOfTwoOver(Math.min(Math.max(wanted, 7), MAX_POINTS)), MAX_POINTS + 2 ** 20);
    this.quickDimensions = dimensions >= 2 && dimensions <= MAX_FRAME_AXES ? dimensions : -1;
    this.wait = this.waiting = FIRST_WAIT + 4 * length;
    const canFrame = this.quickDimensions !== -1 && length >= FRAME_FROM;
    return canFrame ? Frame.around(this.coordinates, dimensions, length, this.mostCells()) : undefined;
  }

  /** Sparse points that are looked up again and again earn a frame too. Tells whether they have one now. */
  private tryFrame(): boolean {
    this.wait = this.waiting = Math.min(4 * this.wait, LONGEST_WAIT);
    const frame = Frame.around(this.coordinates, this.dimensions, this.length, this.mostCells());
    if (frame) this.layOut(frame);
    return frame !== undefined;
  }

  /** A small frame may be mostly empty. A large one must take about the memory that hashing would. */
  private mostCells(): number {
    const { length, wait } = this;
    return Math.max(Math.min(24 * length + wait / 4, SMALL_FRAME), 4 * length);
  }

  /** Gives every point a new slot, in this frame or else by its hash. */
  private layOut(frame: Frame | undefined): void {
    const { coordinates, dimensions, length, isRemoved } = this;
    const slots = (this.slots = new Int32Array(frame ? frame.size + 1 : 2 * powerOfTwoOver(this.capacity - 1)));
    this.frame = frame;
    this.tag = 0;
    const mask = slots.length - 1;
    for (let id = 0, start = 0; id < length; id++, start += dimensions) {
      if (isRemoved?.[id]) continue;
      const x = coordinates[start]!;
      const y = dimensions > 1 ? coordinates[start + 1]! : 0;
      if (frame) {
        const z = dimensions > 2 ? coordinates[start + 2]! : 0;
        slots[frame.placeOf(x, y, z, dimensions > 3 ? coordinates[start + 3]! : 0)] = id + 1;
        continue;
      }
      const tile = tileOf(x, y, hashOfOthers(coordinates, start, dimensions));
      let at = firstProbe(tile, x, y) & mask;
      while (slots[at] !== 0) at = (at + strideOf(tile)) & mask;
      slots[at] = (tile & TAG_BITS) | (id + 1);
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
    if (this.values.length > 0) this.values = this.values.filter((_, id) => !isRemoved[id]);
    if (this.numbering) this.numbering = (this.numbering.compacted = { isRemoved, next: {} }).next;
    this.length = kept;
    this.removed = this.first = 0;
  }
}
