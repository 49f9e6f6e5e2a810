import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** Each imports only from itself and from those before it. The files that are not listed are the entries, which come last. */
const ORDER = ["errors.ts", "basics", "values", "kernels", "geometry", "input", "scene", "puzzle"];

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) =>
  /(?<!\.test)\.ts$/.test(file),
);
const topOf = (file: string) => file.split(sep)[0]!;
const rankOf = (file: string) => (ORDER.includes(topOf(file)) ? ORDER.indexOf(topOf(file)) : ORDER.length);

/** Imports of types count too. */
function importsOf(file: string) {
  const paths = readFileSync(join(SOURCE, file), "utf8").matchAll(/\b(?:from |import |import\()"(\.\.?\/.+?)"/g);
  return Array.from(paths, ([, path]) => relative(SOURCE, resolve(SOURCE, dirname(file), path!)));
}

test("every folder of core has a place in the order", () => {
  const folders = new Set(files.filter((file) => file.includes(sep)).map(topOf));
  expect(folders).toEqual(new Set(ORDER.slice(1)));
});

test("no file of core imports from a later folder", () => {
  const imports = files.flatMap((file) => importsOf(file).map((imported) => ({ file, imported })));
  expect(imports).toContainEqual({ file: join("geometry", "grids", "grid.ts"), imported: "errors.ts" });
  expect(imports.filter(({ file, imported }) => rankOf(imported) > rankOf(file))).toEqual([]);
});
