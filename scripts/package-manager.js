import { execFileSync } from "node:child_process";
import { dirname } from "node:path";

export const ROOT = dirname(import.meta.dirname);

/** Runs the package manager that started this script, with no shell between. */
export function packageManager(args, options = {}) {
  const caller = process.env.npm_execpath;
  if (!caller) throw new Error("this script is run by a package manager; package.json has its name");
  const [program, ...script] = /\.[cm]?js$/.test(caller) ? [process.execPath, caller] : [caller];
  execFileSync(program, [...script, ...args], { cwd: ROOT, stdio: "inherit", ...options });
}
