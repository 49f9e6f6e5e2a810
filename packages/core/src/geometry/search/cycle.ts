import { type AnyState, repeat } from "../../values/repeat.ts";
import { type Keyed, States } from "./states.ts";

/** A process whose next state depends on its current state alone. */
export type Process<State> = Keyed<NoInfer<State>> & {
  readonly start: State;
  /** Gives the next state, which may be the old one, changed. */
  readonly step: (state: NoInfer<State>) => Readonly<NoInfer<State>> | NoInfer<State>;
};

/** Where a process starts to repeat. */
export interface Cycle {
  /** The number of steps before the first state that comes again. */
  readonly offset: number;
  /** The number of steps until it does. */
  readonly length: number;
}

/** Runs a process until a state repeats, or for `limit` steps. Gives the last state, and the number of its first turn. */
function run<State>(
  { start, step, key }: Process<State>,
  limit: number,
): { states: States<State>; state: State; offset: number } {
  if (typeof step !== "function") throw new TypeError("a process is one object; write { start, step }");
  const states = new States<State>(key);
  for (let state = start, steps = 0; ; state = step(state), steps++) {
    const id = states.insert(state);
    if (id < steps || steps === limit) return { states, state, offset: id };
  }
}

/** Runs a process until a state comes again. The result's `state` is that one. */
export function findCycle<State extends AnyState>(process: Process<State>): Cycle & { readonly state: State } {
  const { states, state, offset } = run(process, Infinity);
  // Not enumerable, so that a cycle prints and compares as its two numbers.
  return Object.defineProperty({ offset, length: states.size - offset, state }, "state", { enumerable: false });
}

/**
 * The state after any number of steps. Once a state comes again, it jumps the rest of the way.
 * @example stateAfter(10 ** 12, { start: 1, step: (n) => (2 * n) % 7 }); // 2
 */
export function stateAfter<State extends AnyState>(steps: number | bigint, process: Process<State>): State {
  if (steps < 0 || (typeof steps === "number" && !Number.isSafeInteger(steps))) {
    throw new RangeError(`the number of steps must be whole, exact and not negative, and this one is ${steps}`);
  }
  const { states, state, offset } = run(process, Number(steps));
  const ahead = Number((BigInt(steps) - BigInt(offset)) % BigInt(states.size - offset));
  const remembered = states.at(offset + ahead);
  // A step that changes its state in place has changed the remembered one too.
  return states.find(remembered) === offset + ahead ? remembered : repeat<State>(ahead, state, process.step);
}
