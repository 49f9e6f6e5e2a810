import { unlessIndex } from "../../basics/misuse.ts";
import { floodRegions } from "../../kernels/grid/regions.ts";
import { ValueCodes } from "../../values/value-codes.ts";
import type { Grid } from "../grids/grid.ts";
import { type Neighbourhood, faceNeighbours } from "../points/neighbours.ts";
import { PointSet, asPointSet } from "../points/point-set.ts";
import type { AnyVec, Like, Vec, Vec2 } from "../points/vector.ts";

/**
 * The start, and every point that can be reached from it through points that `canEnter` allows.
 * @example
 * const room = parseGrid("..#.\n.##.");
 * floodFill([0, 0], (point) => room.get(point) === ".").size; // 3
 */
export function floodFill<V extends AnyVec>(
  start: V,
  canEnter: (point: Like<V>, from: Like<V>) => boolean,
  neighbourhood?: NoInfer<Neighbourhood<Like<V>>>,
): PointSet<Like<V>>;
export function floodFill(
  start: Vec,
  canEnter: (point: Vec, from: Vec) => boolean,
  neighbourhood: Neighbourhood<Vec> = faceNeighbours,
): PointSet {
  const filled = new PointSet([start]);
  // Iteration goes on to the points that it adds, so the set is its own queue.
  for (const from of filled) {
    for (const point of neighbourhood(from))
      if (filled.table.findAnywhere(point) === -1 && canEnter(point, from)) filled.add(point);
  }
  return filled;
}

/**
 * Splits points into groups that are connected through neighbours: by default, through faces.
 * @example components([[0, 0], [0, 1], [1, 2]]).map((group) => group.size); // [2, 1]
 */
export function components<V extends AnyVec>(
  points: Iterable<V>,
  neighbourhood?: NoInfer<Neighbourhood<Like<V>>>,
): PointSet<Like<V>>[];
export function components(points: Iterable<Vec>, neighbourhood?: Neighbourhood<Vec>): PointSet[] {
  const all = asPointSet(points);
  return partition(all, (start) =>
    floodFill(start, (point) => all.table.findAnywhere(point) !== -1, unlessIndex(neighbourhood)),
  );
}

/**
 * Splits a grid into connected regions of cells that are equal by value, in reading order. A region's area is its `size`.
 * @example regions(parseGrid("aab\nbab")).map((region) => region.size); // [3, 2, 1]
 */
export function regions<Cell>(grid: Grid<Cell>, neighbourhood?: Neighbourhood<Vec2>): PointSet<Vec2>[] {
  const hasObjects = grid.cells.some((cell) => typeof cell === "object");
  const codes = hasObjects ? new ValueCodes() : undefined;
  return plainRegions(codes ? grid.map((cell) => codes.add(cell)) : grid, unlessIndex(neighbourhood));
}

function plainRegions(grid: Grid<unknown>, neighbourhood: Neighbourhood<Vec2> | undefined): PointSet<Vec2>[] {
  if (neighbourhood === undefined || Object.is(neighbourhood, faceNeighbours)) {
    const { coordinates, ends } = floodRegions(grid);
    return ends.map((end, index) => {
      const [region, start] = [new PointSet<Vec2>(), ends[index - 1] ?? 0];
      region.table.borrow(coordinates, 2, start, (end - start) / 2);
      return region;
    });
  }
  const isSame = (point: Vec2, from: Vec2): boolean => grid.has(point) && grid.at(point) === grid.at(from);
  return partition(grid.points(), (start) => floodFill(start, isSame, neighbourhood));
}

function partition<V extends AnyVec>(points: Iterable<V>, groupOf: (start: V) => PointSet<V>): PointSet<V>[] {
  const grouped = new PointSet<V>();
  const groups: PointSet<V>[] = [];
  for (const start of points) {
    if (grouped.has(start)) continue;
    const group = groupOf(start);
    for (const point of group) grouped.add(point);
    // A copy has no slots until it needs them, which counts where the groups are many and small.
    groups.push(group.clone());
  }
  return groups;
}
