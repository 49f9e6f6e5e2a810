import fc from "fast-check";
import { expect, test } from "vitest";
import { minBy, sortBy } from "../../index.ts";
import { DIRECTIONS, PointMap, clockwise, cross, directionTo, dot, forward, readingOrder } from "../index.ts";

const pointOf = (length, most = 9) =>
  fc.array(fc.integer({ min: -most, max: most }), { minLength: length, maxLength: length });
const offset = pointOf(2).filter(([x, y]) => x !== 0 || y !== 0);
const holds = (...given) => fc.assert(fc.property(...given));

test("forward moves a pose a step, and keeps the rest", () =>
  holds(pointOf(2), fc.constantFrom(...DIRECTIONS), (at, facing) => {
    const pose = { at, facing, fuel: 3 };
    expect([pose, pose].map(forward)[1]).toEqual({ at: [at[0] + facing[0], at[1] + facing[1]], facing, fuel: 3 });
    expect(pose.at).toBe(at);
  }));

test("update agrees with get and set on a Map", () =>
  holds(fc.array(pointOf(2, 1)), (points) => {
    const [map, model] = [new PointMap(), new Map()];
    points.forEach((point, index) => {
      model.set(String(point), [...(model.get(String(point)) ?? []), index]);
      expect(map.update(point, (known = []) => [...known, index])).toEqual(model.get(String(point)));
    });
    expect(Array.from(map, ([point, value]) => [String(point), value])).toEqual([...model]);
  }));

test("an update may change the map, and one that throws adds nothing", () => {
  const map = new PointMap([[[0, 0], 0]]);
  expect(() => map.update([1, 1], (value) => value.missing)).toThrow(TypeError);
  expect(map.size).toBe(1);
  map.update([0, 0], () => (map.clear(), map.set([2, 2], 2), 7));
  expect(String(map)).toBe("{[0, 0] => 7, [2, 2] => 2}");
});

test("readingOrder is the order of a cell's place in the text, as a comparator and as a measure", () =>
  holds(fc.array(pointOf(2), { minLength: 1 }), (points) => {
    const sorted = points.toSorted((a, b) => a[1] * 100 + a[0] - (b[1] * 100 + b[0]));
    expect([points.toSorted(readingOrder), sortBy(points, readingOrder)]).toEqual([sorted, sorted]);
    expect(minBy(points, readingOrder)).toEqual(sorted[0]);
  }));

test("clockwise is the order of the angle from up", () =>
  holds(offset, offset, (a, b) => {
    const angle = ([x, y]) => Math.round(((Math.atan2(x, -y) + 2 * Math.PI) % (2 * Math.PI)) * 1e6);
    expect(Math.sign(clockwise(a, b))).toBe(Math.sign(angle(a) - angle(b)));
  }));

test("clockwise tells apart what an angle cannot, and refuses what has none", () => {
  const far = 2 ** 40;
  expect(clockwise([far + 1, far], [far + 2, far + 1])).toBeLessThan(0);
  expect(() => clockwise([0, 0], [1, 0])).toThrow(/points no way/);
  expect(() => sortBy(DIRECTIONS, clockwise)).toThrow(/sort\(clockwise\)/);
});

test.each([1, 2, 3])("in %i dimensions, directionTo is the offset over its largest divisor", (dimensions) =>
  holds(pointOf(dimensions), pointOf(dimensions), (from, to) => {
    const whole = to.map((value, axis) => value - from[axis]);
    let divisor = 18;
    while (whole.some((value) => value % divisor !== 0)) divisor--;
    expect(directionTo(from, to)).toEqual(whole.map((value) => value / divisor));
  }),
);

test("dot and cross agree with bigints, or throw", () => {
  const vector = fc.oneof(pointOf(3), pointOf(3, 2 ** 25));
  holds(vector, vector, (a, b) => {
    const [[ax, ay, az], [bx, by, bz]] = [a.map(BigInt), b.map(BigInt)];
    expect(dot(a, b)).toBe(Number(ax * bx + ay * by + az * bz));
    expect(cross(a, b)).toEqual([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx].map(Number));
    expect(cross(a.slice(0, 2), b.slice(0, 2))).toBe(Number(ax * by - ay * bx));
  });
  const far = 2 ** 30 + 1;
  expect(() => dot([far, far], [far, -far])).toThrow(/out of range/);
  expect(() => cross([far, far], [far, far])).toThrow(/out of range/);
  expect(() => cross([1], [2])).toThrow(/2 or 3 dimensions/);
});
