// Compiling the runner and core takes longer than most parts do, so the engine's bytecode for them is kept.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { RUNNER_DIR } from "../project/home.ts";
import { type Slot, keep, recall, stampOf } from "./cache.ts";

/** The slot's recipe must tell this code from any other: the engine checks little more than its length. */
export function compile(code: string, filename: string, of: Slot | undefined): Script {
  const { execPath, version, arch } = process;
  const slot = of && { file: `${of.file}.bytecode`, recipe: [execPath, version, arch, of.recipe].join() };
  const cachedData = slot && recall(slot);
  const script = new Script(code, { filename, cachedData });
  // A turn later, so that it holds the functions that have been called by then.
  if (slot && (!cachedData || script.cachedDataRejected)) setImmediate(() => keep(slot, script.createCachedData()));
  return script;
}

/** Runs one of the runner's own bundles, and gives its exports. */
export function requireBuilt(name: string): unknown {
  const path = join(RUNNER_DIR, "dist", `${name}.cjs`);
  const [file, recipe] = [join(RUNNER_DIR, "node_modules", ".cache", "gridmas", name), stampOf([path])];
  const code = `(function (module, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
  const run = compile(code, path, recipe ? { file, recipe } : undefined).runInThisContext() as (
    ...values: unknown[]
  ) => void;
  const module = { exports: {} };
  run(module, createRequire(path), path, dirname(path));
  return module.exports;
}
