// A package's build starts from an empty dist/. One that turbo restores from its cache does not, so this first removes
// each built file whose source has gone.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./package-manager.js";

for (const group of ["packages", "apps"]) {
  for (const dir of readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name))) {
    if (!existsSync(join(dir, "dist"))) continue;
    for (const file of readdirSync(join(dir, "dist"), { recursive: true, encoding: "utf8" })) {
      const name = /^(?:types[\\/])?(.*)\.(?:js|d\.ts)(?:\.map)?$/.exec(file)?.[1];
      if (name && !existsSync(join(dir, "src", `${name}.ts`))) rmSync(join(dir, "dist", file));
    }
  }
}
