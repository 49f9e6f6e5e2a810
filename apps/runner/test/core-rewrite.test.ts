import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { rewriteCore } from "../src/host/modules/core-rewrite.ts";
import { buildCore } from "../src/host/modules/core.ts";
import { CHECKOUT, Project } from "./harness/project.ts";

/** A bundle whose `result` is what `main` exports as `value`. */
function bundleOf(main) {
  const { root } = new Project({
    "shapes.ts": "export const SIDES = 4; export class Square { static unit = new Square(); }",
    "main.ts": main,
  });
  const stdin = { contents: 'result = require("./main.ts").value;', resolveDir: root };
  return buildSync({ stdin, bundle: true, write: false, format: "cjs", minifyWhitespace: true }).outputFiles[0].text;
}

test("a bundle keeps its length and its names, and makes no getters for its exports", () => {
  const bundle = bundleOf('import { SIDES, Square } from "./shapes.ts"; export const value = Square.name + SIDES;');
  const code = rewriteCore(bundle);
  expect([code.length, runInNewContext(`${code};result`)]).toEqual([bundle.length, "Square4"]);
  expect(code).not.toMatch(/__export\(|__esm\(\{"/);
});

test("exports that are used as an object stay one", () => {
  const bundle = bundleOf('import * as shapes from "./shapes.ts"; export const value = Object.keys(shapes).join();');
  expect(runInNewContext(`${rewriteCore(bundle)};result`)).toBe("SIDES,Square");
});

test("core itself gets every change", () => {
  const { code } = buildCore(join(CHECKOUT, "packages", "core", "src"), new Project().home);
  expect(code).toContain("__esm({load");
  expect(code.match(/__export\(|__esm\(\{"|\bclass _/)?.[0]).toBeUndefined();
});
