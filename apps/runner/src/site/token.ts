import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeText } from "@gridmas/core/host";
import { UsageError } from "../model/failure.ts";
import { TOKEN_FILES, TOKEN_VARIABLES } from "../model/token.ts";

export interface Token {
  readonly value: string;
  /** Where it came from, and which other tokens that hid. */
  readonly origin: string;
}

const cleaned = (pasted: string): string =>
  pasted
    .trim()
    .replace(/^(cookie:\s*)?session=/i, "")
    .replace(/^["']|["']?;?$/g, "");

export function findToken(): Token {
  const files = TOKEN_FILES.map((path) => join(homedir(), ...path));
  const [first, ...others] = [
    ...TOKEN_VARIABLES.map((name) => ({ place: name, value: cleaned(process.env[name] ?? "") })),
    ...files.map((file) => ({ place: file, value: existsSync(file) ? cleaned(decodeText(readFileSync(file))) : "" })),
  ].filter(({ value }) => value !== "");

  if (!first) {
    throw new UsageError(
      `there is no token for the site. Copy your browser's "session" cookie into one of:\n  ${[...TOKEN_VARIABLES, ...files].join("\n  ")}`,
    );
  }
  if (!/^[\w-]+$/.test(first.value))
    throw new UsageError(`the token in ${first.place} is malformed: expected the value of the "session" cookie alone`);
  const hidden = others.filter(({ value }) => value !== first.value).map(({ place }) => place);
  return {
    value: first.value,
    origin: hidden.length > 0 ? `${first.place} (which hides another in ${hidden.join(" and ")})` : first.place,
  };
}
