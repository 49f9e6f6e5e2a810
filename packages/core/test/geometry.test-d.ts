import { minBy, parseGrid } from "@gridmas/core";
import {
  type Box,
  Grid,
  PointMap,
  type Pose,
  UP,
  type Vec2,
  type Vec3,
  ball,
  chebyshev,
  clockwise,
  compress,
  cross,
  forward,
  manhattan,
  readingOrder,
  vec,
} from "@gridmas/core/geometry";
import { expectTypeOf, test } from "vitest";

const points = [vec(1, 2), vec(3, 4)];

test("a grid of some letters passes for a grid of strings, and not the other way round", () => {
  expectTypeOf(parseGrid("#", ["#", "."])).toExtend<Grid<string>>();
  expectTypeOf(parseGrid("#")).not.toExtend<Grid<"#" | ".">>();
  // @ts-expect-error The cells are strings.
  parseGrid("0").find(0);
});

test("distances and orders serve as callbacks", () => {
  expectTypeOf(points.map(manhattan)).toEqualTypeOf<number[]>();
  expectTypeOf(ball([0, 0], 2, chebyshev)[0]!).toExtend<Vec2>();
  expectTypeOf(minBy(points, readingOrder)).toEqualTypeOf<Vec2>();
  expectTypeOf(points.toSorted(readingOrder).toSorted(clockwise)).toEqualTypeOf<Vec2[]>();
  // @ts-expect-error The dimensions differ.
  manhattan([1, 2], [1, 2, 3]);
});

test("words keep the types that they are given", () => {
  expectTypeOf(forward({ at: vec(0, 0), facing: UP, fuel: 1 })).toExtend<Pose & { fuel: number }>();
  expectTypeOf(cross([1, 0], [0, 1])).toEqualTypeOf<number>();
  expectTypeOf(cross([1, 0, 0], [0, 1, 0])).toEqualTypeOf<Vec3>();
  expectTypeOf(compress(points).bounds).toExtend<Box<Vec2>>();
  expectTypeOf(Grid.join(parseGrid("ab").split(1))).toEqualTypeOf<Grid<string>>();
  expectTypeOf(new PointMap<Vec2, string[]>().update([0, 0], (names = []) => [...names, "a"])).toEqualTypeOf<
    string[]
  >();
});
