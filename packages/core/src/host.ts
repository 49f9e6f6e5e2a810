// What a program that runs other people's puzzles needs, beside the main entry.
export { isInputError, isLimitError } from "./errors.ts";
export { MAX_INPUT_BYTES, checkInputSize } from "./input/decode.ts";
export { locateError } from "./input/position.ts";
export { answerText } from "./puzzle/answer.ts";
export type { AnyPuzzle } from "./puzzle/puzzle.ts";
