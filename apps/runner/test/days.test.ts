import { truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import cases from "./fixtures/cases.json" with { type: "json" };
import { Project, column, expectRefusal, shipped } from "./harness/project.ts";

const GLIDER = ".#.\n..#\n###\n";

/** A message has the words of its case's cause, except for these. */
const REWORDED = {
  "the row is shorter than the first": "this row is shorter than the first",
  "the range runs backwards": "the range 5..1 runs backwards",
};

describe.each(["2020/17", "2021/22", "2022/18"])("%s", (puzzle) => {
  const own = cases.filter((one) => one.puzzle === puzzle);
  const solve = ({ input, encoding, params = {} }) =>
    new Project()
      .write("case.txt", Buffer.from(input, encoding))
      .json([
        ...shipped(puzzle),
        "--input",
        "case.txt",
        ...Object.entries(params).map((pair) => `--param=${pair.join("=")}`),
      ]);

  test.each(own.filter(({ error }) => !error))("$name", async (one) => {
    const { rows, code } = await solve(one);
    expect(column(rows, "answer")).toEqual([one.part1, one.part2]);
    expect(code).toBe(0);
  });

  test.each(own.filter(({ error }) => error))("$name is an error", async (one) => {
    const result = await solve(one);
    expectRefusal(result, REWORDED[one.error] ?? one.error);
    expect(result.stderr).toContain(one.line ? `case.txt:${one.line}:` : "case.txt");
    for (const row of result.rows) {
      expect(row).toMatchObject({ status: "error", error: { kind: "input", ...(one.line && { line: one.line }) } });
      expect(row.answer).toBeUndefined();
    }
  });

  test("its examples are correct", async () => {
    const { rows, code } = await new Project().json(shipped(puzzle));
    expect(new Set(column(rows, "status"))).toEqual(new Set(["correct"]));
    expect(column(rows, "input")).toContain("generated");
    expect(code).toBe(0);
  });
});

test("an error shows the line, with a caret and its control characters", async () => {
  const { stderr } = await new Project().run([...shipped("2020/17"), "--input", "-"], { stdin: ".#.\n.\u001b#\n" });
  expect(stderr).toMatch(/stdin:2:2: .*\n {2}2 \| \.␛#\n {4}\| {2}\^/);
  expect(stderr).not.toContain("\u001b");
});

test.each([[["cycles=1000000"]], [["dimensions=50", "cycles=50"]]])(
  "%j is refused, naming the limit",
  async (params) => {
    const args = [...shipped("2020/17"), "--input", "-", ...params.map((param) => `--param=${param}`)];
    const result = await new Project().json(args, { stdin: GLIDER });
    expectRefusal(result, /limit/);
    expect(result.rows.map(({ error }) => error.kind)).toEqual(["limit", "limit"]);
  },
);

test("a file past the size limit is refused", async () => {
  const project = new Project().write("huge.txt", "");
  truncateSync(project.path("huge.txt"), 2 ** 28 + 1);
  expectRefusal(await project.run([...shipped("2020/17"), "--input", "huge.txt"]), /256 MiB/);
});
