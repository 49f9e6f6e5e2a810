// Runs turbo, which starts `pnpm` from the PATH. Under npm 12, which runs no install script, what lies there is a
// placeholder that only a shell can run. So the folder of the real one goes first.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter, dirname } from "node:path";
import { callerCommand } from "./package-manager.js";

const [program, script] = callerCommand();
if (!script) process.env.PATH = dirname(program) + delimiter + process.env.PATH;
const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
process.exitCode = spawnSync(process.execPath, [turbo, ...process.argv.slice(2)], { stdio: "inherit" }).status ?? 1;
