/** One line of a text, counting from 1, without splitting all of it. */
export function lineAt(text: string, line: number | undefined): string | undefined {
  if (line === undefined || !(line >= 1)) return undefined;
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0) return undefined;
  }
  const end = text.indexOf("\n", start);
  return text.slice(start, end === -1 ? undefined : end);
}
