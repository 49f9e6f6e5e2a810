import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "..", "src");
const ROWS = [["main.ts", "index.ts"], ["cli"], ["engine"], ["host", "site"], ["project", "store"], ["model"]];

const textOf = (file) => readFileSync(join(SOURCE, file), "utf8");
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
const importsOf = (file) =>
  Array.from(textOf(file).matchAll(/(?:\bfrom |\bimport\(?\s*)"(\..+?)"/g), ([, path]) => join(dirname(file), path))
    // A template of a new day has imports of its own.
    .filter((other) => files.includes(other));
const folderOf = (file) => file.split(sep)[0];
const rowOf = (file) => ROWS.findIndex((row) => row.includes(folderOf(file)));

test("a folder imports only from the rows below its own", () => {
  expect(readdirSync(SOURCE).toSorted()).toEqual(ROWS.flat().toSorted());
  const upwards = files.flatMap((file) =>
    importsOf(file)
      .filter((other) => folderOf(other) !== folderOf(file) && rowOf(other) <= rowOf(file))
      .map((other) => [file, other]),
  );
  expect(upwards).toEqual([]);
});

test("no command imports another", () => {
  const commands = files.filter((file) => folderOf(file) === "cli" && /^export const command\b/m.test(textOf(file)));
  const importers = files.filter((file) => importsOf(file).some((other) => commands.includes(other)));
  expect([commands.length > 10, importers]).toEqual([true, [join("cli", "program.ts")]]);
});

test("no file imports itself, by any way round, even for types", () => {
  const inCircles = files.filter((file) => {
    const reached = new Set(importsOf(file));
    for (const other of reached) for (const next of importsOf(other)) reached.add(next);
    return reached.has(file);
  });
  expect(inCircles).toEqual([]);
});

test("the model does no I/O, and only the entry sets the exit code", () => {
  const having = (words) => files.filter((file) => words.test(textOf(file)));
  expect(having(/"node:(?!path|crypto)|\bprocess\./).filter((file) => folderOf(file) === "model")).toEqual([]);
  expect(having(/process\.exitCode/)).toEqual(["main.ts"]);
});
