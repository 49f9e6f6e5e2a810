// The file of `--out`.
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import writeAtomically from "write-file-atomic";
import { UsageError } from "../../model/failure.ts";
import { ancestors } from "../../model/paths.ts";
import type { Case } from "../../model/row.ts";

/** A slip such as `--out input.txt` must not cost an input or an example, or a copy of one that a script reads. */
export function checkReplaceable(file: string, root: string, cases: readonly Case[]): void {
  if (!existsSync(file)) return;
  const [store, content] = [join(root, "inputs"), readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim()];
  const real = realpathSync.native(file);
  const isStored = existsSync(store) && ancestors(real).includes(realpathSync.native(store));
  const isUsed = cases.some(
    (used) =>
      (used.file !== undefined && existsSync(used.file) && realpathSync.native(used.file) === real) ||
      ("value" in used.text && used.source !== "example" && used.text.value.trim() === content),
  );
  if (isStored || isUsed) throw new UsageError(`--out ${file}: that is an input or an example, so it was left alone`);
}

export function writeInput(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeAtomically.sync(file, `${text}\n`);
}
