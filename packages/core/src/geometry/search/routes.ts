import { LimitError } from "../../errors.ts";
import { START, Ways } from "../../kernels/search/ways.ts";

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
  /** The exact number of shortest paths. None meets a state twice, even where steps are free. */
  countPaths(to?: Readonly<State>): bigint;
  /** Every shortest path, one at a time. */
  paths(to?: Readonly<State>): IterableIterator<State[]>;
}

/** What a search leaves behind, by the numbers of its states. */
export interface Trails<State> {
  readonly states: { readonly size: number; at(id: number): State; find(state: State): number };
  readonly goals: readonly number[];
  /** Undefined unless the search got as far as this state. */
  distanceOf(id: number): number | undefined;
  parentOf(id: number): number;
  /** All the parents that tie, where the search kept them. */
  readonly parentsOf?: ((id: number) => number[]) | undefined;
  /** The states that one step passes through, where a step is a run of several cells. */
  between?(parent: number, id: number): State[];
}

export const trailsOf = <State>(
  states: Trails<State>["states"],
  goals: readonly number[],
  ways: Ways,
): Trails<State> => ({
  states,
  goals,
  distanceOf: (id) => (ways.settled[id] ? ways.distances[id] : undefined),
  parentOf: (id) => ways.parents[id]!,
  parentsOf: ways.keepsTies ? (id) => ways.parentsOf(id) : undefined,
});

/** Where free steps form loops, paths can only be counted one by one. */
const MAX_WALKED = 10_000_000;

/** The result of every search. */
export class Routes<State> implements TiedSearch<State> {
  private readonly trails: Trails<State>;

  constructor(trails: Trails<State>) {
    this.trails = trails;
  }

  get goal(): State | undefined {
    const { goals, states } = this.trails;
    return goals.length > 0 ? states.at(goals[0]!) : undefined;
  }

  get distance(): number | undefined {
    const { trails } = this;
    return trails.goals.length > 0 ? trails.distanceOf(trails.goals[0]!) : undefined;
  }

  distanceTo(state: State): number | undefined {
    const id = this.trails.states.find(state);
    return id === -1 ? undefined : this.trails.distanceOf(id);
  }

  path(to?: State): State[] {
    const trail: number[] = [];
    for (let id = this.ends(to)[0] ?? START; id !== START; id = this.trails.parentOf(id)) trail.push(id);
    return this.statesAlong(trail);
  }

  *[Symbol.iterator](): IterableIterator<[State, number]> {
    const { trails } = this;
    for (let id = 0; id < trails.states.size; id++) {
      const distance = trails.distanceOf(id);
      if (distance !== undefined) yield [trails.states.at(id), distance];
    }
  }

  statesOnPaths(to?: State): State[] {
    const { trails } = this;
    const found = new Set(this.ends(to));
    const passed: State[] = [];
    for (const id of found) {
      for (const parent of this.parentsOf(id)) {
        if (parent === START) continue;
        found.add(parent);
        if (trails.between) for (const state of trails.between(parent, id)) passed.push(state);
      }
    }
    const states = Array.from(found, (id) => trails.states.at(id));
    for (const state of passed) if (found.size < found.add(trails.states.find(state)).size) states.push(state);
    return states;
  }

  countPaths(to?: State): bigint {
    const ends = this.ends(to);
    // By a state's number: 0 while its parents are being counted, which no finished count is.
    const counts: (bigint | undefined)[] = [];
    counts.length = this.trails.states.size;
    const sum = (ids: readonly number[]): bigint =>
      ids.reduce((total, id) => total + (id === START ? 1n : counts[id]!), 0n);
    for (const stack = [...ends]; stack.length > 0;) {
      const id = stack.at(-1)!;
      if (counts[id] === 0n) counts[id] = sum(this.parentsOf(id));
      else if (counts[id]) stack.pop();
      else {
        counts[id] = 0n;
        for (const parent of this.parentsOf(id)) {
          if (parent === START || counts[parent]) continue;
          if (counts[parent] === 0n) return this.countOneByOne(ends);
          stack.push(parent);
        }
      }
    }
    return sum(ends);
  }

  *paths(to?: State): IterableIterator<State[]> {
    for (const trail of this.walks(this.ends(to), Infinity)) yield this.statesAlong(trail);
  }

  private countOneByOne(ends: readonly number[]): bigint {
    let paths = 0;
    for (const walks = this.walks(ends, MAX_WALKED); !walks.next().done;) paths++;
    return BigInt(paths);
  }

  /** Each way back from an end to a start that meets no state twice. It is one array, which changes. */
  private *walks(ends: readonly number[], limit: number): Generator<number[]> {
    const trail: number[] = [];
    const onTrail = new Set<number>();
    for (let walked = 0, stack = ends.map((id) => ({ id, depth: 0 })); stack.length > 0; walked++) {
      if (walked > limit)
        throw new LimitError(`counting paths through loops of free steps passed the limit of ${limit} steps`);
      const { id, depth } = stack.pop()!;
      while (trail.length > depth) onTrail.delete(trail.pop()!);
      if (id === START) yield trail;
      else if (!onTrail.has(id)) {
        onTrail.add(id);
        trail.push(id);
        for (const parent of this.parentsOf(id)) stack.push({ id: parent, depth: depth + 1 });
      }
    }
  }

  /** From the numbers of a path, backwards. */
  private statesAlong(trail: readonly number[]): State[] {
    const { trails } = this;
    const states: State[] = [];
    for (let i = trail.length - 1; i >= 0; i--) {
      if (trails.between && i + 1 < trail.length)
        for (const state of trails.between(trail[i + 1]!, trail[i]!)) states.push(state);
      states.push(trails.states.at(trail[i]!));
    }
    return states;
  }

  private ends(to: State | undefined): readonly number[] {
    if (to === undefined) return this.trails.goals;
    const id = this.trails.states.find(to);
    return id !== -1 && this.trails.distanceOf(id) !== undefined ? [id] : [];
  }

  private parentsOf(id: number): number[] {
    if (!this.trails.parentsOf) throw new TypeError("search with `ties: true` to learn about all shortest paths");
    return this.trails.parentsOf(id);
  }
}
