import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { CodeCache } from "./code-cache.js";

const chunks = new Map<string, { exports: unknown }>();

/** Does for a file of the bundle what `require` does, since Node 20 cannot be told to take compiled code for it. */
export function loadChunk(name: string, cache: CodeCache | undefined): unknown {
  const known = chunks.get(name);
  if (known) return known.exports;
  const filename = join(__dirname, name);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = cache?.compile(source, filename) ?? new Script(source, { filename });
  const chunk = { exports: {} };
  chunks.set(name, chunk);
  const load = (id: string): unknown => (id.startsWith("./") ? loadChunk(id, cache) : require(id));
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}
