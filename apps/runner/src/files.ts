import { closeSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A settings or data file as text, however an editor saved it. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le", 2);
  return bytes.toString("utf8").replace(/^\ufeff/, "");
}

/** The file is either as it was or wholly new, whatever happens meanwhile. */
export function writeAtomically(path: string, content: string | Uint8Array, { durable = true } = {}): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const file = openSync(draft, "w");
    try {
      writeFileSync(file, content);
      if (durable) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** The folder, and each one above it. */
export function ancestors(dir: string): string[] {
  const found = [dir];
  for (let at = dir; dirname(at) !== at; at = dirname(at)) found.push(dirname(at));
  return found;
}

export const isInstalled = (path: string): boolean => path.split(sep).includes("node_modules");

/** A path as the person would type it from where they are. */
export function shownPath(path: string, cwd: string): string {
  const short = relative(cwd, path) || ".";
  return isAbsolute(short) || short.length > path.length ? path : short;
}
