// Points are numbered in the order that they come, and kept as plain coordinates in one typed array. Hash chains over
// those numbers find them again. All points of an 8 by 8 tile hash to one run of buckets, so a walk through
// neighbouring points stays in the processor's cache.
import { LimitError } from "../../errors.ts";
import { mix, withRoom } from "../buffers.ts";
import { type Vec, checkDimensions } from "./vector.ts";

export const MAX_COORDINATE = 0x7fff_ffff;
const MAX_POINTS = 2 ** 26;

/** In `links`, marks a number whose point was removed. */
const REMOVED = -1;

/** Tells a running iteration how its position moved when the gaps left by removals were closed. */
interface Numbering {
  compacted?: { readonly links: Int32Array; readonly next: Numbering };
}

export class PointTable<Value = never> {
  /** 0 until the first point comes. */
  dimensions = 0;
  /** How many numbers are given out, removed ones included. */
  length = 0;
  /** A value for each number, if the owner keeps any. */
  values: Value[] = [];
  private coordinates: Int32Array = new Int32Array(0);
  /** For each bucket, the number of its first point plus one. */
  private heads = new Int32Array(8);
  /** For each point, the number of the next in its bucket plus one. */
  private links = new Int32Array(8);
  private removed = 0;
  /** Every number below this is removed, so a set can serve as a queue. */
  private first = 0;
  /** False while the coordinates are as they were adopted: not hashed yet, and perhaps with repeats. */
  private indexed = true;
  private numbering: Numbering = {};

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
    return this.search(point, this.hash(point));
  }

  /** The point's number. A new point gets the highest. */
  insert(point: Vec): number {
    if (!this.indexed) this.index();
    const hash = this.hash(point);
    const found = this.search(point, hash);
    if (found !== -1) return found;

    if (this.length === this.links.length) this.rebuild();
    const dimensions = (this.dimensions = point.length);
    const id = this.length++;
    if (this.coordinates.length < this.length * dimensions) {
      this.coordinates = withRoom(this.coordinates, this.links.length * dimensions);
    }
    for (let axis = 0; axis < dimensions; axis++) this.coordinates[id * dimensions + axis] = point[axis]!;
    this.link(id, hash);
    return id;
  }

  remove(point: Vec): boolean {
    const id = this.find(point);
    if (id === -1) return false;
    const { heads, links } = this;
    const bucket = this.hash(point) & (heads.length - 1);
    let before = heads[bucket]! - 1;
    if (before === id) heads[bucket] = links[id]!;
    else {
      while (links[before] !== id + 1) before = links[before]! - 1;
      links[before] = links[id]!;
    }
    links[id] = REMOVED;
    this.removed++;
    if (this.values.length > 0) this.values[id] = undefined as Value;
    while (this.first < this.length && links[this.first] === REMOVED) this.first++;
    return true;
  }

  clear(): void {
    if (!this.indexed) this.index();
    this.links.fill(REMOVED, 0, this.length);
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
        id = numbering.compacted.links.subarray(0, id).filter((link) => link !== REMOVED).length;
      }
      while (id < this.length && this.links[id] === REMOVED) id++;
      if (id >= this.length) return;
      yield item(id);
    }
  }

  private hash(point: Vec): number {
    if (point.length !== this.dimensions) {
      if (point.length === 0 || point.length === undefined) throw new RangeError("a point needs coordinates");
      if (this.dimensions > 0) checkDimensions(point, this.dimensions);
    }
    let tile = 0;
    let within = 0;
    for (let axis = 0; axis < point.length; axis++) {
      const value = point[axis]!;
      if ((value | 0) !== value) throw badCoordinate(point, value);
      tile = mix(tile, axis < 2 ? value >> 3 : value);
      if (axis < 2) within = (within << 3) | (value & 7);
    }
    return (tile + within) | 0;
  }

  private search(point: Vec, hash: number): number {
    const { coordinates, links, dimensions } = this;
    let id = this.heads[hash & (this.heads.length - 1)]! - 1;
    while (id !== -1) {
      let axis = 0;
      while (axis < dimensions && coordinates[id * dimensions + axis] === point[axis]) axis++;
      if (axis === dimensions) break;
      id = links[id]! - 1;
    }
    return id;
  }

  private link(id: number, hash: number): void {
    const bucket = hash & (this.heads.length - 1);
    this.links[id] = this.heads[bucket]!;
    this.heads[bucket] = id + 1;
  }

  private allocate(points: number): void {
    if (points >= MAX_POINTS) throw new LimitError(`a set of points passed the limit of ${MAX_POINTS}; is it endless?`);
    const capacity = Math.max(8, 2 ** (32 - Math.clz32(points + (points >> 2))));
    this.heads = new Int32Array(capacity);
    this.links = new Int32Array(capacity);
  }

  private index(): void {
    const adopted = this.length;
    this.allocate(adopted);
    this.indexed = true;
    this.length = 0;
    // Inserting writes at or before the place that is being read.
    for (let id = 0; id < adopted; id++) this.insert(this.point(id));
  }

  /** Closes the gaps left by removals, and makes room for more points. */
  private rebuild(): void {
    const { coordinates, dimensions, links, values, length } = this;
    this.allocate(length - this.removed);
    if (this.removed > 0) {
      const next: Numbering = {};
      this.numbering.compacted = { links, next };
      this.numbering = next;
      this.values = values.filter((_, id) => links[id] !== REMOVED);
    }
    const point = Array.from({ length: dimensions }, () => 0);
    let kept = 0;
    for (let id = 0; id < length; id++) {
      if (links[id] === REMOVED) continue;
      for (let axis = 0; axis < dimensions; axis++) {
        point[axis] = coordinates[kept * dimensions + axis] = coordinates[id * dimensions + axis]!;
      }
      this.link(kept++, this.hash(point));
    }
    this.length = kept;
    this.removed = this.first = 0;
  }
}

function badCoordinate(point: Vec, value: number): RangeError {
  const cause = Number.isInteger(value) ? "is out of range: coordinates fit in 32 bits" : "is not a whole number";
  return new RangeError(`${value} in the point [${point.join(", ")}] ${cause}`);
}
