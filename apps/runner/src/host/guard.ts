import { spawn } from "node:child_process";

/**
 * Starts a process that kills `target` once the runner is gone. A runner that is killed outright can do nothing, and a
 * plugin in an endless loop would never notice. Gives a function that dismisses the guard.
 */
export function guard(target: number): () => void {
  const script = `process.stdin.resume().on("close", () => process.kill(${target}, "SIGKILL"))`;
  const watcher = spawn(process.execPath, ["-e", script], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
    detached: true,
  });
  // Without a guard, a run is as right as with one.
  watcher.on("error", () => {});
  return () => watcher.kill("SIGKILL");
}
