// Two solutions may well disagree on nonsense, and that would explain nothing. So shrinking keeps to the format that the
// whole input shows.
import { groupBy } from "../../model/values.ts";
import { type Block, countsOf, edgeOf, isNumber, piecesOf } from "./layout.ts";

/** It takes this many alike to make a rule. */
const RULE = 3;

export class Format {
  /** The commonest, which may stand between the items of a list. */
  readonly separators: readonly string[];
  readonly leastNumber: bigint;
  /** What a grid's cells can be blanked to. */
  readonly blank: string;
  private readonly original: readonly Block[];
  /** Keywords, and the usual separators. */
  private readonly fixed: ReadonlySet<string>;
  /** Separators that each line has one of, such as the colon of `190: 10 19`. */
  private readonly dividers: readonly string[];
  private readonly hasNumbers: boolean;
  private readonly hasEvenWords: boolean;
  private readonly hasRepeats: boolean;
  private readonly joints: ReadonlySet<string>;
  private readonly fixedLayouts: ReadonlySet<string>;
  /** Cells that a large grid has one of, such as a start and an end. */
  private readonly marks: readonly string[];

  constructor(original: readonly Block[]) {
    this.original = original;
    const lines = linesOf(original, false);
    const pieces = lines.map(piecesOf);
    const words = pieces.flatMap((line) => line.filter((_, at) => at % 2 === 1));
    const between = countsOf(pieces.flatMap((line) => line.slice(1, -1).filter((_, at) => at % 2 === 1)));
    const isCommon = ([piece, count]: [string, number]): boolean =>
      !isNumber(piece) && count >= Math.max(RULE, lines.length / 20);
    const keywords = [...countsOf(pieces.flat().map(patternOf))].filter(isCommon).map(([piece]) => piece);
    this.fixed = new Set(["", ...keywords, ...[...between.keys()].filter((piece) => piece.trim().length <= 2)]);
    this.separators = [...between.keys()].slice(0, 5);
    const isDivider = (separator: string): boolean => lines.every((line) => line.split(separator).length === 2);
    this.dividers = lines.length < RULE ? [] : this.separators.filter(isDivider);

    this.hasNumbers = words.some(isNumber);
    this.leastNumber = words.includes("0") ? 0n : 1n;
    const names = words.filter((word) => !isNumber(word) && !this.fixed.has(patternOf(word)));
    this.hasEvenWords = names.length >= RULE && names.every((name) => name.length === names[0]!.length);
    this.hasRepeats = new Set(lines).size < lines.length;

    const layouts = lines.map((line) => this.layoutOf(line));
    // A line or two cannot show that some item has to come first or last.
    const loneItems = lines.length < RULE ? keywords.map((keyword) => ["", keyword, ""]) : [];
    this.joints = new Set([...layouts, ...loneItems].flatMap(jointsOf));
    const families = groupBy(layouts, (layout) => [...new Set(layout)].toSorted().join("\n")).values();
    const isFixed = (family: string[][]): boolean =>
      family.length >= RULE && !hasLongList(family[0]!) && family.every(({ length }) => length === family[0]!.length);
    this.fixedLayouts = new Set(
      [...families].filter(isFixed).flatMap((family) => family.map((layout) => layout.join("\n"))),
    );

    const allCells = linesOf(original, true).join("");
    const cells = countsOf(allCells);
    const single = [...cells.keys()].filter((cell) => cells.get(cell) === 1);
    this.blank = cells.has(".") ? "." : ([...cells.keys()][0] ?? ".");
    this.marks = allCells.length >= 100 && cells.size - single.length <= 12 ? single : [];
  }

  /** Whether a smaller input still looks like the whole one. */
  fits(blocks: readonly Block[]): boolean {
    const [lines, cells] = [linesOf(blocks, false), linesOf(blocks, true).join("")];
    if (blocks.length === 0 || (cells !== "" && !this.marks.every((mark) => cells.includes(mark)))) return false;
    if (!this.hasRepeats && new Set(lines).size < lines.length) return false;
    if (!lines.every((line) => this.dividers.every((divider) => line.includes(divider)))) return false;
    return lines.every((line) => jointsOf(this.layoutOf(line)).every((joint) => this.joints.has(joint)));
  }

  /** Whether a block needs all its lines: they have labels such as `Time:`, or nearly every block has as many. */
  isRecord({ lines, isGrid }: Block): boolean {
    const labels = lines.map((line) => /^\s*[A-Z][\w ]*:/.exec(line)?.[0].replace(/\d+/g, ""));
    if (!labels.includes(undefined) && new Set(labels).size === lines.length && lines.length <= 8) return true;
    const alike = this.original.filter((other) => other.lines.length === lines.length).length;
    return (
      alike >= Math.max(RULE, this.original.length - 1) && !(isGrid ? lines.every(isNumber) : !/\W/.test(lines[0]!))
    );
  }

  /** Whether a grid has a wall all round, which has to stay. */
  isWalled({ lines, isGrid }: Block): boolean {
    return isGrid && this.original.some((block) => block.isGrid && isWall(block.lines)) && isWall(lines);
  }

  /** Whether a line may lose items. `1,2,3` may not, if no line like it has two numbers or four. */
  isList(line: string): boolean {
    return !this.fixedLayouts.has(this.layoutOf(line).join("\n"));
  }

  /** Whether a word or a run of symbols may lose characters. */
  isFree(piece: string): boolean {
    const kind = this.kindOf(piece);
    return kind === SYMBOLS || kind.includes("0") || (kind === WORD && !this.hasEvenWords);
  }

  private kindOf(piece: string): string {
    if (this.fixed.has(patternOf(piece))) return patternOf(piece);
    if (this.hasNumbers && isNumber(piece)) return NUMBER;
    if (/^\s+$/.test(piece)) return " ";
    return /[\p{L}\d]/u.test(piece) ? WORD : SYMBOLS;
  }

  private layoutOf(line: string): string[] {
    return piecesOf(line).map((piece) => this.kindOf(piece));
  }
}

const [NUMBER, WORD, SYMBOLS] = ["<number>", "<word>", "<symbols>"];

/** `R12` and `R5` are one keyword, and so are `2x3x4` and `10x1x8`. */
const patternOf = (piece: string): string => piece.replace(/\d+/g, "0");

const linesOf = (blocks: readonly Block[], ofGrids: boolean): string[] =>
  blocks.flatMap(({ lines, isGrid }) => (isGrid === ofGrids ? lines : []));

/** Each separator, with what is on both sides of it. */
const jointsOf = (layout: readonly string[]): string[] =>
  layout.flatMap((piece, at) => (at % 2 === 0 ? [[layout[at - 1], piece, layout[at + 1]].join("\n")] : []));

const hasLongList = (layout: readonly string[]): boolean => [...countsOf(jointsOf(layout)).values()][0]! >= 5;

const isWall = (rows: readonly string[]): boolean =>
  rows.length > 2 && rows[0]!.length > 2 && /^#+$/.test(edgeOf(rows));
