import { Queue } from "../../kernels/search/queue.ts";
import { Routes, START, type Search, type TiedSearch } from "./routes.ts";
import type { Keyed } from "./states.ts";

/** What every search takes. */
export type SearchOptions<State, Ties extends boolean = false> = Keyed<NoInfer<State>> & {
  /** Each is at distance 0. */
  readonly starts: Iterable<State>;
  /** Stops the search at the nearest state for which it holds. Without it, all that can be reached is. */
  readonly goal?: (state: NoInfer<State>) => boolean;
  /** Keeps every shortest path, and not only one. */
  readonly ties?: Ties;
};

type Result<State, Ties extends boolean> = Ties extends true ? TiedSearch<State> : Search<State>;

interface Steps<State> {
  /** The states one step away. */
  readonly next: (state: State, distance: number) => Iterable<Readonly<State>>;
}

interface CostedSteps<State> {
  /** The states one step away, each with the cost of that step: a number that is not negative. */
  readonly next: (state: State, distance: number) => Iterable<readonly [state: Readonly<State>, cost: number]>;
}

interface Estimate<State> {
  /** A guess at the cost from a state to the nearest goal, which must never be too high. */
  readonly estimate: (state: State) => number;
}

/** As a constraint, this makes `starts: [[0, 0]]` infer as pairs and not as arrays. */
type AnyState = NonNullable<unknown> | readonly [];

const asArray = <Item>(items: Iterable<Item>): readonly Item[] =>
  Array.isArray(items) ? (items as Item[]) : [...items];

/**
 * Breadth-first search: shortest paths where every step costs 1.
 * @example bfs({ starts: [start], next: (point) => grid.neighbours(point), goal: (point) => equals(point, end) })
 */
export function bfs<State extends AnyState, Ties extends boolean = false>(
  options: SearchOptions<State, Ties> & Steps<NoInfer<State>>,
): Result<State, Ties> {
  const { starts, next, goal, key, ties = false } = options;
  const routes = new Routes<State>(key, ties);
  for (const start of starts) routes.offer(start, START, 0);
  // States are numbered as they are found, so the numbers are the queue.
  for (let id = 0; id < routes.states.size; id++) {
    const distance = routes.distances[id]!;
    if (routes.goals.length > 0 && (!ties || distance > routes.distance!)) break;
    const state = routes.states.at(id);
    routes.settled[id] = 1;
    if (goal?.(state)) routes.goals.push(id);
    if (routes.goals.length > 0) continue;
    const steps = asArray(next(state, distance));
    for (let i = 0; i < steps.length; i++) routes.offer(steps[i] as State, id, distance + 1);
  }
  return routes as Search<State> as Result<State, Ties>;
}

/**
 * Dijkstra's search: cheapest paths where steps have costs.
 * @example dijkstra({ starts: [start], next: (point) => risks.neighbours(point).map((to) => [to, risks.at(to)]) })
 */
export function dijkstra<State extends AnyState, Ties extends boolean = false>(
  options: SearchOptions<State, Ties> & CostedSteps<NoInfer<State>>,
): Result<State, Ties> {
  return cheapestFirst(options, undefined) as Search<State> as Result<State, Ties>;
}

/** A*: Dijkstra's search, led towards a goal by an estimate of the cost that is left. */
export function aStar<State extends AnyState, Ties extends boolean = false>(
  options: SearchOptions<State, Ties> &
    CostedSteps<NoInfer<State>> &
    Estimate<NoInfer<State>> & { readonly goal: unknown },
): Result<State, Ties> {
  return cheapestFirst(options, options.estimate) as Search<State> as Result<State, Ties>;
}

function cheapestFirst<State>(
  { starts, next, goal, key, ties = false }: SearchOptions<State, boolean> & CostedSteps<State>,
  estimate: ((state: State) => number) | undefined,
): Routes<State> {
  const routes = new Routes<State>(key, ties);
  const queue = new Queue();
  const firstSteps = Array.from(starts, (start) => [start, 0] as const);
  relax(routes, queue, estimate, firstSteps, START, 0);
  while (!queue.isEmpty) {
    if (routes.goals.length > 0 && (!ties || queue.lowest > routes.distance!)) break;
    const id = queue.pop();
    if (routes.settled[id]) continue;
    routes.settled[id] = 1;
    const state = routes.states.at(id);
    const distance = routes.distances[id]!;
    if (goal?.(state)) {
      routes.goals.push(id);
      if (!ties) break;
    }
    relax(routes, queue, estimate, asArray(next(state, distance)), id, distance);
  }
  return routes;
}

/** Queues each state that a step from `parent` reaches more cheaply than was known. */
function relax<State>(
  routes: Routes<State>,
  queue: Queue,
  estimate: ((state: State) => number) | undefined,
  steps: readonly (readonly [Readonly<State>, number])[],
  parent: number,
  distance: number,
): void {
  for (let i = 0; i < steps.length; i++) {
    const step = steps[i]!;
    const total = distance + checked(step[1], "the cost of a step");
    if (total > Number.MAX_SAFE_INTEGER) {
      if (total === Infinity) continue;
      throw new RangeError("a path's cost is past 2^53, where it would not be exact");
    }
    const id = routes.offer(step[0], parent, total);
    if (id !== -1) queue.push(id, estimate ? total + checked(estimate(step[0]), "an estimate") : total);
  }
}

function checked(cost: number, what: string): number {
  if (typeof cost === "number" && cost >= 0) return cost;
  throw badCost(cost, what);
}

const badCost = (cost: unknown, what: string): RangeError =>
  new RangeError(`${what} must be a number that is not negative, and this one is ${String(cost)}`);
