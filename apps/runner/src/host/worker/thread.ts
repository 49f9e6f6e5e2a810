// Where a thread that a day starts begins.
import { Loader } from "../modules/loader.ts";
import { Sources } from "../modules/sources.ts";
import { mapStackTraces } from "../modules/stacks.ts";
import { threadStart } from "../modules/threads.ts";

const { file, surroundings } = threadStart();
const sources = new Sources(surroundings);

mapStackTraces();
void new Loader(sources).prepare(sources.resolver.file(file).path ?? file).then((run) => run());
