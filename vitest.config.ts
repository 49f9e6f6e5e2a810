import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Every package's tests use this file, and import workspace packages from their source.
export default defineConfig({
  ssr: { resolve: { conditions: ["gridmas-source", "node"] } },
  test: {
    include: ["{src,test,recipes}/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    // Most tests wait on a process.
    maxWorkers: 3,
    // A new process for each file would load core again, which takes longer than most files' tests.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
