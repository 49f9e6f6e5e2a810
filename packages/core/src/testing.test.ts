import { expect, test, vi } from "vitest";

/** The tests that `testExamples` makes, by name. */
async function testsOf(puzzle) {
  const made = {};
  const collect = Object.assign((name, body) => (made[name] = body), { todo: (name) => (made[name] = "todo") });
  vi.resetModules();
  vi.doMock("vitest", () => ({ expect, test: collect }));
  (await import("./testing.ts")).testExamples(puzzle);
  return made;
}

test("testExamples passes a right answer, fails a wrong or missing one, and leaves the rest to do", async () => {
  const made = await testsOf({
    parse: Number,
    part1: (n) => n + 1,
    part2: () => undefined,
    examples: [
      { name: "right", input: "1", part1: 2 },
      { name: "wrong", input: "1", part1: 3, part2: 4 },
      { name: "open", input: "1" },
    ],
  });
  await expect(made["right: part1 is 2"]()).resolves.toBeUndefined();
  await expect(made["wrong: part1 is 3"]()).rejects.toThrow(/'2' to be '3'/);
  await expect(made["wrong: part2 is 4"]()).rejects.toThrow(/undefined to be '4'/);
  expect(made["open: add its answers"]).toBe("todo");
});
