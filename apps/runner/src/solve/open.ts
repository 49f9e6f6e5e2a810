import { discover } from "../discover/discover.ts";
import type { Plugin } from "../discover/manifest.ts";
import { select } from "../discover/select.ts";
import type { Invocation, SolveOptions } from "../invocation.ts";
import type { Child } from "../isolate/child.ts";
import { Pool } from "../isolate/pool.ts";
import { StatusLine } from "../report/status-line.ts";
import { Session } from "./session.ts";

export const startPool = ({ cwd, options }: Invocation<SolveOptions>, first?: Child): Pool =>
  new Pool({ cwd, size: options.jobs ?? 1, timeoutSeconds: options.timeout, observer: new StatusLine() }, first);

/** Discovers and selects plugins, lets `work` run them, and leaves no process behind. */
export async function withSession<Result>(
  invocation: Invocation<SolveOptions>,
  work: (session: Session, selected: Plugin[]) => Promise<Result>,
  pool: Pool = startPool(invocation, invocation.child),
): Promise<Result> {
  const { cwd, selectors, options, signal } = invocation;
  const close = (): void => pool.close();
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    const discovery = discover(cwd, options.plugin);
    return await work(new Session(discovery, pool, cwd), select(discovery.plugins, selectors, cwd));
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}
