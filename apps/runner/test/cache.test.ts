import { cpSync, readdirSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Project } from "./harness/project.ts";

const DAY = "2019-day01";
const DIR = `packages/${DAY}`;
const answerOf = async (project) => (await project.json()).rows.map((row) => row.answer ?? row.error.message).join();

/** Gives 1 where a field that is only declared is defined, and otherwise 0. */
const withField = () =>
  new Project().day(DAY, "part1: () => Object.keys(new Holder()).length", { before: "class Holder { field?: 1 }" });
const defining = (useDefineForClassFields) => JSON.stringify({ compilerOptions: { useDefineForClassFields } });

test("a change to core's source gives the new answer", async () => {
  const project = new Project().day(DAY, "part1: () => UP[1]", {
    before: 'import { UP } from "@gridmas/core/geometry";',
  });
  for (const part of ["package.json", "src"])
    cpSync(join(CHECKOUT, "packages/core", part), project.path(`packages/core/${part}`), { recursive: true });
  expect(await answerOf(project)).toBe("-1");
  const file = "packages/core/src/geometry/points/directions.ts";
  expect(await answerOf(project.write(file, project.read(file).replace("[0, -1]", "[0, -7]")))).toBe("-7");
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
