export { InputError, LimitError } from "./errors.ts";
export { decodeInput } from "./input/decode.ts";
export { integer, oneOf, rest, separated, word } from "./input/fields.ts";
export { parseGrid } from "./input/grid.ts";
export { blocks, integers, lines } from "./input/split.ts";
export { type Pattern, parseLines, pattern } from "./input/pattern.ts";
export { parsePoints } from "./input/points.ts";
export type { AnswerValue } from "./puzzle/answer.ts";
export { type Context, createContext } from "./puzzle/context.ts";
export type { Example } from "./puzzle/examples.ts";
export {
  type NoParams,
  type ParamSpec,
  type ParamSpecs,
  booleanParam,
  integerParam,
  textParam,
} from "./puzzle/params.ts";
export { type DefinedPuzzle, type Puzzle, definePuzzle } from "./puzzle/puzzle.ts";
export type { Frame, Layer, Scene, Style } from "./scene/scene.ts";
