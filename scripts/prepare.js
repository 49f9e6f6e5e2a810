// `npm install git+...` takes the root package alone, and runs only this. So the release is installed into bundle/,
// which the root package ships. Under pnpm there is nothing to do.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, packageManager as npm } from "./package-manager.js";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  const { packageManager: pnpm } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  // In CI mode pnpm replaces npm's node_modules without asking.
  const env = { ...process.env, CI: "true", npm_config_user_agent: undefined };
  npm(["exec", "--yes", "--", pnpm, "release:pack"], { env });

  const bundle = join(ROOT, "bundle");
  rmSync(bundle, { recursive: true, force: true });
  mkdirSync(bundle);
  writeFileSync(join(bundle, "package.json"), "{}");
  const tarballs = readdirSync(join(ROOT, "release")).map((name) => join(ROOT, "release", name));
  npm(["install", "--prefix", bundle, "--no-save", "--no-audit", "--no-fund", ...tarballs], { env, cwd: bundle });
}
