import { type Key, emitKeypressEvents } from "node:readline";
import { isTerminal } from "./report/status-line.ts";

export const hasKeys = (): boolean => process.stdin.isTTY && isTerminal(process.stdout);

/** Passes on each key's name as it is pressed. Gives a function that leaves the terminal as it was found. */
export function listenForKeys(onKey: (name: string) => void): () => void {
  const { stdin } = process;
  const takeOver = (): void => void stdin.setRawMode(true);
  const hear = (text: string | undefined, { name, ctrl }: Key): void => {
    // The terminal no longer turns these into signals itself.
    if (ctrl && name === "z") stdin.setRawMode(false);
    if (ctrl && (name === "c" || name === "z"))
      process.kill(name === "z" ? 0 : process.pid, name === "z" ? "SIGTSTP" : "SIGINT");
    else onKey(ctrl ? (name === "d" ? "q" : "") : (name ?? text ?? ""));
  };
  emitKeypressEvents(stdin);
  takeOver();
  stdin.on("keypress", hear).resume();
  process.on("SIGCONT", takeOver);
  return () => {
    process.off("SIGCONT", takeOver);
    stdin.off("keypress", hear).setRawMode(false).pause();
  };
}
