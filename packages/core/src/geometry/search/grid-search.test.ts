import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_DIRECTIONS, DIRECTIONS, Grid, add, dijkstra, equals, searchGrid, turnLeft, turnRight } from "../index.ts";

const WALL = -1;
const side = fc.integer({ min: 1, max: 5 });
const gridOf = (cell) =>
  fc
    .tuple(side, side, fc.array(cell, { minLength: 25, maxLength: 25 }))
    .map(([width, height, cells]) => Grid.create(width, height, ([x, y]) => cells[5 * y + x]));
const pointIn = (grid, n) => grid.points()[n % (grid.width * grid.height)];
const anyCell = fc.constantFrom(WALL, 1, 1, 1, 2, 0.1, 0.2, 0.5, 200, 2 ** 40, Infinity);
const sorted = (items) => Array.from(items, (item) => JSON.stringify(item)).toSorted();

test("a search of a grid agrees with dijkstra", () => {
  const anyGrid = fc.oneof(
    gridOf(fc.oneof(anyCell, anyCell, anyCell, fc.constant(0))),
    gridOf(fc.constantFrom(WALL, 0, 1, 2, 9, 100)),
  );
  const cases = [
    anyGrid,
    fc.nat(),
    fc.nat(),
    fc.option(fc.nat()),
    fc.boolean(),
    fc.boolean(),
    fc.constantFrom(DIRECTIONS, ALL_DIRECTIONS, [
      [2, 1],
      [-1, 0],
    ]),
  ];
  fc.assert(
    fc.property(...cases, (grid, a, b, end, hasCosts, ties, steps) => {
      const starts = [pointIn(grid, a), pointIn(grid, b)];
      const goal = end === null ? undefined : pointIn(grid, end);
      const canEnter = a % 3 === 0 ? (cell, from) => cell !== WALL && from !== cell + 1 : (cell) => cell !== WALL;
      const cost = hasCosts ? (cell) => cell : undefined;
      const next = (from) =>
        steps
          .map((step) => add(from, step))
          .filter((to) => grid.has(to) && canEnter(grid.at(to), grid.at(from)))
          .map((to) => [to, cost?.(grid.at(to)) ?? 1]);
      const plain = dijkstra({ starts, next, goal: goal && ((at) => equals(at, goal)), ties: true });
      const search = searchGrid(grid, { starts, goal, canEnter, cost, steps, ties });
      const rounded = (distance) => distance?.toPrecision(14);
      expect([search.goal, rounded(search.distance)]).toEqual([plain.goal, rounded(plain.distance)]);
      if (!goal)
        expect(grid.points().map((at) => rounded(search.distanceTo(at)))).toEqual(
          grid.points().map((at) => rounded(plain.distanceTo(at))),
        );
      if (plain.goal) expect(sorted(plain.paths())).toContain(JSON.stringify(search.path()));
      if (ties)
        expect([search.countPaths(), sorted(search.statesOnPaths())]).toEqual([
          plain.countPaths(),
          sorted(plain.statesOnPaths()),
        ]);
    }),
    { numRuns: 1000 },
  );
});

test("a search with a heading agrees with one that counts the run in its state", () => {
  const heading = fc.record({
    facing: fc.constantFrom(undefined, ...DIRECTIONS),
    turn: fc.constantFrom(0, 0.5, 3, 1000),
    least: fc.constantFrom(1, 1, 2),
    most: fc.constantFrom(2, 3, Infinity),
  });
  fc.assert(
    fc.property(
      gridOf(fc.constantFrom(WALL, 1, 1, 1, 1, 2, 0.5, 2 ** 40)),
      fc.nat(),
      fc.nat(),
      heading,
      (grid, a, b, rules) => {
        const [start, goal] = [pointIn(grid, a), pointIn(grid, b)];
        const { facing: first, turn, least, most } = rules;
        const quarters = (to) => (!first || equals(first, to) ? 0 : equals(add(first, to), [0, 0]) ? 2 : 1);
        const moves = ({ facing, run }) =>
          run === 0
            ? DIRECTIONS.map((to) => [to, 1, quarters(to) * turn])
            : [
                ...(run < most ? [[facing, run + 1, 0]] : []),
                ...(run >= least ? [turnLeft, turnRight].map((by) => [by(facing), 1, turn]) : []),
              ];
        const plain = dijkstra({
          starts: [{ at: start, facing: first ?? [0, 0], run: 0 }],
          key: ({ at, facing, run }) => [...at, ...facing, run],
          next: (state) =>
            moves(state)
              .map(([facing, run, price]) => [
                { at: add(state.at, facing), facing, run },
                price + grid.get(add(state.at, facing)),
              ])
              .filter(([{ at }]) => grid.get(at) > 0),
          goal: ({ at, run }) => equals(at, goal) && (run === 0 || run >= least),
          ties: true,
        });
        const poses = (states) => states.map(({ at, facing }) => ({ at, facing }));
        const paths = sorted(Array.from(plain.paths(), poses));
        const [one, tied] = [false, true].map((ties) =>
          searchGrid(grid, {
            starts: [start],
            goal: (_, at) => equals(at, goal),
            canEnter: (cell) => cell > 0,
            cost: (cell) => cell,
            heading: rules,
            ties,
          }),
        );
        expect([one.distance, tied.distance, sorted(tied.paths()), tied.countPaths()]).toEqual([
          plain.distance,
          plain.distance,
          paths,
          plain.countPaths(),
        ]);
        expect(sorted(tied.statesOnPaths())).toEqual([...new Set(sorted(poses(plain.statesOnPaths())))]);
        expect(paths.length > 0 ? paths : ["[]"]).toContain(JSON.stringify(one.path()));
      },
    ),
    { numRuns: 600 },
  );
});

test.each([
  [{ starts: [[5, 0]] }, /outside/],
  [{ cost: () => -1 }, /not negative/],
  [{ cost: (cell) => cell }, /must be a number/],
  [{ cost: () => 2 ** 52 }, /past 2\^53/],
  [{ cost: () => 2 ** 52, heading: {} }, /past 2\^53/],
  [{ heading: { least: 3, most: 2 } }, /least ≤ most/],
  [{ heading: { facing: [1, 1] } }, /four directions/],
])("misuse throws: %j", (options, message) => {
  expect(() => searchGrid(Grid.fromRows([[..."1234"]]), { starts: [[0, 0]], ...options })).toThrow(message);
});
