// With a heading, a state is a cell and the way that it was entered, where the traveller is free to turn. A whole straight
// run is one step from such a state to the next, so the length of a run so far is never part of a state.
//
//     4 * cell + direction                a state; directions go clockwise from up
//     firstStart + n                      the nth start, from which a run may set out in any direction
//     firstShort + 4 * cell + direction   a place in a run that is still too short to end, filled in on request
import { Queue } from "./queue.ts";
import { type Journey, type Terrain, isGoal } from "./terrain.ts";
import { START, Ways, withStep } from "./ways.ts";

export interface Steering {
  /** The direction that a start faces, or -1 for any. */
  readonly facing: number;
  readonly turn: number;
  readonly least: number;
  readonly most: number;
}

export class Runs<Cell> {
  readonly ways: Ways;
  readonly goals: number[] = [];
  readonly firstStart: number;
  readonly firstShort: number;
  private readonly terrain: Terrain<Cell>;
  private readonly journey: Journey;
  private readonly steering: Steering;
  private readonly queue = new Queue();
  /** By state, the cost of the step into it, once that has been asked. Every run through a cell needs it again. */
  private readonly costs: Float64Array;
  /** With no longest run, going on is a step of its own, and a turn needs only the shortest run. */
  private readonly isEndless: boolean;
  /** Every distance up to this one is final. */
  private horizon: number;
  private hasShortRuns = false;

  constructor(terrain: Terrain<Cell>, journey: Journey, steering: Steering) {
    this.terrain = terrain;
    this.journey = journey;
    this.steering = steering;
    this.firstStart = 4 * terrain.cells.length;
    this.firstShort = this.firstStart + journey.starts.length;
    this.ways = new Ways(this.firstShort, journey.ties);
    this.costs = new Float64Array(this.firstStart).fill(-1);
    // A run gains nothing by going all the way round once it is long enough.
    this.isEndless = steering.most >= Math.max(terrain.width, terrain.height) + (terrain.wrap ? steering.least : 0);
    this.horizon = journey.within;
  }

  search(): this {
    const { ways, queue, goals, firstStart, isEndless } = this;
    const { starts, goal, ties } = this.journey;
    const { least, most } = this.steering;
    const { distances, settled } = ways;
    starts.forEach((_, n) => ways.offer(firstStart + n, START, 0) && queue.push(firstStart + n, 0));
    while (!queue.isEmpty) {
      const id = queue.pop();
      if (settled[id]) continue;
      const distance = distances[id]!;
      if (distance > this.horizon + (goals.length > 0 ? 2 * ways.mostSlack : 0)) break;
      settled[id] = 1;
      if (isGoal(goal, this.cellOf(id))) {
        if (goals.push(id) === 1) this.horizon = distance;
        if (!ties) break;
      }
      if (id < firstStart && isEndless) this.run(id, id & 3, distance, 1, 1, 0);
      // Coming the opposite way leaves the same two turns.
      if (id >= firstStart || ties || !settled[id ^ 2]) this.setOut(id, least, isEndless ? least : most, 0);
    }
    return this;
  }

  /** No way goes on from the middle of a short run, so the search leaves these out until someone asks about one. */
  addShortRuns(): void {
    const { ways, firstShort, steering } = this;
    if (this.hasShortRuns || steering.least === 1) return;
    this.hasShortRuns = true;
    // The caller's rules are not asked again, since the grid may have changed. So a run from a goal may go unmade.
    this.costs.forEach((cost, state) => cost < 0 && (this.costs[state] = Infinity));
    for (let id = 0; id < firstShort; id++) if (ways.settled[id]) this.setOut(id, 1, steering.least - 1, firstShort);
    for (let id = firstShort; id < ways.distances.length; id++)
      if (ways.distances[id]! <= Math.min(this.horizon, Number.MAX_SAFE_INTEGER)) ways.settled[id] = 1;
  }

  cellOf(id: number): number {
    if (id < this.firstStart) return id >> 2;
    return id < this.firstShort ? this.journey.starts[id - this.firstStart]! : (id - this.firstShort) >> 2;
  }

  directionOf(id: number): number {
    if (id < this.firstStart) return id & 3;
    return id < this.firstShort ? this.steering.facing : (id - this.firstShort) & 3;
  }

  /** The fewest cells in the run from a state's parent to it. Where the grid wraps, their places alone do not tell. */
  leastBetween(parent: number, id: number): number {
    const goesOn = parent < this.firstStart && (parent & 3) === (id & 3);
    return id >= this.firstShort || goesOn ? 1 : this.steering.least;
  }

  /** Makes each run that begins with a turn, or at a start. */
  private setOut(id: number, least: number, most: number, firstId: number): void {
    const { facing, turn } = this.steering;
    if (id < this.firstStart) {
      const turned = withStep(this.ways.distances[id]!, turn);
      this.run(id, (id + 1) & 3, turned, least, most, firstId);
      this.run(id, (id + 3) & 3, turned, least, most, firstId);
      return;
    }
    for (let direction = 0; direction < 4; direction++) {
      const quarters = facing === -1 ? 0 : 2 - Math.abs(2 - ((direction - facing) & 3));
      this.run(id, direction, quarters === 0 ? 0 : withStep(0, quarters * turn), least, most, firstId);
    }
  }

  /** Offers the states from `least` to `most` cells ahead, numbered from `firstId`. */
  private run(parent: number, direction: number, distance: number, least: number, most: number, firstId: number): void {
    const { ways, costs } = this;
    const { width, height, wrap } = this.terrain;
    const { ties } = this.journey;
    let from = this.cellOf(parent);
    const y = (from / width) | 0;
    const x = from - y * width;
    const offset = direction === 0 ? -width : direction === 1 ? 1 : direction === 2 ? width : -1;
    let room = direction === 0 ? y : direction === 1 ? width - 1 - x : direction === 2 ? height - 1 - y : x;
    const end = wrap ? most : Math.min(room, most) | 0;
    for (let length = 1, total = distance; length <= end; length++) {
      let to = from + offset;
      if (room-- === 0) {
        const side = direction & 1 ? width : height;
        to -= side * offset;
        room = side - 1;
      }
      const state = 4 * to + direction;
      total += costs[state]! < 0 ? this.ask(state, from) : costs[state]!;
      if (total > Number.MAX_SAFE_INTEGER) return void withStep(total, 0);
      const id = firstId + state;
      const mayBeBest = length >= least && (ties || firstId > 0 || total < ways.distances[id]!);
      if (mayBeBest && ways.offer(id, parent, total) && firstId === 0) this.queue.push(id, total);
      from = to;
    }
  }

  private ask(state: number, from: number): number {
    const { cells, canEnter, cost } = this.terrain;
    const [cell, left] = [cells[state >> 2]!, cells[from]!];
    return (this.costs[state] =
      canEnter && !canEnter(cell, left) ? Infinity : cost ? withStep(0, cost(cell, left)) : 1);
  }
}
