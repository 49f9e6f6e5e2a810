import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ValueSet, parsePoints } from "../../index.ts";
import { PointMap, PointSet } from "../index.ts";

const coordinate = fc.oneof(
  { arbitrary: fc.integer({ min: -3, max: 3 }), weight: 9 },
  { arbitrary: fc.constantFrom(-(2 ** 31), 2 ** 31 - 1, 2 ** 16, 8), weight: 1 },
);
const pointOf = (length) => fc.array(coordinate, { minLength: length, maxLength: length });
const listOf = (item) => fc.array(item, { maxLength: 400, size: "max" });
const verb = fc
  .integer({ min: 0, max: 99 })
  .map((n) => (n < 50 ? "add" : n < 80 ? "delete" : n < 99 ? "next" : "clear"));

test.each([1, 2, 3, 5])("in %i dimensions, sets and maps agree with Map, even during an iteration", (dimensions) => {
  fc.assert(
    fc.property(listOf(fc.tuple(verb, pointOf(dimensions))), (steps) => {
      const [set, map, model] = [new PointSet(), new PointMap(), new Map()];
      const [ours, theirs] = [set.values(), model.keys()];
      steps.forEach(([action, point], index) => {
        const key = String(point);
        expect([set.has(point), map.has(point), map.get(point)]).toEqual([
          model.has(key),
          model.has(key),
          model.get(key),
        ]);
        if (action === "add") {
          set.add(point);
          map.set(point, index);
          model.set(key, index);
        } else if (action === "delete")
          expect([set.delete(point), map.delete(point)]).toEqual([model.has(key), model.delete(key)]);
        else if (action === "next") expect(ours.next().value?.join()).toBe(theirs.next().value);
        else for (const collection of [set, map, model]) collection.clear();
      });
      expect([set.size, map.size]).toEqual([model.size, model.size]);
      expect(Array.from(set, String)).toEqual([...model.keys()]);
      expect(Array.from(map, ([point, value]) => [String(point), value])).toEqual([...model]);
    }),
    { numRuns: 40 },
  );
});

test("union, intersection and difference agree with filtering", () => {
  const keys = (points) => [...new Set(Array.from(points, String))].toSorted();
  fc.assert(
    fc.property(fc.array(pointOf(2)), fc.array(pointOf(2)), (a, b) => {
      const set = new PointSet(a);
      expect(keys(set.union(b))).toEqual(keys([...a, ...b]));
      expect(keys(set.intersection(b))).toEqual(keys(a).filter((key) => keys(b).includes(key)));
      expect(keys(set.difference(b))).toEqual(keys(a).filter((key) => !keys(b).includes(key)));
      expect(keys(set)).toEqual(keys(a));
    }),
  );
});

test("a large set keeps every point as it grows and shrinks", () => {
  const points = Array.from({ length: 200_000 }, (_, i) => [(i % 500) * 8, Math.floor(i / 500) * 1024]);
  const set = new PointSet(points);
  for (const point of points.slice(0, 150_000)) set.delete(point);
  for (const [x, y] of points) set.add([x + 1, y]);
  expect(set.size).toBe(250_000);
  expect(points.findIndex((point) => set.has(point))).toBe(150_000);
});

test("a large set of scattered points finds each, and forgets the newest", () => {
  const points = Array.from({ length: 60_000 }, (_, i) => [Math.imul(i, 0x9e3779b1), i % 7, -i]);
  const set = new PointSet(points);
  for (const point of points.slice(50_000).toReversed()) set.delete(point);
  expect([
    set.size,
    points.findIndex((point) => !set.has(point)),
    points.findLastIndex((point) => set.has(point)),
  ]).toEqual([50_000, 50_000, 49_999]);
});

test("a parsed set drops repeats and can be changed", () => {
  const set = parsePoints("1,2\n3,4\n1,2", 2);
  expect([...set.add([5, 6])]).toEqual([
    [1, 2],
    [3, 4],
    [5, 6],
  ]);
});

test("a set holds values, so -0 is 0 and a changed array changes nothing", () => {
  const point = [-0, 1];
  const set = new PointSet([point]);
  point[1] = 9;
  expect([...set]).toEqual([[0, 1]]);
});

test.each([
  [[1, 2, 3], /mixed dimensions/],
  [[1.5, 2], /1.5 .* not a whole number/],
  [[NaN, 2], /not a whole number/],
  [[1, 2 ** 31], /out of range/],
  [[], /needs coordinates/],
])("%j is refused and not truncated", (point, message) => {
  const set = new PointSet([[1, 2]]);
  for (const method of ["add", "has", "delete"]) expect(() => set[method](point)).toThrow(message);
  expect(() => new PointMap([[[1, 2], 0]]).set(point, 1)).toThrow(message);
  expect(set.size).toBe(1);
});

test("console.log shows the points", () => {
  expect(
    inspect(
      new PointSet([
        [1, 2],
        [-3, 4],
      ]),
    ),
  ).toBe("PointSet(2) { [1, 2], [-3, 4] }");
  expect(inspect(new PointMap([[[1, 2], "a"]]))).toBe("PointMap(1) { [1, 2] => 'a' }");
});

test.each([2, 3, 4])("in %i dimensions, a map agrees with Map as its points turn dense and sparse", (dimensions) => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), fc.constantFrom(0, -(2 ** 31), 2 ** 31 - 1), (seed, centre) => {
      const below = (limit) => (seed = (seed * 48_271) % 0x7fff_ffff) % limit;
      const [map, model] = [new PointMap(), new Map()];
      const newest = [];
      const wrong = [];
      for (let phase = 0; phase < 6; phase++) {
        const reach = [3, 8, 20, 3000][below(4)];
        // The last of these only looks, which earns sparse points a frame.
        const [adding, backing] = [
          [9, 0],
          [5, 4],
          [3, 1],
          [0, 0],
        ][below(4)];
        for (let step = adding ? 1500 : 6000; step > 0; step--) {
          // Past 32 bits, a point comes round to the far end of the range.
          const point = Array.from(
            { length: dimensions },
            (_, axis) => (centre + below(axis < 2 ? 2 * reach : 3) - (axis < 2 ? reach : 1)) | 0,
          );
          const pick = below(10);
          if (map.get(point) !== model.get(String(point))) wrong.push(point);
          if (pick < adding) {
            map.set(point, step);
            model.set(String(point), step);
            newest.push(point);
          } else if (adding) {
            const gone = pick < adding + backing ? (newest.pop() ?? point) : point;
            if (map.delete(gone) !== model.delete(String(gone))) wrong.push(gone);
          }
        }
      }
      expect(wrong).toEqual([]);
      expect([...map.clone()].join(";")).toBe([...model].join(";"));
    }),
    { numRuns: 15 },
  );
});

test("a set that is used as a stack forgets each point that it drops, and may be walked afterwards", () => {
  const [set, path] = [new PointSet(), Array.from({ length: 300 }, (_, step) => [step * 8, step % 3])];
  for (const point of path) set.add(point);
  for (let size = path.length; size > 2; size--) {
    expect([set.delete(path[size - 1]), set.has(path[size - 1]), set.size]).toEqual([true, false, size - 1]);
    expect(path.slice(0, size - 1).every((point) => set.has(point))).toBe(true);
  }
  const walked = [];
  for (const point of set) if (walked.push(point) === 2) set.add([1, 1]).delete(point);
  for (const point of set) if (point[0] === 1 && set.delete(point)) set.add([2, 2]);
  expect([walked.at(-1), [...set].at(-1)]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test("equal sets are one key in any order, and others are not", () => {
  fc.assert(
    fc.property(fc.array(pointOf(2), { maxLength: 4 }), fc.array(pointOf(2), { maxLength: 4 }), (a, b) => {
      const keys = new ValueSet([new PointSet(a)]);
      expect(keys.has(new PointSet(a.toReversed()))).toBe(true);
      expect(keys.has(new PointSet(b))).toBe(String(new PointSet(a)) === String(new PointSet(b)));
    }),
  );
});
