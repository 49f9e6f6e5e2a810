// An entry holds a recipe, which names all that went into a value, and then the value twice. So a stale entry and a
// damaged one are both misses.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** The coarsest clock that a file system has. */
const TICK_MS = 2000;

export interface Slot {
  readonly file: string;
  readonly recipe: string;
}

/**
 * Text that differs after any change to these files, since no program can set a file's change time. There is none while
 * one is so new that another change could get the same time.
 */
export function stampOf(paths: readonly string[]): string | undefined {
  const now = Date.now();
  const stats = paths.map((path) => statSync(path));
  if (stats.some(({ ctimeMs }) => Math.abs(now - ctimeMs) < TICK_MS)) return undefined;
  return stats.map(({ ino, size, mtimeMs, ctimeMs }, i) => `${paths[i]} ${ino} ${size} ${mtimeMs} ${ctimeMs}`).join();
}

export function recall({ file, recipe }: Slot): Buffer | undefined {
  const [bytes, header] = [quietly(() => readFileSync(file)), headerOf(recipe)];
  if (!bytes?.subarray(0, header.length).equals(header)) return undefined;
  const middle = (header.length + bytes.length) >> 1;
  const value = bytes.subarray(header.length, middle);
  return value.length > 0 && value.equals(bytes.subarray(middle)) ? value : undefined;
}

export function keep({ file, recipe }: Slot, value: Buffer): void {
  quietly(() => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, Buffer.concat([headerOf(recipe), value, value]));
  });
}

const headerOf = (recipe: string): Buffer => Buffer.from(`${recipe}\0`);

/** A cache that cannot be read or written only costs time. */
function quietly<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
