import { readFileSync } from "node:fs";
import { sha256 } from "../../model/values.ts";

/** Reads each file once, so what is hashed is what is compiled, even while an editor saves. */
export class Snapshot {
  private readonly files = new Map<string, { content: Buffer | undefined; hash: string }>();

  /** Undefined if the file cannot be read. */
  content(path: string): Buffer | undefined {
    return this.read(path).content;
  }

  /** Changes when any of the files changes, appears or goes. */
  digest(paths: readonly string[], more = ""): string {
    return sha256(paths.map((path) => this.read(path).hash).join() + more).slice(0, 24);
  }

  private read(path: string): { content: Buffer | undefined; hash: string } {
    let file = this.files.get(path);
    if (!file) {
      try {
        const content = readFileSync(path);
        file = { content, hash: sha256(content) };
      } catch {
        file = { content: undefined, hash: "" };
      }
      this.files.set(path, file);
    }
    return file;
  }
}
