import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { expect } from "vitest";
import { eventually } from "./project.ts";

/** The `script` of util-linux lends a command a pseudo-terminal. On Linux in CI, the tests run and fail without it. */
export const hasTerminal =
  (process.env.CI === "true" && process.platform === "linux") ||
  spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;

/** Starts the command in a pseudo-terminal. Its end fails unless the terminal is left as it was found. */
export function inTerminal(project, args, { env, columns = 100, rows = 30 } = {}) {
  const command = [process.execPath, project.command, ...args].map(quoted).join(" ");
  const line = `trap : INT; stty cols ${columns} rows ${rows}; stty -g; ${command}; echo "exit $?"; stty -g`;
  const running = project.start([], {
    program: ["script", "--quiet", "--command", line, "/dev/null"],
    env: { TERM: "xterm-256color", SHELL: "/bin/sh", ...env },
    stdin: null,
  });
  let seen = 0;
  const fresh = () => stripVTControlCharacters(running.stdout.slice(seen)).replaceAll("\r", "");
  return {
    running,
    /** Presses keys or makes a change, and gives what is shown from then until it matches. */
    async after(action, expected) {
      if (action !== "") seen = running.stdout.length;
      if (typeof action === "function") action();
      else running.child.stdin.write(action);
      await eventually(() => expect(fresh()).toMatch(expected));
      return fresh();
    },
    async end(keys = "") {
      running.child.stdin.write(keys);
      const { stdout } = await running.ended;
      const lines = stdout.trim().split("\r\n");
      expect(lines.at(-1), "the terminal's settings").toBe(lines[0]);
      const isOn = (mode) => stdout.lastIndexOf(`\u001b[?${mode}h`) - stdout.lastIndexOf(`\u001b[?${mode}l`);
      expect([isOn(25) >= 0, isOn(1049) <= 0], "the cursor, and the usual screen").toEqual([true, true]);
      return Number(/exit (\d+)/.exec(lines.at(-2))[1]);
    },
  };
}
