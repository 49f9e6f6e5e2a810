import { unbound } from "../../basics/misuse.ts";
import { PointTable } from "../../kernels/points/point-table.ts";
import { ENTRIES, POINTS, VALUES, Walk } from "../../kernels/points/walk.ts";
import { type OfOther, VALUE, byIdentity, isSameValue, valueKey } from "../../values/value.ts";
import { INSPECT, type Inspect, comparePoints, listing, showPoint } from "../inspect.ts";
import type { AnyVec, Loose, Vec } from "./vector.ts";

/**
 * A `Map` whose keys are points, compared by value, in the order that they were added.
 * The first point fixes the number of dimensions. Coordinates are whole numbers that fit in 32 bits.
 * @example new PointMap([[vec(1, 2), "a"]]).get([1, 2]); // "a"
 */
export class PointMap<V extends AnyVec, Value> implements Iterable<[V, Value]> {
  private readonly table = new PointTable<Value>([]);

  /** A map of these entries. A `Grid` serves as entries too. */
  constructor(entries: Iterable<readonly [V, Value]> = []) {
    if (entries instanceof PointMap) this.table.copy((entries as PointMap<V, Value>).table);
    else for (const entry of entries) this.set(entry[0], entry[1]);
  }

  /** The number of points. */
  get size(): number {
    return this.table.size;
  }

  /** Whether the point has a value. */
  has(point: Loose<V>): boolean {
    return (this ?? unbound("has")).table.find(point as Vec) !== -1;
  }

  /** The point's value, if it has one. */
  get(point: Loose<V>): Value | undefined {
    const id = (this ?? unbound("get")).table.find(point as Vec);
    return id === -1 ? undefined : this.table.values[id];
  }

  /** Gives the point a value. */
  set(point: Loose<V>, value: Value): this {
    const id = this.table.insert(point as Vec);
    this.table.values[id] = value;
    return this;
  }

  /**
   * Replaces the point's value with what `change` makes of it, and gives the new one. A point with none has `undefined`.
   * @example
   * const names = new PointMap<Vec2, string[]>();
   * names.update([1, 2], (known = []) => [...known, "a"]);
   * names.update([1, 2], (known = []) => [...known, "b"]); // ["a", "b"]
   */
  update(point: Loose<V>, change: (value: Value | undefined) => Value): Value {
    // Two look-ups, since `change` may throw, or change the map itself.
    const value = change(this.get(point));
    this.set(point, value);
    return value;
  }

  /**
   * Adds to a point's number, which starts at 0, and gives the result.
   * @example new PointMap<Vec2, number>().increment([1, 2], 5); // 5
   */
  increment(this: PointMap<V, number>, point: Loose<V>, by = 1): number {
    // `forEach` passes an index and its list.
    if (arguments.length > 2) by = 1;
    const id = (this ?? unbound("increment")).table.insert(point as Vec);
    const { values } = this.table;
    return id < values.length ? (values[id]! += by) : (values.push(by), by);
  }

  /** Whether the other map has the same values at the same points, in any order. */
  equals(other: PointMap<V, Value>): boolean {
    if (!(other instanceof PointMap)) return isSameValue(this ?? unbound("equals"), other);
    if ((this ?? unbound("equals")).size !== other.size) return false;
    const { table } = this;
    if (this.size > 0 && table.dimensions !== other.table.dimensions) return false;
    for (const [point, value] of other) {
      const id = table.find(point as Vec);
      if (id === -1 || !isSameValue(table.values[id], value)) return false;
    }
    return true;
  }

  /** A new map with the same entries. */
  clone(): PointMap<V, Value> {
    return new PointMap(this);
  }

  /** Removes the point, and tells whether it was there. */
  delete(point: Loose<V>): boolean {
    return (this ?? unbound("delete")).table.remove(point as Vec);
  }

  /** Removes every point. */
  clear(): void {
    this.table.clear();
  }

  /** Calls `visit` for each entry, as `Map` does. */
  forEach(visit: (value: Value, point: V, map: this) => void): void {
    for (const [point, value] of this) visit(value, point, this);
  }

  /** The points, each as a new array. */
  keys(): IterableIterator<V> {
    return new Walk<V>(this.table, POINTS);
  }

  /** The values. */
  values(): IterableIterator<Value> {
    return new Walk<Value>(this.table, VALUES);
  }

  /** Each point with its value. */
  entries(): IterableIterator<[V, Value]> {
    return new Walk<[V, Value]>(this.table, ENTRIES);
  }

  [Symbol.iterator](): IterableIterator<[V, Value]> {
    return this.entries();
  }

  /** The entries, sorted by point, so that equal maps give equal JSON. */
  toJSON(): [V, Value][] {
    return [...this].sort((a, b) => comparePoints(a[0], b[0]));
  }

  /** All the entries, sorted by point. */
  toString(): string {
    return this[VALUE](byIdentity).slice("PointMap".length);
  }

  /** @internal */
  [VALUE](ofOther: OfOther): string {
    return `PointMap{${this.toJSON()
      .map(([point, value]) => `${showPoint(point)} => ${valueKey(value, ofOther)}`)
      .join(", ")}}`;
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return listing(
      "PointMap",
      this.size,
      this,
      ([point, value]) => `${showPoint(point)} => ${inspect(value, options)}`,
    );
  }
}
