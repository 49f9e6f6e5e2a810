import { InputError, type Position } from "../errors.ts";

function positionAt(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}

/** An error that points at `text[offset]`. */
export function errorAt(text: string, offset: number, message: string): InputError {
  const error = new InputError(message, positionAt(text, offset));
  error.fragment = text;
  return error;
}

/**
 * Where an error lies in the whole input. A helper that was given one line or block counts from the start of that
 * piece, so this finds the piece. The position is empty when the piece is not in the input, or is there twice.
 */
export function locateError(error: InputError, input: string): Position {
  const { line, column, fragment } = error;
  if (fragment === undefined || fragment === input || line === undefined) return { line, column };
  const isWholeLines = `\n${input}\n`.includes(`\n${fragment}\n`);
  const [whole, piece] = isWholeLines ? [`\n${input}\n`, `\n${fragment}\n`] : [input, fragment];
  const offset = whole.indexOf(piece);
  if (offset === -1) {
    const keepsLines = positionAt(fragment, fragment.length).line === positionAt(input, input.length).line;
    return keepsLines ? { line } : {};
  }
  const start = positionAt(input, offset);
  const last = whole.lastIndexOf(piece);
  if (last !== offset) return positionAt(input, last).line === start.line ? { line: start.line + line - 1 } : {};
  return { line: start.line + line - 1, column: line === 1 ? start.column + (column ?? 1) - 1 : column };
}
