import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHECKOUT, Project, isRunning } from "./harness/project.ts";

/** Runs a script that has `run` and `list`, and gives the JSON that it prints. It has to exit by itself. */
async function script(project, body) {
  const library = pathToFileURL(join(CHECKOUT, "apps/runner/dist/index.mjs")).href;
  project.write(
    "script.mjs",
    `import { list, run } from ${JSON.stringify(library)};
    console.log(JSON.stringify(await (async () => { ${body} })()));`,
  );
  const { code, stdout, stderr } = await project.run([], { program: [process.execPath, "script.mjs"] });
  expect(code, stderr).toBe(0);
  return { value: JSON.parse(stdout), stderr };
}

const untimed = (rows) => rows.map((row) => ({ ...row, ms: 0, parseMs: 0 }));

test("run and list give the command's documents, and onRow the same rows", async () => {
  const project = new Project()
    .day("2019-day01", 'part1: (text) => (console.log("said"), text.length), part2: () => null.oops')
    .day("2019-day02", "part1: () => 2");
  const { value, stderr } = await script(
    project,
    `const [rows, output] = [[], []];
    const document = await run({ onRow: (row) => rows.push(row), onOutput: (text) => output.push(text) });
    return { rows, output, document, listed: await list(), handlers: process.listenerCount("SIGINT") };`,
  );
  expect(untimed(value.document.results)).toEqual(untimed((await project.json()).rows));
  expect(value.listed).toEqual((await project.json(["list"])).document);
  expect(value).toMatchObject({
    rows: value.document.results,
    output: ["said\n"],
    document: { version: 1 },
    handlers: 0,
  });
  expect(stderr).toBe("");
});

test("it takes an input, a part and params", async () => {
  const params = 'params: { n: { description: "", default: 1, parse: Number } }';
  const project = new Project()
    .day("2019-day01", `${params}, part1: () => 0, part2: (text, { params }) => text.repeat(params.n)`)
    .write("packages/mine.txt", "file\n");
  const { value } = await script(
    project,
    `const options = { cwd: "packages", selectors: ["2019/1"], part: 2, params: { n: 2 } };
    const inputs = [{ text: "ab\\r\\n" }, { file: "mine.txt" }];
    return Promise.all(inputs.map(async (input) => (await run({ ...options, input })).results));`,
  );
  expect(value).toMatchObject([[{ answer: "abab" }], [{ answer: "filefile" }]]);
});

test("a signal ends an endless part, after the rows before it have come", async () => {
  const project = new Project().day("2019-day01", "part1: () => 1, part2() { console.log(process.pid); for (;;); }");
  const { value } = await script(
    project,
    `const [stop, seen] = [new AbortController(), { answers: [] }];
    const onOutput = (text) => ((seen.pid = Number(text)), stop.abort());
    const onRow = (row) => seen.answers.push(row.answer);
    return run({ signal: stop.signal, jobs: 1, onOutput, onRow }).catch(({ name }) => ({ name, ...seen }));`,
  );
  expect([value.name, value.answers, isRunning(value.pid)]).toEqual(["AbortError", ["1"], false]);
});

test("bad usage rejects with a UsageError", async () => {
  const bad = [
    { selectors: ["2001"] },
    { part: 3 },
    { jobs: 0 },
    { timeout: -1 },
    { cwd: "nowhere" },
    { input: "a" },
    { params: { n: 1 } },
  ];
  const { value } = await script(
    new Project().day("2019-day01", "part1: () => 1"),
    `return Promise.all(${JSON.stringify(bad)}.map((options) => run(options).catch(({ name }) => name)));`,
  );
  expect(value).toEqual(bad.map(() => "UsageError"));
});
