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

const STANDARD = new Set(Object.getOwnPropertyNames(newWorld()).filter((name) => !UNSEALED.includes(name)));
const WIRED = Object.getOwnPropertyNames(globalThis).filter((name) => !STANDARD.has(name) && name !== "URL");
const MENTION = new RegExp(`(?<![\\w$.])((${WIRED.join("|")})(?![\\w$])|import\\s*\\(|import\\.meta\\.re)`);

/** Whether code looks as if it needs Node. This only spares a false start, since the tripwires decide. */
export const mentionsNode = (code: string): boolean => MENTION.test(code.replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, ""));

const urls = new WeakMap<object, URL>();

/** The URL that a value is, or stands for in a sealed realm. */
export const asUrl = (value: unknown): URL | undefined =>
  urls.get(value as object) ?? (value instanceof URL ? value : undefined);

export class SealedRealm {
  readonly world: World = newWorld();
  readonly tools: Tools = TOOLS.runInContext(this.world) as Tools;
  private readonly traps: ProxyHandler<object>;

  constructor(trip: () => never) {
    this.traps = new Proxy({}, { get: () => trip });
    const { global, symbols, callable, copy } = this.tools;
    const wire = this.tripwire();
    const guarded = { get: wire, set: wire, configurable: true };
    for (const name of WIRED) Object.defineProperty(global, name, guarded);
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
