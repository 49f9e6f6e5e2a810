import { PointTable } from "../../kernels/points/point-table.ts";
import { INSPECT, type Inspect, listing, showPoint } from "../inspect.ts";
import type { AnyVec, Vec } from "./vector.ts";

/**
 * A `Map` whose keys are points, compared by value, in the order that they were added.
 * The first point fixes the number of dimensions. Coordinates are whole numbers that fit in 32 bits.
 */
export class PointMap<V extends AnyVec, Value> implements Iterable<[V, Value]> {
  private readonly table = new PointTable<Value>();

  constructor(entries: Iterable<readonly [V, Value]> = []) {
    for (const [point, value] of entries) this.set(point, value);
  }

  /** The number of points. */
  get size(): number {
    return this.table.size;
  }

  /** Whether the point has a value. */
  has(point: Readonly<V>): boolean {
    return this.table.find(point as Vec) !== -1;
  }

  /** The point's value, if it has one. */
  get(point: Readonly<V>): Value | undefined {
    const id = this.table.find(point as Vec);
    return id === -1 ? undefined : this.table.values[id];
  }

  /** Gives the point a value. */
  set(point: Readonly<V>, value: Value): this {
    const id = this.table.insert(point as Vec);
    this.table.values[id] = value;
    return this;
  }

  /** Removes the point, and tells whether it was there. */
  delete(point: Readonly<V>): boolean {
    return this.table.remove(point as Vec);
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
    return this.table.each((id) => this.table.point(id) as V);
  }

  /** The values. */
  values(): IterableIterator<Value> {
    return this.table.each((id) => this.table.values[id]!);
  }

  /** Each point with its value. */
  entries(): IterableIterator<[V, Value]> {
    return this.table.each((id): [V, Value] => [this.table.point(id) as V, this.table.values[id]!]);
  }

  [Symbol.iterator](): IterableIterator<[V, Value]> {
    return this.entries();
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
