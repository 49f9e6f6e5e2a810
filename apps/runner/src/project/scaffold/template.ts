import { type Day, daysIn } from "../../model/day.ts";

export interface Blueprint {
  readonly name: string;
  readonly day: Day;
  readonly title: string;
  /** Whether core is a package of this workspace. Otherwise the day finds the one that the project installed. */
  readonly hasOwnCore: boolean;
  readonly hasBaseConfig: boolean;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const STANDALONE_CONFIG = `{
  "compilerOptions": {
    "target": "ES2023",
    "module": "NodeNext",
    "rewriteRelativeImportExtensions": true,
    "strict": true,
    "noUncheckedIndexedAccess": true,
    "skipLibCheck": true,
    "declaration": true,
    "rootDir": "src",
    "outDir": "dist"
  },
  "include": ["src"],
  "exclude": ["src/**/*.test.ts"]
}
`;

/** A new day's files, by their path in its folder. The title goes into JSON alone, so it is never code. */
export function dayFiles({ name, day, title, hasOwnCore, hasBaseConfig }: Blueprint): Record<string, string> {
  const parts = day.day === daysIn(day.year) ? ["part1"] : ["part1", "part2"];
  return {
    "package.json": json({
      name,
      version: "0.1.0",
      private: true,
      files: ["dist", "examples", "src", "!src/**/*.test.ts"],
      type: "module",
      exports: { "gridmas-source": "./src/index.ts", types: "./dist/index.d.ts", default: "./dist/index.js" },
      scripts: {
        build: `node -e "fs.rmSync('dist', { recursive: true, force: true })" && tsc`,
        typecheck: "tsc --noEmit",
        test: "vitest run",
      },
      dependencies: hasOwnCore ? { "@gridmas/core": "workspace:^" } : undefined,
      gridmas: { year: day.year, day: day.day, title },
    }),
    "tsconfig.json": hasBaseConfig ? '{ "extends": "../../tsconfig.base.json" }\n' : STANDALONE_CONFIG,
    "examples/example.txt": "",
    "src/index.ts": `import { definePuzzle, lines } from "@gridmas/core";

export default definePuzzle({
  parse: (text) => lines(text),
${parts.map((part) => `  ${part}: (_input) => undefined,`).join("\n")}
  examples: [
    {
      name: "example",
      input: new URL("../examples/example.txt", import.meta.url),
${parts.map((part) => `      ${part}: undefined,`).join("\n")}
    },
  ],
});
`,
    "src/index.test.ts": `import { testExamples } from "@gridmas/core/testing";
import puzzle from "./index.ts";

testExamples(puzzle);
`,
  };
}
