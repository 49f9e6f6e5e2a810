import { afterAll, expect, test, vi } from "vitest";
import { alignedTable } from "./table.ts";

vi.stubEnv("NO_COLOR", "1");
afterAll(() => vi.unstubAllEnvs());
const headings = ["Input", "Answer", "Verdict"];

test("a later piece moves no column: what follows a wide cell goes below it", async () => {
  const columns = { widths: [] };
  const piece = (...rows) => alignedTable({ headings, rows }, columns);
  expect(await piece(["mine", "1", "correct"])).toBe("Input  Answer  Verdict\nmine   1       correct");
  expect((await piece(["a long name", "2", "wrong"], ["ana", "#..#..#.\n####..#.", "unchecked"])).split("\n")).toEqual([
    "a long name",
    "       2       wrong",
    "ana    #..#..#.",
    "       ####..#.",
    "               unchecked",
  ]);
  expect(await piece(["bo", "3", "correct"])).toBe("bo     3       correct");
});

test("block letters below their answer widen no column", async () => {
  const table = await alignedTable({ headings, rows: [["mine", "HI\n#..#.###.......", "correct"]] });
  expect(table.split("\n")).toEqual(["Input  Answer  Verdict", "mine   HI      correct", "       #..#.###......."]);
});
