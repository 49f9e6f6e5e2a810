import { renameSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Project, column, expectRefusal } from "./harness/project.ts";

const ONE = "part1: () => 1";
const packagesOf = async (project, args, options) => column((await project.json(args, options)).rows, "package");

test("a plugin dropped into a pnpm workspace is found, from any folder in it", async () => {
  const project = new Project({ "pnpm-workspace.yaml": "packages:\n  - packages/*\n  - '!packages/*-old'\n" });
  project.day("2019-day01", ONE).day("2019-day01-old", ONE).write("packages/library/package.json", "{}");
  expect(await packagesOf(project)).toEqual(["2019-day01"]);
  project.day("2015-day03", ONE);
  expect(await packagesOf(project, [], { cwd: "packages/library" })).toEqual(["2015-day03", "2019-day01"]);
});

// As npm 11 and pnpm 12 list them.
test.each([
  [["packages/*"], "1 2 3 5", "1 2 3 5"],
  [["packages/*", "!packages/*-old", "packages/2019-day02-old"], "1 2 3 5", "1 5"],
  [["!packages/2019-day01", "./packages/*/"], "2 3 5", "2 3 5"],
  [["packages/**", "!packages/group"], "1 2 3 4 5", "1 2 3 4 5"],
  [["packages/**", "!packages/group/**"], "1 2 3 5", "1 2 3 5"],
])("the workspace %j, with a linked member", async (patterns, ofNpm, ofPnpm) => {
  const project = new Project({ "package.json": JSON.stringify({ workspaces: patterns }) });
  for (const folder of ["2019-day01", "2019-day02-old", "2019-day03-old", "group/2019-day04", "2019-day05"])
    project.day(folder, ONE);
  renameSync(project.path("packages/2019-day05"), project.path("elsewhere"));
  symlinkSync(project.path("elsewhere"), project.path("packages/2019-day05"), "junction");
  const days = async () => (await project.json()).rows.map(({ puzzle }) => puzzle.at(-1)).join(" ");
  expect(await days()).toBe(ofNpm);
  project.write("pnpm-workspace.yaml", `packages: ${JSON.stringify(patterns)}`);
  expect(await days()).toBe(ofPnpm);
});

test("an installed dependency is found, and a package found twice runs once", async () => {
  const project = new Project({
    "package.json": '{ "workspaces": ["packages/*"], "devDependencies": { "theirs": "1" } }',
    "node_modules/theirs/package.json": '{ "name": "theirs", "gridmas": { "year": 2016, "day": 5 } }',
    "node_modules/theirs/index.js":
      'module.exports = { parse: String, part1: () => 7, examples: [{ name: "e", input: "a" }] };',
  }).day("2019-day01", ONE);
  const { rows } = await project.json(["--plugin", "packages/2019-day01", "--plugin", "node_modules/theirs"]);
  expect(rows).toMatchObject([{ package: "theirs", answer: "7" }, { package: "2019-day01" }]);
  expect(await packagesOf(project)).toEqual(["theirs", "2019-day01"]);
});

test.each([
  ["2019/1", ["2019-day01", "@me/fast"]],
  ["2019", ["2019-day01", "@me/fast", "2019-day17"]],
  ["17", ["2019-day17", "2020-day17"]],
  ["day17", ["2019-day17", "2020-day17"]],
  ["2019-day01", ["2019-day01"]],
  ["@me/fast", ["@me/fast"]],
  ["2019-day01-mine", ["@me/fast"]],
  ["packages/2020-day17", ["2020-day17"]],
])("the selector %s", async (selector, expected) => {
  const project = new Project().day("2019-day01", ONE).day("2019-day17", ONE).day("2020-day17", ONE);
  project.day("2019-day01-mine", ONE, { manifest: { name: "@me/fast" } });
  expect(await packagesOf(project, [selector])).toEqual(expected);
});

test("a day that is not selected is not loaded", async () => {
  const project = new Project().day("2019-day01", ONE).day("2019-day02", ONE, { before: 'console.error("loaded");' });
  expect((await project.run(["2019/1"])).stderr).toBe("");
});

test("a project with no puzzles says how to make one", async () => {
  expectRefusal(await new Project().run(), /gridmas new/);
});

describe("source", () => {
  const withLibrary = () =>
    new Project()
      .write(
        "packages/intcode/package.json",
        JSON.stringify({
          name: "intcode",
          type: "module",
          exports: { "gridmas-source": "./src/index.ts", default: "./dist/index.js" },
        }),
      )
      .write("packages/intcode/dist/index.js", 'export const run = () => "stale";')
      .write("packages/intcode/src/index.ts", "export const run = (n: number): number => n + 1;")
      .day("2019-day02", "part1: () => run(2)", { before: 'import { run } from "intcode";' })
      .day("2019-day05", "part1: () => run(5)", { before: 'import { run } from "intcode";' });

  test("two days share a workspace library, and never get an old build of it", async () => {
    const project = withLibrary();
    expect(column((await project.json()).rows, "answer")).toEqual(["3", "6"]);
    project.write("packages/intcode/src/index.ts", "export const run = (n: number): number => n + 2;");
    expect(column((await project.json()).rows, "answer")).toEqual(["4", "7"]);
  });

  test("a stack trace points at the line in the .ts file", async () => {
    const project = withLibrary().write(
      "packages/intcode/src/index.ts",
      'type Unused = 1;\n\nexport function run(): never {\n  throw new Error("halted");\n}',
    );
    const { stderr } = await project.run(["2019/2"]);
    expect(stderr).toContain(`${project.path("packages/intcode/src/index.ts")}:4:`);
    expect(stderr).toContain(`${project.path("packages/2019-day02/index.ts")}:3:`);
  });

  test("an example may be a file in the package", async () => {
    const project = new Project()
      .day("2019-day01", 'part1: (text) => text, examples: [{ name: "e", input: new URL("e.txt", import.meta.url) }]')
      .write("packages/2019-day01/e.txt", "`\\n${x}\r\n");
    expect(column((await project.json()).rows, "answer")).toEqual(["`\\n${x}"]);
  });
});
