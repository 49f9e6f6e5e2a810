import { existsSync, readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath } from "node:url";

const maps = new Map<string, SourceMap | undefined>();

function mapOf(url: string): SourceMap | undefined {
  const file = `${fileURLToPath(url)}.map`;
  if (!maps.has(url))
    maps.set(
      url,
      existsSync(file) ? new SourceMap(JSON.parse(readFileSync(file, "utf8")) as SourceMapPayload) : undefined,
    );
  return maps.get(url);
}

function inSource(frame: string): string {
  return frame.replace(/(file:[^?\s]+)(?:\?\d+)?:(\d+):(\d+)/, (whole, url: string, line: string, column: string) => {
    try {
      const entry = mapOf(url)?.findEntry(Number(line) - 1, Number(column) - 1);
      if (!entry || !("originalSource" in entry)) return whole;
      return `${fileURLToPath(new URL(entry.originalSource, url))}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
    } catch {
      return whole;
    }
  });
}

/** Makes stack traces point at the source. Node's own flag for this reads every map at load, even if nothing throws. */
export function mapStackTraces(): void {
  Error.prepareStackTrace = (error, frames) =>
    // oxlint-disable-next-line typescript/no-base-to-string -- a call site has its own toString
    [Error.prototype.toString.call(error), ...frames.map((frame) => `    at ${inSource(String(frame))}`)].join("\n");
}
