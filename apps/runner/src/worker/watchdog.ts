import { Worker } from "node:worker_threads";

/** Ends this process when the runner is gone. That takes a thread, since a plugin may never yield the main one. */
export function endWithParent(): void {
  const watch = `setInterval(() => {
    try { process.kill(${process.ppid}, 0); if (process.ppid === ${process.ppid}) return; } catch {}
    process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
  }, 200)`;
  new Worker(watch, { eval: true, execArgv: [], env: {}, stdout: true, stderr: true }).unref();
}
