import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Box,
  BoxSet,
  Grid,
  Interval,
  IntervalSet,
  PointMap,
  PointSet,
  bfs,
  equals,
  findCycle,
  stateAfter,
  stepLife,
} from "../geometry/index.ts";
import {
  combinations,
  count,
  gcd,
  lcm,
  maxBy,
  memoize,
  minBy,
  mod,
  pairs,
  product,
  repeat,
  sum,
  tally,
  untilStable,
} from "../index.ts";

const blinker = () =>
  new PointSet([
    [0, 1],
    [1, 1],
    [2, 1],
  ]);

describe("the toolkit's types have a value", () => {
  const FLIPS = {
    PointSet: [blinker, (cells) => stepLife(cells)],
    PointMap: [() => new PointMap([[[0, 0], { n: 1 }]]), (map) => new PointMap([[[0, 0], { n: -map.get([0, 0]).n }]])],
    Box: [() => new Box([1], [2]), (box) => box.translate([-2 * box.min[0]])],
    BoxSet: [() => new BoxSet([new Box([1], [2])]), ([box]) => new BoxSet([box.translate([-2 * box.min[0]])])],
    Interval: [() => new Interval(1, 2), (span) => span.translate(-2 * span.min)],
    IntervalSet: [
      () => new IntervalSet([new Interval(1, 2)]),
      ([span]) => new IntervalSet([span.translate(-2 * span.min)]),
    ],
    Grid: [() => Grid.fromRows([[1, 11]]), (grid) => grid.flipX()],
  };

  test.each(Object.keys(FLIPS))("a %s is a state, with no key or with String", (name) => {
    const [make, step] = FLIPS[name];
    for (const key of [undefined, String]) {
      const { offset, length, state } = findCycle({ start: make(), step, key });
      expect([offset, length, equals(state, make()), equals(step(state), make())]).toEqual([0, 2, true, false]);
      expect([...bfs({ starts: [[make(), 1]], next: ([own]) => [[step(own), 1]], key })]).toHaveLength(2);
    }
  });

  test("the order of adding, and the way of cutting, do not count", () => {
    expect(String(new PointSet([...blinker()].toReversed()))).toBe("{[0, 1], [1, 1], [2, 1]}");
    const [across, down] = [
      new BoxSet([new Box([0, 0], [2, 1]), new Box([0, 1], [1, 2])]),
      new BoxSet([new Box([1, 0], [2, 1]), new Box([0, 0], [1, 2])]),
    ];
    expect([across.equals(down), String(across)]).toEqual([true, String(down)]);
  });

  test("they print as their value", () => {
    const all = [
      new PointSet([[1, 2]]),
      new PointMap([[[1, 2], "a"]]),
      new Box([0], [2]),
      new Interval(0, 2),
      Grid.fromRows([[1, 11]]),
    ];
    expect(all.map(String)).toEqual(["{[1, 2]}", '{[1, 2] => "a"}', "[0] to [2]", "[0, 2)", "111"]);
    expect(JSON.stringify(all.slice(0, 4))).toBe('[[[1,2]],[[[1,2],"a"]],{"min":[0],"max":[2]},{"min":0,"max":2}]');
  });

  test("`key: String` tells plain objects apart, and refuses what it cannot see into", () => {
    expect(findCycle({ start: { n: 0 }, step: ({ n }) => ({ n: (n + 1) % 3 }), key: String }).length).toBe(3);
    expect(() => findCycle({ start: new WeakMap(), step: (same) => same, key: String })).toThrow(/for every state/);
  });
});

test("a step may change its state in place", () => {
  const step = (state) => Object.assign(state, { n: (state.n + 1) % 7 });
  expect(stateAfter(10 ** 9, { start: { n: 0 }, step, key: ({ n }) => n }).n).toBe(6);
  const bump = (grid) => grid.set([0, 0], (grid.at([0, 0]) + 1) % 7);
  expect(String(stateAfter(10 ** 9, { start: Grid.fromRows([[0]]), step: bump }))).toBe("6");
  expect(String(untilStable(Grid.fromRows([[0]]), (grid) => grid.set([0, 0], Math.min(grid.at([0, 0]) + 1, 5))))).toBe(
    "5",
  );
});

test("repeat takes so many steps, and untilStable refuses a cycle", () => {
  expect([repeat(0, 1, (n) => 2 * n), repeat(10, 1, (n) => 2 * n)]).toEqual([1, 1024]);
  expect(() => untilStable(blinker(), (cells) => stepLife(cells))).toThrow(/never settle/);
  expect(() => untilStable(50, (n) => (n > 6 ? n - 1 : (n + 1) % 7))).toThrow(/never settle/);
  expect(() => repeat(1.5, 1, (n) => n)).toThrow(/whole/);
});

test("sums and products are exact, or refused", () => {
  expect([
    sum([]),
    sum(new Set([1, 2])),
    sum(["ab", "c"], (text, i) => text.length * 10 + i),
    sum([2n ** 60n, 1n]),
  ]).toEqual([0, 3, 31, 2n ** 60n + 1n]);
  expect([product([]), product([2, -3]), product([2 ** 40, 2 ** 40, 0]), product([3, 4], BigInt)]).toEqual([
    1,
    -6,
    0,
    12n,
  ]);
  for (const misuse of [
    () => sum([2 ** 53 - 1, 2, -5]),
    () => product([2 ** 30, 2 ** 30]),
    () => lcm(2 ** 40, 3 ** 20),
  ])
    expect(misuse).toThrow(/past 2\^53/);
  expect(() => sum(["1"])).toThrow(/expected a number/);
  expect(() => sum([1, undefined])).toThrow(/undefined/);
});

test("counting and choosing", () => {
  expect([
    count("abca"),
    count("abca", "a"),
    count([0, 1, 0], 0),
    count(
      [
        [1, 2],
        [2, 1],
      ],
      [1, 2],
    ),
    count([1, 2, 3], (n) => n > 1),
  ]).toEqual([4, 2, 2, 1, 2]);
  expect([minBy(["bb", "a", "c"], (text) => text.length), maxBy([1n, 3n, 2n], (n) => n)]).toEqual(["a", 3n]);
  expect(() => minBy([], Number)).toThrow(/no items/);
  expect(tally("abca")).toEqual(
    new Map([
      ["a", 2],
      ["b", 1],
      ["c", 1],
    ]),
  );
  expect(() => tally([[0, 0]])).toThrow(/PointMap/);
  expect(Array.from(pairs("abc"), String)).toEqual(["a,b", "a,c", "b,c"]);
  const chosen = (size) => Array.from(combinations("abcd", size), (items) => items.join(""));
  expect([0, 3, 5].map(chosen)).toEqual([[""], ["abc", "abd", "acd", "bcd"], []]);
});

test("mod, gcd and lcm agree with their definitions, for numbers and bigints", () => {
  const small = fc.integer({ min: -40, max: 40 });
  fc.assert(
    fc.property(small, small.filter(Boolean), (a, b) => {
      const upTo = (limit) => Array.from({ length: limit }, (_, n) => n + 1);
      const expected = [
        a - b * Math.floor(a / b) + 0,
        upTo(40).findLast((n) => a % n === 0 && b % n === 0),
        a === 0 ? 0 : upTo(1600).find((n) => n % a === 0 && n % b === 0),
      ];
      expect([mod, gcd, lcm].map((operation) => operation(a, b))).toEqual(expected);
      expect([mod, gcd, lcm].map((operation) => operation(BigInt(a), BigInt(b)))).toEqual(expected.map(BigInt));
    }),
  );
  expect([lcm([4, 6, 10]), [4, 6, 10].reduce(lcm), lcm(4, 6, 10)]).toEqual([60, 60, 60]);
});

test("memoize keys by value, and tells apart what only prints alike", () => {
  let calls = 0;
  const counted = memoize(() => ++calls);
  const alike = () => [
    [1],
    ["1"],
    [1n],
    [[1]],
    [1, 1],
    ["1,1"],
    [[1, 1]],
    [{ a: 1, b: [2] }],
    [blinker()],
    [new Set([1])],
    [],
    [undefined],
    [null],
    [Math.abs],
    ["[1]"],
  ];
  const first = alike().map((given) => counted(...given));
  expect(new Set(first).size).toBe(first.length);
  expect(alike().map((given) => counted(...given))).toEqual(first);
  expect(counted({ b: [2], a: 1 })).toBe(first[7]);
  const ways = memoize((n) => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
  expect(ways(70)).toBe(308061521170129);
});
