import type { Outcome } from "../model/failure.ts";
import { Child } from "./child.ts";
import type { Request, Tasks } from "./protocol.ts";

/** Hears what the plugins are doing. */
export interface Observer {
  /** Text that a plugin printed. */
  output(text: string): void;
  begin?(label: string): { progress(fraction: number): void; end(): void };
}

export interface PoolOptions {
  readonly cwd: string;
  readonly jobs?: number;
  /** In seconds. */
  readonly timeout: number;
  readonly child?: Child;
  readonly observer: Observer;
}

/** Starting a process costs more than most parts take, so the pool grows only when tasks have waited this long. */
const GROW_AFTER_MS = 80;

/** The pool was closed before a task finished. */
export class Cancelled extends Error {}

/** A few processes that take tasks in turn. One that crashed, timed out or was left untidy is replaced. */
export class Pool {
  private readonly options: PoolOptions;
  private readonly children = new Set<Child>();
  private readonly idle: Child[] = [];
  private readonly waiting: { resolve: (child: Child) => void; reject: (error: Cancelled) => void }[] = [];
  private booting = 0;
  private growth: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(options: PoolOptions) {
    this.options = options;
    this.enlist(options.child ?? new Child(options.cwd));
  }

  async call<Name extends keyof Tasks>(request: Request<Name>, label: string): Promise<Outcome<Tasks[Name]["result"]>> {
    let child = await this.acquire();
    // A benchmark's first run has to be a cold one.
    while (!child.isUnused && (!child.isUsable || request.task === "bench")) {
      const next = this.acquire("first");
      child.kill();
      this.release(child);
      child = await next;
    }
    const activity = this.options.observer.begin?.(label);
    const timeoutSeconds = this.options.timeout;
    const outcome = await child.call(request as Request, {
      timeoutSeconds,
      onProgress: (fraction) => activity?.progress(fraction),
    });
    activity?.end();
    if (this.isClosed) throw new Cancelled();
    this.release(child);
    return outcome as Outcome<Tasks[Name]["result"]>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.growth);
    for (const child of this.children) child.kill();
    for (const { reject } of this.waiting.splice(0)) reject(new Cancelled());
  }

  /** The first process to be free, which for quick tasks is seldom one that has yet to boot. */
  private acquire(place?: "first"): Promise<Child> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Cancelled();
      this.waiting[place ? "unshift" : "push"]({ resolve, reject });
      this.dispatch();
    });
  }

  private release(child: Child): void {
    if (child.isUsable || child.isUnused) this.idle.push(child);
    else this.children.delete(child);
    this.dispatch();
  }

  private dispatch(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) this.waiting.shift()!.resolve(this.idle.pop()!);
    if (this.waiting.length === 0) {
      clearTimeout(this.growth);
      this.growth = undefined;
    } else if (this.children.size === 0) this.enlist(new Child(this.options.cwd));
    else this.growth ??= setTimeout(() => this.grow(), GROW_AFTER_MS);
  }

  private grow(): void {
    this.growth = undefined;
    while (this.waiting.length > this.booting && this.children.size < (this.options.jobs ?? 1))
      this.enlist(new Child(this.options.cwd));
  }

  private enlist(child: Child): void {
    child.onOutput = (text) => this.options.observer.output(text);
    this.children.add(child);
    this.booting++;
    void child.booted.finally(() => {
      this.booting--;
      this.release(child);
    });
  }
}
