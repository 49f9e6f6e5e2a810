import type { AnyPuzzle } from "@gridmas/core/host";
import { isRecord } from "../../model/values.ts";
import { Refusal } from "./failure.ts";

/** Puzzles that were loaded and have solved nothing yet. */
const unused = new Map<string, AnyPuzzle>();
let loads = 0;

/** Each solve gets the module afresh, so a memo at its top level cannot carry answers from one input to another. */
export async function loadPuzzle(module: string, toUse: boolean): Promise<AnyPuzzle> {
  const puzzle = unused.get(module) ?? checked(await import(`${module}?${++loads}`));
  if (toUse) unused.delete(module);
  else unused.set(module, puzzle);
  return puzzle;
}

function checked(exported: { default?: unknown }): AnyPuzzle {
  // A module that was compiled to CommonJS has its default one level down.
  const puzzle =
    isRecord(exported.default) && exported.default.__esModule ? exported.default.default : exported.default;
  if (!isRecord(puzzle))
    throw new Refusal("load", "its default export is no puzzle: write `export default definePuzzle({ parse, part1 })`");
  for (const name of ["parse", "part1", "part2", "visualize"]) {
    const isOptional = name === "part2" || name === "visualize";
    if (typeof puzzle[name] === "function" || (isOptional && puzzle[name] === undefined)) continue;
    throw new Refusal("load", `its default export has no function "${name}"`);
  }
  return puzzle as unknown as AnyPuzzle;
}
