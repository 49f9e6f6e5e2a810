// Runs a part in a process of its own, with a probe in it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inScratchFolder } from "../../host/scripts/run.ts";
import type { Notes, Probe } from "../../host/why/notes.ts";
import type { Outcome } from "../../model/failure.ts";
import { type Member, memberFor } from "../../model/plugin.ts";
import type { Solution } from "../../model/puzzle.ts";
import { type Row, failedRow, labelOf } from "../../model/row.ts";
import { RUNNER_DIR } from "../../project/home.ts";
import { type Question, check } from "../check.ts";
import type { Session } from "../session.ts";

/** A script that reads its input by itself runs in a copy of the project. */
const COPY_OF_PROJECT = /^.*gridmas-script-\w+[/\\][^/\\]+/;

/** Only what Gridmas itself gives to Node can be looked into. */
export const canProbe = ({ plugin, part }: Question): boolean => memberFor(plugin, part)?.script?.command === undefined;

export function probed<Kind extends keyof Notes>(
  session: Session,
  { plugin, part, case: input }: Question,
  kind: Kind,
): Promise<{ row: Row; notes: Notes[Kind] }> {
  const question = { plugin, part, case: input };
  return inScratchFolder(async (dir) => {
    const file = join(dir, "notes");
    const outcome = await solveWith(session, question, { kind, file });
    // The last whole line.
    const json = (existsSync(file) && readFileSync(file, "utf8").split("\n").at(-2)) || "[]";
    const notes = JSON.parse(json, (key, value: string) =>
      key === "file" ? value.replace(COPY_OF_PROJECT, () => session.root) : value,
    ) as Notes[Kind];
    return { row: "value" in outcome ? check(question, outcome.value) : failedRow(question, outcome.failure), notes };
  });
}

async function solveWith(
  session: Session,
  { plugin, part, case: input }: Question,
  probe: Probe,
): Promise<Outcome<Solution>> {
  if ("failure" in input.text) return input.text;
  const request = { text: input.text.value, bytes: input.text.bytes, params: input.settings.texts, part };
  const member = memberFor(plugin, part);
  if (!member?.script)
    return session.call(plugin, "probe", { ...request, probe }, `${labelOf(plugin, part)}, ${probe.kind}`);

  const [preload, built] = [`${probe.file}.cjs`, join(RUNNER_DIR, "dist", "why-probe.cjs")];
  writeFileSync(preload, `require(${JSON.stringify(built)}).probeScript(${JSON.stringify(probe)});`);
  const command = [process.execPath, `--import=${pathToFileURL(preload).href}`, "{file}", "{input}"];
  const withProbe: Member = { ...member, script: { ...member.script, command } };
  return session.call({ ...plugin, member: withProbe, secondPart: undefined }, "solve", request);
}
