import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext } from "@gridmas/core";
import { testExamples } from "@gridmas/core/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import conway, { ConwayCubes } from "./index.ts";

testExamples(conway);

function solve(part, text, params = {}) {
  const context = createContext(conway, params);
  return BigInt(conway[part](conway.parse(text, context), context));
}

const around = ([first, ...rest]) =>
  first === undefined ? [[]] : around(rest).flatMap((tail) => [-1, 0, 1].map((step) => [first + step, ...tail]));

function bruteForce(rows, dimensions, cycles) {
  const extra = Array(dimensions - 2).fill(0);
  let active = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell === "#" ? [[x, y, ...extra].join()] : [])));
  for (let cycle = 0; cycle < cycles; cycle++) {
    const before = new Set(active);
    const counts = new Map();
    for (const cell of active) {
      for (const near of around(cell.split(",").map(Number)).map(String)) {
        if (near !== cell) counts.set(near, (counts.get(near) ?? 0) + 1);
      }
    }
    active = [...counts].filter(([cell, n]) => n === 3 || (n === 2 && before.has(cell))).map(([cell]) => cell);
  }
  return BigInt(active.length);
}

test("both parts agree with brute force", () => {
  const row = (width) => fc.array(fc.constantFrom("#", "."), { minLength: width, maxLength: width });
  const seeds = fc.integer({ min: 1, max: 6 }).chain((width) => fc.array(row(width), { minLength: 1, maxLength: 5 }));
  const property = fc.property(seeds, fc.integer({ min: 0, max: 4 }), (rows, cycles) => {
    const text = rows.map((cells) => cells.join("")).join("\n");
    expect(solve("part1", text, { cycles })).toBe(bruteForce(rows, 3, cycles));
    expect(solve("part2", text, { cycles })).toBe(bruteForce(rows, 4, cycles));
  });
  fc.assert(property, { numRuns: 40 });
});

// From five dimensions on, as published by Justin Le.
test.each([
  [5, 5760n],
  [6, 35936n],
  [7, 178720n],
  [15, 39814275072n],
])("dimensions=%i replaces the part's own", (dimensions, population) => {
  expect(solve("part1", ".#.\n..#\n###", { dimensions })).toBe(population);
});

test("ConwayCubes reads a file and gives a number", () => {
  const dir = mkdtempSync(join(tmpdir(), "gridmas-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "life.txt"), ".#.\r\n..#\r\n###\r\n");
  expect(ConwayCubes(join(dir, "life.txt"))).toBe(112);
});

test("no part changes its input", () => {
  const context = createContext(conway);
  const seed = conway.parse(".#.\n..#\n###", context);
  const before = JSON.stringify([...seed]);
  expect([conway.part1(seed, context), conway.part2(seed, context)].map(Number)).toEqual([112, 848]);
  expect(JSON.stringify([...seed])).toBe(before);
});
