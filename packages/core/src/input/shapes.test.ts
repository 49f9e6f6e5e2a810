import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { locateError } from "../host.ts";
import * as core from "../index.ts";

const { InputError, blocks, createContext, integer, integers, lines, matching, naturals, nonSpace, oneOf } = core;
const { optional, parseBlocks, parseGrid, parseLines, parseTable, pattern, point, rest, separated, word } = core;

const list = separated(integer, ",");
const rowsOf = (grid) => grid.rows();

/** `line:column message` of the InputError that reading throws. */
function complaint(read, text) {
  try {
    return read(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    const { line, column } = locateError(error, text);
    return `${line}:${column} ${error.message}`;
  }
}

/** Each case is a pattern, a text, and what `parseLines` gives, as JSON, or its complaint. */
function reads(cases) {
  test.each(cases)("%#: $1", (line, text, outcome) => {
    const found = complaint((own) => JSON.stringify(parseLines(own, line)), text);
    expect(found).toBe(outcome);
  });
}

describe("a record of several lines", () => {
  const record = pattern`
    A: ${integer}
      B: ${list}
  `;
  reads([
    [record, "A: 1\nB: 2\n\nA: 3\n  B: 4,5", "[[1,[2]],[3,[4,5]]]"],
    [record, "A: 1 \r\nB: 2\r\nA: 3 B: 4", "[[1,[2]],[3,[4]]]"],
    [record, "A: 1\n\nA: 3\nB: 4", '2:1 expected "B", found the end of the line'],
    [record, "A: 1\nB: 2\n\nA: 3\nC: 4", '5:1 expected "B", found "C"'],
    [pattern`${integer}\n\n${word}`, "1\n\n\na", '[[1,"a"]]'],
    [pattern`${rest}\n${rest}`, "a b\nc d", '[["a b","c d"]]'],
    [pattern`${separated(integer)}\n${integer}`, "1 2 3", "1:6 expected a number, found the end of the line"],
    [pattern`A${integer}\n${optional(pattern`B${integer}`)}`, "A1\nA2\nB3\nA4", "[[1,null],[2,[3]],[4,null]]"],
    [
      separated(pattern`${word}:${nonSpace}`, "\n"),
      "a:1 b:#\nc:3\n\nd:4",
      '[[["a","1"],["b","#"],["c","3"]],[["d","4"]]]',
    ],
    [pattern`ls\n${separated(integer, "\n")}`, "ls\n1\n2\nls\n3", "[[[1,2]],[[3]]]"],
    [separated(point(2), "\n"), "1,2\n3,x", '2:3 expected a number, found "x"'],
  ]);
});

describe("an optional part", () => {
  const tower = pattern`${word} (${integer}) ${optional(pattern`-> ${separated(word, ",")}`, [[]])}`;
  reads([
    [tower, "abc (7) -> de, fg\nhij (3)", '[["abc",7,[["de","fg"]]],["hij",3,[[]]]]'],
    [tower, "abc (7) -> ,", '1:12 expected a word, found ","'],
    [tower, "abc (7) de", '1:9 expected "->" or the end of the line, found "de"'],
    [pattern`bag${optional("s")} ${word}`, "bag shut\nbags shut", '[[null,"shut"],["s","shut"]]'],
    [pattern`${optional(word)} ${word}`, "a\na b", '[[null,"a"],["a","b"]]'],
    [pattern`${rest} ${optional(pattern`(${integer})`)};`, "a b (1);\nc d;", '[["a b",[1]],["c d",null]]'],
    [pattern`${separated(word)} ${optional(pattern`by ${integer}`)}`, "a b by 1\nc", '[[["a","b"],[1]],[["c"],null]]'],
    [pattern`${separated(word)} ${matching(/!?/)}`, "a b", '[[["a","b"],""]]'],
    [separated(optional(integer, 0), ","), "1,,2", "[[1,0,2]]"],
    [separated(optional(integer)), "1 x", '1:3 expected a number or the end of the line, found "x"'],
  ]);

  test("has a fallback of its own each time", () => {
    const [first, second] = parseLines("a (1)\nb (2)", tower);
    first[2][0].push("c");
    expect(second[2]).toEqual([[]]);
  });
});

describe("one of several patterns", () => {
  const vein = oneOf(
    pattern`x=${integer}, y=${integer}..${integer}`.map(([x, from, to]) => ({ x, from, to })),
    pattern`y=${integer}, x=${integer}..${integer}`.map(([y, from, to]) => ({ y, from, to })),
  );
  const refused = integer.map((n) => {
    throw new InputError(`not ${n}`);
  });
  reads([
    [vein, "x=4, y=2..7\ny=7, x=4..9", '[{"x":4,"from":2,"to":7},{"y":7,"from":4,"to":9}]'],
    [vein, "z=4", '1:1 expected "x" or "y", found "z"'],
    [vein, "y=4, x=2.7", "1:8 expected a whole number, with no decimals or exponent"],
    [oneOf(integer, word), "12\n12ab\n-3\n99999999999999999999", '[12,"12ab",-3,"99999999999999999999"]'],
    [oneOf("A", "R", word), "A\nrfg\nr", '["A","rfg","r"]'],
    [pattern`${oneOf(word, pattern`${word} ${word}`)} ${word}`, "a b\na b c", '[["a","b"],[["a","b"],"c"]]'],
    [oneOf(refused, word), "1", '["1"]'],
    [oneOf(refused, "x"), " 15", "1:2 not 15"],
  ]);

  test("costs no more on a long input, where most options fail", () => {
    expect(parseLines("y=1, x=2..3\n".repeat(50_000), vein)).toHaveLength(50_000);
  });
});

describe("a list, and then its own separator", () => {
  const rule = pattern`${oneOf(..."xmas")}${oneOf("<", ">")}${integer}:${word}`.map((parts) => parts.join(""));
  const flow = pattern`${word}{${separated(rule, ",")},${word}}`;
  reads([
    [flow, "px{a<5:qk,m>9:A,rfg}\nin{s<1:R,ax}", '[["px",["a<5qk","m>9A"],"rfg"],["in",["s<1R"],"ax"]]'],
    [pattern`${separated(oneOf("A", "R"), ",")},${word}`, "A,R,rfg", '[[["A","R"],"rfg"]]'],
    [pattern`${list},${integer}`, "1,2,3", "[[[1,2],3]]"],
    [pattern`${separated(word)} ${integer}`, "a b 3", '[[["a","b"],3]]'],
    [separated(pattern`${word}=${list}`, ","), "a=1,2,b=3,4", '[[["a",[1,2]],["b",[3,4]]]]'],
    [list, "1,2,", "1:5 expected a number, found the end of the line"],
  ]);
});

test("sections and then one odd block, one block and then many, and several grids", () => {
  const read = (text) => parseBlocks(text, { header: pattern`${integer}:`, each: parseGrid }, point(2, "x"));
  const [shapes, areas] = read("0:\n#.\n##\n\n1:\n.#\n\n4x4\n12x5");
  expect([shapes.map(([[id], grid]) => `${id} ${String(grid)}`), areas.join(" ")]).toEqual([
    ["0 #.\n##", "1 .#"],
    "4,4 12,5",
  ]);
  expect(complaint(read, "0:\n#.\n\n1:\n.#\n#\n\n4x4")).toMatch(/^6:2 this row is shorter/);
  expect(complaint(read, "4x4")).toMatch(/expected 2 or more blocks.*found 1/);
  expect(parseBlocks("1,2\n\n3\n\n4\n\na", list.parse, { each: integer }, word)).toEqual([[1, 2], [[3], [4]], ["a"]]);
  expect(() => parseBlocks("1\n\n2", { each: integer }, { each: integer })).toThrow(/only one/);
  expect(blocks("#.\n.#\n\n###").map(parseGrid).map(String)).toEqual(["#.\n.#", "###"]);
});

test("any number of sections is read back, wherever they stand among other blocks", () => {
  const section = fc.tuple(fc.nat(), fc.array(fc.tuple(fc.integer(), fc.integer()), { maxLength: 3 }));
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { maxLength: 3 }),
      fc.nat(3),
      fc.array(section, { minLength: 1 }),
      (lone, at, run) => {
        const written = run.map(([id, points]) => [id, ...points].join("\n"));
        const text = lone.toSpliced(at, 0, ...written).join("\n\n");
        const readers = lone.map(() => integer.parse).toSpliced(at, 0, { header: integer, each: point(2) });
        expect(parseBlocks(text, ...readers)).toEqual(lone.toSpliced(at, 0, run));
      },
    ),
  );
});

test("a table is what was written, however it is spaced", () => {
  const cells = (width) => fc.array(fc.integer({ min: -99, max: 999 }), { minLength: width, maxLength: width });
  const rows = fc.integer({ min: 1, max: 5 }).chain((width) => fc.array(cells(width), { minLength: 1 }));
  fc.assert(
    fc.property(rows, fc.constantFrom(" ", "\t", "  "), fc.nat(4), (table, gap, width) => {
      const text = table.map((row) => row.map((cell) => String(cell).padStart(width)).join(gap)).join("\n");
      expect(rowsOf(parseTable(text))).toEqual(table);
    }),
  );
  expect(rowsOf(parseTable(" 8  2 23\n21  9 14"))[1]).toEqual([21, 9, 14]);
  expect(complaint(parseTable, "1 2\n3")).toBe("2:1 this row is shorter than the first: expected 2 cells, found 1");
});

test("integers and naturals agree with a walk over the characters", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."019--+x. \n"), maxLength: 15 }), (text) => {
      const isDigit = (at) => text[at] >= "0" && text[at] <= "9";
      const starts = [...text].map((_, at) => at).filter((at) => isDigit(at) && !isDigit(at - 1));
      const valueAt = (at) => parseInt(text.slice(at), 10);
      const signed = starts.map((at) => (text[at - 1] === "-" && !isDigit(at - 2) ? 0 - valueAt(at) : valueAt(at)));
      expect([integers(text), naturals(text)]).toEqual([signed, starts.map(valueAt)]);
      expect(integers(text, { count: starts.length })).toEqual(signed);
      expect(() => naturals(text, { count: starts.length + 1 })).toThrow(InputError);
    }),
    { numRuns: 500 },
  );
  expect(["abc-def-123[x]", "..-35.."].map(naturals)).toEqual([[123], [35]]);
});

test("a count of numbers is held to", () => {
  const read = (text) => lines(text).map((line) => integers(line, { count: 2 }));
  expect(read("1 to -2")).toEqual([[1, -2]]);
  expect(complaint(read, "1 2\n3 4 -5")).toBe("2:5 expected 2 numbers, found 3");
  expect(complaint(read, "1 2\nx3")).toBe("2:3 expected 2 numbers, found 1");
});

test("a list that was written with any separator and any tail is read back", () => {
  const numbers = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 4 });
  const record = fc.tuple(
    numbers,
    fc.oneof(fc.nat(), fc.constantFrom("a", "xy")),
    fc.option(numbers, { nil: undefined }),
  );
  fc.assert(
    fc.property(fc.array(record, { minLength: 1 }), fc.constantFrom(",", " ", " or "), (records, by) => {
      const items = separated(integer, by);
      const tail = optional(pattern`\n-> ${items}`.map(([more]) => more));
      const text = records.map(([own, last, more]) => `${own.join(by)}, ${last}${more ? `\n-> ${more.join(by)}` : ""}`);
      expect(parseLines(text.join("\n"), pattern`${items}, ${oneOf(integer, word)}${tail}`)).toEqual(records);
    }),
  );
});

describe("a reader as a callback", () => {
  const context = createContext({ parse: String });

  test.each(["parseGrid", "parseDigits", "parseTable", "integers", "naturals", "lines", "blocks", "decodeInput"])(
    "%s leaves an index and a context alone",
    (name) => {
      const read = core[name];
      const plain = read("12\n34");
      expect([...["12\n34", "12\n34"].map(read), ...Array.from(["12\n34"], read), read("12\n34", context)]).toEqual(
        Array.from({ length: 4 }, () => plain),
      );
    },
  );

  test("so do a pattern's parse, optional, and a word that is a part", () => {
    expect(parseBlocks("1\n\n2", integer.parse, integer.parse)).toEqual([1, 2]);
    expect([integer].map(optional)[0].parse("")).toBeUndefined();
    expect([core.count, core.sum, core.max].map((part) => part([4, 5], context))).toEqual([2, 9, 5]);
  });
});

test.each([
  [() => separated(integer, "").parse("1234"), "parseDigits(text).values()"],
  [() => separated(word, "").parse("abc"), "[...text]"],
  [() => ["1,2"].map(core.parsePoints), "parsePoints(text, 2)"],
  [() => [2].map(point), "a separator is a text"],
  [() => oneOf(["a", "b"]), "oneOf(...options)"],
  [() => ["a"].map(oneOf), "oneOf(...options)"],
  [() => pattern`${"on"}`, 'oneOf("on")'],
  [() => pattern`${/a/}`, "matching(/a/)"],
  [() => pattern`${point}`, "point(2)"],
  [() => pattern("a"), "is a tag"],
  [() => matching("a"), "regular expression"],
  [() => parseLines("1", Number), "lines(text).map(read)"],
  [() => separated(Number), "rest.map(convert)"],
  [() => parseBlocks("1\n\n2", [integer, integer]), "parseBlocks(text, ...readers)"],
  [() => parseGrid(["#", "."]), 'lines.join("\\n")'],
  [() => parseGrid("#", /#/), "an alphabet is"],
  [() => integers(["1"]), "map over the lines"],
  [() => lines(Buffer.from("a")), "decodeInput(bytes)"],
])("a misuse says what to write: %#", (misuse, advice) => expect(misuse).toThrow(advice));

test("signs alone keep integers apart, and any alphabet's letters make a word", () => {
  expect(separated(integer, "").parse("12-3+45")).toEqual([12, -3, 45]);
  expect(pattern`${word} à ${word}!`.parse("Zoë_1 à 𝒳b!")).toEqual(["Zoë_1", "𝒳b"]);
});
