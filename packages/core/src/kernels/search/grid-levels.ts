// Breadth-first search of a terrain. Where every step costs 1, the first way into a cell is the best, and one byte is enough
// to remember it. Cells are taken in the very order of `bfs`, so the path among equals is the same. Distances and tied
// ways are worked out from that order, when someone asks for one.
import { withRoom } from "../../basics/buffers.ts";
import {
  ENTRY,
  type Journey,
  NEAR_EDGE,
  type Terrain,
  isGoal,
  marksFor,
  offsetsOf,
  parentIn,
  stepFrom,
} from "./terrain.ts";
import { START, type Trails } from "./ways.ts";

interface Visits {
  readonly marks: Uint8Array;
  /** Cells in the order that they were seen. */
  readonly order: Int32Array;
  /** By distance, where the cells that were visited at it end in `order`. */
  readonly levelEnds: number[];
  /** For ties: by a cell's place in `order` and then by step, 1 if the step could be taken. */
  readonly openSteps: Uint8Array | undefined;
  readonly goals: number[];
}

export const walkLevels = <Cell>(terrain: Terrain<Cell>, journey: Journey): Trails =>
  trailsOf(terrain, visit(terrain, journey));

function visit<Cell>(terrain: Terrain<Cell>, { starts, goal, within, ties }: Journey): Visits {
  const { cells, canEnter } = terrain;
  const marks = marksFor(terrain);
  const offsets = offsetsOf(terrain);
  // A wall is written to the spare place at the end too, and then not counted.
  const order = new Int32Array(cells.length + 1);
  const [levelEnds, goals]: [number[], number[]] = [[], []];
  let openSteps: Uint8Array | undefined = ties
    ? new Uint8Array(Math.min(cells.length, 1024) * offsets.length)
    : undefined;
  let head = 0;
  let tail = 0;
  for (const start of starts) marks[(order[tail++] = start)]! |= ENTRY;
  while (head < tail && goals.length === 0) {
    const steps = levelEnds.length + 1 <= within ? offsets.length : 0;
    openSteps &&= withRoom(openSteps, tail * steps);
    for (const levelEnd = tail; head < levelEnd && (ties || goals.length === 0); head++) {
      const from = order[head]!;
      if (isGoal(goal, from)) goals.push(from);
      if (goals.length > 0) continue;
      const left = cells[from]!;
      const isNearEdge = marks[from]! >= NEAR_EDGE;
      for (let step = 0; step < steps; step++) {
        let to = (from + offsets[step]!) | 0;
        if (isNearEdge && (to = stepFrom(terrain, from, step)) === -1) continue;
        // Walls lie at random, so asking about every step costs less than a branch that cannot be predicted.
        const isOpen = canEnter ? +!!canEnter(cells[to]!, left) : 1;
        const mark = marks[to]!;
        const isNew = +((mark & ENTRY) === 0) & isOpen;
        marks[to] = mark | Math.imul(isNew, step + 1);
        order[tail] = to;
        tail = (tail + isNew) | 0;
        if (openSteps) openSteps[head * steps + step] = isOpen;
      }
    }
    levelEnds.push(head);
  }
  return { marks, order, levelEnds, openSteps, goals };
}

function trailsOf<Cell>(terrain: Terrain<Cell>, { marks, order, levelEnds, openSteps, goals }: Visits): Trails {
  let depths: Int32Array | undefined;
  let places: Int32Array | undefined;

  function distanceOf(id: number): number | undefined {
    if (id === goals[0]) return levelEnds.length - 1;
    const depth = (depths ??= depthsIn(order, levelEnds))[id]!;
    return depth === 0 ? undefined : depth - 1;
  }

  function parentsOf(id: number): number[] {
    const [distance, steps] = [distanceOf(id)!, terrain.steps.length / 2];
    if (distance === 0) return [START];
    if (!places) {
      places = new Int32Array(marks.length);
      for (let place = 0; place < levelEnds.at(-1)!; place++) places[order[place]!] = place;
    }
    const parents = new Set<number>();
    for (let step = 0; step < steps; step++) {
      const from = stepFrom(terrain, id, step, -1);
      if (from !== -1 && distanceOf(from) === distance - 1 && openSteps![places[from]! * steps + step])
        parents.add(from);
    }
    return [...parents].sort((a, b) => places![a]! - places![b]!);
  }

  return { goals, distanceOf, parentOf: (id) => parentIn(terrain, marks, id), parentsOf: openSteps && parentsOf };
}

/** By cell, its distance plus one, or 0 if it was not visited. */
function depthsIn(order: Int32Array, levelEnds: readonly number[]): Int32Array {
  const depths = new Int32Array(order.length);
  for (let level = 0, place = 0; level < levelEnds.length; level++)
    for (; place < levelEnds[level]!; place++) depths[order[place]!] = level + 1;
  return depths;
}
