#!/usr/bin/env node
try {
  await import("../dist/main.js");
} catch (error) {
  if (error.url !== new URL("../dist/main.js", import.meta.url).href) throw error;
  console.error("gridmas is not built yet: run `pnpm build` first");
  process.exitCode = 2;
}
