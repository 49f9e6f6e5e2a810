import { existsSync, lstatSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../model/failure.ts";
import { isRecord } from "../../model/values.ts";
import { readPackage } from "../manifest.ts";
import { Changes } from "./changes.ts";
import { linkFolder } from "./link.ts";

const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json"],
};

/** The project's package manager: the one that package.json names, or whose lockfile is there, or npm. */
export function managerOf(root: string): string {
  const { packageManager } = readPackage(root).manifest;
  const named = typeof packageManager === "string" ? /^[a-z]+/.exec(packageManager)?.[0] : undefined;
  const locked = Object.entries(LOCKFILES).find(([, files]) => files.some((file) => existsSync(join(root, file))));
  return named ?? locked?.[0] ?? "npm";
}

/** How to type the command in this project. */
export function commandIn(root: string): string {
  const manager = managerOf(root);
  const { scripts } = readPackage(root).manifest;
  if (manager !== "npm") return `${manager} gridmas`;
  return isRecord(scripts) && scripts.start === "gridmas" ? "npm start --" : "npm exec --no -- gridmas";
}

/** Makes the project a workspace of packages/*, in the way of its package manager. */
export function makeWorkspace(root: string, changes: Changes): void {
  const manager = managerOf(root);
  if (manager === "pnpm")
    return changes.edit(
      join(root, "pnpm-workspace.yaml"),
      (text = "") => `${text.replace(/[^\n]$/, "$&\n")}packages:\n  - packages/*\n`,
    );
  const isNew = !existsSync(join(root, "package.json"));
  changes.editJson(join(root, "package.json"), (manifest) => {
    // Yarn refuses a workspace that could be published.
    if (isNew || manager === "yarn") manifest.private = true;
    manifest.workspaces = ["packages/*"];
  });
}

/** Does for a new package what `npm install` would: its two entries in the lockfile, and its link. */
export function noteInNpm(root: string, path: string, changes: Changes): void {
  const lockfile = join(root, "package-lock.json");
  if (!existsSync(lockfile)) return;
  const {
    name,
    manifest: { version, dependencies, devDependencies },
  } = readPackage(join(root, path));
  changes.editJson<{ packages?: Record<string, object> }>(lockfile, (lock) => {
    if (!lock.packages) throw new UsageError("package-lock.json is in an old format; run `npm install` first");
    const entries = {
      ...lock.packages,
      "": { ...lock.packages[""], workspaces: readPackage(root).manifest.workspaces },
      [`node_modules/${name}`]: { resolved: path, link: true },
      [path]: { name: name === basename(path) ? undefined : name, version, dependencies, devDependencies },
    };
    lock.packages = Object.fromEntries(Object.entries(entries).sort(([a], [b]) => a.localeCompare(b, "en")));
  });
  const link = join(root, "node_modules", name);
  if (!existsSync(join(root, "node_modules")) || lstatSync(link, { throwIfNoEntry: false })) return;
  changes.makeFolder(dirname(link));
  linkFolder(link, dirname(link), join(root, path));
  changes.onUndo(() => rmSync(link));
}
