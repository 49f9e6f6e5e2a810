// What the rewritten code and its checks agree on.

/** The global through which rewritten code reaches the checks. */
export const CHECKS = "$gridmasChecks";

/** A piece of a source file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A place as one string. The rewrite may run on another thread than the checks, so the code has to carry it. */
export type Site = string;

export const siteOf = ({ file, line, column, length }: Place): Site => `${line}:${column}:${length}:${file}`;

export function placeOf(site: Site): Place {
  const [line, column, length, ...file] = site.split(":");
  return { file: file.join(":"), line: Number(line), column: Number(column), length: Number(length) };
}
