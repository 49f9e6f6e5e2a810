import type { AnyPuzzle } from "@gridmas/core/host";
import { Refusal } from "../../model/failure.ts";
import { isRecord } from "../../model/values.ts";
import { Loader } from "../modules/loader.ts";
import { SealedRealm } from "../modules/realm.ts";
import { Sources } from "../modules/sources.ts";
import type { Code } from "../protocol.ts";

/** A puzzle whose code has run, in a realm or a process that is its alone. */
export interface Loaded {
  readonly puzzle: AnyPuzzle;
  readonly realm: SealedRealm | undefined;
}

/** Finds and compiles a puzzle's code. Gives a function that runs it. */
export async function preparePuzzle({ entries }: Code, loader: Loader): Promise<() => Promise<AnyPuzzle>> {
  const run = await loader.prepare(entryFile(entries, loader.sources));
  return async () => checked(defaultOf((await run()).exports));
}

export function entryFile(entries: readonly string[], { resolver }: Sources): string {
  const file = entries.map((entry) => resolver.file(entry).path).find(Boolean);
  if (file === undefined) throw new Refusal("load", `its main export is missing: there is no ${entries[0]}`);
  return file;
}

/** A module that was compiled to CommonJS has its default one level down. */
const defaultOf = ({ default: own }: Record<string, unknown>): unknown =>
  isRecord(own) && own.__esModule ? own.default : own;

function checked(puzzle: unknown): AnyPuzzle {
  if (!isRecord(puzzle))
    throw new Refusal("load", "its default export is no puzzle: write `export default definePuzzle({ parse, part1 })`");
  for (const name of ["parse", "part1", "part2", "visualize"]) {
    const isOptional = name === "part2" || name === "visualize";
    if (typeof puzzle[name] === "function" || (isOptional && puzzle[name] === undefined)) continue;
    throw new Refusal("load", `its default export has no function "${name}"`);
  }
  return puzzle as unknown as AnyPuzzle;
}
