import { expect, test } from "vitest";
import { Project, column } from "./harness/project.ts";

const answersOf = async (project) =>
  (await project.json(["--jobs", "1"])).rows.map((row) => row.answer ?? row.error.message);

test.each([
  ["a second file", "module", 'import { memo } from "./memo.js"; export default', "export const memo = {};"],
  ["CommonJS", "commonjs", 'const { memo } = require("./memo.js"); module.exports =', "exports.memo = {};"],
])("an installed day's memo in %s does not answer for another input", async (_, type, start, memo) => {
  const project = new Project({
    "package.json": '{ "dependencies": { "theirs": "1" } }',
    "node_modules/theirs/package.json": JSON.stringify({ name: "theirs", type, gridmas: { year: 2019, day: 1 } }),
    "node_modules/theirs/index.js": `${start} { parse: String, part1: (text) => (memo.length ??= text.length) };`,
    "node_modules/theirs/memo.js": memo,
    "inputs/2019-day01/a.txt": "a",
    "inputs/2019-day01/b.txt": "abc",
  });
  expect(await answersOf(project)).toEqual(["1", "3"]);
});

// Some of these stay in a sealed realm, and some reach for Node, in plain sight or not.
test.each([
  ["DIRECTIONS.push(DIRECTIONS.shift())", "DIRECTIONS[0][0] === 1"],
  ["RIGHT[0] += 1", "RIGHT[0] === 2"],
  ["Grid.prototype.extra = 1", "Grid.prototype.extra"],
  ["process.env.EXTRA = 1", "process.env.EXTRA"],
  ['globalThis["pro" + "cess"].env.EXTRA = 1', 'globalThis["pro" + "cess"].env.EXTRA'],
  ['globalThis[Symbol.for("extra")] = 1', 'globalThis[Symbol.for("extra")]'],
  ["BigInt.prototype.extra = () => 1", "1n.extra"],
  ["Object.getPrototypeOf([].values()).extra = 1", "[].values().extra"],
  ["Object.getPrototypeOf(context.params).extra = 1", "context.params.extra"],
  ["context.progress.constructor.prototype.extra = 1", "context.progress.extra"],
  ["URL.prototype.extra = 1", 'new URL("a", import.meta.url).extra'],
  ["readFileSync.extra = 1", "readFileSync.extra"],
  ['/(extra)/.test("extra")', 'RegExp.$1 === "extra"'],
])("`%s` holds for its own part and no other", async (change, isChanged) => {
  const before = `import { readFileSync } from "node:fs";
    import { DIRECTIONS, Grid, RIGHT } from "@gridmas/core/geometry";`;
  const look = `(_, context) => Number(Boolean(${isChanged}))`;
  const project = new Project()
    .day("2019-day01", `part1(_, context) { ${change}; return (${look})(_, context); }, part2: ${look}`, { before })
    .day("2019-day02", `part1: ${look}`, { before });
  expect(await answersOf(project)).toEqual(["1", "0", "0"]);
});

test("a timer that nothing waits for does not fail the next day", async () => {
  const project = new Project()
    .day("2019-day01", 'part1: () => (setTimeout(() => { throw new Error("late"); }, 200).unref(), 1)')
    .day("2019-day02", "part1: () => new Promise((done) => setTimeout(done, 600, 2))");
  expect(await answersOf(project)).toEqual(["1", "2"]);
});

test("a day that catches a tripwire still gets Node's own value", async () => {
  const part = 'part1() { try { return typeof globalThis["Buf" + "fer"].from; } catch { return "caught"; } }';
  expect(await answersOf(new Project().day("2019-day01", part))).toEqual(["function"]);
});

test("days that need nothing of Node share a process, and each of the others has its own", async () => {
  const project = new Project().write(
    "started.cjs",
    'if (process.argv[1].endsWith("worker.cjs")) require("fs").appendFileSync("starts", ".");',
  );
  const example = 'examples: [{ name: "e", input: new URL("package.json", import.meta.url) }]';
  const before = 'import { lines } from "@gridmas/core";\n// Nothing goes to the console.\nconst processed = lines;';
  for (const day of [1, 2, 3])
    project.day(`2019-day0${day}`, `parse: processed, part1: () => 1, part2: () => 2, ${example}`, { before });
  const { rows } = await project.json(["--jobs", "1"], { env: { NODE_OPTIONS: "--require ./started.cjs" } });
  expect([column(rows, "answer").join(""), project.read("starts")]).toEqual(["121212", "."]);
  project.day("2019-day04", "part1: () => process.pid, part2: () => process.pid");
  expect(new Set((await answersOf(project)).slice(-2)).size).toBe(2);
});
