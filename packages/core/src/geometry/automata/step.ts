import type { Grid } from "../grids/grid.ts";
import { type Neighbourhood, allNeighbours } from "../points/neighbours.ts";
import { PointMap } from "../points/point-map.ts";
import { PointSet, asPointSet } from "../points/point-set.ts";
import type { AnyVec, Like, Vec, Vec2 } from "../points/vector.ts";
import { parseLifeRule } from "./rule.ts";

/**
 * One step of a bounded automaton. `rule` gets each cell and its neighbours inside the grid: by default, up to 8.
 * @example stepGrid(grid, (cell, around) => (around.includes("#") ? "#" : cell))
 */
export function stepGrid<Cell>(
  grid: Grid<Cell>,
  rule: (cell: Cell, neighbours: Cell[], point: Vec2) => Cell,
  neighbourhood: Neighbourhood<Vec2> = allNeighbours,
): Grid<Cell> {
  const around = (point: Vec2): Cell[] => grid.neighbours(point, neighbourhood).map((other) => grid.at(other));
  return grid.map((cell, point) => rule(cell, around(point), point));
}

/**
 * One step of an endless automaton with any states. A point that is not in the map is `undefined`, and must stay so
 * while all its neighbours are. The neighbourhood, by default `allNeighbours`, must be mutual.
 */
export function stepMap<V extends AnyVec, Cell>(
  cells: PointMap<V, Cell>,
  rule: (cell: Cell | undefined, neighbours: (Cell | undefined)[], point: V) => NoInfer<Cell> | undefined,
  neighbourhood?: NoInfer<Neighbourhood<V>>,
): PointMap<V, Cell>;
export function stepMap<Cell>(
  cells: PointMap<Vec, Cell>,
  rule: (cell: Cell | undefined, neighbours: (Cell | undefined)[], point: Vec) => Cell | undefined,
  neighbourhood: Neighbourhood<Vec> = allNeighbours,
): PointMap<Vec, Cell> {
  const inReach = new PointSet(cells.keys());
  for (const point of cells.keys()) for (const other of neighbourhood(point)) inReach.add(other);
  const next = new PointMap<Vec, Cell>();
  for (const point of inReach) {
    const around = neighbourhood(point).map((other) => cells.get(other));
    const cell = rule(cells.get(point), around, point);
    if (cell !== undefined) next.set(point, cell);
  }
  return next;
}

/**
 * One step of a life-like automaton on an endless grid, in any number of dimensions. The neighbourhood, by default
 * `allNeighbours`, must be mutual.
 * @example stepLife(alive, "B2/S12", hexNeighbours)
 */
export function stepLife<V extends AnyVec>(
  alive: Iterable<V>,
  rule?: string,
  neighbourhood?: NoInfer<Neighbourhood<Like<V>>>,
): PointSet<Like<V>>;
export function stepLife(
  alive: Iterable<Vec>,
  rule = "B3/S23",
  neighbourhood: Neighbourhood<Vec> = allNeighbours,
): PointSet {
  const { birth, survival } = parseLifeRule(rule);
  const cells = asPointSet(alive);
  const counts = new PointMap<Vec, number>();
  for (const cell of cells) counts.set(cell, 0);
  for (const cell of cells) for (const other of neighbourhood(cell)) counts.set(other, (counts.get(other) ?? 0) + 1);
  const next = new PointSet();
  for (const [cell, count] of counts) if ((cells.has(cell) ? survival : birth).includes(count)) next.add(cell);
  return next;
}
