import { expect, test } from "vitest";
import { Project, expectRefusal } from "./harness/project.ts";

async function withStars() {
  const manifest = { gridmas: { year: 2019, day: 1, title: "[A](b) | <i>" } };
  const project = new Project().day("2019-day01", 'part1: () => "secret", part2: () => 2', { manifest });
  project.day("2019-day03", "part1: () => 1").write("aocd/2025_02_input.txt", "a");
  await project.write("aocd/2025_02a_answer.txt", "secret").run(["import", "aocd"]);
  await project.write("inputs/2019-day01/input.txt", "private").run(["2019/1", "--save"]);
  return project;
}

test("stars come from known answers, with or without a package", async () => {
  const project = await withStars();
  expect((await project.json(["status"])).document).toEqual({
    version: 1,
    days: [
      { puzzle: "2019/1", stars: 2 },
      { puzzle: "2019/3", stars: 0 },
      { puzzle: "2025/2", stars: 1 },
    ],
  });
  expect((await project.run(["status"])).stdout).toMatch(
    /2019 \*\* \.\. [^]*2 of 50 stars\. Open: both parts of 2-25\n2025 \.\. \*\.[^]*1 of 24.*one part of 2\n/,
  );
  project.write("inputs/2019-day01/input.answers.json", "{");
  expectRefusal(await project.run(["status", "--readme"]), /input\.answers\.json/);
  expect(project.has("README.md")).toBe(false);
});

test("--readme keeps its block up to date, with no answer in it, and leaves the rest alone", async () => {
  const project = (await withStars()).write("README.md", "# Mine $&\r\n");
  await project.run(["status", "--readme"]);
  const first = project.read("README.md");
  expect(first).toMatch(/^# Mine \$&\r\n\r\n<!--[^]*\| 1 \| ⭐⭐ \| \[\\\[A.*\]\(packages\/2019-day01\) \|\r\n/);
  expect(first).not.toMatch(/secret|private|[^\\]<i>/);
  await project.write("README.md", `${first.replace("⭐⭐", "")}The end`).run(["status", "--readme"]);
  expect(project.read("README.md")).toBe(`${first}The end`);
  project.write("README.md", "<!-- gridmas status -->\nmine");
  expectRefusal(await project.run(["status", "--readme"]), /left alone/);
});
