import { Queue } from "../../kernels/search/queue.ts";
import { START, Ways, checkCost, withStep } from "../../kernels/search/ways.ts";
import { type Trails, trailsOf } from "./routes.ts";
import { type Key, States } from "./states.ts";

interface Graph<State> {
  readonly starts: Iterable<State>;
  readonly next: (state: State, distance: number) => Iterable<readonly unknown[]>;
  readonly goal?: (state: State) => boolean;
  readonly key?: (state: State) => Key;
  readonly ties?: boolean;
}

/** Dijkstra's search, or with an estimate A*. */
export class CheapestFirst<State> {
  private readonly graph: Graph<State>;
  private readonly states: States<State>;
  private readonly ways: Ways;
  private estimate: ((state: State) => number) | undefined;
  private queue = new Queue();

  constructor(graph: Graph<State>, estimate: ((state: State) => number) | undefined) {
    this.graph = graph;
    this.states = new States(graph.key);
    this.ways = new Ways(64, graph.ties ?? false);
    this.estimate = estimate;
  }

  run(): Trails<State> {
    const {
      states,
      ways,
      queue,
      graph: { starts, goal, ties },
    } = this;
    const goals: number[] = [];
    for (const start of starts) this.relax(start, START, 0, true);
    while (!queue.isEmpty) {
      // An estimate is rounded too.
      if (goals.length > 0 && queue.lowest > ways.distances[goals[0]!]! + 4 * ways.mostSlack) break;
      const id = queue.pop();
      if (ways.settled[id]) continue;
      ways.settled[id] = 1;
      const state = states.at(id);
      if (goal?.(state)) {
        goals.push(id);
        if (!ties) break;
      }
      this.expand(state, id);
    }
    const trails = trailsOf(states, goals, ways);
    return this.estimate && goals.length > 0 ? this.confirming(trails) : trails;
  }

  /**
   * An estimate that is uneven can settle a state before a cheaper way to it is found. Only goals are sure. So a question
   * about any other state goes on with the search, without the estimate, as far as that state's distance.
   */
  private confirming(trails: Trails<State>): Trails<State> {
    const { states, ways } = this;
    const reached = ways.settled.slice();
    const distanceOf = (id: number): number | undefined => {
      if (!reached[id] || trails.goals.includes(id)) return reached[id] ? ways.distances[id] : undefined;
      if (this.estimate) {
        [this.estimate, this.queue] = [undefined, new Queue()];
        if (!ways.keepsTies) ways.settled[trails.goals[0]!] = 0;
        for (let open = 0; open < states.size; open++)
          if (!ways.settled[open]) this.queue.push(open, ways.distances[open]!);
      }
      const { queue } = this;
      while (
        !queue.isEmpty &&
        (ways.keepsTies ? queue.lowest <= ways.distances[id]! : queue.lowest < ways.distances[id]!)
      ) {
        const open = queue.pop();
        if (ways.settled[open]) continue;
        ways.settled[open] = 1;
        this.expand(states.at(open), open);
      }
      return ways.distances[id];
    };
    return { ...trails, distanceOf };
  }

  private expand(state: State, id: number): void {
    const distance = this.ways.distances[id]!;
    const steps = this.graph.next(state, distance) as Iterable<readonly [State, number]>;
    if (!Array.isArray(steps)) for (const [to, cost] of steps) this.relax(to, id, withStep(distance, cost), true);
    else {
      for (let i = 0; i < steps.length; i++) {
        const step = steps[i] as [State, number];
        this.relax(step[0], id, withStep(distance, step[1]), false);
      }
    }
  }

  /** Queues a state if this way to it is cheaper than was known. */
  private relax(state: State, parent: number, distance: number, isPassing: boolean): void {
    if (distance === Infinity) return;
    const { states, estimate } = this;
    const known = states.size;
    const id = isPassing ? states.insertPassing(state) : states.insert(state);
    if (!this.ways.offer(id, parent, distance)) return;
    // A state may carry more than its key, such as the trail that led to it.
    if (id < known) states.replace(id, state, isPassing);
    this.queue.push(id, estimate ? distance + checkCost(estimate(state), "an estimate") : distance);
  }
}
