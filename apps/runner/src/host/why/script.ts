// A script under Node loads this in place of the usual preload, to have a probe in it.
import { installHooks } from "../node/install.ts";
import type { Probe } from "./notes.ts";
import { startProbe } from "./probe.ts";

export function probeScript(probe: Probe): void {
  const { rewrite, finish } = startProbe(probe);
  installHooks({ packages: {}, rewrite });
  process.on("exit", finish);
}
