import { withRoom } from "../../kernels/buffers.ts";
import { type Key, States } from "./states.ts";

/** What a search found. */
export interface Search<State> extends Iterable<[state: State, distance: number]> {
  /** The nearest goal, if one was reached. */
  readonly goal: State | undefined;
  /** The distance to that goal. */
  readonly distance: number | undefined;
  /** The distance to a state. Undefined if it cannot be reached, or the search stopped at a goal before it knew. */
  distanceTo(state: Readonly<State>): number | undefined;
  /** A shortest path from a start to a state, by default the goal, with both ends. Empty if none is known. */
  path(to?: Readonly<State>): State[];
}

/** What a search with `ties: true` found. Without `to`, the paths lead to all goals that tie for nearest. */
export interface TiedSearch<State> extends Search<State> {
  /** Every state that lies on some shortest path. */
  statesOnPaths(to?: Readonly<State>): State[];
  /** The exact number of shortest paths. */
  countPaths(to?: Readonly<State>): bigint;
  /** Every shortest path, one at a time. */
  paths(to?: Readonly<State>): IterableIterator<State[]>;
}

export const START = -1;

/** The best known way to each state. A search fills it in, and then it is the result. */
export class Routes<State> implements TiedSearch<State> {
  readonly states: States<State>;
  readonly goals: number[] = [];
  distances: Float64Array = new Float64Array(64);
  private parents: Int32Array = new Int32Array(64);
  /** 1 once a state's distance is final. */
  settled: Uint8Array = new Uint8Array(64);
  /** The other parents of a state that are as good as its first. */
  private readonly tied: Map<number, number[]> | undefined;

  constructor(key: ((state: State) => Key) | undefined, ties: boolean) {
    this.states = new States(key);
    this.tied = ties ? new Map() : undefined;
  }

  /** Records a way to a state. Gives the state's number if no way as short was known, and otherwise -1. */
  offer(state: State, parent: number, distance: number): number {
    const known = this.states.size;
    const id = this.states.insert(state);
    if (id < known && distance >= this.distances[id]!) {
      if (this.tied) this.tie(id, parent, distance);
      return -1;
    }
    if (id < known) this.reopen(id);
    else if (id === this.parents.length) this.grow();
    this.distances[id] = distance;
    this.parents[id] = parent;
    return id;
  }

  get goal(): State | undefined {
    return this.goals.length > 0 ? this.states.at(this.goals[0]!) : undefined;
  }

  get distance(): number | undefined {
    return this.goals.length > 0 ? this.distances[this.goals[0]!] : undefined;
  }

  distanceTo(state: State): number | undefined {
    const [id] = this.ends(state);
    return id === undefined ? undefined : this.distances[id];
  }

  path(to?: State): State[] {
    const path: State[] = [];
    for (let id = this.ends(to)[0] ?? START; id !== START; id = this.parents[id]!) path.push(this.states.at(id));
    return path.toReversed();
  }

  *[Symbol.iterator](): IterableIterator<[State, number]> {
    for (let id = 0; id < this.states.size; id++) if (this.settled[id]) yield [this.states.at(id), this.distances[id]!];
  }

  statesOnPaths(to?: State): State[] {
    const found = new Set(this.ends(to));
    for (const id of found) for (const parent of this.parentsOf(id)) if (parent !== START) found.add(parent);
    return Array.from(found, (id) => this.states.at(id));
  }

  countPaths(to?: State): bigint {
    const ends = this.ends(to);
    const counts = new Map<number, bigint>([[START, 1n]]);
    const open = new Set<number>();
    const sum = (ids: number[]): bigint => ids.reduce((total, id) => total + counts.get(id)!, 0n);
    for (const stack = [...ends]; stack.length > 0;) {
      const id = stack.at(-1)!;
      if (counts.has(id)) stack.pop();
      else if (open.has(id)) counts.set(id, sum(this.parentsOf(id)));
      else {
        open.add(id);
        for (const parent of this.parentsOf(id).filter((other) => !counts.has(other))) {
          if (open.has(parent)) throw new RangeError("a loop of steps that cost nothing makes the paths endless");
          stack.push(parent);
        }
      }
    }
    return sum(ends);
  }

  *paths(to?: State): IterableIterator<State[]> {
    if (this.countPaths(to) === 0n) return;
    const trail: number[] = [];
    for (const stack = this.ends(to).map((id) => ({ id, depth: 0 })); stack.length > 0;) {
      const { id, depth } = stack.pop()!;
      trail.length = depth;
      if (id === START) yield trail.map((step) => this.states.at(step)).toReversed();
      else {
        trail.push(id);
        for (const parent of this.parentsOf(id)) stack.push({ id: parent, depth: depth + 1 });
      }
    }
  }

  private reopen(id: number): void {
    this.tied?.delete(id);
    this.settled[id] = 0;
  }

  /** Fourfold, since memory that is never touched costs next to nothing and copying does. */
  private grow(): void {
    const length = 4 * this.parents.length;
    this.distances = withRoom(this.distances, length);
    this.parents = withRoom(this.parents, length);
    this.settled = withRoom(this.settled, length);
  }

  private tie(id: number, parent: number, distance: number): void {
    if (distance !== this.distances[id] || parent === id || this.parents[id] === parent) return;
    const others = this.tied!.get(id);
    if (!others) this.tied!.set(id, [parent]);
    else if (!others.includes(parent)) others.push(parent);
  }

  private ends(to: State | undefined): number[] {
    if (to === undefined) return this.goals;
    const id = this.states.find(to);
    return id !== -1 && this.settled[id] ? [id] : [];
  }

  private parentsOf(id: number): number[] {
    if (!this.tied) throw new TypeError("search with `ties: true` to learn about all shortest paths");
    return [this.parents[id]!, ...(this.tied.get(id) ?? [])];
  }
}
