import type { AnyPuzzle } from "@gridmas/core/host";
import { Refusal } from "../../model/failure.ts";
import { isRecord } from "../../model/values.ts";
import type { Resolver } from "../modules/resolver.ts";
import type { Code, Importer } from "../protocol.ts";
import type { SealedRealm } from "../realm/realm.ts";

/** A puzzle whose code has run, in a realm or a process that is its alone. */
export interface Loaded {
  readonly puzzle: AnyPuzzle;
  readonly realm: SealedRealm | undefined;
}

/** Finds a puzzle's code. Gives a function that runs it. */
export async function preparePuzzle(
  { entries, member }: Code,
  prepare: Importer,
  resolver: Resolver,
  realm: SealedRealm | undefined,
): Promise<() => Promise<AnyPuzzle>> {
  const run = await prepare(entryFile(entries, resolver));
  if (!member) return async () => checked(defaultOf((await run()).exports));
  if (member.adapter === undefined) return async () => fromParts((await run()).exports);

  const runAdapter = await prepare(entryFile([member.adapter], resolver, "adapter"));
  return async () => {
    const adapt = defaultOf((await runAdapter()).exports);
    if (typeof adapt !== "function")
      throw new Refusal("load", "its adapter's default export is no function", { file: member.adapter });
    const date = { year: member.year, day: member.day };
    return checked(await adapt((await run()).exports, realm?.tools.copy(date) ?? date), "what its adapter gives");
  };
}

/** A collection's module is a puzzle, or has parts that take the text and nothing else. */
function fromParts(exports: Record<string, unknown>): AnyPuzzle {
  const own = defaultOf(exports);
  if (isRecord(own) && own.parse && own.part1) return checked(own);
  const parts = (!exports.part1 && isRecord(own) ? own : exports) as Record<
    string,
    ((text: string) => unknown) | undefined
  >;
  if (typeof parts.part1 !== "function")
    throw new Refusal(
      "load",
      'it has no parts: export part1 and part2, or a puzzle as the default, or name an adapter in "gridmas.adapt"',
    );
  const part2 = typeof parts.part2 === "function" ? (text: string) => parts.part2!(text) : undefined;
  return checked({ parse: (text: string) => text, part1: (text: string) => parts.part1!(text), part2 });
}

export function entryFile(entries: readonly string[], resolver: Resolver, what = "main export"): string {
  const file = entries.map((entry) => resolver.file(entry).path).find(Boolean);
  if (file === undefined) throw new Refusal("load", `its ${what} is missing: there is no ${entries[0]}`);
  return file;
}

/** A module that was compiled to CommonJS has its default one level down. */
const defaultOf = ({ default: own }: Record<string, unknown>): unknown =>
  isRecord(own) && own.__esModule ? own.default : own;

function checked(puzzle: unknown, what = "its default export"): AnyPuzzle {
  if (!isRecord(puzzle))
    throw new Refusal("load", `${what} is no puzzle: write \`definePuzzle({ parse, part1 })\` there`);
  for (const name of ["parse", "part1", "part2", "visualize"]) {
    const isOptional = name === "part2" || name === "visualize";
    if (typeof puzzle[name] === "function" || (isOptional && puzzle[name] === undefined)) continue;
    throw new Refusal("load", `${what} has no function "${name}"`);
  }
  return puzzle as unknown as AnyPuzzle;
}
