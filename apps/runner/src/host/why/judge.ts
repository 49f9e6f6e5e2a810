// Looks at the operations that the checks found odd. Lost bits and a negative remainder are only suspect at first, since
// right code may mend them in its next step. So the latest such value is followed, until it is mended or another comes.
import { inspect } from "node:util";
import type { Sighting, Site, Slip } from "./notes.ts";
import { Tally } from "./tally.ts";

const { abs } = Math;
const { MAX_SAFE_INTEGER, MAX_VALUE, isInteger, isFinite, isNaN } = Number;
const [SIGN_BIT, WORD] = [2 ** 31, 2 ** 32];

interface Step {
  readonly a: number;
  readonly operator: string;
  readonly b: number;
  readonly result: number;
  readonly site: Site;
}

/** A NaN that does no harm unless it is used, such as that of `Number("to")` among the words of a line. */
interface IdleNaN {
  readonly slip: Slip;
  readonly site: Site;
  readonly message: string;
  count: number;
}

export class Judge {
  readonly tally: Tally = new Tally();
  /** Where a suspect has always been mended, so that following more would only cost time. A Set is twice as slow. */
  readonly trusted: Record<Site, true> = {};
  private suspect: { readonly slip: Slip; readonly step: Step } | undefined;
  /** The suspect's result, or what has been computed from it. */
  private followed: unknown;
  private idleNaN: IdleNaN | undefined;
  private hasNaN = false;

  isFollowing(a: unknown, b: unknown): boolean {
    return this.suspect !== undefined && (a === this.followed || b === this.followed);
  }

  /** Lets the suspect go, if it is of this kind. */
  clear(slip = this.suspect?.slip): void {
    if (!this.suspect || this.suspect.slip !== slip) return;
    const { site } = this.suspect.step;
    if (this.tally.clear(slip, site)) this.trusted[site] = true;
    this.suspect = undefined;
  }

  finish(): Sighting[] {
    this.convict();
    return this.tally.sightings();
  }

  arithmetic(step: Step): void {
    const { a, operator, b, result, site } = step;
    if (typeof result === "string") return;
    if (isNaN(result)) this.nan(step);
    else if (operator === "%") this.follow("remainder", step);
    else if (typeof result === "number" && abs(result) > MAX_SAFE_INTEGER && isOverflow(step))
      this.tally.add("overflow", site, () => told(step));
    else if (!this.isFollowing(a, b)) return;
    else if (this.suspect?.slip === "lost bits") this.followed = result;
    else if (operator === "+" && (a === this.suspect?.step.b || b === this.suspect?.step.b)) this.clear();
  }

  bitwise(step: Step, hasWords = false): void {
    const { a, operator, b, result, site } = step;
    const isShift = operator.length > 1;
    if (isShift && (b === undefined || isNaN(b))) this.nan(step);
    if (!isFinite(a) || !isFinite(b)) return;
    if (isShift && (b >= 32 || b <= -1)) {
      if (a !== 0) this.tally.add("long shift", site, () => told(step));
    } else if (this.suspect?.slip === "lost bits" && this.isFollowing(a, b)) {
      const isMasked = operator === "&" && (a === b || isMask(a === this.followed ? b : a));
      if (isMasked || operator === ">>>") this.clear();
      else this.followed = result;
    } else if (losesBits(step, hasWords ? WORD : SIGN_BIT)) {
      // No mask brings back what a shift to the right should have moved down.
      if (operator.startsWith(">>")) this.tally.add("lost bits", site, () => told(step));
      else this.follow("lost bits", step);
    }
  }

  converted(from: unknown, result: number, site: Site): number {
    if (isNaN(result) && !isNaN(from)) this.noteIdleNaN("no number", site, () => `${shown(from)} gave NaN`);
    else if (typeof result === "number" && abs(result) > MAX_SAFE_INTEGER && isWhole(from))
      this.tally.add("long number", site, () => `${shown(from)} became ${digits(result)}`);
    return result;
  }

  /** `++` or `--` gave NaN. */
  stepped(key: unknown[], site: Site): number {
    const subject = key.length > 0 ? `the entry for ${shown(key[0])}` : "it";
    this.hasNaN = true;
    this.tally.add("undefined", site, () => `${subject} was no number, and became NaN`);
    return NaN;
  }

  /** A function of Math gave NaN. */
  computed(site: Site): number {
    this.tally.add("nan", site, () => "it gave NaN");
    this.hasNaN = true;
    return NaN;
  }

  raised(result: number, site: Site): number {
    if (isFinite(result) && abs(result) > MAX_SAFE_INTEGER)
      this.tally.add("overflow", site, () => `it gave ${digits(result)}`);
    return isNaN(result) ? this.computed(site) : result;
  }

  /** NaN met `<` or the like. With no known source, it is taken for a start value. */
  compared(site: Site): number {
    if (this.idleNaN) this.useNaN(site, () => "");
    return NaN;
  }

  sorted(items: unknown, site: Site): unknown {
    if (!Array.isArray(items)) return items;
    // Pairs such as [cost, place] sort by their text too.
    const keys = Array.from(items, (item: unknown) => (Array.isArray(item) ? (item[0] as unknown) : item));
    if (!keys.every((key) => typeof key === "number" || isWhole(key))) return items;
    const at = keys.findIndex((key, index) => Number(key) > Number(keys[index + 1]));
    if (at >= 0) this.tally.add("sort", site, () => `it put ${shown(items[at])} before ${shown(items[at + 1])}`);
    return items;
  }

  private follow(slip: Slip, step: Step): void {
    this.convict();
    this.suspect = { slip, step };
    this.followed = step.result;
  }

  private convict(): void {
    const { suspect } = this;
    if (suspect) this.tally.add(suspect.slip, suspect.step.site, () => told(suspect.step));
    this.suspect = undefined;
  }

  private nan(step: Step): void {
    const { a, b, site } = step;
    const tell = (): string => told(step);
    if (isNaN(a) || isNaN(b)) return this.useNaN(site, tell);
    // As when a comparator takes one unreached distance from another.
    if ([a, b].some((value) => value === Infinity || value === -Infinity)) return this.noteIdleNaN("nan", site, tell);
    this.hasNaN = true;
    this.tally.add(a === undefined || b === undefined ? "undefined" : "nan", site, tell);
  }

  private noteIdleNaN(slip: Slip, site: Site, tell: () => string): void {
    if (this.idleNaN?.site === site) this.idleNaN.count++;
    else this.idleNaN = { slip, site, message: tell(), count: 1 };
  }

  /** A NaN spreads to all that it touches, so the blame goes to where it was last made. */
  private useNaN(site: Site, tell: () => string): void {
    const source = this.idleNaN;
    if (source) this.tally.add(source.slip, source.site, () => source.message, source.count);
    else if (!this.hasNaN) this.tally.add("nan", site, tell);
    this.idleNaN = undefined;
    this.hasNaN = true;
  }
}

/** Adding to a stand-in for infinity, such as `Number.MAX_SAFE_INTEGER` or 1e18, is none. */
function isOverflow({ a, operator, b }: Step): boolean {
  if (!isInteger(a) || !isInteger(b)) return false;
  const larger = Math.max(abs(a), abs(b));
  return operator === "+" || operator === "-"
    ? larger < MAX_SAFE_INTEGER
    : larger !== MAX_SAFE_INTEGER && larger !== MAX_VALUE;
}

const isMask = (value: number): boolean => value >= 0 && value < SIGN_BIT;

/** Whether the result is not what unbounded integers would give. Bits that read as `limit` or more do not fit. */
function losesBits({ a, operator, b }: Step, limit: number): boolean {
  const fits = (value: number, end = limit): boolean => value >= -SIGN_BIT && value < end;
  if (operator === "&") return !isMask(a) && !isMask(b) && !(fits(a) && fits(b));
  // `1 << 31` is the last flag of a set.
  if (operator === "<<") return !fits(Math.trunc(a) * ((1 << b) >>> 0), a === 1 ? WORD : limit);
  return !fits(a) || !fits(b);
}

const isWhole = (value: unknown): boolean =>
  typeof value === "bigint" || (typeof value === "string" && /^\s*[-+]?\d+\s*$/.test(value));

const EXACTLY: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "~": (_, b) => ~b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >> b,
};

/** `1 << 35 gave 8, not 34359738368` */
function told({ a, operator, b, result }: Step): string {
  const told = `${operator === "~" ? "~" : `${shown(a)} ${operator} `}${shown(b)} gave ${shown(result)}`;
  const isHugeShift = operator.length > 1 && abs(b) > 100;
  if (!isFinite(a) || !isFinite(b) || isHugeShift) return told;
  const exact = EXACTLY[operator]?.(BigInt(Math.trunc(a)), BigInt(Math.trunc(b)));
  return exact === undefined || String(exact) === digits(result) || String(exact).length > 40
    ? told
    : `${told}, not ${exact}`;
}

/** Every digit, where JavaScript would print the last few as zeros. */
const digits = (value: number): string =>
  isInteger(value) && abs(value) < 1e40 ? String(BigInt(value)) : String(value);

function shown(value: unknown): string {
  if (typeof value === "number") return digits(value);
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return inspect(value, { customInspect: false, depth: 0, maxArrayLength: 3, breakLength: Infinity });
}
