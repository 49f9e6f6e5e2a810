import fc from "fast-check";
import { expect, test } from "vitest";
import { Box, BoxSet, Interval, IntervalSet, PointSet, bounds, compress, floodFill, polyline } from "../index.ts";

const small = fc.integer({ min: -6, max: 6 });
const pointOf = (length) => fc.array(small, { minLength: length, maxLength: length });
const boxOf = (length) =>
  fc.tuple(pointOf(length), pointOf(length)).map(
    ([min, size]) =>
      new Box(
        min,
        min.map((low, axis) => low + Math.abs(size[axis])),
      ),
  );
const holds = (...given) => fc.assert(fc.property(...given), { numRuns: 60 });

/** Columns of any width, each with its own top and bottom, so both sides are ragged. Half of them lie on their side. */
const polygon = fc
  .tuple(
    fc.array(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 7 }),
    fc.boolean(),
  )
  .map(([columns, isOnItsSide]) => {
    const [upper, lower] = [[], []];
    let x = -6;
    for (const [width, above, below] of columns) {
      upper.push([x, -above], [x + width, -above]);
      lower.push([x, below], [(x += width), below]);
    }
    return [...upper, ...lower.toReversed()].map((corner) => (isOnItsSide ? corner.toReversed() : corner));
  });

test("a polygon holds the cells that a flood from outside cannot reach", () =>
  holds(polygon, fc.array(boxOf(2)), (corners, boxes) => {
    // At twice the size, the flood gets between edges that are next to each other.
    const wall = new PointSet(polyline([...corners, corners[0]].map(([x, y]) => [2 * x, 2 * y])));
    const frame = bounds(wall).grow(1);
    const outside = floodFill(frame.min, (point) => frame.has(point) && !wall.has(point));
    const isInside = ([x, y]) => frame.has([2 * x, 2 * y]) && !outside.has([2 * x, 2 * y]);
    const set = BoxSet.fromPolygon(corners);
    const around = [...bounds(corners).grow(1).points()];
    expect(around.filter((point) => set.has(point))).toEqual(around.filter(isInside));
    expect(set.volume).toBe(BigInt(around.filter(isInside).length));
    for (const box of boxes) expect(set.contains(box)).toBe([...box.points()].every(isInside));
  }));

test("a polygon with a slanting edge is refused", () =>
  expect(() =>
    BoxSet.fromPolygon([
      [0, 0],
      [4, 0],
      [4, 4],
    ]),
  ).toThrow(/\[4, 4\] to \[0, 0\] is neither level nor upright/));

test.each([1, 2, 3, 4])("in %i dimensions, contains and meets agree with trying each cell", (dimensions) =>
  holds(fc.array(boxOf(dimensions)), boxOf(dimensions), boxOf(dimensions), (boxes, hole, box) => {
    for (const all of [boxes, [...boxes, box]]) {
      const set = new BoxSet(all).delete(hole);
      const isIn = (point) => all.some((one) => one.has(point)) && !hole.has(point);
      const cells = [...box.points()];
      expect([set.contains(box), set.meets(box)]).toEqual([cells.every(isIn), cells.some(isIn)]);
    }
  }),
);

test("a box with a hole in its middle is not contained", () =>
  expect(new BoxSet([new Box([0, 0], [9, 9])]).delete(new Box([4, 4], [5, 5])).contains(new Box([0, 0], [9, 9]))).toBe(
    false,
  ));

test("grow moves each face, down to an empty box", () =>
  holds(boxOf(2), pointOf(2), (box, by) => {
    const isNear = (point) =>
      point.every((value, axis) => value >= box.min[axis] - by[axis] && value < box.max[axis] + by[axis]);
    const plane = [...new Box([-12, -12], [18, 18]).points()];
    expect([...box.grow(by).points()]).toEqual(box.volume === 0n ? [] : plane.filter(isNear));
    expect(box.grow(by[0])).toEqual(box.grow([by[0], by[0]]));
  }));

test.each([1, 2, 3])("in %i dimensions, compressed cells tile the space, and no gap is lost", (dimensions) =>
  holds(fc.array(pointOf(dimensions), { minLength: 1, maxLength: 3 }), (points) => {
    const { bounds: cells, cellOf, boxOf: boxAt } = compress(points);
    const boxes = Array.from(cells.points(), boxAt);
    expect(boxes.reduce((sum, box) => sum + box.volume, 0n)).toBe(bounds(points).grow(1).volume);
    expect(boxes.map(({ min, max }) => [cellOf(min), cellOf(max.map((end) => end - 1))])).toEqual(
      Array.from(cells.points(), (cell) => [cell, cell]),
    );
    for (const point of points) expect(boxAt(cellOf(point))).toEqual(Box.inclusive(point, point));
    const used = [...new Set(points.map(([x]) => x))];
    expect(cells.max[0]).toBe(used.length + used.filter((x) => !used.includes(x + 1)).length + 1);
    expect([cellOf(cells.min.map(() => -99)), cellOf(cells.min.map(() => 99))]).toEqual([
      cells.min,
      cells.max.map((end) => end - 1),
    ]);
    expect(() => boxAt(cells.max)).toThrow(/outside/);
  }),
);

const runsOf = (flags) => {
  const runs = [];
  for (let min = flags.indexOf(1), max; min !== -1; min = flags.indexOf(1, max))
    runs.push(new Interval(min, (max = flags.indexOf(0, min))));
  return runs;
};
const interval = fc.tuple(fc.nat(30), fc.nat(6)).map(([min, length]) => new Interval(min, min + length));

test("gaps are the runs of integers that the set lacks", () =>
  holds(fc.array(interval), interval, (intervals, within) => {
    const set = new IntervalSet(intervals);
    const has = Array.from({ length: 40 }, (_, value) => intervals.some((one) => one.has(value)));
    const lacks = (isWanted) => runsOf(has.map((isIn, value) => Number(!isIn && isWanted(value))));
    expect(set.gaps(within)).toEqual(lacks((value) => within.has(value)));
    expect(set.gaps()).toEqual(lacks((value) => has.slice(0, value).includes(true) && has.includes(true, value)));
  }));

test("a set of thousands of intervals agrees with flags, as long ones come and go", () => {
  const change = fc.tuple(fc.nat(3000), fc.oneof(fc.nat(4), fc.nat(1500)), fc.boolean());
  fc.assert(
    fc.property(fc.array(change), interval, (changes, probe) => {
      const flags = Uint8Array.from({ length: 4600 }, (_, value) => Number(value < 3000 && value % 2 === 0));
      const set = new IntervalSet(runsOf(flags));
      for (const [min, length, isOn] of changes) {
        set[isOn ? "add" : "delete"](new Interval(min, min + length));
        flags.fill(Number(isOn), min, min + length);
      }
      expect([set.size, String(set)]).toEqual([runsOf(flags).length, `{${runsOf(flags).join(", ")}}`]);
      expect(flags.every((flag, value) => set.has(value) === (flag === 1))).toBe(true);
      expect(set.difference(set).union(set).equals(set)).toBe(true);
      const wide = new Interval(probe.min * 50, probe.max * 100);
      expect(set.intersection([wide]).union(set.gaps(wide)).toJSON()).toEqual(wide.length ? [wide] : []);
    }),
    { numRuns: 20 },
  );
});
