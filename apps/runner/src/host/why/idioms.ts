// Right code drops bits, and meets NaN and negative remainders, on purpose. This tells that from how a value is used.
import { type Node, visitorKeys } from "oxc-parser";

/** What the code around an expression has allowed for. */
export type Allowance = "lost bits" | "any sign" | "modulus" | "nan" | undefined;

export const childrenOf = (node: Node): Node[] =>
  (visitorKeys[node.type] ?? []).flatMap((key) => node[key as keyof Node] as unknown as Node).filter(Boolean);

/** Without its parentheses and type assertions. */
export function bare(node: Node): Node {
  const isWrapper = /^(Parenthesized|TSNonNull|TSAs|TSSatisfies)Expression$|^TSTypeAssertion$/.test(node.type);
  return isWrapper ? bare((node as { expression: Node }).expression) : node;
}

export interface Operation {
  /** For `x += 1`, it is `+`. */
  readonly operator: string;
  readonly left: Node;
  readonly right: Node;
}

export function operationOf(node: Node): Operation | undefined {
  if (node.type === "BinaryExpression") return node;
  if (node.type === "AssignmentExpression") return { ...node, operator: node.operator.slice(0, -1) };
  return undefined;
}

/** `Math.abs` or `mod` where the callee has such a name, and else a method's `.at`. */
export function nameOf(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed) return "";
  const owner = nameOf(node.object);
  return `${/^(Math|Number|JSON)$/.test(owner) ? owner : ""}.${node.property.name}`;
}

const isLiteral = (node: Node, value: number): boolean => node.type === "Literal" && Number(node.value) === value;

/** `x | 0`, `x >>> 0` or `x & 0xffffffff`. But `(a / b) | 0` is meant to round, and not to wrap. */
export const isWrapping = ({ operator, left, right }: Operation): boolean =>
  isLiteral(right, operator === "&" ? 2 ** 32 - 1 : 0) &&
  /^([&|]|>>>)$/.test(operator) &&
  operationOf(bare(left))?.operator !== "/";

export class Idioms {
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  private text(node: Node): string {
    return this.source.slice(node.start, node.end);
  }

  /** What `parent`, which has the allowance `outer` itself, allows for in its `child`. */
  allowance(child: Node, parent: Node, outer: Allowance): Allowance {
    if (bare(parent) === bare(child)) return outer;
    if ("test" in parent && parent.test === child) return "any sign";
    if (parent.type === "UnaryExpression") return parent.operator === "!" ? "any sign" : undefined;
    if (parent.type === "LogicalExpression") {
      if (outer === "any sign" || (parent.operator === "&&" && child === parent.left)) return "any sign";
      const hasFallback = parent.operator === "||" && child === parent.left;
      return hasFallback && operationOf(bare(child))?.operator !== "%" ? "nan" : undefined;
    }
    if (parent.type === "CallExpression" && child !== parent.callee) return inArgument(nameOf(parent.callee), outer);
    const operation = operationOf(parent);
    return operation && this.inOperand(child, operation, outer);
  }

  private inOperand(child: Node, { operator, left, right }: Operation, outer: Allowance): Allowance {
    const other = child === left ? right : left;
    const inner = operationOf(bare(child));
    if (/^([<>]=?|[!=]==?)$/.test(operator)) {
      // As in `grid[y]?.[x] - height === 1`, which is false outside the grid.
      if (this.text(child).includes("?.") && inner?.operator !== "%") return "nan";
      return isLiteral(other, 0) ? "any sign" : undefined;
    }
    if (isWrapping({ operator, left, right })) return "lost bits";
    if (operator === "+" && inner?.operator === "%" && this.text(inner.right) === this.text(other)) return "any sign";
    if (operator === "%" && outer === "any sign" && child === left) return "modulus";
    if (outer === "lost bits") return /^([-+*^|&]|<<)$/.test(operator) ? outer : undefined;
    return outer === "nan" && this.text(child).includes("?.") ? outer : undefined;
  }

  /** Whether a function is a hash or a random generator: it has `Math.imul`, or shifts one value both ways. */
  isScrambler(body: Node): boolean {
    const nodes = ownNodes(body);
    const shifted = (operator: string): string[] =>
      nodes.map(operationOf).flatMap((shift) => (shift?.operator === operator ? [this.text(shift.left)] : []));
    const upwards = new Set(shifted("<<"));
    return nodes.some((node) => nameOf(node) === "Math.imul") || shifted(">>>").some((value) => upwards.has(value));
  }

  /** Whether `1 << index` goes with a word chosen by `index >> 5`, as in a bit set. */
  isBitIndex(index: Node, body: Node): boolean {
    return ownNodes(body).some((node) => {
      const choice = operationOf(node);
      if (!choice || this.text(choice.left) !== this.text(index)) return false;
      return choice.operator === "/"
        ? isLiteral(choice.right, 32)
        : /^>>>?$/.test(choice.operator) && isLiteral(choice.right, 5);
    });
  }

  /** Whether the file keeps unsigned words, whose top bit is no sign. */
  get hasWords(): boolean {
    return /Uint32Array|>>>=? *0\b/.test(this.source);
  }
}

function inArgument(callee: string, outer: Allowance): Allowance {
  if (callee === "Math.imul") return "lost bits";
  if (/^(isNaN|isFinite|Number\.is)/.test(callee) || (outer === "nan" && callee.startsWith("Math."))) return "nan";
  if (/^\.?mod(ulo)?$/.test(callee)) return "modulus";
  return /^(Math\.abs|\.at|\.sp?lice)$/.test(callee) ? "any sign" : undefined;
}

export const isFunction = (node: Node): boolean => /^(Arrow)?Function(Expression|Declaration)$/.test(node.type);

/** All that is in a function, but for the functions in it. */
const ownNodes = (node: Node): Node[] =>
  childrenOf(node).flatMap((child) => (isFunction(child) ? [] : [child, ...ownNodes(child)]));

/** Whether a sorted list only makes a key, for which any fixed order will do. */
export const isForKey = (parent: Node): boolean =>
  parent.type === "TemplateLiteral" ||
  /^(\.join|\.toString|String|JSON\.stringify)$/.test(
    nameOf(parent.type === "CallExpression" ? parent.callee : parent),
  );
