import { PointTable } from "../points/point-table.ts";
import type { Vec } from "../points/vector.ts";

/** What can stand for a state: a point, compared by value, or a primitive. */
export type Key = Vec | string | number | bigint | boolean;

/** Points and primitives are their own keys. Any other state needs a function that gives one. */
export type Keyed<State> = {
  /** Gives equal keys for states that are the same. */
  readonly key?: (state: State) => Key;
} & ([State] extends [Key] ? unknown : { readonly key: unknown });

const WINDOW = 1024;
/** The number of states from which a window repays its allocation. */
const WINDOW_FROM = 8192;

/** Numbers states in the order that they are first seen. */
export class States<State> {
  size = 0;
  private readonly key: ((state: State) => Key) | undefined;
  private readonly points = new PointTable();
  private readonly primitives = new Map<unknown, number>();
  private hasPlainPoints = false;
  /** A large search of the plane meets each point several times, and this remembers numbers by place, plus one. */
  private window: Int32Array | undefined = undefined;
  private left = 0;
  private top = 0;
  /** Empty while the states are points, which the table can make again. */
  private readonly stored: State[] = [];

  constructor(key: ((state: State) => Key) | undefined) {
    this.key = key;
  }

  /** The state's number. A new state gets the highest. */
  insert(state: State): number {
    const cell = this.cellOf(state as Vec);
    const known = cell === -1 ? 0 : this.window![cell]!;
    return known === 0 ? this.insertUnseen(state, cell) : known - 1;
  }

  /** A point's place in the window, or -1. */
  private cellOf(point: Vec): number {
    if (!this.window || point.length !== 2) return -1;
    const x = point[0]! - this.left;
    const y = point[1]! - this.top;
    return (x & (WINDOW - 1)) === x && (y & (WINDOW - 1)) === y ? y * WINDOW + x : -1;
  }

  private insertUnseen(state: State, cell: number): number {
    if (!this.hasPlainPoints) return this.insertByKey(state);
    const id = this.points.insert(state as Vec);
    if (cell !== -1) this.window![cell] = id + 1;
    if (id === this.size && ++this.size === WINDOW_FROM && this.points.dimensions === 2) this.openWindow();
    return id;
  }

  /** At the origin, where grids lie, unless the search has shown that it is elsewhere. */
  private openWindow(): void {
    const isOnGrid = this.points.flat().every((value) => value >= 0 && value < WINDOW);
    if (!isOnGrid) [this.left, this.top] = this.points.point(0).map((value) => value - WINDOW / 2) as [number, number];
    this.window = new Int32Array(WINDOW * WINDOW);
  }

  private insertByKey(state: State): number {
    const key = this.key ? this.key(state) : state;
    let id: number | undefined;
    if (this.isPoint(key)) {
      id = this.points.insert(key);
      if (id < this.size) return id;
      if (this.key) this.stored.push(state);
      else this.hasPlainPoints = true;
    } else {
      id = this.primitives.get(key);
      if (id !== undefined) return id;
      this.primitives.set(key, this.size);
      this.stored.push(state);
    }
    return this.size++;
  }

  /** The state's number, or -1. */
  find(state: State): number {
    const key = this.key ? this.key(state) : state;
    return this.isPoint(key) ? this.points.find(key) : (this.primitives.get(key) ?? -1);
  }

  at(id: number): State {
    return this.hasPlainPoints ? (this.points.point(id) as State) : this.stored[id]!;
  }

  private isPoint(key: unknown): key is Vec {
    const isPoint = Array.isArray(key);
    if (isPoint ? this.points.length !== this.size : this.primitives.size !== this.size) {
      throw new TypeError("the keys of states must be all points or all primitives");
    }
    if (!isPoint && (typeof key === "object" || key === undefined)) {
      throw new TypeError("a state that is no point or primitive needs a `key` function that gives one");
    }
    return isPoint;
  }
}
