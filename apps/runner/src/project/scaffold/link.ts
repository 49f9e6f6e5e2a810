import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { withoutToken } from "../../model/token.ts";

/** The link that a package manager would make, so that a day works even where none is at hand. */
export function linkCore(draftDir: string, finalDir: string, coreDir: string): void {
  const scope = join("node_modules", "@gridmas");
  mkdirSync(join(draftDir, scope), { recursive: true });
  linkFolder(join(draftDir, scope, "core"), join(finalDir, scope), coreDir);
}

/** `from` is the folder that the link will lie in. */
export const linkFolder = (link: string, from: string, to: string): void =>
  symlinkSync(process.platform === "win32" ? to : relative(from, to), link, "junction");

/** Lets pnpm take note of a new package, or its next script would go to the network first. False if it could not. */
export function refreshPnpm(root: string): boolean {
  const caller = process.env.npm_execpath;
  const pnpm = caller && basename(caller).startsWith("pnpm") ? caller : "pnpm";
  const [program, ...script] = /\.[cm]?js$/.test(pnpm) ? [process.execPath, pnpm] : [pnpm];
  const args = [...script, "install", "--offline", "--frozen-lockfile", "--trust-lockfile", "--ignore-scripts"];
  // On Windows, pnpm on the PATH is a batch file. No argument here comes from the person.
  const shell = process.platform === "win32" && program === "pnpm";
  return (
    spawnSync(program, args, { cwd: root, env: withoutToken(process.env), stdio: "ignore", shell, timeout: 60_000 })
      .status === 0
  );
}
