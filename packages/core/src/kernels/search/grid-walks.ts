// Breadth-first and cheapest-first search of a terrain. Each takes cells in the very order of its general twin, `bfs` or
// `dijkstra`, so it picks the same path among equals.
import { Line, Queue } from "./queue.ts";
import { type Journey, NEAR_EDGE, type Terrain, isGoal, marksFor, offsetsOf, stepFrom } from "./terrain.ts";
import { START, type Trails, Ways, withStep } from "./ways.ts";

/** These bits of a mark are 0 until the cell is seen, then the number of the step into it, from 1, or all set for a start. */
const ENTRY = 127;

/** The size of a ring of buckets, one for each distance ahead. A toll must be less, or it would lap the ring. */
const TOLLS = 128;
const UNSEEN = 2 ** 31 - 1;

export function walk<Cell>(terrain: Terrain<Cell>, journey: Journey): Trails {
  if (journey.ties) return walkCheapest(terrain, journey);
  return terrain.cost ? walkByTolls(terrain, journey) : walkLevels(terrain, journey);
}

function parentIn<Cell>(terrain: Terrain<Cell>, marks: Uint8Array, id: number): number {
  const entry = marks[id]! & ENTRY;
  return entry === ENTRY ? START : stepFrom(terrain, id, entry - 1, -1);
}

/** Where every step costs 1, the first way into a cell is the best, and one byte is enough to remember it. */
function walkLevels<Cell>(terrain: Terrain<Cell>, { starts, goal, within }: Journey): Trails {
  const { cells, canEnter } = terrain;
  const [marks, offsets] = [marksFor(terrain), offsetsOf(terrain)];
  // Cells in the order that they are seen, which is also the queue.
  const order = new Int32Array(cells.length + 1);
  let [head, tail] = [0, 0];
  for (const start of starts) marks[(order[tail++] = start)]! |= ENTRY;
  for (let distance = 0; head < tail; distance++) {
    const steps = distance + 1 <= within ? offsets.length : 0;
    for (const levelEnd = tail; head < levelEnd; head++) {
      const from = order[head]!;
      if (isGoal(goal, from)) return trailsByLevel(terrain, marks, order.subarray(0, head + 1), distance);
      const left = cells[from]!;
      const isNearEdge = marks[from]! >= NEAR_EDGE;
      for (let step = 0; step < steps; step++) {
        let to = (from + offsets[step]!) | 0;
        if (isNearEdge && (to = stepFrom(terrain, from, step)) === -1) continue;
        // Walls lie at random, so asking about every step costs less than a branch that cannot be predicted.
        const mark = marks[to]!;
        const isNew = +((mark & ENTRY) === 0) & (canEnter ? +!!canEnter(cells[to]!, left) : 1);
        marks[to] = mark | Math.imul(isNew, step + 1);
        order[tail] = to;
        tail = (tail + isNew) | 0;
      }
    }
  }
  return trailsByLevel(terrain, marks, order.subarray(0, head), undefined);
}

/** The last cell visited is the goal, if that has a distance. Those of other cells are worked out when one is asked for. */
function trailsByLevel<Cell>(
  terrain: Terrain<Cell>,
  marks: Uint8Array,
  visited: Int32Array,
  toGoal: number | undefined,
): Trails {
  const goals = toGoal === undefined ? [] : [visited.at(-1)!];
  const parentOf = (id: number): number => parentIn(terrain, marks, id);
  let distances: Int32Array | undefined;
  const distanceOf = (id: number): number | undefined => {
    if (id === goals[0]) return toGoal;
    if (!distances) {
      distances = new Int32Array(marks.length).fill(-1);
      for (let i = 0; i < visited.length; i++) {
        const parent = parentOf(visited[i]!);
        distances[visited[i]!] = parent === START ? 0 : distances[parent]! + 1;
      }
    }
    return distances[id] === -1 ? undefined : distances[id];
  };
  return { goals, distanceOf, parentOf };
}

/** For small whole costs, in five bytes a cell. At the first cost of another kind, it starts again the general way. */
function walkByTolls<Cell>(terrain: Terrain<Cell>, journey: Journey): Trails {
  const { cells, canEnter } = terrain;
  const { starts, goal, within } = journey;
  const cost = terrain.cost!;
  const [marks, offsets] = [marksFor(terrain), offsetsOf(terrain)];
  // A distance is stored as its complement, which is negative, once it is final.
  const distances = new Int32Array(cells.length).fill(UNSEEN);
  const buckets = Array.from({ length: TOLLS }, (): number[] => []);
  for (const start of starts) {
    marks[start]! |= ENTRY;
    distances[start] = 0;
    buckets[0]!.push(start);
  }
  for (let distance = 0, waiting = starts.length; waiting > 0 && distance <= within; distance++) {
    if (distance > UNSEEN - 2 * TOLLS) return startAgain(terrain, journey, distances);
    for (const bucket = buckets[distance & (TOLLS - 1)]!; bucket.length > 0; waiting--) {
      const from = bucket.pop()!;
      if (distances[from]! < 0) continue;
      distances[from] = ~distance;
      if (isGoal(goal, from)) return trailsByTolls(terrain, marks, distances, [from]);
      const left = cells[from]!;
      const isNearEdge = marks[from]! >= NEAR_EDGE;
      for (let step = 0; step < offsets.length; step++) {
        const to = isNearEdge ? stepFrom(terrain, from, step) : (from + offsets[step]!) | 0;
        if (to === -1 || (canEnter && !canEnter(cells[to]!, left))) continue;
        const toll = cost(cells[to]!, left);
        if (typeof toll !== "number" || (toll & (TOLLS - 1)) !== toll) return startAgain(terrain, journey, distances);
        const total = (distance + toll) | 0;
        if (total >= distances[to]!) continue;
        distances[to] = total;
        marks[to] = (marks[to]! & NEAR_EDGE) | (step + 1);
        buckets[total & (TOLLS - 1)]!.push(to);
        waiting++;
      }
    }
  }
  return trailsByTolls(terrain, marks, distances, []);
}

const trailsByTolls = <Cell>(
  terrain: Terrain<Cell>,
  marks: Uint8Array,
  distances: Int32Array,
  goals: number[],
): Trails => ({
  goals,
  distanceOf: (id) => (distances[id]! < 0 ? ~distances[id]! : undefined),
  parentOf: (id) => parentIn(terrain, marks, id),
});

/** The test for a goal has already seen the cells whose distances are final, and is not shown them twice. */
const startAgain = <Cell>(terrain: Terrain<Cell>, journey: Journey, distances: Int32Array): Trails =>
  walkCheapest(terrain, { ...journey, goal: (at) => distances[at]! >= 0 && isGoal(journey.goal, at) });

function walkCheapest<Cell>(terrain: Terrain<Cell>, { starts, goal, within, ties }: Journey): Trails {
  const { cells, canEnter, cost } = terrain;
  const [ways, queue, goals] = [new Ways(cells.length, ties), cost ? new Queue() : new Line(), [] as number[]];
  const [marks, offsets] = [marksFor(terrain), offsetsOf(terrain)];
  const { distances, parents, settled } = ways;
  for (const start of starts) if (ways.offer(start, START, 0)) queue.push(start, 0);
  while (!queue.isEmpty) {
    const from = queue.pop();
    const distance = distances[from]!;
    if (settled[from]) continue;
    if (goals.length > 0 && distance > distances[goals[0]!]! + 2 * ways.mostSlack) break;
    settled[from] = 1;
    if (isGoal(goal, from) && goals.push(from) && !ties) break;
    const isNearEdge = marks[from] === NEAR_EDGE;
    for (let step = 0; step < offsets.length; step++) {
      const to = isNearEdge ? stepFrom(terrain, from, step) : (from + offsets[step]!) | 0;
      if (to === -1 || (canEnter && !canEnter(cells[to]!, cells[from]!))) continue;
      // Asking about a cell that is settled costs less than a branch that cannot be predicted.
      const total = cost ? withStep(distance, cost(cells[to]!, cells[from]!)) : distance + 1;
      if (ties ? total > within || !ways.offer(to, from, total) : !(total < distances[to]!) || total > within) continue;
      distances[to] = total;
      parents[to] = from;
      queue.push(to, total);
    }
  }
  return ways.trailsTo(goals);
}
