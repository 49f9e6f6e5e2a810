import { getEnvironmentData } from "node:worker_threads";
import type { Loading } from "../protocol.ts";

export const FOR_THREADS = "gridmas.loading";

/** How the thread that started this one loads its files. */
export const inheritedLoading = (): Loading | undefined => getEnvironmentData(FOR_THREADS) as Loading | undefined;
