import { once } from "node:events";
import type { Invocation, SolveOptions } from "../invocation.ts";
import { printError } from "../report/output.ts";
import { startPool } from "../solve/open.ts";
import { unlessCancelled } from "../solve/session.ts";
import { UsageError } from "../usage.ts";
import { Round } from "../watch/round.ts";
import { Watcher } from "../watch/watcher.ts";

/** Runs a round, and starts another whenever something that it used changes. Ends on Ctrl-C. */
export async function watch(invocation: Invocation<SolveOptions>): Promise<number> {
  if (invocation.options.input === "-") throw new UsageError("--watch cannot read stdin again; give --input a file");
  let round: Round | undefined;
  let wake = (): void => {};
  const watcher = new Watcher((paths) => {
    if (round?.isOutdated(paths)) wake();
  });
  const interrupted = once(invocation.signal, "abort");
  let pool = startPool(invocation, invocation.child);

  try {
    for (let isFirst = true; !invocation.signal.aborted; isFirst = false) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const current = (round = new Round(invocation, watcher));
      const finished = current.run(pool, isFirst).catch((error) => {
        // A mistake in the command is final. One that an edit brought about may go with the next edit.
        if (error instanceof UsageError && !isFirst) printError(error.message);
        else unlessCancelled(error);
      });
      await Promise.race([finished, changed, interrupted]);
      // The next round's process boots while the person types.
      pool = startPool(invocation);
      await Promise.race([changed, interrupted]);
      current.cancel();
      await finished;
    }
  } finally {
    pool.close();
    await watcher.close();
  }
  return 0;
}
