import { createContext } from "@gridmas/core";
import { testExamples } from "@gridmas/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import boulders from "./index.ts";

testExamples(boulders);

const SIZE = 5;
const sidesOf = (cube) => [0, 1, 2].flatMap((axis) => [-1, 1].map((step) => cube.with(axis, cube[axis] + step)));

function bruteForce(cubes) {
  const lava = new Map(cubes.map((cube) => [String(cube), cube]));
  const outside = new Map([["-1,-1,-1", [-1, -1, -1]]]);
  for (const air of outside.values()) {
    for (const next of sidesOf(air)) {
      if (!lava.has(String(next)) && next.every((value) => value >= -1 && value <= SIZE))
        outside.set(String(next), next);
    }
  }
  const faces = [...lava.values()].flatMap(sidesOf).map(String);
  return [faces.filter((face) => !lava.has(face)).length, faces.filter((face) => outside.has(face)).length];
}

const coordinate = fc.integer({ min: 0, max: SIZE - 1 });
const droplets = fc.array(fc.tuple(coordinate, coordinate, coordinate), { minLength: 1, maxLength: 250, size: "max" });

test("both parts agree with brute force, wherever a second droplet lies", () => {
  let withCavity = 0;
  fc.assert(
    fc.property(droplets, droplets, fc.constantFrom(7, -40, 1_999_999_000), (near, far, offset) => {
      const context = createContext(boulders);
      const cubes = [...near, ...far.map((cube) => cube.map((value) => value + offset))];
      const lava = boulders.parse(cubes.join("\n"), context);
      const before = [...lava];
      const areas = bruteForce(near).map((area, part) => area + bruteForce(far)[part]);
      expect([boulders.part1(lava, context), boulders.part2(lava, context)]).toEqual(areas);
      expect([...lava]).toEqual(before);
      if (areas[0] !== areas[1]) withCavity++;
    }),
  );
  expect(withCavity).toBeGreaterThan(10);
});
