import peer from "advent-of-code-wasm";
import { type Workload, dayOf } from "./workloads.ts";

/** Both parts by advent-of-code-wasm, which is Rust compiled to WebAssembly. */
export function peerSolverOf(workload: Workload, text: string): () => string[] {
  const { year, day } = dayOf(workload);
  return () => [peer.solve(year, day, 1, text), peer.solve(year, day, 2, text)];
}
