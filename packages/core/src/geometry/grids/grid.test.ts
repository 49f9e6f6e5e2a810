import { inspect } from "node:util";
import { expect, test } from "vitest";
import { parseGrid } from "../../index.ts";
import { Grid, RIGHT, allNeighbours, draw } from "../index.ts";

const grid = parseGrid("abc\nded");

test("cells are read and found by [x, y]", () => {
  expect([grid.width, grid.height, grid.at([2, 0]), grid.get([3, 0]), grid.get([-1, 1])]).toEqual([
    3,
    2,
    "c",
    undefined,
    undefined,
  ]);
  expect(grid.find("d")).toEqual([0, 1]);
  expect(grid.findAll("d")).toEqual([
    [0, 1],
    [2, 1],
  ]);
  expect([...grid][4]).toEqual([[1, 1], "e"]);
  expect(grid.columns().map((column) => column.join(""))).toEqual(["ad", "be", "cd"]);
});

test("a clone or a map leaves the grid as it was", () => {
  expect(String(grid.clone().set([0, 0], "!"))).toBe("!bc\nded");
  expect(String(grid.map((_, [x, y]) => x + y))).toBe("012\n123");
  expect(inspect(grid)).toBe("Grid(3 x 2)\nabc\nded");
});

test.each([
  ["turnRight", "da\neb\ndc"],
  ["turnLeft", "cd\nbe\nad"],
  ["transpose", "ad\nbe\ncd"],
  ["flipX", "cba\nded"],
  ["flipY", "ded\nabc"],
])("%s", (method, text) => expect(String(grid[method]())).toBe(text));

test("neighbours and rays stop at the edge, and wrap goes round it", () => {
  const square = parseGrid("abc\ndef\nghi");
  const cells = (points) => Array.from(points, (point) => square.at(point)).join("");
  expect(cells(square.neighbours([1, 1]))).toBe("bdfh");
  expect(cells(square.neighbours([0, 0]))).toBe("bd");
  expect(cells(square.neighbours([2, 1], allNeighbours))).toBe("bcehi");
  expect(cells(square.ray([0, 1], RIGHT))).toBe("ef");
  expect(grid.wrap([-3, -1])).toEqual([0, 1]);
  expect(grid.wrap([10 ** 12, 4])).toEqual([1, 0]);
});

test("points are drawn within their bounds", () => {
  expect(
    draw([
      [-1, 5],
      [1, 6],
    ]),
  ).toBe("#..\n..#");
  expect(
    draw(
      [
        [1, 1],
        [2, 1],
      ],
      ([x]) => String(x),
    ),
  ).toBe("12");
  expect(draw([])).toBe("");
});

test.each([
  [() => grid.at([3, 0]), /\[3, 0\] is outside the 3 by 2 grid/],
  [() => grid.set([0, -1], "x"), /outside/],
  [() => grid.get([0.5, 0]), /not a whole number/],
  [() => grid.get([0, 0, 0]), /mixed dimensions/],
  [() => grid.find("z"), /no cell "z"/],
  [() => [...grid.ray([0, 0], [0, 0])], /needs a step/],
  [() => Grid.fromRows([[1], [1, 2]]), /differ in length/],
  [() => Grid.create(10 ** 5, 10 ** 5, () => 0), /limit/],
])("misuse throws: %s", (misuse, message) => expect(misuse).toThrow(message));
