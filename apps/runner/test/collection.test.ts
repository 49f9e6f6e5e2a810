import { expect, test } from "vitest";
import { Project, column, eventually, expectRefusal } from "./harness/project.ts";
import { withSite } from "./harness/site.ts";

const manifest = (gridmas) => JSON.stringify({ name: "mine", type: "module", gridmas });
const collection = (files, more = {}) =>
  new Project({ "package.json": manifest({ days: "src/{year}/day{day}.js", ...more }), ...files });
const LENGTH = "export const part1 = (text, times = 2) => text.length * times;";
const PIPED = { stdin: "abc" };

test("a file is a puzzle, or has parts that get the text alone, with or without a leading zero", async () => {
  const project = collection({
    "src/2019/day01.js": LENGTH,
    "src/2019/day10.js":
      "export default { parse: (text) => [...text], part1: (all) => all[0], part2: (all) => all[1] };",
    "src/2020/day2.js": `${LENGTH} export const part2 = async (text) => text + "!";`,
    "src/2020/day2.spec.js": "throw new Error()",
  });
  for (const day of ["2019-day01", "2019-day10", "2020-day02"]) project.write(`inputs/${day}/input.txt`, "abc\n");
  expect(column((await project.json()).rows, "answer")).toEqual(["6", "a", "b", "6", "abc!"]);
  expect(column((await project.json(["2020"])).rows, "puzzle")).toEqual(["2020/2", "2020/2"]);
  expect((await project.json(["bench", "2019/1"])).rows).toMatchObject([{ answer: "6" }]);
});

test("listing and selecting run no code, and one day's state or failure reaches no other", async () => {
  const counting = 'import { seen } from "../seen.ts"; export const part1 = () => seen.push(0);';
  const project = collection(
    { "seen.ts": "export const seen: number[] = [];", "1/a.ts": counting, "2/a.ts": "const = 1", "3/a.ts": counting },
    { days: "{day}/*.ts", year: 2019 },
  );
  for (const day of [1, 3]) project.write(`inputs/2019-day0${day}/input.txt`, "abc");
  const { rows } = await project.json(["--jobs", "1"]);
  expect(rows).toMatchObject([{ answer: "1" }, { status: "error" }, { answer: "1" }]);
  expect((await project.json(["2019/3"])).code).toBe(0);
});

test("an adapter turns any habit into a puzzle", async () => {
  const adapt = "export default (module, { year, day }) => ({ parse: module.solve, part1: (n) => n + year + day });";
  const project = collection(
    { "adapt.ts": adapt, "src/2019/day1.js": "export const solve = (text) => text.length;" },
    { adapt: "./adapt.ts" },
  );
  expect((await project.json(["2019/1", "--input", "-"], PIPED)).rows).toMatchObject([{ answer: "2023" }]);
});

test("a day is submitted and watched, and conflicts with a package that disagrees", async () => {
  const { project, site } = await withSite();
  project.write("packages/old/package.json", manifest({ days: "{year}-{day}.js" }));
  project.write("packages/old/2019-1.js", LENGTH).write("inputs/2019-day01/input.txt", "abc");
  await project.run(["submit", "2019/1", "--yes"]);
  expect(column(site.requests, "body")).toEqual(["level=1&answer=6"]);

  const watching = project.start(["--watch"]);
  await eventually(() => expect(watching.stdout).toContain("Watching"));
  project.write("packages/old/2019-1.js", 'export const part1 = () => "edited";');
  await eventually(() => expect(watching.stdout).toContain("edited"));

  project.day("2019-day01", "part1: () => 7");
  expect(column((await project.json(["2019/1", "--input", "-"], { stdin: "x" })).rows, "status")).toEqual([
    "conflict",
    "conflict",
  ]);
});

test.each([
  ["a pattern that matches nothing", {}, {}, /matches no file: src/],
  [
    "two files for one day",
    { "src/2019/day1.js": LENGTH, "src/2019/day01.js": LENGTH },
    {},
    /day01\.js and .*day1\.js/,
  ],
  ["a module with no parts", { "src/2019/day1.js": "export const solve = 1;" }, {}, /no parts: export part1/],
  ["a pattern with no year", { "1.js": LENGTH }, { days: "{day}.js" }, /year/],
  ["a missing adapter", { "src/2019/day1.js": LENGTH }, { adapt: "./a.js" }, /adapter is missing/],
  [
    "a throwing adapter",
    { "src/2019/day1.js": LENGTH, "a.js": 'export default () => { throw new Error("oops"); };' },
    { adapt: "./a.js" },
    /oops[^]*a\.js/,
  ],
])("%s gets a clear error", async (_, files, more, cause) => {
  expect(await collection(files, more).run()).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
});

test("new adds one file, numbered as the others are, and never a second for a day", async () => {
  const project = collection({ "src/2019/day1.js": LENGTH });
  await project.run(["new", "2019/2"]);
  expect([project.has("src/2019/day2.js"), project.has("packages")]).toEqual([true, false]);
  expect(column((await project.json(["2019/2"])).rows, "status")).toEqual(["unsolved", "unsolved"]);
  expectRefusal(await project.run(["new", "2019/1"]), /day1\.js exists already/);
  await project.write("templates/day.js", "export const part1 = () => {{year}} + {{day}};").run(["new", "2020/3"]);
  expect(project.read("src/2020/day3.js")).toBe("export const part1 = () => 2020 + 3;");
});

test("a long run shows its rows in order as they finish, and ends with a summary", async () => {
  const project = collection({});
  const wait =
    'import fs from "node:fs"; export function part1() { console.log("waiting"); while (!fs.existsSync("go")); return 1; }';
  for (let day = 1; day <= 12; day++) {
    const [year, source] = [day < 7 ? 2019 : 2020, { 3: "export const part1 = () => null.x;", 12: wait }[day]];
    project.write(`src/${year}/day${day}.js`, source ?? LENGTH);
    project.write(`inputs/${year}-day${String(day).padStart(2, "0")}/input.txt`, "abc");
  }
  const running = project.start([]);
  await eventually(() => expect(running.stdout + running.stderr).toMatch(/2020\/11[^]*waiting/));
  project.write("go", "");
  const { stdout } = await running.ended;
  expect(stdout.match(/(?<=^20\d\d\/)\d+/gm).join()).toBe("1,2,3,4,5,6,7,8,9,10,11,12");
  expect(stdout).toMatch(/2019 +6 days: 5 unchecked, 1 error[^]*Slowest\n +2020\/12[^]*Failed\n +2019\/3/);
});
