import { LimitError } from "../../errors.ts";
import { Runs } from "../../kernels/search/grid-runs.ts";
import { type Terrain, walkByTolls, walkCheapest } from "../../kernels/search/grid-walks.ts";
import { checkCost } from "../../kernels/search/ways.ts";
import { Grid } from "../grids/grid.ts";
import { segment } from "../points/lines.ts";
import { faceNeighbours } from "../points/neighbours.ts";
import { PointSet } from "../points/point-set.ts";
import { type Loose, type Vec, type Vec2, checkDimensions, equals } from "../points/vector.ts";
import { Routes, type Search, trailsOf } from "./routes.ts";
import type { SearchResult } from "./search.ts";

/** What `searchGrid` takes. `canEnter` and `cost` get the cell that a step enters, and the one that it leaves. They may be
 * asked about any cell, any number of times, and are fastest when they take only the first. */
export interface GridSearchOptions<Cell, Ties extends boolean = false> {
  /** Each is at distance 0. */
  readonly starts: Iterable<Loose<Vec2>>;
  /** A point, or a test. Without it, all that can be reached is. */
  readonly goal?: Loose<Vec2> | ((cell: Cell, point: Vec2) => boolean);
  /** By default, every cell can be entered. */
  readonly canEnter?: (cell: Cell, from: Cell) => boolean;
  /** A number that is not negative. The default is 1. */
  readonly cost?: (cell: Cell, from: Cell) => number;
  /** Keeps every shortest path, and not only one. */
  readonly ties?: Ties;
}

/** Rules for a traveller who faces one of the four directions, and turns left or right but never back. */
export interface Heading {
  /** Which way the starts face. Turning on the spot there costs `turn` for each quarter. By default, any way is free. */
  readonly facing?: Loose<Vec2>;
  /** The cost of a turn. The default is 0. */
  readonly turn?: number;
  /** The fewest cells in a straight run, before a turn or the goal. The default is 1. */
  readonly least?: number;
  /** The most cells in a straight run. By default there is no limit. */
  readonly most?: number;
}

/** A state of a search with a heading. A start that may face any way has the facing [0, 0]. */
export interface Pose {
  readonly at: Vec2;
  readonly facing: Vec2;
}

const MAX_STEPS = 125;

/**
 * Shortest or cheapest paths through a grid: far faster than `bfs` and `dijkstra`, with the same result. `steps` are the
 * offsets that a step may take, by default the four directions. With a `heading`, each state is a `Pose`.
 * @example searchGrid(maze, { starts: [maze.find("S")], goal: maze.find("E"), canEnter: (cell) => cell !== "#" })
 */
export function searchGrid<Cell, Ties extends boolean = false>(
  grid: Grid<Cell>,
  options: GridSearchOptions<NoInfer<Cell>, Ties> & { readonly heading: Heading; readonly steps?: undefined },
): SearchResult<Pose, Ties>;
export function searchGrid<Cell, Ties extends boolean = false>(
  grid: Grid<Cell>,
  options: GridSearchOptions<NoInfer<Cell>, Ties> & {
    readonly heading?: undefined;
    readonly steps?: Iterable<Loose<Vec2>>;
  },
): SearchResult<Vec2, Ties>;
export function searchGrid<Cell>(
  grid: Grid<Cell>,
  options: GridSearchOptions<Cell, boolean> & { readonly heading?: Heading; readonly steps?: Iterable<Vec> },
): Search<Pose> | Search<Vec2> {
  const { width, height, cells } = grid;
  const { goal, canEnter, cost, heading, ties = false } = options;
  if (heading && options.steps)
    throw new TypeError("a search with a heading takes no steps, since it goes in the four directions");
  const terrain: Terrain<Cell> = {
    width,
    height,
    cells,
    canEnter,
    cost,
    ties,
    starts: [...new Set(Array.from(options.starts, (start) => grid.indexInside(start)))],
    goal: typeof goal === "function" ? (at) => goal(cells[at]!, grid.pointOf(at)) : goal ? grid.indexInside(goal) : -1,
    steps: stepsOf(options.steps ?? faceNeighbours([0, 0])),
  };
  if (heading) return steer(grid, terrain, heading);

  const states = {
    size: cells.length,
    at: (id: number) => grid.pointOf(id),
    find: (point: Vec2) => grid.indexOf(point),
  };
  const isByCell = !ties && [canEnter, cost].every((ask) => ask === undefined || ask.length === 1);
  const quick = isByCell && walkByTolls(terrain);
  if (quick) return new Routes({ ...quick, states });
  const { ways, goals } = walkCheapest(terrain);
  return new Routes(trailsOf(states, goals, ways));
}

function stepsOf(offsets: Iterable<Vec>): Int32Array {
  const steps = new PointSet(offsets);
  for (const step of steps) checkDimensions(step, 2);
  if (steps.size > MAX_STEPS) throw new LimitError(`there are more than the limit of ${MAX_STEPS} steps`);
  return steps.table.flat();
}

function steer<Cell>(grid: Grid<Cell>, terrain: Terrain<Cell>, heading: Heading): Search<Pose> {
  const { turn = 0, least = 1, most = Infinity } = heading;
  const directionOf = (step: Vec): number => faceOffsets.findIndex((own) => equals<Vec>(own, step));
  const faceOffsets: Vec2[] = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  const facing = heading.facing ? directionOf(heading.facing) : -1;
  if (heading.facing && facing === -1) throw new RangeError("`facing` must be one of the four directions");
  if (!(Number.isInteger(least) && least >= 1 && most >= least && Math.floor(most) === most))
    throw new RangeError(`a run needs whole numbers with 1 ≤ least ≤ most, and these are ${least} and ${most}`);
  const isEndless = most >= Math.max(grid.width, grid.height);
  const { ways, goals } = new Runs(terrain, {
    facing,
    turn: checkCost(turn, "the cost of a turn"),
    least,
    most: isEndless ? Infinity : most,
  }).search();

  const { starts } = terrain;
  const firstStart = 4 * grid.cells.length;
  const poseOf = (id: number): Pose =>
    id < firstStart
      ? { at: grid.pointOf(id >> 2), facing: faceOffsets[id & 3]! }
      : { at: grid.pointOf(starts[id - firstStart]!), facing: faceOffsets[facing] ?? [0, 0] };
  const find = (pose: Pose): number => {
    const [at, direction] = [grid.indexOf(pose.at), directionOf(pose.facing)];
    if (direction === facing && starts.includes(at)) return firstStart + starts.indexOf(at);
    return at === -1 || direction === -1 ? -1 : 4 * at + direction;
  };
  const between = (parent: number, id: number): Pose[] => {
    const end = poseOf(id);
    return segment(poseOf(parent).at, end.at)
      .slice(1, -1)
      .map((at) => ({ at, facing: end.facing }));
  };
  const trails = trailsOf({ size: firstStart + starts.length, at: poseOf, find }, goals, ways);
  return new Routes({ ...trails, between });
}
