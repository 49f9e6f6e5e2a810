// Preloaded into the command. Half of an answers file is written, and then DISK_FAULT happens: `full` or `killed`.
const fs = require("node:fs");
const { writeSync } = fs;

fs.writeSync = (file, content, ...rest) => {
  if (typeof content !== "string" || !content.includes('"sha256"')) return writeSync(file, content, ...rest);
  writeSync(file, content.slice(0, content.length / 2));
  if (process.env.DISK_FAULT === "killed") process.kill(process.pid, "SIGKILL");
  throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
};
