import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ALL_DIRECTIONS,
  DIRECTIONS,
  Grid,
  RIGHT,
  add,
  bfs,
  dijkstra,
  distancesBetween,
  equals,
  faceNeighbours,
  junctionGraph,
  longestPath,
  searchGrid,
  turnLeft,
  turnRight,
} from "../index.ts";

const WALL = -1;
const side = fc.integer({ min: 1, max: 5 });
const gridOf = (cell) =>
  fc
    .tuple(side, side, fc.array(cell, { minLength: 25, maxLength: 25 }))
    .map(([width, height, cells]) => Grid.create(width, height, ([x, y]) => cells[5 * y + x]));
const pointIn = (grid, n) => grid.points()[n % (grid.width * grid.height)];
const anyCell = fc.constantFrom(WALL, 1, 1, 1, 2, 0.1, 0.2, 0.5, 200, 2 ** 40, Infinity);
const sorted = (items) => Array.from(items, (item) => JSON.stringify(item)).toSorted();

const KNIGHTLY = [
  [2, 1],
  [-1, 0],
  [0, -7],
];
const anyRules = fc.record({
  canEnter: fc.constantFrom(
    (cell) => cell !== WALL,
    (cell, from = 0) => cell !== WALL && from !== cell + 1,
    (cell, _, [x, y] = [1, 0], [fromX] = [0]) => cell !== WALL && (y % 2 === 0 || x >= fromX),
  ),
  cost: fc.constantFrom(
    undefined,
    (cell) => cell,
    (...given) => given[0] + (given[1] === 1 ? 1 : 0) + (given[2]?.[0] ?? 0),
  ),
  withPoints: fc.boolean(),
  wrap: fc.boolean(),
});

/** The plain model: where one step leads, and at what cost, as a list of one pair or none. */
function stepOn(grid, { canEnter, cost, withPoints, wrap }, from, step) {
  const to = wrap ? grid.wrap(add(from, step)) : add(from, step);
  if (!grid.has(to)) return [];
  const given = [grid.at(to), grid.at(from), ...(withPoints ? [to, from] : [])];
  return canEnter(...given) ? [[to, cost?.(...given) ?? 1]] : [];
}
const stepsOn = (grid, rules) => (from) =>
  (rules.steps ?? faceNeighbours([0, 0])).flatMap((step) => stepOn(grid, rules, from, step));

const anyGrid = fc.oneof(
  gridOf(fc.oneof(anyCell, anyCell, anyCell, fc.constant(0))),
  gridOf(fc.constantFrom(WALL, 0, 1, 2, 9, 100, 127)),
);
const anyWithin = fc.constantFrom(undefined, undefined, 0, 2, 3.5, 9);
const readingOrder = (a, b) => a[1] - b[1] || a[0] - b[0];

test("a search of a grid gives what bfs or dijkstra gives, down to the path among equals", () => {
  const journey = fc.record({
    starts: fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
    goals: fc.option(fc.array(fc.nat(), { maxLength: 3 })),
    steps: fc.constantFrom(undefined, ALL_DIRECTIONS, KNIGHTLY),
    within: anyWithin,
    ties: fc.boolean(),
  });
  fc.assert(
    fc.property(anyGrid, anyRules, journey, (grid, rules, { steps, within, ties, ...ends }) => {
      const [starts, goals] = [ends.starts, ends.goals].map((list) => list?.map((n) => pointIn(grid, n)));
      const next = stepsOn(grid, { ...rules, steps });
      const plain = rules.cost
        ? dijkstra({ starts, goals, within, ties, next })
        : bfs({ starts, goals, within, ties, next: (from) => next(from).map(([to]) => to) });
      const goal = goals?.length === 1 ? { goal: goals[0] } : { goals };
      const search = searchGrid(grid, { ...rules, ...goal, starts, steps, within, ties });
      expect([search.goal, search.distance, search.path()]).toEqual([plain.goal, plain.distance, plain.path()]);
      expect([...search]).toEqual([...plain].sort(([a, toA], [b, toB]) => toA - toB || readingOrder(a, b)));
      expect(grid.points().map((to) => search.path(to))).toEqual(grid.points().map((to) => plain.path(to)));
      if (!ties) return;
      if (!rules.cost && plain.countPaths() < 50) expect([...search.paths()]).toEqual([...plain.paths()]);
      expect([search.goals, search.countPaths(), sorted(search.statesOnPaths())]).toEqual([
        plain.goals.sort(readingOrder),
        plain.countPaths(),
        sorted(plain.statesOnPaths()),
      ]);
    }),
    { numRuns: 800 },
  );
});

test("a toll of any size is paid in full", () => {
  for (let toll = 1; toll <= 600; toll++) {
    // Straight through the toll, or round it for 130.
    const grid = Grid.fromRows([
      [0, toll, 0],
      [64, 1, 65],
    ]);
    const search = searchGrid(grid, { starts: [[0, 0]], goal: [2, 0], cost: (cell) => cell });
    expect(search.distance).toBe(Math.min(toll, 130));
  }
});

test("the test for a goal sees each cell once, also where the tolls turn large", () => {
  const seen = [];
  searchGrid(Grid.fromRows([[1, 2, 3, 999, 4]]), {
    starts: [[0, 0]],
    cost: (cell) => cell,
    goal: (cell) => !seen.push(cell),
  });
  expect(seen).toEqual([1, 2, 3, 999, 4]);
});

test("cells that are points are only cells", () => {
  const arrows = Grid.fromRows([
    [RIGHT, [0, 1], [1, 1]],
    [RIGHT, RIGHT, RIGHT],
  ]);
  const follows = (_, arrow, at, fromAt) => equals(at, add(fromAt, arrow));
  const search = searchGrid(arrows, { starts: [[0, 0]], goal: [1, 1], canEnter: follows, withPoints: true });
  expect(search.path().join(" ")).toBe("0,0 1,0 1,1");
});

test("a rule gets the cell that it leaves, and no more unless it asks, whatever defaults it has", () => {
  const hill = Grid.fromRows([
    [0, 9, 1],
    [1, 2, 3],
  ]);
  const rules = [
    { canEnter: (to, from = 0) => to - from <= 1 },
    { canEnter: (to, from, most = 1) => to - from <= most },
    { cost: Math.max },
  ];
  expect(rules.map((rule) => searchGrid(hill, { ...rule, starts: [[0, 0]], goal: [2, 0] }).distance)).toEqual([
    4, 4, 9,
  ]);
});

test("a search with a heading agrees with one that counts the run in its state", () => {
  const anyHeading = fc.record({
    facing: fc.constantFrom(undefined, ...DIRECTIONS),
    turn: fc.constantFrom(0, 0.5, 3, 1000),
    least: fc.constantFrom(1, 1, 2, 3),
    most: fc.constantFrom(3, 4, 7, Infinity),
  });
  const grids = gridOf(fc.constantFrom(WALL, 1, 1, 1, 1, 2, 0.5, 2 ** 40));
  fc.assert(
    fc.property(
      grids,
      anyRules,
      anyHeading,
      fc.nat(),
      fc.option(fc.nat()),
      anyWithin,
      (grid, rules, heading, a, b, within) => {
        const [start, goal] = [pointIn(grid, a), b === null ? undefined : pointIn(grid, b)];
        const { facing: first, turn, least, most } = heading;
        const quarters = (to) => (!first || equals(first, to) ? 0 : equals(add(first, to), [0, 0]) ? 2 : 1);
        const moves = ({ facing, run }) =>
          run === 0
            ? DIRECTIONS.map((to) => [to, 1, quarters(to) * turn])
            : [
                ...(run < most ? [[facing, most === Infinity ? Math.min(run + 1, least) : run + 1, 0]] : []),
                ...(run >= least ? [turnLeft, turnRight].map((by) => [by(facing), 1, turn]) : []),
              ];
        const plain = dijkstra({
          starts: [{ at: start, facing: first ?? [0, 0], run: 0 }],
          key: ({ at, facing, run }) => [...at, ...facing, run],
          next: (state) =>
            moves(state).flatMap(([facing, run, price]) =>
              stepOn(grid, rules, state.at, facing).map(([at, cost]) => [{ at, facing, run }, price + cost]),
            ),
          goal: goal && (({ at, run }) => equals(at, goal) && (run === 0 || run >= least)),
          within,
          ties: true,
        });
        const poseOf = ({ at, facing }) => ({ at, facing });
        const pathsTo = (ends) =>
          sorted(ends.flatMap((end) => Array.from(plain.paths(end), (path) => path.map(poseOf))));
        const paths = pathsTo(plain.goals);
        const [one, tied] = [false, true].map((ties) =>
          searchGrid(grid, { ...rules, starts: [start], goal, heading, within, ties }),
        );
        expect([one.distance, tied.distance, sorted(tied.paths()), tied.countPaths(), sorted(tied.goals)]).toEqual([
          plain.distance,
          plain.distance,
          paths,
          plain.countPaths(),
          [...new Set(sorted(plain.goals.map(poseOf)))],
        ]);
        expect(sorted(tied.statesOnPaths())).toEqual([...new Set(sorted(plain.statesOnPaths().map(poseOf)))]);
        expect(paths.length > 0 ? paths : ["[]"]).toContain(JSON.stringify(one.path()));

        // Each pose once, at its least distance: in the middle of a run too, and a start that is passed again.
        const reached = [...plain];
        const nearest = new Map(
          reached.toReversed().map(([state, distance]) => [JSON.stringify(poseOf(state)), distance]),
        );
        const entries = [...nearest].map(([pose, distance]) => [JSON.parse(pose), distance]);
        for (const search of goal ? [tied] : [one, tied]) {
          expect(sorted(search)).toEqual(sorted(entries));
          expect(entries.map(([pose]) => [pose, search.distanceTo(pose)])).toEqual(entries);
        }
        for (const [pose, distance] of one) expect(distance).toBe(nearest.get(JSON.stringify(pose)));
        const [pose, distance] = entries[a % entries.length];
        const ends = reached.filter(
          ([state, own]) => own === distance && String([state.at, state.facing]) === String([pose.at, pose.facing]),
        );
        expect(sorted(tied.paths(pose))).toEqual(pathsTo(ends.map(([state]) => state)));
      },
    ),
    { numRuns: 400 },
  );
});

test("with a heading, a pose is not looked for among the starts one by one", () => {
  const grid = Grid.create(300, 300, () => 1);
  const search = searchGrid(grid, { starts: grid.points(), heading: { facing: RIGHT } });
  // Through a list, this is 8 billion comparisons.
  expect(grid.points().every((at) => search.distanceTo({ at, facing: RIGHT }) === 0)).toBe(true);
});

test("a junction graph and the distances between marks keep the shortest and the longest ways", () => {
  const mazes = gridOf(fc.constantFrom(WALL, WALL, 0, 1, 1, 2, Infinity)).filter(({ cells }) => cells.length <= 20);
  const steps = fc.constantFrom(undefined, undefined, KNIGHTLY);
  fc.assert(
    fc.property(
      mazes,
      anyRules,
      steps,
      fc.array(fc.nat(), { minLength: 2, maxLength: 3 }),
      (grid, rules, own, picks) => {
        const options = { ...rules, steps: own, marks: picks.map((n) => pointIn(grid, n)) };
        const [graph, distance] = [junctionGraph(grid, options), distancesBetween(grid, options)];
        const [byCell, byJunction] = [stepsOn(grid, options), (at) => graph.get(at)];
        for (const from of options.marks) {
          for (const to of options.marks) {
            const by = (search, next) => search({ starts: [from], goals: [to], next }).distance;
            const shortest = by(dijkstra, byCell);
            expect([distance(from, to), by(dijkstra, byJunction), by(longestPath, byJunction)]).toEqual([
              shortest ?? Infinity,
              shortest,
              by(longestPath, byCell),
            ]);
          }
        }
      },
    ),
    { numRuns: 200 },
  );
});

test("a junction graph has the marks and the forks, with no dead end, and a slope one way only", () => {
  const maze = Grid.fromRows(["S.>..", "#.##.", "....E"].map((row) => [...row]));
  const graph = junctionGraph(maze, {
    marks: [maze.find("S"), maze.find("E")],
    withPoints: true,
    canEnter: (cell, from, [x], [fromX]) => cell !== "#" && (from !== ">" || x > fromX),
  });
  const shown = [...graph].map(
    ([at, edges]) =>
      `${String(at)}: ${edges
        .map(([to, cost]) => `${String(to)} in ${cost}`)
        .sort()
        .join("; ")}`,
  );
  expect(shown.sort()).toEqual([
    "0,0: 1,0 in 1",
    "1,0: 0,0 in 1; 1,2 in 2; 4,2 in 5",
    "1,2: 1,0 in 2; 4,2 in 3",
    "4,2: 1,2 in 3",
  ]);
  expect(() => distancesBetween(maze, { marks: [[0, 0]] })([0, 0], [1, 0])).toThrow("[1, 0] is not one of the marks");
});

test.each([
  [{ starts: [[5, 0]] }, /outside/],
  [{ cost: () => -1 }, /not negative/],
  [{ cost: (cell) => cell }, /must be a number/],
  [{ cost: () => 2 ** 52 }, /past 2\^53/],
  [{ cost: () => 2 ** 52, heading: {} }, /past 2\^53/],
  [{ heading: { least: 3, most: 2 } }, /least ≤ most/],
  [{ heading: { facing: [1, 1] } }, /four directions/],
  [{ heading: RIGHT }, "heading: { facing: RIGHT"],
  [{ starts: [0, 0] }, "write [[0, 0]]"],
  [{ starts: "1" }, 'write starts: grid.findAll("1")'],
  [{ steps: RIGHT }, "write [[1, 0]]"],
  [{ goals: [3, 0] }, "write [[3, 0]]"],
  [{ goal: "E" }, 'write goals: grid.findAll("E")'],
  [{ goal: 0 }, "write goals: grid.findAll(0)"],
  [{ goal: [[3, 0]] }, "for several, write `goals`"],
  [{ goal: [3, 0], goals: [] }, "not both"],
  [{ canEnter: "." }, "canEnter: (cell) =>"],
  [{ within: -1 }, "`within` must be a number that is not negative"],
])("misuse throws: %j", (options, message) => {
  expect(() => searchGrid(Grid.fromRows([[..."1234"]]), { starts: [[0, 0]], ...options })).toThrow(message);
});
