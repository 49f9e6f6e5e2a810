import fc from "fast-check";
import { expect, test } from "vitest";
import { Box, BoxSet, Interval, IntervalSet, bounds } from "../index.ts";

const span = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.nat(5)).map(([min, length]) => [min, min + length]);
const boxIn = (dimensions) =>
  fc.array(span, { minLength: dimensions, maxLength: dimensions }).map(
    (spans) =>
      new Box(
        spans.map(([min]) => min),
        spans.map(([, max]) => max),
      ),
  );

/** With repeats, so that pieces which overlap do not pass for the right cells. */
const cellsOf = (boxes) => [...boxes].flatMap((box) => Array.from(box.points(), String)).toSorted();
const distinct = (items) => Array.from(new Set(items), String).toSorted();

test.each([1, 2, 3, 4])("in %i dimensions, subtraction conserves volume and leaves disjoint pieces", (dimensions) => {
  fc.assert(
    fc.property(boxIn(dimensions), boxIn(dimensions), (a, b) => {
      const [pieces, shared] = [a.subtract(b), a.intersect(b)];
      const cut = new Set(cellsOf([b]));
      expect(cellsOf(pieces)).toEqual(cellsOf([a]).filter((cell) => !cut.has(cell)));
      expect(pieces.reduce((sum, piece) => sum + piece.volume, shared?.volume ?? 0n)).toBe(a.volume);
      expect(pieces.length).toBeLessThanOrEqual(2 * dimensions);
      expect(b.contains(a)).toBe(cellsOf([a]).every((cell) => cut.has(cell)));
    }),
  );
});

test.each([1, 2, 3])("in %i dimensions, box sets agree with sets of cells", (dimensions) => {
  fc.assert(
    fc.property(fc.array(boxIn(dimensions)), fc.array(boxIn(dimensions)), (a, b) => {
      const [set, own, other] = [new BoxSet(a), distinct(cellsOf(a)), new Set(cellsOf(b))];
      expect(cellsOf(set.union(b))).toEqual(distinct([...own, ...other]));
      expect(cellsOf(set.intersection(b))).toEqual(own.filter((cell) => other.has(cell)));
      expect(cellsOf(set.difference(b))).toEqual(own.filter((cell) => !other.has(cell)));
      expect(set.volume).toBe(BigInt(own.length));
      const origin = Array(dimensions).fill(0);
      expect(set.has(origin)).toBe(own.includes(String(origin)));
    }),
  );
});

test("interval sets agree with sets of integers, and keep their intervals apart", () => {
  const interval = fc
    .tuple(fc.integer({ min: -20, max: 20 }), fc.nat(7))
    .map(([min, length]) => new Interval(min, min + length));
  const line = Array.from({ length: 50 }, (_, i) => i - 21);
  fc.assert(
    fc.property(fc.array(interval), fc.array(interval), (a, b) => {
      const set = new IntervalSet(a);
      const [inA, inB] = [a, b].map((list) => (n) => list.some(({ min, max }) => min <= n && n < max));
      for (const [result, holds] of [
        [set.union(b), (n) => inA(n) || inB(n)],
        [set.intersection(b), (n) => inA(n) && inB(n)],
        [set.difference(b), (n) => inA(n) && !inB(n)],
        [set, inA],
      ]) {
        expect(line.filter((n) => result.has(n))).toEqual(line.filter(holds));
        expect(result.length).toBe(BigInt(line.filter(holds).length));
        expect(result.size).toBe(line.filter((n) => holds(n) && !holds(n - 1)).length);
      }
    }),
  );
});

test("boxes and intervals hold every safe integer exactly", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const all = Box.inclusive([-most, -most], [most, most]);
  expect(all.volume).toBe((2n ** 54n - 1n) ** 2n);
  expect(all.has([most, -most])).toBe(true);
  expect(Interval.inclusive(-most, most).length).toBe(2n ** 54n - 1n);
  expect(
    bounds([
      [3, -1],
      [-2, 4],
    ]),
  ).toEqual(new Box([-2, -1], [4, 5]));
  expect(new Box([0, 0], [1, 1]).translate([2, 3])).toEqual(new Box([2, 3], [3, 4]));
});

test.each([
  [() => new Box([0, 0], [1, 1, 1]), /mixed dimensions/],
  [() => new Box([0], [1]).intersect(new Box([0, 0], [1, 1])), /mixed dimensions/],
  [() => new BoxSet([new Box([0], [1])]).add(new Box([0, 0], [1, 1])), /mixed dimensions/],
  [() => new Box([0.5], [1]), /not a whole number/],
  [() => Box.inclusive([1], [0]), /runs backwards/],
  [() => new Interval(2, 1), /runs backwards/],
  [() => Interval.inclusive(0, 2 ** 53), /out of range/],
  [() => Interval.inclusive(0, 2 ** 53 - 1).translate(1), /out of range/],
  [() => bounds([]), /no points/],
])("misuse throws: %s", (misuse, message) => expect(misuse).toThrow(message));

test("large sets, kept in blocks and in a tree, agree with an array of cells", () => {
  const change = fc.tuple(fc.nat(3999), fc.constantFrom(1, 1, 1, 1, 1, 1, 2, 3), fc.nat(3));
  fc.assert(
    fc.property(
      fc.array(change, { minLength: 2500, maxLength: 2500 }),
      fc.nat(2000),
      fc.boolean(),
      (changes, wide, isAdded) => {
        const [intervals, boxes, cells] = [new IntervalSet(), new BoxSet(), new Uint8Array(4100)];
        for (const [from, length, adds] of changes.with(2000, [wide, 1500, Number(isAdded)])) {
          intervals[adds ? "add" : "delete"](new Interval(from, from + length));
          boxes[adds ? "add" : "delete"](new Box([from, 0], [from + length, 1]));
          cells.fill(adds ? 1 : 0, from, from + length);
        }
        const runs = Array.from(cells.join("").matchAll(/1+/g), ({ index, 0: run }) => [index, index + run.length]);
        expect([intervals.size, Array.from(intervals, ({ min, max }) => [min, max])]).toEqual([runs.length, runs]);
        expect(boxes.toJSON().map(({ min, max }) => [min[0], max[0]])).toEqual(runs);
        expect([boxes.volume, cells.every((cell, x) => boxes.has([x, 0]) === (cell === 1))]).toEqual([
          intervals.length,
          true,
        ]);
      },
    ),
    { numRuns: 6 },
  );
});
