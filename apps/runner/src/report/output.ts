import { styleText } from "node:util";

export type Style = "red" | "green" | "yellow" | "dim" | "bold";

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" && FORCE_COLOR !== "false" : stream.isTTY && TERM !== "dumb";
}

export const paint = (style: Style | undefined, text: string, stream: NodeJS.WriteStream = process.stdout): string =>
  style && text && hasColour(stream) ? styleText(style, text, { validateStream: false }) : text;

/** Text from anywhere, made safe for a terminal: control characters, and those that hide or reorder text, show. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 32 ? String.fromCharCode(0x2400 + code) : `\\u${code.toString(16).padStart(4, "0")}`;
  });

export const visibleLines = (text: string): string => text.split("\n").map(visible).join("\n");

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** For the person, and not for a program that reads stdout. */
export const printAside = (text: string): void => void process.stderr.write(`${text}\n`);

/** Stays on its line, for the person to answer. */
export const printPrompt = (text: string): void => void process.stderr.write(text);

export const printError = (message: string): void =>
  printAside(`${paint("red", "error:", process.stderr)} ${visibleLines(message)}`);

export const printJson = (document: object): void => print(JSON.stringify({ version: 1, ...document }, null, 2));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  const [value, unit] = ms < 0.9995 ? [ms * 1000, "µs"] : ms < 999.5 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${value.toFixed(value < 9.95 ? 1 : 0)} ${unit}`;
}
