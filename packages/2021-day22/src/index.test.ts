import { createContext } from "@gridmas/core";
import { testExamples } from "@gridmas/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import reactor from "./index.ts";

testExamples(reactor);

const end = fc.integer({ min: -6, max: 6 });
const range = fc.tuple(end, end).map((ends) => ends.toSorted((a, b) => a - b));
const steps = fc.array(fc.tuple(fc.boolean(), range, range, range), { minLength: 1, maxLength: 60, size: "max" });
const lineOf = ([on, x, y, z]) => `${on ? "on" : "off"} x=${x.join("..")},y=${y.join("..")},z=${z.join("..")}`;

function bruteForce(list, limit) {
  const lit = new Set();
  const cells = ([low, high]) =>
    Array.from({ length: high - low + 1 }, (_, i) => low + i).filter((value) => Math.abs(value) <= limit);
  for (const [on, xs, ys, zs] of list) {
    for (const x of cells(xs))
      for (const y of cells(ys)) for (const z of cells(zs)) lit[on ? "add" : "delete"](`${x},${y},${z}`);
  }
  return BigInt(lit.size);
}

test("both parts agree with brute force, and leave their input alone", () => {
  fc.assert(
    fc.property(steps, fc.integer({ min: 0, max: 6 }), (list, limit) => {
      const context = createContext(reactor, { limit });
      const parse = () => reactor.parse(list.map(lineOf).join("\n"), context);
      const input = parse();
      expect(reactor.part1(input, context)).toBe(bruteForce(list, limit));
      expect(reactor.part2(input, context)).toBe(bruteForce(list, Infinity));
      expect(input).toEqual(parse());
    }),
  );
});

test("a step needs each axis once", () => {
  expect(() => reactor.parse("on x=0..1,x=0..1,z=0..1", createContext(reactor))).toThrow("expected a range for y");
});
