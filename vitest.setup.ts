import fc from "fast-check";

// The same cases on every run. GRIDMAS_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.GRIDMAS_SEED ?? 2025) });
