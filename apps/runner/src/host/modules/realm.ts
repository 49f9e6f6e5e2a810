// A sealed realm is a new JavaScript world with the language's own built-ins and nothing of Node's. What runs in it holds
// no object of this process and can do no I/O, so it leaves nothing behind, whatever it does. Each of Node's globals
// and exports is a tripwire there: a day that touches one is started again in a process of its own.
import { type Context as World, Script, constants, createContext } from "node:vm";

/** The language's own ways to print, or to be called back after its last promise has settled. */
const UNSEALED = ["console", "Atomics", "FinalizationRegistry", "WebAssembly"];

const TOOLS = new Script(`({
  global: globalThis,
  symbols: Symbol,
  callable: function () {},
  copy: (values) => ({ ...values }),
  wrap: (call) => (a, b) => void call(a, b),
})`);

interface Tools {
  readonly global: object;
  readonly symbols: Record<string, unknown>;
  readonly callable: () => void;
  /** These make a value of the runner's into one of the realm's, so that it leads nowhere. */
  readonly copy: <Values extends object>(values: Values) => Values;
  readonly wrap: (call: (a: number, b: number) => void) => (a: number, b: number) => void;
}

const newWorld = (): World => createContext(constants.DONT_CONTEXTIFY);

/** A world that is only looked at here, and so can serve the first realm. */
const unused = [newWorld()];
const standard = Object.getOwnPropertyNames(unused[0]).filter((name) => !UNSEALED.includes(name));
const WIRED = new Set(
  Object.getOwnPropertyNames(globalThis).filter((name) => !standard.includes(name) && name !== "URL"),
);
const MENTION = new RegExp(`(?<![\\w$.])((${[...WIRED].join("|")})(?![\\w$])|import\\s*\\(|import\\.meta\\.re)`);

/** Whether code looks as if it needs Node. This only spares a false start, since the tripwires decide. */
export const mentionsNode = (code: string): boolean => MENTION.test(code.replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, ""));

const urls = new WeakMap<object, URL>();

/** The URL that a value is, or stands for in a sealed realm. */
export const asUrl = (value: unknown): URL | undefined =>
  urls.get(value as object) ?? (value instanceof URL ? value : undefined);

export class SealedRealm {
  readonly world: World = unused.pop() ?? newWorld();
  readonly tools: Tools = TOOLS.runInContext(this.world) as Tools;
  private readonly traps: ProxyHandler<object>;

  constructor(trip: () => never) {
    this.traps = new Proxy({}, { get: () => trip });
    const { global, symbols, callable, copy } = this.tools;
    // Every global that the realm lacks is looked up on this, which is far quicker to set up than a getter for each.
    for (const name of UNSEALED) Reflect.deleteProperty(global, name);
    const ifUnwired = (name: string | symbol): true => !WIRED.has(name as string) || trip();
    const lookups: ProxyHandler<object> = {
      has: (target, name) => ifUnwired(name) && name in target,
      get: (target, name, receiver) => ifUnwired(name) && Reflect.get(target, name, receiver),
      set: (target, name, value, receiver) => ifUnwired(name) && Reflect.set(target, name, value, receiver),
    };
    Object.setPrototypeOf(global, new Proxy(copy({}), lookups));
    for (const name of ["dispose", "asyncDispose"] as const) symbols[name] ??= Symbol[name];

    // Nearly every day names an example's file. It may make a URL for that, as long as it does not look at it.
    const construct = (_: object, [path, base]: unknown[]): object => {
      const isPlain = typeof path === "string" && typeof base === "string" && URL.canParse(path, base);
      const url = new Proxy(copy({}), this.traps);
      urls.set(url, isPlain ? new URL(path, base) : trip());
      return url;
    };
    const value = new Proxy(callable, Object.create(this.traps, { construct: { value: construct } }) as object);
    Object.defineProperty(global, "URL", { value, writable: true, configurable: true });
  }

  /** A stand-in for a function of Node's. */
  tripwire(): () => void {
    return new Proxy<() => void>(this.tools.callable, this.traps);
  }
}
