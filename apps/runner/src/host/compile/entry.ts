import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isInstalled } from "../../model/paths.ts";
import type { Package } from "../../model/plugin.ts";
import { isRecord } from "../../model/values.ts";

export const SOURCE_CONDITION = "gridmas-source";

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);

/** The file behind a package's main export: its source if it is being worked on, and its build if it is installed. */
export function entryOf({ dir, manifest }: Package): string {
  const { exports, main } = manifest;
  const conditions = ["node", "import", "default", ...(isInstalled(dir) ? [] : [SOURCE_CONDITION])];
  const declared = targets(isRecord(exports) && "." in exports ? exports["."] : exports, conditions);
  if (typeof main === "string" && declared.length === 0) declared.push(main, `${main}.js`);
  const candidates = declared.length > 0 ? declared : ["index.js", "index.ts", "src/index.ts"];
  const entry = candidates.map((file) => resolve(dir, file)).find((file) => existsSync(file));
  if (entry === undefined) throw new Error(`its main export is missing: there is no ${resolve(dir, candidates[0]!)}`);
  return entry;
}

function targets(exported: unknown, conditions: readonly string[]): string[] {
  if (typeof exported === "string") return [exported];
  if (Array.isArray(exported)) return exported.flatMap((choice) => targets(choice, conditions));
  if (!isRecord(exported)) return [];
  // The source alone: if it is gone, an old build must not stand in for it.
  if (SOURCE_CONDITION in exported && conditions.includes(SOURCE_CONDITION))
    return targets(exported[SOURCE_CONDITION], conditions);
  return Object.keys(exported).flatMap((key) => (conditions.includes(key) ? targets(exported[key], conditions) : []));
}
