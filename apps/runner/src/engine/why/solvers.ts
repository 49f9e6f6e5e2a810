// A day or another program, as something that can be asked for one part's answer on one text after another.
import { parseArgsStringToArgv } from "string-argv";
import { type Printed, runScript } from "../../host/scripts/run.ts";
import type { Outcome } from "../../model/failure.ts";
import type { Question } from "../check.ts";
import { Session, type SessionOptions } from "../session.ts";
import { unlessCancelled } from "../solve.ts";

export interface Solver {
  readonly name: string;
  /** Gives up after `limit` seconds. */
  solve(text: string, limit: number): Promise<Outcome<string | undefined>>;
  close?(): Promise<void>;
}

export function daySolver(options: SessionOptions, { plugin, part, case: input }: Question): Solver {
  // The session reads its time limit anew for each task, and does not count the start of a process against it.
  const own = { ...options, child: undefined, observer: { output: () => {} } };
  let session: Session | undefined;
  return {
    name: plugin.name,
    async solve(text, limit) {
      own.timeout = limit;
      session ??= new Session(own);
      const request = { text, part, params: input.settings.texts };
      const outcome = await session.call(plugin, "solve", request).catch(unlessCancelled);
      if (!outcome) return { failure: { kind: "timeout", message: "it was stopped" } };
      return "value" in outcome ? { value: outcome.value.answer } : outcome;
    },
    close: async () => session?.close(),
  };
}

/** Runs the command of `--against` where it was typed. */
export const runCommand = (
  { cwd, signal }: SessionOptions,
  command: string,
  text: string,
  timeout: number,
): Promise<Outcome<Printed>> =>
  runScript({ command: parseArgsStringToArgv(command), cwd }, `${text}\n`, { timeout, signal });

/** `place` is where the answer stands among those that the command prints. */
export const commandSolver = (options: SessionOptions, command: string, place: 1 | 2): Solver => ({
  name: command,
  async solve(text, limit) {
    const outcome = await runCommand(options, command, text, limit);
    return "value" in outcome ? { value: outcome.value.answers[place] } : outcome;
  },
});
