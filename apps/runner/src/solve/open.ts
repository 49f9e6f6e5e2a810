import type { Plugin } from "../discover/manifest.ts";
import type { Invocation, SolveOptions } from "../invocation.ts";
import { Pool } from "../isolate/pool.ts";
import { StatusLine } from "../report/status-line.ts";
import type { Session } from "./session.ts";

export const startPool = ({ cwd, options }: Invocation<SolveOptions>): Pool =>
  new Pool({ cwd, size: options.jobs ?? 1, timeoutSeconds: options.timeout, observer: new StatusLine() });

/** Discovers and selects plugins, lets `work` run them, and leaves no process behind. */
export async function withSession<Result>(
  invocation: Invocation<SolveOptions>,
  work: (session: Session, selected: Plugin[]) => Promise<Result>,
  pool: Pool = startPool(invocation),
): Promise<Result> {
  const { cwd, selectors, options, signal } = invocation;
  const close = (): void => pool.close();
  signal.addEventListener("abort", close);
  try {
    // Loaded only now, while the pool's first process boots.
    const [{ discover }, { select }, { Session }] = await Promise.all([
      import("../discover/discover.ts"),
      import("../discover/select.ts"),
      import("./session.ts"),
    ]);
    if (signal.aborted) close();
    const discovery = discover(cwd, options.plugin);
    return await work(new Session(discovery, pool, cwd), select(discovery.plugins, selectors, cwd));
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}
