/** The params of a puzzle that has none. */
export type NoParams = Record<never, never>;

/** One setting of a puzzle, which `--param NAME=VALUE` changes. Its value is a primitive. */
export interface ParamSpec<Value> {
  /** What the param means, for the person who runs the puzzle. */
  readonly description: string;
  /** Its value where none is given. */
  readonly default: Value;
  /** Reads the value from text. Throws an error that says what it expected. */
  parse(text: string): Value;
}

/** A `ParamSpec` for each param. */
export type ParamSpecs<Params> = { readonly [Name in keyof Params]: ParamSpec<Params[Name]> };

/** Values for some of a puzzle's params. */
export type ParamOverrides<Params> = keyof Params extends never ? Record<string, never> : Partial<Params>;

/** What every kind of param takes. */
export interface ParamOptions<Default> {
  readonly description: string;
  readonly default?: Default;
}

/** Without a default, a param is `undefined` until it is given. */
export type ParamOf<Value, Default> = ParamSpec<undefined extends Default ? Value | undefined : Value>;

const spec = <Value, Default>(
  options: ParamOptions<Default>,
  parse: (text: string) => Value,
): ParamOf<Value, Default> =>
  ({ description: options.description, default: options.default, parse }) as ParamOf<Value, Default>;

/**
 * A param that is a whole number, from `min` to `max` where those are given.
 * @example integerParam({ description: "how many steps", default: 6, min: 0 }).parse("-1"); // throws: expected 0 or more
 */
export function integerParam<Default extends number | undefined = undefined>(
  options: ParamOptions<Default> & { readonly min?: number; readonly max?: number },
): ParamOf<number, NoInfer<Default>> {
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = options;
  return spec(options, (text) => {
    if (!/^[-+]?\d+$/.test(text.trim())) throw new RangeError("expected a whole number");
    const value = Number(text) + 0;
    if (value < min) throw new RangeError(`expected ${min} or more`);
    if (value > max) throw new RangeError(`expected ${max} or less`);
    return value;
  });
}

/** A param that is any text that `check` does not throw for. */
export function textParam<Default extends string | undefined = undefined>(
  options: ParamOptions<Default> & { readonly check?: (text: string) => unknown },
): ParamOf<string, NoInfer<Default>> {
  return spec(options, (text) => {
    options.check?.(text);
    return text;
  });
}

/** A param that is `true` or `false`. */
export function booleanParam<Default extends boolean | undefined = undefined>(
  options: ParamOptions<Default>,
): ParamOf<boolean, NoInfer<Default>> {
  return spec(options, (text) => {
    if (text !== "true" && text !== "false") throw new RangeError("expected true or false");
    return text === "true";
  });
}
