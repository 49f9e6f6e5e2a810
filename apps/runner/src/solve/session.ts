import { Compiler } from "../compile/compiler.ts";
import type { Discovery } from "../discover/discover.ts";
import { type Plugin, puzzleId } from "../discover/manifest.ts";
import type { Part, SolveOptions } from "../invocation.ts";
import { Cancelled, type Pool } from "../isolate/pool.ts";
import type { Description, Outcome, ParamTexts, Request, Tasks } from "../isolate/protocol.ts";
import { UsageError } from "../usage.ts";
import { type Case, CaseReader } from "./cases.ts";
import { check, markConflicts } from "./check.ts";
import { type Row, failedRow, labelOf } from "./row.ts";

export interface Described {
  readonly plugin: Plugin;
  readonly outcome: Outcome<Description>;
}

export type Choice = Pick<SolveOptions, "input" | "examples" | "part">;

/** Takes selected plugins through loading, reading input, solving and checking. */
export class Session {
  readonly discovery: Discovery;
  readonly compiler: Compiler;
  readonly reader: CaseReader;
  private readonly pool: Pool;

  constructor(discovery: Discovery, pool: Pool, cwd: string) {
    this.discovery = discovery;
    this.compiler = new Compiler(discovery);
    this.reader = new CaseReader(discovery.project.root, cwd);
    this.pool = pool;
  }

  async call<Name extends keyof Tasks>(
    plugin: Plugin,
    task: Name,
    request: Tasks[Name]["request"],
    label = labelOf(plugin),
  ): Promise<Outcome<Tasks[Name]["result"]>> {
    if (plugin.problem) return { failure: { kind: "manifest", message: plugin.problem } };
    const module = await this.compiler.moduleOf(plugin);
    if ("failure" in module) return module;
    return this.pool.call({ task, module: module.value, ...request } as Request<Name>, label);
  }

  /** Loads the plugins. A param applies to each that has it, and one that none has is bad usage. */
  async describe(plugins: readonly Plugin[], params: ParamTexts = {}): Promise<Described[]> {
    const all = await Promise.all(
      plugins.map(async (plugin) => ({ plugin, outcome: await this.call(plugin, "describe", { params }) })),
    );
    for (const { plugin, outcome } of all) {
      if ("failure" in outcome && outcome.failure.kind === "usage")
        throw new UsageError(`${labelOf(plugin)}: ${outcome.failure.message}`);
    }
    const loaded = all.flatMap(({ outcome }) => ("value" in outcome ? [outcome.value] : []));
    const names = new Set(loaded.flatMap((puzzle) => puzzle.params.map(({ name }) => name)));
    const unknown = Object.keys(params).find((name) => !names.has(name));
    if (unknown !== undefined && loaded.length > 0) {
      throw new UsageError(
        `there is no param "${unknown}". The selected puzzles have: ${[...names].join(", ") || "none"}`,
      );
    }
    return all;
  }

  /** A row for each part and input. If the pool closes meanwhile, those that had finished. */
  async solve(described: readonly Described[], choice: Choice, task: "solve" | "bench" = "solve"): Promise<Row[]> {
    const days = new Set(described.map(({ plugin }) => puzzleId(plugin) ?? plugin.name));
    if (choice.input !== undefined && days.size > 1) {
      throw new UsageError(`--input is for one puzzle, so add a selector: ${[...days].slice(0, 10).join(", ")}`);
    }
    const rows = await Promise.all(described.map((one) => this.rowsOf(one, choice, task)));
    return markConflicts(rows.flat());
  }

  async solvePart(plugin: Plugin, input: Case, part: Part, task: "solve" | "bench" = "solve"): Promise<Row> {
    const base = { plugin, case: input, part };
    if ("failure" in input.text) return failedRow(base, input.text.failure);
    const request = { text: input.text.value, params: input.settings.texts, part };
    const outcome = await this.call(plugin, task, request, labelOf(plugin, part));
    return "value" in outcome ? check(base, outcome.value) : failedRow(base, outcome.failure);
  }

  private async rowsOf({ plugin, outcome }: Described, choice: Choice, task: "solve" | "bench"): Promise<Row[]> {
    if ("failure" in outcome) return [failedRow({ plugin }, outcome.failure)];
    const chosen = (parts: readonly Part[]): Part[] => parts.filter((part) => (choice.part ?? part) === part);
    const parts = chosen(outcome.value.parts);
    if (parts.length === 0) return [{ plugin, part: choice.part, status: "unsolved", note: "it has no part 2" }];

    const cases = (await this.reader.casesFor(plugin.day!, outcome.value, choice)).filter(
      (input) => chosen(input.parts).length > 0,
    );
    if (cases.length === 0) {
      return parts.map((part) => ({
        plugin,
        part,
        status: "unsolved",
        note: choice.examples ? "no example" : "no input and no example",
      }));
    }
    const rows = cases.flatMap((input) => [
      ...chosen(input.parts).map((part) => this.solvePart(plugin, input, part, task).catch(unlessCancelled)),
      Promise.resolve(input.store?.problem && failedRow({ plugin, case: input }, input.store.problem)),
    ]);
    return (await Promise.all(rows)).filter((row) => row !== undefined);
  }
}

export function unlessCancelled(error: unknown): undefined {
  if (!(error instanceof Cancelled)) throw error;
}
