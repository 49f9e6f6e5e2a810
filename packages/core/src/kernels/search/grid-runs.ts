// With a heading, a state is a cell and the way that it was entered, where the traveller is free to turn. A whole straight
// run is one step from such a state to the next, so the length of a run so far is never part of a state.
//
//     4 * cell + direction       a state; directions go clockwise from up
//     4 * cells + n              the nth start, from which a run may set out in any direction
import { type Terrain, isGoal } from "./grid-walks.ts";
import { Queue } from "./queue.ts";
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
  private readonly terrain: Terrain<Cell>;
  private readonly steering: Steering;
  private readonly queue = new Queue();
  /** By state, the cost of the step into it, once that has been asked. Every run through a cell needs it again. */
  private readonly costs: Float64Array;

  constructor(terrain: Terrain<Cell>, steering: Steering) {
    this.terrain = terrain;
    this.steering = steering;
    this.ways = new Ways(4 * terrain.cells.length + terrain.starts.length, terrain.ties);
    this.costs = new Float64Array(4 * terrain.cells.length).fill(-1);
  }

  search(): this {
    const {
      ways,
      queue,
      goals,
      terrain: { cells, starts, goal, ties },
      steering: { facing, turn, least, most },
    } = this;
    const { distances, settled } = ways;
    const firstStart = 4 * cells.length;
    // With no longest run, going on is a step of its own, and a turn needs only the shortest run.
    const isEndless = most === Infinity;
    const longest = isEndless ? least : most;
    starts.forEach((_, n) => ways.offer(firstStart + n, START, 0) && queue.push(firstStart + n, 0));
    while (!queue.isEmpty) {
      const id = queue.pop();
      if (settled[id]) continue;
      const distance = distances[id]!;
      if (goals.length > 0 && distance > distances[goals[0]!]! + 2 * ways.mostSlack) break;
      settled[id] = 1;
      const at = id < firstStart ? id >> 2 : starts[id - firstStart]!;
      if (isGoal(goal, at) && goals.push(id) && !ties) break;
      if (id >= firstStart) {
        for (let direction = 0; direction < 4; direction++) {
          const turns = facing === -1 ? 0 : 2 - Math.abs(2 - ((direction - facing) & 3));
          this.run(id, at, direction, turns === 0 ? 0 : withStep(0, turns * turn), least, longest);
        }
        continue;
      }
      if (isEndless) this.run(id, at, id & 3, distance, 1, 1);
      // Coming the opposite way leaves the same two turns.
      if (!ties && settled[id ^ 2]) continue;
      this.run(id, at, (id + 1) & 3, withStep(distance, turn), least, longest);
      this.run(id, at, (id + 3) & 3, withStep(distance, turn), least, longest);
    }
    return this;
  }

  private run(parent: number, from: number, direction: number, distance: number, least: number, most: number): void {
    const {
      ways,
      costs,
      terrain: { width, height, ties },
    } = this;
    const y = (from / width) | 0;
    const x = from - y * width;
    const room = direction === 0 ? y : direction === 1 ? width - 1 - x : direction === 2 ? height - 1 - y : x;
    const offset = direction === 0 ? -width : direction === 1 ? 1 : direction === 2 ? width : -1;
    const end = Math.min(room, most) | 0;
    if (end < least) return;
    for (
      let length = 1, id = 4 * (from + offset) + direction, total = distance;
      length <= end;
      length++, id += 4 * offset
    ) {
      total += costs[id]! < 0 ? this.ask(id, offset) : costs[id]!;
      if (total > Number.MAX_SAFE_INTEGER) return void withStep(total, 0);
      if (length >= least && (ties || total < ways.distances[id]!) && ways.offer(id, parent, total))
        this.queue.push(id, total);
    }
  }

  private ask(id: number, offset: number): number {
    const { cells, canEnter, cost } = this.terrain;
    const cell = cells[id >> 2]!;
    const from = cells[(id >> 2) - offset]!;
    return (this.costs[id] = canEnter && !canEnter(cell, from) ? Infinity : cost ? withStep(0, cost(cell, from)) : 1);
  }
}
