import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "oxfmt";
import { expect, test } from "vitest";
import { ROOT, entries } from "./api.ts";
import { membersOf, reference } from "./reference.ts";

test("docs/reference.md shows the doc comments as they are; `pnpm vitest run reference --update` rewrites it", async () => {
  const { printWidth } = JSON.parse(readFileSync(join(ROOT, ".oxfmtrc.json"), "utf8"));
  const { code } = await format("reference.md", reference(), { printWidth });
  await expect(code).toMatchFileSnapshot(join(ROOT, "docs", "reference.md"));
});

test("every export has a doc comment, and so does every member of a class", () => {
  const exported = entries().flatMap((entry) => entry.exported);
  const members = exported
    .filter(({ kind }) => kind === "class")
    .flatMap((owner) => membersOf(owner).map((member) => ({ ...member, name: `${owner.name}.${member.name}` })))
    .filter(({ name }) => !/\.(constructor|\[Symbol\.iterator\]|readonly name)$/.test(name));
  expect(Math.min(exported.length, members.length)).toBeGreaterThan(100);
  const bare = [...exported, ...members].filter(({ overloads }) => !overloads[0].prose);
  expect(bare.map(({ name }) => name)).toEqual([]);
});
