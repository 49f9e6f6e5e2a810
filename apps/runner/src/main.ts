import { constants } from "node:os";
import { runCommandLine } from "./cli.ts";
import { printError } from "./report/output.ts";
import { UsageError } from "./usage.ts";

/** How long a command has to wind up after a signal. */
const GRACE_MS = 500;

const interruption = new AbortController();
let signalCode: number | undefined;

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    signalCode = 128 + constants.signals[signal];
    interruption.abort();
    setTimeout(() => process.exit(signalCode), GRACE_MS).unref();
  });
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") {
      if (stream === process.stdout) interruption.abort();
      return;
    }
    if (stream === process.stdout) printError(`cannot write the output: ${error.message}`);
    process.exit(2);
  });
}

try {
  const code = await runCommandLine(process.argv.slice(2), interruption.signal);
  process.exitCode = signalCode ?? code;
} catch (error) {
  const isSystemError = error instanceof Error && "syscall" in error;
  if (!interruption.signal.aborted) {
    if (!(error instanceof UsageError || isSystemError)) throw error;
    printError(error.message);
  }
  process.exitCode = signalCode ?? 2;
}
