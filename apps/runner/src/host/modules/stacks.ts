import { existsSync, readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath } from "node:url";
import { decodeText } from "@gridmas/core/host";

/** Source maps as JSON, by the name of their script. One is parsed only when a place in it is asked for. */
export class SourceMaps {
  readonly texts: Map<string, string> = new Map();
  private readonly parsed = new Map<string, SourceMap>();

  /** Where a place in a script is in its source. Lines and columns count from 0. */
  find(name: string, line: number, column: number): { url: string; line: number; column: number } | undefined {
    const text = this.texts.get(name);
    if (text === undefined) return undefined;
    if (!this.parsed.has(name)) this.parsed.set(name, new SourceMap(JSON.parse(text) as SourceMapPayload));
    const entry = this.parsed.get(name)!.findEntry(line, column);
    if (!("originalSource" in entry)) return undefined;
    return { url: entry.originalSource, line: entry.originalLine, column: entry.originalColumn };
  }
}

const maps = new SourceMaps();
let onMap: ((name: string, map: string) => void) | undefined;

export function noteSourceMap(name: string, map: string): void {
  maps.texts.set(name, map);
  onMap?.(name, map);
}

export const followSourceMaps = (listener: NonNullable<typeof onMap>): void => void (onMap = listener);

/** The comment that gives a debugger the map, with the sources in it. */
export function inlineSourceMap(map: string): string {
  const payload = JSON.parse(map) as SourceMapPayload;
  const contentOf = (url: string): string => (existsSync(new URL(url)) ? decodeText(readFileSync(new URL(url))) : "");
  const whole = JSON.stringify({ ...payload, sourcesContent: payload.sources.map(contentOf) });
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(whole).toString("base64")}`;
}

function inSource(frame: NodeJS.CallSite): string {
  // oxlint-disable-next-line typescript/no-base-to-string -- a call site has its own toString
  const text = String(frame);
  const [name, line, column] = [frame.getFileName() ?? "", frame.getLineNumber() ?? 1, frame.getColumnNumber() ?? 1];
  const place = maps.find(name, line - 1, column - 1);
  if (!place) return text;
  return text.replace(
    `${name}:${line}:${column}`,
    () => `${fileURLToPath(place.url)}:${place.line + 1}:${place.column + 1}`,
  );
}

/** Makes stack traces point at the source. Node's own flag for this reads every map at load, even if nothing throws. */
export function mapStackTraces(): void {
  Error.prepareStackTrace = (error, frames) =>
    [Error.prototype.toString.call(error), ...frames.map((frame) => `    at ${inSource(frame)}`)].join("\n");
}
