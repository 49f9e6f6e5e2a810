import { execFileSync } from "node:child_process";
import { dirname } from "node:path";

export const ROOT = dirname(import.meta.dirname);

/** The package manager that started this script, as a program and its first arguments, so that no shell is needed. */
export function callerCommand() {
  const caller = process.env.npm_execpath;
  if (!caller) throw new Error("run this through its script in package.json");
  return /\.[cm]?js$/.test(caller) ? [process.execPath, caller] : [caller];
}

export function packageManager(args, options = {}) {
  const [program, ...first] = callerCommand();
  execFileSync(program, [...first, ...args], { cwd: ROOT, stdio: "inherit", ...options });
}
