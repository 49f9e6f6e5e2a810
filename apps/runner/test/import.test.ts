import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Project, expectRefusal } from "./harness/project.ts";

const PATTERN = ["import", "old/{year}/{day}.txt"];

test("inputs are copied byte for byte, nothing is overwritten, and it is safe to repeat", async () => {
  const bytes = Buffer.from("\ufeff a\r\n\r\n", "utf16le");
  const project = new Project().write("old/2019/1.txt", bytes).write("old/2020/02.txt", "theirs");
  project.write("inputs/2020-day02/input.txt", "mine");
  expect((await project.run(PATTERN)).stdout).toMatch(/2020\/2 skipped: .*another input\.txt[^]*1 copied, 1 skipped/);
  expect(readFileSync(project.path("inputs/2019-day01/input.txt"))).toEqual(bytes);
  expect((await project.run(PATTERN)).stdout).toContain("1 there already, 1 skipped");
  await project.run(["import", "old/2020/{day}.txt", "--year", "2020", "--as", "ana"]);
  expect(["input", "ana"].map((name) => project.read(`inputs/2020-day02/${name}.txt`))).toEqual(["mine", "theirs"]);
  expect(project.has("inputs/.gitignore")).toBe(true);
});

test("aocd's folder gives answers too, and a known one is kept", async () => {
  const project = new Project().day("2020-day07", "part1: () => 4, part2: () => 5");
  const files = { _input: "abc\n", a_answer: "4\n", b_answer: "", _prose: "x" };
  for (const [name, text] of Object.entries(files)) project.write(`aocd/github.me.1/2020_07${name}.txt`, text);
  expect((await project.run(["import", "aocd"])).stdout).toContain("1 copied. 1 answer added");
  expect((await project.json()).rows).toMatchObject([{ status: "correct" }, { status: "unchecked" }]);
  project.write("aocd/github.me.1/2020_07a_answer.txt", "9").write("aocd/github.me.1/2020_07b_answer.txt", "5");
  expect((await project.run(["import", "aocd"])).stdout).toContain("part 1 differs");
  expect(project.answers("2020-day07").parts).toEqual({ 1: { answer: "4" }, 2: { answer: "5" } });
  project.write("aocd/github.other.2/2020_07_input.txt", "x");
  expectRefusal(await project.run(["import", "aocd"]), /several accounts/);
});

test("what cannot be read is named, and the rest comes in", async () => {
  const project = new Project();
  for (const name of ["1", "01", "3"]) project.write(`old/2019/${name}.txt`, "a");
  mkdirSync(project.write("old/2019/4.txt", "").path("old/2019/2.txt"));
  expectRefusal(await project.run(PATTERN), /2019\/1 failed: .*same day\n2019\/2 failed: .*\n2019\/4 failed: .*empty/);
  expect([1, 2, 3, 4].filter((day) => project.has(`inputs/2019-day0${day}`))).toEqual([3]);
});

test.each([
  [PATTERN, /no file matches/],
  [["import", "{day}.txt"], /--year/],
  [["import", "nowhere"], /is no folder/],
  [[...PATTERN, "--as", "../up"], /--as/],
])("%j is refused", async (args, cause) => expectRefusal(await new Project().run(args), cause));
