import { UsageError } from "../../model/failure.ts";

/**
 * pnpm's lockfile with one more package in it. Offline, pnpm cannot write this entry itself. It goes in as text, in
 * order, so that every other line stays as pnpm wrote it. `coreLink` is the path from the package to core.
 */
export function withImporter(lockfile: string, folder: string, coreLink: string | undefined): string {
  const lineEnd = lockfile.includes("\r\n") ? "\r\n" : "\n";
  const lines = lockfile.split(lineEnd);
  // The workspace's own importers are in the last document.
  const start = lines.lastIndexOf("importers:") + 1;
  if (start === 0) throw new UsageError("pnpm-lock.yaml has no importers; run `pnpm install` first");
  const importerOn = (line: string): string | undefined => /^ {2}(\S.*?):( \{\})?$/.exec(line)?.[1];
  const skip = (from: number, isOver: (importer: string) => boolean): number => {
    let at = from;
    while (at < lines.length && !/^\S/.test(lines[at]!) && !isOver(importerOn(lines[at]!) ?? "")) at++;
    return at;
  };

  const at = skip(start, (importer) => importer >= folder);
  // A day that was deleted by hand leaves its entry behind.
  const end = importerOn(lines[at] ?? "") === folder ? skip(at + 1, (importer) => importer !== "") : at;
  const entry = coreLink
    ? [
        `  ${folder}:`,
        "    dependencies:",
        "      '@gridmas/core':",
        "        specifier: workspace:^",
        `        version: link:${coreLink}`,
      ]
    : [`  ${folder}: {}`];
  return lines.toSpliced(at, end - at, ...entry, "").join(lineEnd);
}
