import { InputError } from "../errors.ts";
import { normalise } from "./decode.ts";
import { Pattern, parseLines } from "./pattern.ts";
import { errorAt, locateError } from "./position.ts";
import { blocks } from "./split.ts";

/** Reads one block: a pattern for each of its lines, or a function for all its text. */
export type BlockReader<Value = unknown> = Pattern<Value> | ((block: string) => Value);

/** What a `BlockReader` gives. */
export type BlockValue<Reader> =
  Reader extends Pattern<infer Line> ? Line[] : Reader extends (block: string) => infer Value ? Value : never;

/**
 * Exactly as many blocks as there are readers, as a tuple.
 * @example const [rules, updates] = parseBlocks(text, pattern`${integer}|${integer}`, separated(integer, ","));
 */
export function parseBlocks<const Readers extends readonly BlockReader[]>(
  source: string,
  ...readers: Readers
): { -readonly [Index in keyof Readers]: BlockValue<Readers[Index]> } {
  const text = normalise(source);
  const found = blocksOf(text);
  if (found.length !== readers.length) {
    const message = `expected ${readers.length} blocks with a blank line between them, found ${found.length}`;
    throw errorAt(text, found[readers.length]?.start ?? text.length, message);
  }
  return found.map(({ start, end }, index) => readPiece(text, start, end, readers[index]!)) as never;
}

/**
 * Blocks that each open with a header line: for each, the header's value and the rest's.
 * @example parseSections(text, pattern`Tile ${integer}:`, (body) => parseGrid(body, "#."))
 */
export function parseSections<Header, Reader extends BlockReader>(
  source: string,
  header: Pattern<Header>,
  body: Reader,
): [header: Header, body: BlockValue<Reader>][] {
  const text = normalise(source);
  if (text === "") throw new InputError("the input is empty");
  return blocksOf(text).map(({ start, end }) => {
    const lineEnd = text.indexOf("\n", start);
    const split = lineEnd === -1 ? end : lineEnd;
    const value = readPiece(text, start, split, (line) => header.parse(line)) as Header;
    const isBare = split === end && typeof body !== "function";
    return [value, (isBare ? [] : readPiece(text, Math.min(split + 1, end), end, body)) as BlockValue<Reader>];
  });
}

function blocksOf(text: string): { start: number; end: number }[] {
  let end = 0;
  return blocks(text).map((block) => {
    const start = text.indexOf(block, end);
    end = start + block.length;
    return { start, end };
  });
}

/** An error gets its place in the whole text, even if the same block comes twice. */
function readPiece(text: string, start: number, end: number, reader: BlockReader): unknown {
  const piece = text.slice(start, end);
  try {
    return typeof reader === "function" ? reader(piece) : parseLines(piece, reader);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { line = 1, column } = locateError(error, piece);
    const placed = new InputError(error.message, { line: errorAt(text, start, "").line! + line - 1, column });
    throw Object.assign(placed, { fragment: text });
  }
}
