// A value is coded from the inside out: each part is replaced by its code, and the list of codes is then looked up.
// So no text is built, and a part that is linked to many times is one integer wherever it appears.
//
// The low bits of a code tell its kind: a small integer stands for itself (x0), any other single thing has a number
// (01), and so has a list (11).
import { ListTable } from "./list-table.ts";
import { type OfOther, VALUE, byIdentity, checkRoom, isPlain, isTypedArray, isValued } from "./value.ts";

/** The code of a value that was never added. */
export const UNKNOWN = -1;

/** What a list of codes stands for. */
const ARRAY = 0;
const OBJECT = 1;
const SET = 2;
const MAP = 3;
const TYPED_ARRAY = 4;

/** A value with more parts than this may share them, or contain itself, so each is remembered from then on. */
const FEW_PARTS = 32;

/** Gives values a 32-bit code, which two share exactly when they are the same. */
export class ValueCodes {
  /** It may throw, to refuse what has no value of its own. */
  private readonly ofOther: OfOther;
  private readonly lists = new ListTable();
  private readonly primitives = new Map<unknown, number>();
  /** The toolkit's own types, and things that have no value, by their keys. */
  private readonly texts = new Map<unknown, number>();

  // These hold for one value.
  private readonly stack: number[] = [];
  private top = 0;
  private isAdding = false;
  private partCount = 0;
  /** Undefined for a part that is still being coded. */
  private coded: Map<object, number | undefined> | undefined = undefined;

  constructor(ofOther: OfOther = byIdentity) {
    this.ofOther = ofOther;
  }

  /** The value's code, which is new if the value is. */
  add(value: unknown): number {
    return this.start(true).codeOf(value);
  }

  /** The value's code, or `UNKNOWN`. */
  find(value: unknown): number {
    return this.start(false).codeOf(value);
  }

  /** A small number for the first items of an array, such as the arguments of a call. */
  numberOf(items: readonly unknown[], length: number): number {
    return this.start(true).listOf(ARRAY, items, length) >> 2;
  }

  private start(isAdding: boolean): this {
    this.isAdding = isAdding;
    this.top = this.partCount = 0;
    this.coded = undefined;
    return this;
  }

  private codeOf(value: unknown): number {
    if (typeof value === "number" && (value << 1) >> 1 === value) return value << 1;
    if (typeof value === "function" || typeof value === "symbol") return this.otherOf(value);
    if (typeof value !== "object" || value === null) return this.single(this.primitives, value);
    return ++this.partCount <= FEW_PARTS ? this.partOf(value) : this.sharedPartOf(value);
  }

  private sharedPartOf(part: object): number {
    const coded = (this.coded ??= new Map());
    if (!coded.has(part)) coded.set(part, undefined).set(part, this.partOf(part));
    const code = coded.get(part);
    if (code !== undefined) return code;
    throw new TypeError("a value that contains itself cannot be compared by value; use its name or its index");
  }

  private partOf(part: object): number {
    if (Array.isArray(part)) return this.listOf(ARRAY, part, part.length);
    if (isValued(part)) return this.single(this.texts, part[VALUE](this.ofOther));
    if (isPlain(part)) return this.objectOf(part as Record<string, unknown>);
    if (part instanceof Set) return this.unorderedOf(SET, part);
    if (part instanceof Map) return this.unorderedOf(MAP, part);
    return isTypedArray(part) ? this.listOf(TYPED_ARRAY, part, part.length) : this.otherOf(part);
  }

  private otherOf(other: object | symbol): number {
    return this.single(this.texts, this.ofOther(other));
  }

  private single(known: Map<unknown, number>, value: unknown): number {
    let code = known.get(value);
    if (code !== undefined || !this.isAdding) return code ?? UNKNOWN;
    checkRoom(known, "different values in keys");
    known.set(value, (code = ((this.primitives.size + this.texts.size) << 2) | 1));
    return code;
  }

  private listOf(kind: number, items: ArrayLike<unknown>, length: number): number {
    const from = this.push(kind);
    for (let index = 0; index < length; index++) this.push(this.codeOf(items[index]));
    return this.popList(from);
  }

  private objectOf(object: Record<string, unknown>): number {
    const names = Object.keys(object);
    if (names.some((name, index) => index > 0 && name < names[index - 1]!)) names.sort();
    const from = this.push(OBJECT);
    for (const name of names) {
      this.push(this.single(this.primitives, name));
      this.push(this.codeOf(object[name]));
    }
    return this.popList(from);
  }

  private unorderedOf(kind: number, items: Iterable<unknown>): number {
    const codes = Int32Array.from(items, (item) => this.codeOf(item)).sort();
    const from = this.push(kind);
    for (const code of codes) this.push(code);
    return this.popList(from);
  }

  /** Gives the code's place on the stack. */
  private push(code: number): number {
    this.stack[this.top] = code;
    return this.top++;
  }

  /** An unknown list has the number -1, which makes the code `UNKNOWN`. */
  private popList(from: number): number {
    const number = this.lists.numberOf(this.stack, from, this.top, this.isAdding);
    this.top = from;
    return (number << 2) | 3;
  }
}
