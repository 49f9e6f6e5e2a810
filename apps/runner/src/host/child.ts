import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { Outcome } from "../model/failure.ts";
import { withoutToken } from "../model/token.ts";
import { RUNNER_DIR } from "../project/home.ts";
import { guard } from "./guard.ts";
import type { Reply, Request } from "./protocol.ts";

/** A plugin's own processes go with it, since it leads a process group. Windows has none. */
const HAS_GROUPS = process.platform !== "win32";
/** Where V8's last words begin. They are replaced by one line. */
const CRASH_REPORT = /\n?<--- Last few GCs --->|FATAL ERROR: |\n?#\n# Fatal /;

/** A task that is over sooner is not worth the start of a guard. */
const GUARD_AFTER_MS = 100;

const living = new Set<Child>();
process.on("exit", () => living.forEach((child) => child.kill()));

export interface CallOptions {
  readonly timeoutSeconds: number;
  readonly onProgress: (fraction: number) => void;
}

/** One process that runs plugins, a task at a time. */
export class Child {
  /** Whether it can take another task. */
  isUsable = true;
  isUnused = true;
  /** Settles when it is ready for a task, or has failed to start. */
  readonly booted: Promise<void>;
  private ending: string | undefined;
  /** Gets what plugins print. */
  onOutput: (text: string) => void = () => {};
  private dismissGuard: (() => void) | undefined;
  private readonly process: ChildProcess;
  private crashReport = "";
  private onReply: (reply: Reply) => void = () => {};
  private onEnd: (how: string) => void = () => {};

  constructor(cwd: string) {
    this.process = fork(join(RUNNER_DIR, "dist", "worker.cjs"), {
      cwd,
      env: withoutToken(process.env),
      execArgv: process.execArgv.filter((flag) => /^--(max[-_]|stack[-_]size)/.test(flag)),
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
      detached: HAS_GROUPS,
    });
    living.add(this);
    this.process.stdout?.setEncoding("utf8").on("data", (text: string) => this.onOutput(text));
    this.process.stderr?.setEncoding("utf8").on("data", (text: string) => {
      const found = this.crashReport ? 0 : text.search(CRASH_REPORT);
      if (found !== 0) this.onOutput(found === -1 ? text : text.slice(0, found));
      if (found !== -1) this.crashReport += text.slice(found);
    });
    this.process.on("message", (reply) => this.onReply(reply as Reply));
    this.process.on("error", (error) => this.onEnd((this.ending = `its process failed: ${error.message}`)));
    this.process.on("exit", () => this.kill());
    this.process.on("close", (code, signal) => this.onEnd((this.ending ??= this.howItEnded(code, signal))));
    this.booted = new Promise((resolve) => (this.onReply = this.onEnd = () => resolve()));
  }

  call(request: Request, { timeoutSeconds, onProgress }: CallOptions): Promise<Outcome<unknown>> {
    this.isUnused = false;
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      const guardTimer = setTimeout(() => this.isUsable && (this.dismissGuard ??= guard(this.target)), GUARD_AFTER_MS);
      const finish = (outcome: Outcome<unknown>, isReusable: boolean): void => {
        clearTimeout(timer);
        clearTimeout(guardTimer);
        this.onReply = this.onEnd = () => {};
        if (!isReusable) this.kill();
        resolve(outcome);
      };
      const timedOut = (): void =>
        finish(
          { failure: { kind: "timeout", message: `it did not finish in ${timeoutSeconds} s; --timeout allows more` } },
          false,
        );

      this.onEnd = (message) =>
        finish({ failure: { kind: request.task === "describe" ? "load" : "plugin", message } }, false);
      this.onReply = (reply) => {
        if (reply.type === "started") timer = timer?.refresh() ?? setTimeout(timedOut, timeoutSeconds * 1000);
        else if (reply.type === "progress") onProgress(reply.fraction);
        else if (reply.type === "finished") finish(reply.outcome, reply.reusable);
      };
      if (this.ending) this.onEnd(this.ending);
      // If it cannot be sent, the process is ending, and `onEnd` will say how.
      else this.process.send(request, () => {});
    });
  }

  kill(): void {
    this.isUsable = false;
    if (!living.delete(this) || this.process.pid === undefined) return;
    try {
      this.dismissGuard?.();
      process.kill(this.target, "SIGKILL");
    } catch {
      // It has gone already.
    }
    // A process that left the group could hold these open for ever.
    setTimeout(() => [this.process.stdout, this.process.stderr].forEach((pipe) => pipe?.destroy()), 250).unref();
  }

  private get target(): number {
    return HAS_GROUPS ? -this.process.pid! : this.process.pid!;
  }

  private howItEnded(code: number | null, signal: string | null): string {
    if (/out of memory|allocation failed|invalid (array|table) (length|size)|invalid size/i.test(this.crashReport)) {
      return "it ran out of memory";
    }
    if (signal === "SIGKILL") return "its process was killed, perhaps for lack of memory";
    return signal ? `its process crashed (${signal})` : `it ended its process (process.exit) with code ${code}`;
  }
}
