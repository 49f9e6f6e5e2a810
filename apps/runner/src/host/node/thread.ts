// Node loads this first in a worker, and so in each thread of it. Only a thread that a day starts has anything to do.
import { runnerRequire } from "../../project/home.ts";
import { inheritedLoading } from "./inherited.ts";

if (inheritedLoading()) runnerRequire()("./dist/register.cjs");
