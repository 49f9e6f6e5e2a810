// Turns `a + b` into `checks["+"](a, b, site)`, and so on. Every operand is still evaluated once and in its turn, and every
// line stays where it was.
import MagicString from "magic-string";
import { type CallExpression, type Node, type UnaryExpression, type UpdateExpression, parseSync } from "oxc-parser";
import {
  type Allowance,
  Idioms,
  bare,
  childrenOf,
  isForKey,
  isFunction,
  isWrapping,
  nameOf,
  operationOf,
} from "./idioms.ts";
import { CHECKS, type Place } from "./notes.ts";
import { isOwn } from "./own.ts";

const ARITHMETIC = /^([-+*/%]|\*\*)$/;
const BITWISE = /^([&|^]|<<|>>>?)$/;
const CONVERSION = /^(Number|(Number\.)?parse(Int|Float))$/;
const SPACE = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;

/** A file with its arithmetic checked. One that cannot be parsed is left for the loader to refuse. */
export function rewrite(file: string, source: string): string {
  if (!isOwn(file)) return source;
  const { program, errors } = parseSync(file, source, { sourceType: "unambiguous" });
  return errors.length > 0 ? source : new Rewriter(file, source).run(program);
}

/** Where an expression stands. */
interface Context {
  readonly parent: Node;
  readonly allowed: Allowance;
  /** The function, or else the file. */
  readonly body: Node;
  readonly isInScrambler: boolean;
}

class Rewriter {
  private readonly file: string;
  private readonly source: string;
  private readonly code: MagicString;
  private readonly idioms: Idioms;
  private readonly lineStarts: number[];
  /** Where an operator has become a call. */
  private readonly newCallEnds = new Set<number>();

  constructor(file: string, source: string) {
    this.file = file;
    this.source = source;
    this.code = new MagicString(source);
    this.idioms = new Idioms(source);
    this.lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  run(program: Node): string {
    const isInScrambler = this.idioms.isScrambler(program);
    this.visit(program, { parent: program, allowed: undefined, body: program, isInScrambler });
    for (const end of this.newCallEnds) {
      // With no semicolon, `counts[key]++` ends before a line that starts with a bracket, and a call would not.
      if (/[([`]/.test(this.source.charAt(this.nextToken(end)))) this.code.appendLeft(end, ";");
    }
    return this.code.toString();
  }

  /** Children first, so that each call goes around those that are in it. */
  private visit(node: Node, context: Context): void {
    // An enum's members have to stay constant.
    if (node.type === "TSEnumDeclaration") return;
    const scope = isFunction(node) ? { body: node, isInScrambler: this.idioms.isScrambler(node) } : context;
    for (const child of childrenOf(node))
      this.visit(child, { ...scope, parent: node, allowed: this.idioms.allowance(child, node, context.allowed) });

    if (operationOf(node)) this.operation(node, context);
    else if (node.type === "UpdateExpression") this.update(node);
    else if (node.type === "UnaryExpression") this.unary(node, context);
    else if (node.type === "CallExpression") this.call(node, context);
    if (/^(Identifier|MemberExpression|CallExpression)$/.test(bare(node).type)) this.operand(node, context);
  }

  private operation(node: Node, context: Context): void {
    const { operator, left, right } = operationOf(node)!;
    if (!ARITHMETIC.test(operator) && !BITWISE.test(operator)) return;
    const isWrap = isWrapping({ operator, left, right });
    if (isWrap ? node.type === "BinaryExpression" : !this.isWorthChecking(node, context)) return;
    const after = `), ${this.site(node)}${BITWISE.test(operator) && this.idioms.hasWords ? ", true" : ""})`;
    if (node.type === "BinaryExpression") {
      this.replaceToken(left.end, operator, "), (");
      this.surround(node, `["${operator}"]((`, after);
    } else {
      const target = this.held(bare(left));
      if (target === undefined) return;
      const opening = isWrap ? `.wrapped(${target}) ${operator} ` : `["${operator}"](${target}, (`;
      this.replaceToken(left.end, `${operator}=`, `= ${CHECKS}${opening}`);
      if (!isWrap) this.code.appendLeft(node.end, after);
    }
    this.newCallEnds.add(node.end);
  }

  private isWorthChecking(node: Node, { allowed, body, isInScrambler }: Context): boolean {
    const { operator, left, right } = operationOf(node)!;
    if (BITWISE.test(operator)) {
      const isShiftByVariable = /<<|>>/.test(operator) && !isConstant(right);
      if (isInScrambler || (isShiftByVariable && this.idioms.isBitIndex(right, body))) return false;
      return (allowed !== "lost bits" && allowed !== "modulus") || isShiftByVariable;
    }
    if (operator === "%") return allowed !== "any sign" && allowed !== "modulus";
    if (operator === "+" && (isText(left) || isText(right))) return false;
    return !isConstant(node) && allowed !== "nan" && allowed !== "lost bits";
  }

  /** Rewrites the target of `+=` so that its object and key are evaluated once. Gives the code that then reads it. */
  private held(target: Node): string | undefined {
    if (target.type === "Identifier") return target.name;
    if (target.type !== "MemberExpression" || target.object.type === "Super") return undefined;
    const { object, property } = target;
    if (!target.computed) {
      this.surround(object, ".hold(", ")");
      return `${CHECKS}.object.${this.source.slice(property.start, property.end)}`;
    }
    this.code.prependRight(object.start, ` ${CHECKS}.hold(`);
    this.replaceToken(object.end, "[", ", (");
    this.replaceToken(property.end, "]", `))[${CHECKS}.key]`);
    return `${CHECKS}.object[${CHECKS}.key]`;
  }

  private update(node: UpdateExpression): void {
    const target = bare(node.argument);
    if (target.type !== "MemberExpression") return;
    if (target.computed) this.surround(target.property, ".given((", "))");
    this.surround(node, ".stepped(", `, ${this.site(node)}, ${target.computed})`);
    this.newCallEnds.add(node.end);
  }

  private unary(node: UnaryExpression, { allowed, isInScrambler }: Context): void {
    const isWatched = node.operator === "~" ? !isInScrambler && allowed !== "lost bits" : node.operator === "+";
    if (!isWatched || allowed === "nan" || isConstant(node)) return;
    this.replaceToken(node.start, node.operator, "");
    this.surround(node, node.operator === "~" ? ".not((" : ".plus((", `), ${this.site(node)})`);
    this.newCallEnds.add(node.end);
  }

  private call(node: CallExpression, { parent, allowed }: Context): void {
    const [name, first] = [nameOf(node.callee), node.arguments[0]];
    if (/^\.(map|flatMap|from)$/.test(name)) {
      const callback = node.arguments.find((argument) => CONVERSION.test(nameOf(argument)));
      if (callback) this.surround(callback, ".converter(", `, ${this.site(callback)})`);
    }
    // A call around part of `a?.sort().b` would end its short cut.
    if (allowed === "nan" || (isOptional(node) && parent.type !== "ChainExpression")) return;
    const site = `, ${this.site(node)})`;
    if (CONVERSION.test(name) && first && first.type !== "SpreadElement") {
      this.surround(first, ".given(", ")");
      this.surround(node, ".converted(", site);
    } else if (name.startsWith("Math.")) this.surround(node, name === "Math.pow" ? ".raised(" : ".computed(", site);
    else if (/^\.(sort|toSorted)$/.test(name) && !first && !isForKey(parent)) this.surround(node, ".sorted(", site);
  }

  /** Shows the checks what becomes of a value that was made elsewhere. */
  private operand(node: Node, { parent, allowed }: Context): void {
    if (parent.type !== "BinaryExpression" && parent.type !== "CallExpression") return;
    if (allowed === "lost bits" || allowed === "modulus") this.surround(node, ".wrapped(", ")");
    else if (allowed === "any sign") this.surround(node, ".signed(", ")");
    else if (parent.type === "BinaryExpression" && /^[<>]=?$/.test(parent.operator)) {
      const isRangeTest = isConstant(parent.left) || isConstant(parent.right);
      if (!isRangeTest && allowed !== "nan") this.surround(node, ".compared(", `, ${this.site(parent)})`);
    }
  }

  /** The space keeps it apart from a keyword, as in `return(a)+b`. */
  private surround({ start, end }: Node, before: string, after: string): void {
    this.code.prependRight(start, ` ${CHECKS}${before}`).appendLeft(end, after);
  }

  private replaceToken(from: number, token: string, text: string): void {
    let at = this.nextToken(from);
    // The tree has no node for the parentheses of `(x) += 1`.
    while (this.source[at] === ")") at = this.nextToken(at + 1);
    this.code.update(at, at + token.length, text);
  }

  private nextToken(from: number): number {
    SPACE.lastIndex = from;
    return from + SPACE.exec(this.source)![0].length;
  }

  private site({ start, end }: Node): string {
    const line = this.lineStarts.findLastIndex((lineStart) => lineStart <= start);
    const column = start - this.lineStarts[line]! + 1;
    const place: Place = { file: this.file, line: line + 1, column, length: end - start };
    return JSON.stringify(JSON.stringify(place));
  }
}

const isConstant = (node: Node): boolean =>
  node.type === "Literal" ||
  (/^(Unary|Binary|Parenthesized)Expression$/.test(node.type) && childrenOf(node).every(isConstant));

function isText(node: Node): boolean {
  if (node.type === "BinaryExpression") return node.operator === "+" && (isText(node.left) || isText(node.right));
  return node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string");
}

function isOptional(node: Node): boolean {
  if (node.type === "CallExpression") return node.optional || isOptional(node.callee);
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "TSNonNullExpression" && isOptional(node.expression);
}
