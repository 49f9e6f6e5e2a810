import { PointTable } from "../../kernels/points/point-table.ts";
import { Window } from "../../kernels/search/window.ts";
import type { Vec } from "../points/vector.ts";

/** What can stand for a state: a point, compared by value, or a primitive. */
export type Key = Vec | string | number | bigint | boolean;

/** Points and primitives are their own keys. Any other state needs a function that gives one. */
export type Keyed<State> = {
  /** Gives equal keys for states that are the same. */
  readonly key?: (state: State) => Key;
} & ([State] extends [Key] ? unknown : { readonly key: unknown });

/** The number of states from which a window repays its allocation. */
const WINDOW_FROM = 4096;

/** Numbers states in the order that they are first seen. */
export class States<State> {
  size = 0;
  private readonly key: ((state: State) => Key) | undefined;
  private readonly points = new PointTable();
  private readonly primitives = new Map<unknown, number>();
  private hasPlainPoints = false;
  /** Takes over from `points` in a large search of the plane. */
  private window: Window | undefined = undefined;
  /** Empty while the states are points, which the table can make again. */
  private readonly stored: State[] = [];

  constructor(key: ((state: State) => Key) | undefined) {
    this.key = key;
  }

  /** The state's number. A new state gets the highest. */
  insert(state: State): number {
    const id = this.window ? this.window.insert(state as Vec) : this.insertByHash(state);
    if (id === this.size) this.size++;
    return id;
  }

  private insertByHash(state: State): number {
    if (this.hasPlainPoints) {
      const id = this.points.insert(state as Vec);
      if (id === WINDOW_FROM && this.points.dimensions === 2) this.window = new Window(this.points);
      return id;
    }
    const key = this.key ? this.key(state) : state;
    if (this.isPoint(key)) {
      const id = this.points.insert(key);
      if (!this.key) this.hasPlainPoints = true;
      else if (id === this.size) this.stored.push(state);
      return id;
    }
    const known = this.primitives.get(key);
    if (known !== undefined) return known;
    this.primitives.set(key, this.size);
    this.stored.push(state);
    return this.size;
  }

  /** The state's number, or -1. */
  find(state: State): number {
    if (this.window) return this.window.find(state as Vec);
    const key = this.key ? this.key(state) : state;
    return this.isPoint(key) ? this.points.find(key) : (this.primitives.get(key) ?? -1);
  }

  at(id: number): State {
    if (this.window) return this.window.point(id) as State;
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
