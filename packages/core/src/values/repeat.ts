import { checkCount } from "./iterables.ts";
import { valueKey } from "./value.ts";

/** As a constraint, this makes `[0, 0]` infer as a pair and not as an array. */
export type AnyState = NonNullable<unknown> | readonly [];

/**
 * The state after so many steps. For very many, `stateAfter` jumps through a cycle.
 * @example repeat(100, grid, (lights) => stepLife(lights))
 */
export function repeat<State extends AnyState>(
  times: number,
  start: State,
  step: (state: NoInfer<State>) => Readonly<NoInfer<State>> | NoInfer<State>,
): State {
  checkCount(times, "the number of steps");
  let state = start;
  for (let done = 0; done < times; done++) state = step(state);
  return state;
}

/**
 * The first state that a step leaves as it is, compared by value. Throws if the states go round in a longer cycle.
 * @example untilStable(seats, reseat).count("#")
 */
export function untilStable<State extends AnyState>(
  start: State,
  step: (state: NoInfer<State>) => Readonly<NoInfer<State>> | NoInfer<State>,
): State {
  let state: State = start;
  let key = valueKey(start);
  // Any cycle comes back to a landmark that moves on at each power of two.
  for (let steps = 1, landmark = key; ; steps++) {
    const before = key;
    key = valueKey((state = step(state)));
    if (key === before) return state;
    if (key === landmark)
      throw new RangeError("the states never settle, but go round in a cycle; findCycle measures it");
    if ((steps & (steps - 1)) === 0) landmark = key;
  }
}
