// The code that the real input runs, and no example does.
import { Sources } from "../../host/modules/sources.ts";
import { SourceMaps } from "../../host/modules/stacks.ts";
import type { Loading } from "../../host/protocol.ts";
import type { Coverage } from "../../host/why/notes.ts";
import { isOwn } from "../../host/why/own.ts";
import type { Finding } from "./finding.ts";

const MOST_FINDINGS = 4;
/** What V8 counts in with a branch, though it does nothing. */
const FILLER = /(?:[\s{}();,:?|&]|else\b|\/\/.*|\/\*[^]*?\*\/)*/y;

type Ranges = Coverage["ranges"];

/** A piece of a script, whose types have been stripped. */
interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly count: number;
}

/** The largest few, in the order of the source. */
export function untested(loading: Loading, real: readonly Coverage[], examples: readonly Coverage[][]): Finding[] {
  const sources = new Sources(loading);
  const maps = new SourceMaps(sources);
  const largest = real
    .filter(({ file }) => isOwn(file))
    .flatMap(({ file, ranges }) => {
      const tried = examples.map((scripts) => scripts.find((script) => script.file === file)?.ranges ?? []);
      return untestedStretches(sources.source(file).code, ranges, tried).map((stretch) => ({ file, ...stretch }));
    })
    .toSorted((a, b) => b.end - b.start - (a.end - a.start))
    .slice(0, MOST_FINDINGS)
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.start - b.start);

  return largest.flatMap(({ file, start, end, count }) => {
    const { code, map } = sources.source(file);
    const inSource = (offset: number): { line: number; column: number } | undefined => {
      const before = code.slice(0, offset).split("\n");
      const [line, column] = [before.length - 1, before.at(-1)!.length];
      return map ? maps.find(file, line, column) : { line, column };
    };
    // A map knows only where words start, so the first line is measured to its last word.
    const firstLine = code.slice(start, end).split("\n", 1)[0]!.trimEnd();
    const lastWord = Math.max(firstLine.search(/\w+\W*$/), 0);
    const [first, last] = [inSource(start), inSource(start + lastWord)];
    if (!first) return [];
    const length = firstLine.length + (last?.line === first.line ? last.column - first.column - lastWord : 0);
    const place = { file, line: first.line + 1, column: first.column + 1, length };
    return { kind: "untested", message: "no example runs this code", ...place, count };
  });
}

/** One for each piece that no example enters, from where the real input first does. */
function untestedStretches(code: string, real: Ranges, examples: readonly Ranges[]): Stretch[] {
  const counts = countsByOffset(code, real);
  const tried = examples.map((ranges) => countsByOffset(code, ranges));
  const isTried = (offset: number): boolean => tried.some((example) => example[offset]! > 0);
  const isNew = (offset: number): boolean => counts[offset]! > 0 && !isTried(offset);
  const stretches: Stretch[] = [];
  for (let start = 0; start < code.length; start++) {
    if (!isNew(start)) continue;
    FILLER.lastIndex = start;
    start += FILLER.exec(code)![0].length;
    if (!isNew(start)) continue;
    let end = start;
    while (end < code.length && !isTried(end)) end++;
    stretches.push({ start, end, count: counts[start]! });
    start = end;
  }
  return stretches;
}

/** The loader may put a statement before CommonJS, so the code is taken to be the end of what ran. */
function countsByOffset(code: string, ranges: Ranges): Float64Array {
  const outerFirst = ranges.toSorted((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset);
  const counts = new Float64Array(Math.max(code.length, outerFirst[0]?.endOffset ?? 0));
  for (const { startOffset, endOffset, count } of outerFirst) counts.fill(count, startOffset, endOffset);
  return counts.subarray(counts.length - code.length);
}
