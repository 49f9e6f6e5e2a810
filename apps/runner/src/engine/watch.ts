import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Child } from "../host/child.ts";
import type { Usage } from "../host/protocol.ts";
import { spawnWorker } from "../host/spawn.ts";
import { UsageError } from "../model/failure.ts";
import type { Origin } from "../store/read.ts";
import { Round } from "./round.ts";
import { Session, type Setting, withSession } from "./session.ts";
import { unlessCancelled } from "./solve.ts";
import { Watcher } from "./watcher.ts";

/** A file is missing for a moment while some editors save it, so a failure to load waits this long to be shown. */
const DOUBT_MS = 60;

export interface Watch {
  /** A file beside the day's own inputs that the work reads. */
  readonly input?: Origin;
  /** Runs for each round, in a session that closes when the next change comes. */
  work(session: Session): Promise<void>;
  /** `followsAction` is for a round that should leave what the action printed on the screen. */
  onRound(isFirst: boolean, followsAction: boolean): void;
  /** Gets a function that ends the round at once. The next one starts when the action, if there is one, is over. */
  onStart?(interrupt: (action?: () => Promise<void>) => void): void;
  onError(message: string): void;
}

/** Does the work, and again whenever something that it used changes, until the setting's signal ends it. */
export async function watch(setting: Setting, job: Watch): Promise<void> {
  if (job.input && !("file" in job.input)) throw new UsageError("--watch cannot read stdin again; give --input a file");
  let round: Round | undefined;
  let wake = (): void => {};
  const watcher = new Watcher(
    (paths) => round?.isOutdated(paths) && wake(),
    (message) => job.onError(message),
  );
  const interrupted = once(setting.signal, "abort");
  let { child } = setting;
  let action: (() => Promise<void>) | undefined;
  job.onStart?.((next) => {
    action = next;
    wake();
  });
  try {
    for (let isFirst = true; !setting.signal.aborted; isFirst = false) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const cancel = new AbortController();
      const current = (round = new Round(watcher));
      job.onRound(isFirst, action !== undefined);
      action = undefined;
      const signal = AbortSignal.any([setting.signal, cancel.signal]);
      const onUsage = (usage: Usage): void => current.used(usage);
      const finished = withSession({ ...setting, child, signal, onUsage }, async (session) => {
        await current.follow(session, job.input);
        if (current.hasFailed) await setTimeout(DOUBT_MS);
        await job.work(session);
      }).catch((error) => {
        current.hasFailed = true;
        // A mistake in the command is final. One that an edit brought about may go with the next edit.
        if (error instanceof UsageError && !isFirst) job.onError(error.message);
        else unlessCancelled(error);
      });
      await Promise.race([finished, changed, interrupted]);
      // The next round's process boots while the person types.
      child?.kill();
      child = new Child(spawnWorker(setting.cwd));
      await Promise.race([changed, interrupted]);
      cancel.abort();
      await finished;
      if (!setting.signal.aborted) await (action as (() => Promise<void>) | undefined)?.();
    }
  } finally {
    child?.kill();
    await watcher.close();
  }
}
