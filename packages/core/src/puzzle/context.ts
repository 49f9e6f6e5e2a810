import type { NoParams, ParamOverrides, ParamSpec, ParamSpecs } from "./params.ts";

/** What `parse`, the parts and `visualize` get beside their input. */
export interface Context<Params = NoParams> {
  /** The value of each param for this run. */
  params: Params;
  /** Tells the person how far a long part has come. Cheap enough to call in a loop. */
  progress: (done: number, total: number) => void;
}

/**
 * A context for calling a puzzle from code: the default params, changed by `overrides`.
 * @example
 * const params = { steps: integerParam({ description: "how far to go", default: 6 }) };
 * const puzzle = definePuzzle({ params, parse: Number, part1: (start, { params }) => start + params.steps });
 * puzzle.part1(10, createContext(puzzle, { steps: 3 })); // 13
 */
export function createContext<Params = NoParams>(
  puzzle: { readonly params?: ParamSpecs<Params> | undefined; readonly parse: unknown },
  overrides?: NoInfer<ParamOverrides<Params>>,
): Context<Params> {
  const specs: Record<string, ParamSpec<unknown>> = puzzle.params ?? {};
  const params = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, spec.default]));
  for (const [name, value] of Object.entries((overrides ?? {}) as Record<string, string | number | undefined>)) {
    if (!Object.hasOwn(specs, name)) {
      throw new RangeError(`there is no param "${name}"; the puzzle has ${Object.keys(specs).join(", ") || "none"}`);
    }
    if (value !== undefined) params[name] = parseParam(name, specs[name]!, String(value));
  }
  return { params: params as Params, progress: () => {} };
}

function parseParam(name: string, spec: ParamSpec<unknown>, text: string): unknown {
  try {
    return spec.parse(text);
  } catch (cause) {
    throw new RangeError(`param ${name}=${text}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
