import fc from "fast-check";
import { expect, test } from "vitest";
import { aStar, bfs, dijkstra, equals, faceNeighbours, findCycle, manhattan, stateAfter } from "../index.ts";

const NODES = [0, 1, 2, 3, 4, 5, 6];
const node = fc.constantFrom(...NODES);
const graphOf = (cost) =>
  fc.uniqueArray(fc.tuple(node, node, cost), { selector: ([from, to]) => `${from} ${to}`, maxLength: 24, size: "max" });
const stepsIn = (edges) => (at) => edges.filter(([from]) => from === at).map(([, to, cost]) => [to, cost]);

/** The plain twin: tries every path without a loop. */
function cheapestPaths(edges, starts, isGoal) {
  const all = starts.map((start) => ({ path: [start], cost: 0 }));
  for (const { path, cost } of all) {
    for (const [to, step] of stepsIn(edges)(path.at(-1)))
      if (!path.includes(to)) all.push({ path: [...path, to], cost: cost + step });
  }
  const arrived = all.filter(({ path }) => isGoal(path.at(-1)));
  const least = Math.min(...arrived.map(({ cost }) => cost));
  return {
    distance: arrived.length > 0 ? least : undefined,
    paths: arrived.filter(({ cost }) => cost === least).map(({ path }) => path),
  };
}

// Costs on both sides of what the ring of buckets holds, and fractions, which it never does.
const anyCost = fc.constantFrom(1, 1, 2, 3, 0.5, 127, 128, 129, 2 ** 31, 2 ** 40);
const SEARCHES = {
  bfs: [fc.constant(1), (options, edges) => bfs({ ...options, next: (at) => stepsIn(edges)(at).map(([to]) => to) })],
  dijkstra: [anyCost, (options, edges) => dijkstra({ ...options, next: stepsIn(edges) })],
  // Exact at some nodes and 0 at others: never too high, and not consistent.
  aStar: [
    anyCost,
    (options, edges) =>
      aStar({
        ...options,
        next: stepsIn(edges),
        estimate: (at) => (at % 2) * (cheapestPaths(edges, [at], options.goal).distance ?? 0),
      }),
  ],
};
const sorted = (items) => Array.from(items, String).toSorted();

test.each(Object.keys(SEARCHES))("%s agrees with trying every path", (name) => {
  const [cost, search] = SEARCHES[name];
  const some = fc.uniqueArray(node, { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(graphOf(cost), some, some, (edges, starts, goals) => {
      const goal = (at) => goals.includes(at);
      const { distance, paths } = cheapestPaths(edges, starts, goal);
      const [one, tied] = [false, true].map((ties) => search({ starts, goal, ties }, edges));
      expect([one.distance, tied.distance]).toEqual([distance, distance]);
      expect(paths.length > 0 ? paths : [[]]).toContainEqual(one.path());
      expect(sorted(tied.paths())).toEqual(sorted(paths));
      expect(tied.countPaths()).toBe(BigInt(paths.length));
      expect(sorted(tied.statesOnPaths())).toEqual(sorted(new Set(paths.flat())));
    }),
    { numRuns: 400 },
  );
});

test("without a goal, every distance is known, with steps that cost nothing too", () => {
  fc.assert(
    fc.property(graphOf(fc.oneof(fc.constant(0), anyCost)), (edges) => {
      const search = dijkstra({ starts: [0], next: stepsIn(edges) });
      expect(NODES.map((at) => search.distanceTo(at))).toEqual(
        NODES.map((at) => cheapestPaths(edges, [0], (end) => end === at).distance),
      );
    }),
  );
});

// Large searches of the plane keep points by their place in a window, and those outside it in a table.
test.each([[[60, 60]], [[1000, 1000]], [[-5000, 2 ** 31 - 200]], [[700 - 2 ** 31, 30 - 2 ** 31]]])(
  "a large search around %j meets each point once",
  (start) => {
    const next = (point) =>
      faceNeighbours(point).filter((to) => Math.abs(to[0] - start[0]) <= 600 && Math.abs(to[1] - start[1]) <= 20);
    const costed = (point) => next(point).map((to) => [to, 1]);
    for (const search of [bfs({ starts: [start], next }), dijkstra({ starts: [start], next: costed })]) {
      const reached = [...search];
      expect(reached).toHaveLength(1201 * 41);
      const isRight = ([point, distance]) =>
        distance === manhattan(point, start) && search.distanceTo(point) === distance;
      expect(reached.every(isRight)).toBe(true);
      expect(
        [21, 600].map((dy) => search.distanceTo([start[0], start[1] + Math.min(dy, 2 ** 31 - 1 - start[1])])),
      ).toEqual([undefined, undefined]);
      expect(search.path([start[0] + 600, start[1]])).toHaveLength(601);
      expect(() => search.distanceTo([start[0] + 0.5, start[1]])).toThrow("not a whole number");
      expect(() => search.distanceTo([...start, 0])).toThrow("mixed dimensions");
    }
  },
);

test("paths are counted exactly past 2^53", () => {
  const next = ([x, y]) => [
    [x + 1, y],
    [x, y + 1],
  ];
  const search = bfs({ starts: [[0, 0]], next, goal: (point) => equals(point, [40, 40]), ties: true });
  expect(search.countPaths()).toBe(107507208733336176461620n);
});

test("object states are told apart by their key", () => {
  const search = bfs({
    starts: [{ n: 1 }],
    key: ({ n }) => n,
    next: ({ n }) => [{ n: n + 1 }, { n: 2 * n }],
    goal: ({ n }) => n === 10,
  });
  expect(search.path().map(({ n }) => n)).toEqual([1, 2, 4, 5, 10]);
});

test.each([
  [() => dijkstra({ starts: [0], next: () => [[1, -1]] }), /cost .* not negative.* -1/],
  [() => dijkstra({ starts: [0], next: () => [[1, NaN]] }), /NaN/],
  [() => dijkstra({ starts: [0], next: (n) => [[n + 1, 2 ** 52]] }), /past 2\^53/],
  [() => aStar({ starts: [0], next: () => [], goal: () => true, estimate: () => -1 }), /estimate/],
  [() => bfs({ starts: [{}], next: () => [] }), /needs a `key`/],
  [() => bfs({ starts: [[0, 0]], next: () => [[0, 0, 0]] }), /mixed dimensions/],
  [() => bfs({ starts: [[0, 0]], next: () => [[0.5, 0]] }), /not a whole number/],
  [() => dijkstra({ starts: [0], next: (n) => [[1 - n, 0]], ties: true }).countPaths(1), /endless/],
  [() => stateAfter(-1, { start: 0, step: (n) => n }), /not negative/],
])("misuse throws: %s", (misuse, message) => expect(misuse).toThrow(message));

test("jumping through a cycle agrees with taking every step", () => {
  fc.assert(
    fc.property(fc.array(node, { minLength: 7, maxLength: 7 }), fc.nat(50), (table, steps) => {
      const step = (at) => table[at];
      const trail = [0];
      while (trail.length < 500) trail.push(step(trail.at(-1)));
      expect(stateAfter(steps, { start: 0, step })).toBe(trail[steps]);
      // Every cycle's length divides 420.
      expect(stateAfter(10 ** 12, { start: 0, step })).toBe(trail[10 ** 12 % 420]);
      const repeat = trail.findIndex((at, index) => trail.indexOf(at) < index);
      const offset = trail.indexOf(trail[repeat]);
      expect(findCycle({ start: 0, step })).toEqual({ offset, length: repeat - offset });
    }),
  );
});

test("A* goes where its estimate leads", () => {
  const expanded = [];
  const search = aStar({
    starts: [[0, 0]],
    next: (point) => (expanded.push(point), faceNeighbours(point).map((to) => [to, 1])),
    goal: (point) => equals(point, [30, 0]),
    estimate: (point) => manhattan(point, [30, 0]),
  });
  expect([search.distance, expanded.length]).toEqual([30, 30]);
});
