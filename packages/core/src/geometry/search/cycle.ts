import { type Keyed, States } from "./states.ts";

/** A process whose next state depends on its current state alone. */
export type Process<State> = Keyed<NoInfer<State>> & {
  readonly start: State;
  /** Gives the next state, and leaves the old one as it is. */
  readonly step: (state: NoInfer<State>) => Readonly<NoInfer<State>>;
};

/** Where a process starts to repeat. */
export interface Cycle {
  /** The number of steps before the first state that comes again. */
  readonly offset: number;
  /** The number of steps until it does. */
  readonly length: number;
}

/** Runs a process until a state repeats, or for `limit` steps. */
function run<State>({ start, step, key }: Process<State>, limit: number): { states: States<State>; offset: number } {
  const states = new States<State>(key);
  for (let state = start, steps = 0; ; state = step(state), steps++) {
    const id = states.insert(state);
    if (id < steps || steps === limit) return { states, offset: id };
  }
}

/** Runs a process until a state comes again. */
export function findCycle<State extends NonNullable<unknown> | readonly []>(process: Process<State>): Cycle {
  const { states, offset } = run(process, Infinity);
  return { offset, length: states.size - offset };
}

/**
 * The state after any number of steps. Once a state comes again, it jumps the rest of the way.
 * @example stateAfter(10 ** 12, { start: grid, step: spin, key: String })
 */
export function stateAfter<State extends NonNullable<unknown> | readonly []>(
  steps: number | bigint,
  process: Process<State>,
): State {
  if (steps < 0 || (typeof steps === "number" && !Number.isSafeInteger(steps))) {
    throw new RangeError(`the number of steps must be whole, exact and not negative, and this one is ${steps}`);
  }
  const { states, offset } = run(process, Number(steps));
  return states.at(offset + Number((BigInt(steps) - BigInt(offset)) % BigInt(states.size - offset)));
}
