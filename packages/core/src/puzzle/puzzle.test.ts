import { describe, expect, test } from "vitest";
import { answerText, comparable, isInputError, isLimitError, readLetters } from "../host.ts";
import { booleanParam, createContext, definePuzzle, integerParam, textParam } from "../index.ts";

describe("answers", () => {
  test("are compared as text", () => {
    expect([5, 5n, "5", 0, -0, undefined].map(answerText)).toEqual(["5", "5", "5", "0", "0", undefined]);
  });

  test.each([
    [NaN, /NaN/],
    [1.5, /fraction/],
    [2 ** 53, /past 2\^53/],
    [null, /null/],
    [[1], /an array/],
    [true, /boolean/],
  ])("%s is none", (value, message) => expect(() => answerText(value)).toThrow(message));
});

describe("createContext", () => {
  const puzzle = definePuzzle({
    params: {
      steps: integerParam({ description: "", default: 6, min: 0, max: 9 }),
      name: textParam({ description: "" }),
      loud: booleanParam({ description: "", default: false }),
    },
    parse: (text) => text,
    part1: () => 0,
  });

  test("gives the defaults, changed by values or by text", () => {
    expect(createContext(puzzle).params).toEqual({ steps: 6, name: undefined, loud: false });
    expect(createContext(puzzle, { steps: 0, name: "a", loud: "true" }).params).toEqual({
      steps: 0,
      name: "a",
      loud: true,
    });
  });

  test.each([
    [{ steps: -1 }, "param steps=-1: expected 0 or more"],
    [{ steps: 10 }, "expected 9 or less"],
    [{ steps: "" }, "expected a whole number"],
    [{ loud: "yes" }, "expected true or false"],
    [{ constructor: 1 }, "the puzzle has steps, name, loud"],
  ])("refuses %j", (overrides, message) => expect(() => createContext(puzzle, overrides)).toThrow(message));
});

test("errors from another copy of core are recognised", () => {
  const foreign = (name) => Object.assign(new Error(), { name });
  expect(
    [foreign("InputError"), foreign("LimitError"), null].map((error) => [isInputError(error), isLimitError(error)]),
  ).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
});

describe("block letters", () => {
  const HEY = [
    "#..#.####.#...#",
    "#..#.#....#...#",
    "####.###...#.#.",
    "#..#.#......#..",
    "#..#.#......#..",
    "#..#.####...#..",
  ].join("\n");
  const LH = Array.from(
    { length: 10 },
    (_, y) => `${y === 9 ? "######" : "#....."}..${y === 4 ? "######" : "#....#"}`,
  ).join("\n");

  test("are read in both fonts, with any ink and margins", () => {
    expect([HEY, LH].map(readLetters)).toEqual(["HEY", "LH"]);
    expect(
      readLetters(`\n${HEY.replaceAll(".", " ").replaceAll("#", "█").replace(/^/gm, "  ").replace(/ +$/gm, "")}\n`),
    ).toBe("HEY");
  });

  test("one unknown letter leaves the drawing", () => {
    const smudged = HEY.replace("#..#.#...", "##.#.#...");
    expect(readLetters(smudged)).toBeUndefined();
    expect(comparable(`${smudged}  \n`)).toBe(smudged);
  });
});
