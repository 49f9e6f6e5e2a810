// The process that plugins run in.
import { setImmediate } from "node:timers/promises";
import type { AnyPuzzle } from "@gridmas/core/host";
import type { Outcome } from "../../model/failure.ts";
import type { Reply, Request } from "../protocol.ts";
import { describe } from "./describe.ts";
import { failureOf } from "./failure.ts";
import { loadPuzzle } from "./load.ts";
import { type Signals, solve, start } from "./solve.ts";
import { mapStackTraces } from "./stacks.ts";
import { watchForLeftovers } from "./tidiness.ts";

const PROGRESS_MS = 50;

const channel = process.send!.bind(process);
const send = (reply: Reply): void => void channel(reply);
delete process.send;
const now = performance.now.bind(performance);

let lastProgress = 0;
const signals: Signals = {
  restartClock: () => send({ type: "started" }),
  progress(done, total) {
    if (now() - lastProgress < PROGRESS_MS) return;
    lastProgress = now();
    send({ type: "progress", fraction: done / total });
  },
};

async function perform(puzzle: AnyPuzzle, request: Request): Promise<unknown> {
  if (request.task === "describe") return describe(puzzle, request.params);
  if (request.task === "solve") return solve(puzzle, request, signals);
  if (request.task === "bench") return (await import("./bench.ts")).bench(puzzle, request, signals);
  const { recordFrames } = await import("./record.ts");
  const { input, context } = await start(puzzle, request, signals);
  return recordFrames(puzzle.visualize!(input, context), request.frame);
}

let current: Request | undefined;
const isTidy = watchForLeftovers();

function finish(request: Request, outcome: Outcome<unknown>, reusable: boolean): void {
  if (current !== request) return;
  current = undefined;
  send({ type: "finished", outcome, reusable });
}

process.on("message", (request: Request) => {
  current = request;
  signals.restartClock();
  lastProgress = now();
  void loadPuzzle(request.module, request.task !== "describe")
    .then((puzzle) => perform(puzzle, request))
    .then(
      (value) => ({ value }),
      (error) => ({ failure: failureOf(error, request) }),
    )
    .then(async (outcome) => {
      // One more turn, so that a promise that the plugin dropped rejects during its own task.
      await setImmediate();
      finish(request, outcome, isTidy());
    });
});

process.on("disconnect", () => process.exit());

process.on("uncaughtException", (error) => {
  if (current) finish(current, { failure: failureOf(error, current) }, false);
  else process.exit(1);
});

// Printing waits for the runner to read, so nothing is lost when this process is killed, and nothing piles up.
for (const stream of [process.stdout, process.stderr]) {
  (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
}
mapStackTraces();

// The first import starts Node's module loader, which is better done now, while the runner is still busy.
void import("node:fs").finally(() => send({ type: "ready" }));
