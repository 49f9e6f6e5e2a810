// The clues of `why`, as text.
import { readFileSync } from "node:fs";
import { decodeText } from "@gridmas/core/host";
import type { Look } from "../../engine/why/examine.ts";
import type { Finding } from "../../engine/why/finding.ts";
import { answerOf, inputOf } from "../../engine/why/opinions.ts";
import type { Clue, Suspect } from "../../engine/why/why.ts";
import type { Outcome } from "../../model/failure.ts";
import { lineAt } from "../../model/line.ts";
import { shownPath } from "../../model/paths.ts";
import { memberFor } from "../../model/plugin.ts";
import { type Row, excerptOf, labelOf } from "../../model/row.ts";
import { counted, visible } from "../../model/values.ts";
import { paint, visibleLines } from "./output.ts";

/** An input of more than this is better seen in a file. */
const MOST_SHOWN = 4000;

const TITLES: Readonly<Record<string, string>> = {
  overflow: "A number grows past 2^53",
  truncation: "Bits are lost",
  remainder: "A remainder is negative",
  nan: "NaN appears",
  sort: "Numbers are sorted as text",
};

const NOTHING: Readonly<Record<Look["at"], string>> = {
  arithmetic: "Arithmetic: no overflow, lost bits, negative remainder, NaN, or numbers sorted as text.",
  coverage: "Code: the examples run all that the input runs.",
  input: "Input: it has no kind of number, character, word or grid that the examples lack.",
};
const TOPICS: Readonly<Record<Look["at"], string>> = { arithmetic: "Arithmetic", coverage: "Code", input: "Input" };

const indented = (text: string): string => text.replace(/^/gm, "  ");
const times = (count = 1): string => (count === 1 ? "once" : `${count.toLocaleString("en")} times`);

export const sizeOf = (text: string): string =>
  text.includes("\n") ? counted(text.split("\n").length, "line") : counted(text.length, "character");

function resultText(outcome: Outcome<string | undefined>): string {
  if ("value" in outcome) return `gives ${visibleLines(outcome.value ?? "no answer").replace(/^(?=.*\n)/, "\n")}`;
  const { message, stack } = outcome.failure;
  return `fails: ${visibleLines(message)}${stack ? `\n${paint("dim", visible(stack.split("\n")[0]!))}` : ""}`;
}

const rowText = ({ failure, answer, expected, status, note }: Row): string =>
  resultText(failure ? { failure } : { value: answer }) +
  (status === "correct" ? ", which is right" : "") +
  (status === "wrong" ? visibleLines(expected === undefined ? `, but ${note}` : `, but ${expected} is right`) : "");

export function suspectText({ row, opinion }: Suspect): string {
  const subject = visible(
    `${labelOf(row.plugin, row.part)}${opinion ? ` (${row.plugin.name})` : ""} on ${row.case.name}`,
  );
  const lines = [`${paint("bold", subject)} ${rowText(row)}`];
  if (opinion) {
    const isSame = !opinion.isDifferent && row.answer !== undefined && answerOf(opinion.outcome) !== undefined;
    lines.push(
      `${paint("bold", visible(opinion.solver.name))} ${isSame ? "gives the same" : resultText(opinion.outcome)}`,
    );
  }
  return lines.join("\n");
}

export function examinedText({ row, looks, failedExamples }: Clue & { type: "examined" }, cwd: string): string {
  const placeOf = ({ file, line }: Pick<Finding, "file" | "line">): string =>
    paint("cyan", visible(`${file === undefined ? row.case.name : shownPath(file, cwd)}:${line}`));
  const inSource = (finding: Finding): string => excerpt(decodeText(readFileSync(finding.file!)), finding);

  const sections = failedExamples.map(
    (example) =>
      `${paint("red", visible(`Start with the example "${example.case!.name}"`))}, which ${rowText(example)}`,
  );
  for (const { at, findings } of looks) {
    if (findings.length === 0) continue;
    if (at === "arithmetic")
      for (const finding of findings) {
        const { kind, message, count, fix, others = [] } = finding;
        const lines = [
          inSource(finding),
          `${visible(message.replace(/^(it|the) /, (word) => word[0]!.toUpperCase() + word.slice(1)))}.`,
          paint("green", fix!),
        ];
        if (others.length > 0) lines.push(`Later also at ${others.slice(0, 5).map(placeOf).join(", ")}.`);
        sections.push(
          `${paint("red", TITLES[kind]!)} at ${placeOf(finding)}, ${times(count)}\n${indented(lines.join("\n"))}`,
        );
      }
    else {
      const items = findings.map((finding) =>
        at === "coverage"
          ? `${placeOf(finding)}, ${times(finding.count)}\n${inSource(finding)}`
          : `${visible(finding.message)}, at ${placeOf(finding)}${finding.column ? `\n${excerpt(inputOf(row), finding)}` : ""}`,
      );
      const title =
        at === "coverage" ? "The input runs code that no example runs" : "The input has what no example has";
      sections.push(`${paint("yellow", title)}\n${indented(items.join("\n"))}`);
    }
  }
  const rest = looks.flatMap(({ at, findings, caveat, isRepeat }) => {
    if (caveat) return visible(`${TOPICS[at]}: ${caveat}.`);
    if (isRepeat) return `${TOPICS[at]}: as above.`;
    return findings.length === 0 ? paint("dim", NOTHING[at]) : [];
  });
  return [...sections, rest.join("\n")]
    .filter(Boolean)
    .map((section) => `\n${section}`)
    .join("\n");
}

/** A line, with the part that is meant marked below it. */
function excerpt(source: string, { line, column = 1, length = 1 }: Finding): string {
  const whole = lineAt(source, line!)?.trimEnd() ?? "";
  const lineText = whole.trimStart().replaceAll("\t", " ");
  const { text, caret } = excerptOf({
    kind: "plugin",
    message: "",
    lineText,
    column: column - (whole.length - lineText.length),
  })!;
  const marks = "^".repeat(Math.max(Math.min(length, text.length - caret), 1));
  const margin = " ".repeat(String(line).length);
  return `${paint("dim", `${line} |`)} ${text}\n${paint("dim", `${margin} |`)} ${" ".repeat(caret)}${paint("yellow", marks)}`;
}

export function smallestText({ row, opinion, input, outcomes, tries, state }: Clue & { type: "shrunk" }): string {
  const [ours, theirs] = outcomes;
  const title = `The smallest input ${state === "finished" ? "found" : "so far"} on which part ${row.part} ${row.failure ? "fails in the same way" : "differs"}`;
  const right = theirs && answerOf(theirs);
  const answer =
    right === undefined
      ? ""
      : `, part${row.part}: ${/^(0|-?[1-9]\d{0,14})$/.test(right) ? right : JSON.stringify(right)}`;
  const example = `{ name: "smallest", input: ${JSON.stringify(input)}${answer} },`;
  const isShown = input.length <= MOST_SHOWN;
  return [
    `\n${paint("red", title)}: ${sizeOf(input)}, from ${sizeOf(inputOf(row))} in ${counted(tries, "run")}`,
    isShown ? `\n${visibleLines(input)}\n` : "It is too long to show. --out writes it, and --timeout allows more time.",
    `${visible(row.plugin.name)} ${resultText(ours!)}`,
    ...(theirs ? [`${visible(opinion!.solver.name)} ${resultText(theirs)}`] : []),
    ...(isShown && !memberFor(row.plugin, row.part)?.script ? [`As an example: ${visible(example)}`] : []),
    paint("dim", "A shrunk input may break a promise of the puzzle, so work out its answer yourself."),
  ].join("\n");
}
