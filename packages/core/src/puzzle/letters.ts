/** The block letters that puzzles draw, by height. Each is its rows, from the top. */
const FONTS: Readonly<Record<number, Readonly<Record<string, string>>>> = {
  6: {
    A: ".##. #..# #..# #### #..# #..#",
    B: "###. #..# ###. #..# #..# ###.",
    C: ".##. #..# #... #... #..# .##.",
    E: "#### #... ###. #... #... ####",
    F: "#### #... ###. #... #... #...",
    G: ".##. #..# #... #.## #..# .###",
    H: "#..# #..# #### #..# #..# #..#",
    I: "### .#. .#. .#. .#. ###",
    J: "..## ...# ...# ...# #..# .##.",
    K: "#..# #.#. ##.. #.#. #.#. #..#",
    L: "#... #... #... #... #... ####",
    O: ".##. #..# #..# #..# #..# .##.",
    P: "###. #..# #..# ###. #... #...",
    R: "###. #..# #..# ###. #.#. #..#",
    S: ".### #... #... .##. ...# ###.",
    U: "#..# #..# #..# #..# #..# .##.",
    Y: "#...# #...# .#.#. ..#.. ..#.. ..#..",
    Z: "#### ...# ..#. .#.. #... ####",
  },
  10: {
    A: "..##.. .#..#. #....# #....# #....# ###### #....# #....# #....# #....#",
    B: "#####. #....# #....# #....# #####. #....# #....# #....# #....# #####.",
    C: ".####. #....# #..... #..... #..... #..... #..... #..... #....# .####.",
    E: "###### #..... #..... #..... #####. #..... #..... #..... #..... ######",
    F: "###### #..... #..... #..... #####. #..... #..... #..... #..... #.....",
    G: ".####. #....# #..... #..... #..... #..### #....# #....# #...## .###.#",
    H: "#....# #....# #....# #....# ###### #....# #....# #....# #....# #....#",
    J: "...### ....#. ....#. ....#. ....#. ....#. ....#. #...#. #...#. .###..",
    K: "#....# #...#. #..#.. #.#... ##.... ##.... #.#... #..#.. #...#. #....#",
    L: "#..... #..... #..... #..... #..... #..... #..... #..... #..... ######",
    N: "#....# ##...# ##...# #.#..# #.#..# #..#.# #..#.# #...## #...## #....#",
    P: "#####. #....# #....# #....# #####. #..... #..... #..... #..... #.....",
    R: "#####. #....# #....# #....# #####. #..#.. #...#. #...#. #....# #....#",
    X: "#....# #....# .#..#. .#..#. ..##.. ..##.. .#..#. .#..#. #....# #....#",
    Z: "###### .....# .....# ....#. ...#.. ..#... .#.... #..... #..... ######",
  },
};

/** Spaces, dots, zeros, middle dots, light shade and black squares. */
const PAPER = /[\s.0\u00b7\u2591\u2b1b]/u;

/** The text that a drawing spells, or undefined if any of it is no known letter. Any one character serves as ink. */
export function readLetters(drawing: string): string | undefined {
  if (!drawing.includes("\n")) return undefined;
  const lines = drawing.split("\n").map((line) => Array.from(line));
  if (new Set(lines.flat().filter((cell) => !PAPER.test(cell))).size !== 1) return undefined;
  const inked = lines.map((line) => line.map((cell) => (PAPER.test(cell) ? "." : "#")).join(""));
  const hasInk = (row: string): boolean => row.includes("#");
  const rows = inked.slice(inked.findIndex(hasInk), inked.findLastIndex(hasInk) + 1);
  const font = Object.entries(FONTS[rows.length] ?? {}).map(([letter, shape]) => ({ letter, shape: shape.split(" ") }));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);

  let text = "";
  for (let x = 0; x < width;) {
    if (rows.every((row) => row[x] !== "#")) {
      x++;
      continue;
    }
    // By shape and not by gaps, since a Y touches the letter after it.
    const found = font.find(({ shape }) =>
      shape.every((part, y) => rows[y]!.slice(x, x + part.length).padEnd(part.length, ".") === part),
    );
    if (!found) return undefined;
    text += found.letter;
    x += found.shape[0]!.length;
  }
  return text;
}
