import { cpSync } from "node:fs";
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
