import { availableParallelism } from "node:os";
import { entriesOf } from "../host/modules/entry.ts";
import { Pool, type PoolOptions } from "../host/pool.ts";
import type { Code, Loading, Reply, Request, Tasks } from "../host/protocol.ts";
import { type Outcome, UsageError } from "../model/failure.ts";
import type { Plugin } from "../model/plugin.ts";
import type { Description, ParamTexts } from "../model/puzzle.ts";
import { labelOf } from "../model/row.ts";
import { type Discovery, discover } from "../project/discover.ts";
import { select } from "../project/select.ts";
import { CaseReader } from "./cases.ts";

/** Where the puzzles are, which are meant, and how they are run. */
export interface Setting extends PoolOptions {
  readonly selectors: readonly string[];
  readonly plugins?: readonly string[];
  readonly params?: ParamTexts;
  readonly signal: AbortSignal;
  /** Picks, of the selected plugins, those that need to run. */
  readonly narrow?: (plugins: readonly Plugin[]) => readonly Plugin[];
}

export interface Described {
  readonly plugin: Plugin;
  readonly outcome: Outcome<Description>;
}

export const DEFAULT_TIMEOUT = 60;
export const MAX_TIMEOUT = 2_000_000;
export const MAX_JOBS = 256;
export const defaultJobs = (): number => Math.min(availableParallelism(), 4);

/** The one way from selectors to solved parts. `close` leaves no process behind. */
export class Session {
  readonly discovery: Discovery;
  readonly selected: readonly Plugin[];

  readonly reader: CaseReader;
  readonly setting: Setting;
  private readonly pool: Pool;
  private readonly codes = new Map<Plugin, Code>();
  private readonly descriptions = new Map<Plugin, Promise<Described>>();

  constructor(setting: Setting) {
    const { cwd, selectors, signal } = setting;
    signal.throwIfAborted();
    this.setting = setting;
    this.discovery = discover(cwd, setting.plugins);
    const meant = select(this.discovery.plugins, selectors, cwd);
    this.selected = setting.narrow?.(meant) ?? meant;
    this.reader = new CaseReader(this.root, cwd);
    this.pool = new Pool(setting, this.loading, this.selected.length);
    signal.addEventListener("abort", this.close);
  }

  get root(): string {
    return this.discovery.project.root;
  }

  get loading(): Loading {
    return {
      packages: Object.fromEntries(this.discovery.packages.map(({ name, dir }) => [name, dir])),
      isWatched: this.setting.onUse !== undefined,
    };
  }

  readonly close = (): Promise<void> => {
    this.setting.signal.removeEventListener("abort", this.close);
    return this.pool.close();
  };

  async call<Name extends keyof Tasks>(
    plugin: Plugin,
    task: Name,
    request: Tasks[Name]["request"],
    label = labelOf(plugin),
    onReply?: (reply: Reply) => void,
  ): Promise<Outcome<Tasks[Name]["result"]>> {
    if (plugin.problem) return { failure: { kind: "manifest", message: plugin.problem } };
    if (!this.codes.has(plugin)) this.codes.set(plugin, codeOfPlugin(plugin));
    const whole = { task, code: this.codes.get(plugin)!, ...request } as Request<Name>;
    const outcome = await this.pool.call(whole, label, this.selected.indexOf(plugin), onReply);
    if ("failure" in outcome && outcome.failure.kind === "usage")
      throw new UsageError(`${label}: ${outcome.failure.message}`);
    return outcome;
  }

  /** Loads a plugin, once. */
  describe(plugin: Plugin): Promise<Described> {
    if (!this.descriptions.has(plugin)) {
      const call = this.call(plugin, "describe", { params: this.setting.params ?? {} });
      this.descriptions.set(
        plugin,
        call.then((outcome) => ({ plugin, outcome })),
      );
    }
    return this.descriptions.get(plugin)!;
  }

  describeAll(): Promise<Described[]> {
    return Promise.all(this.selected.map((plugin) => this.describe(plugin)));
  }

  /** A param applies to each plugin that has it, and one that none has is bad usage. */
  async checkParams(): Promise<void> {
    const typed = Object.keys(this.setting.params ?? {});
    if (typed.length === 0) return;
    const loaded = (await this.describeAll()).flatMap(({ outcome }) => ("value" in outcome ? [outcome.value] : []));
    const names = new Set(loaded.flatMap((puzzle) => puzzle.params.map(({ name }) => name)));
    const unknown = typed.find((name) => !names.has(name));
    if (unknown === undefined || loaded.length === 0) return;
    throw new UsageError(
      `there is no param "${unknown}". The selected puzzles have: ${[...names].join(", ") || "none"}`,
    );
  }
}

function codeOfPlugin(plugin: Plugin): Code {
  const { member, day } = plugin;
  return member
    ? { entries: [member.file], member: { ...day!, adapter: member.adapter } }
    : { entries: entriesOf(plugin) };
}

export async function withSession<Result>(
  setting: Setting,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const session = new Session(setting);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
