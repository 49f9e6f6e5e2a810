import {
  cpSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { compile } from "../src/host/bytecode.ts";
import { stampOf } from "../src/host/cache.ts";
import { CHECKOUT, Project } from "./harness/project.ts";

const DAY = "2019-day01";
const DIR = `packages/${DAY}`;
const answerOf = async (project) => (await project.json()).rows.map((row) => row.answer ?? row.error.message).join();

/** Gives 1 where a field that is only declared is defined, and otherwise 0. */
const withField = () =>
  new Project().day(DAY, "part1: () => Object.keys(new Holder()).length", { before: "class Holder { field?: 1 }" });
const defining = (useDefineForClassFields) => JSON.stringify({ compilerOptions: { useDefineForClassFields } });

/** Nothing is cached from a file that changed in the last two seconds. */
const settled = () => setTimeout(2100);

/** Keeps the file's size and its time. */
function editUnseen(project, file, from, to) {
  project.write(file, project.read(file).replace(from, to));
  utimesSync(project.path(file), 1000, 1000);
}

test("a change to core's source or to the runner takes effect, even with the same size and time", async () => {
  const project = new Project().day(DAY, "part1: () => UP[1]", {
    before: 'import { UP } from "@gridmas/core/geometry";',
  });
  const copy = (from, to, parts) =>
    parts.forEach((part) => cpSync(join(CHECKOUT, from, part), project.path(join(to, part)), { recursive: true }));
  copy("packages/core", "packages/core", ["package.json", "src"]);
  copy("apps/runner", "tools/runner", ["package.json", "bin", "dist"]);
  symlinkSync(join(CHECKOUT, "apps/runner/node_modules"), project.path("tools/node_modules"), "junction");
  project.command = project.path("tools/runner/bin/gridmas.js");
  const edit = (y, option) => {
    editUnseen(project, "packages/core/src/geometry/points/directions.ts", /\[0, -\d\]/, `[0, ${y}]`);
    editUnseen(project, "tools/runner/dist/program.cjs", /"--j\w+ <n>"/, `"${option} <n>"`);
  };
  const answerWith = async (option) => (await project.json([option, "1"])).rows[0].answer;

  edit(-1, "--jobs");
  await settled();
  expect(await answerWith("--jobs")).toBe("-1");
  expect(readdirSync(project.path("tools/runner/node_modules/.cache/gridmas"))).toHaveLength(2);
  edit(-7, "--jabs");
  expect(await answerWith("--jabs")).toBe("-7");
  await settled();
  expect(await answerWith("--jabs")).toBe("-7");
});

test("a file has no stamp while it is new", () => {
  expect(stampOf([new Project().path("package.json")])).toBeUndefined();
});

test("bytecode is used for the recipe that it was kept for, and only while it is whole", async () => {
  const file = new Project().path("script");
  const resultOf = async (code, recipe) => {
    const result = compile(code, "script.js", { file, recipe }).runInThisContext();
    await setImmediate();
    return result;
  };
  expect([await resultOf("'one'", "a"), await resultOf("'two'", "a")]).toEqual(["one", "one"]);
  expect(await resultOf("'six'", "b")).toBe("six");
  writeFileSync(`${file}.bytecode`, readFileSync(`${file}.bytecode`, "latin1").replace("six", "sox"), "latin1");
  expect(await resultOf("'ten'", "b")).toBe("ten");
});

test("a change to tsconfig.json gives the new answer", async () => {
  const project = withField();
  expect(await answerOf(project.write(`${DIR}/tsconfig.json`, defining(true)))).toBe("1");
  expect(await answerOf(project.write(`${DIR}/tsconfig.json`, defining(false)))).toBe("0");
});

test("a new tsconfig.json counts, and so does one that it extends, under any name", async () => {
  const project = withField();
  expect(await answerOf(project)).toBe("1");
  project.write("settings.json", defining(false));
  expect(await answerOf(project.write(`${DIR}/tsconfig.json`, '{ "extends": "../../settings.json" }'))).toBe("0");
  expect(await answerOf(project.write("settings.json", defining(true)))).toBe("1");
});

const withUtil = () => new Project().day(DAY, "part1: () => value", { before: 'import { value } from "./util.js";' });

test("a source that appears beside a script takes its place", async () => {
  const project = withUtil().write(`${DIR}/util.js`, "export const value = 1;");
  expect(await answerOf(project)).toBe("1");
  expect(await answerOf(project.write(`${DIR}/util.ts`, "export const value = 2;"))).toBe("2");
});

test("a link that leads elsewhere gives the new answer", async () => {
  const project = withUtil();
  for (const value of ["1", "2"]) {
    rmSync(project.path(`${DIR}/util.ts`), { force: true });
    symlinkSync(
      project.write(`${value}.ts`, `export const value = ${value};`).path(`${value}.ts`),
      project.path(`${DIR}/util.ts`),
    );
    expect(await answerOf(project)).toBe(value);
  }
});

test("a cache that is cut short heals, and one that cannot be written is passed by", async () => {
  const project = new Project().day(DAY, "part1: (text) => lines(text).length", {
    before: 'import { lines } from "@gridmas/core";',
  });
  const cache = join(project.home, ".cache", "gridmas");
  await answerOf(project);
  const files = readdirSync(cache, { recursive: true })
    .map((name) => join(cache, name))
    .filter((path) => statSync(path).isFile());
  const sizes = files.map((file) => statSync(file).size);
  files.forEach((file, index) => truncateSync(file, sizes[index] >> 1));
  expect([await answerOf(project), files.length > 0]).toEqual(["1", true]);
  expect(files.map((file, index) => statSync(file).size > sizes[index] >> 1)).not.toContain(false);
  rmSync(cache, { recursive: true });
  expect(await answerOf(project.write("../home/.cache/gridmas", "a file, where not even root can make a folder"))).toBe(
    "1",
  );
});
