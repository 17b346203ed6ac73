#!/usr/bin/env node
import { CodeCache, privateCacheFolder } from "./start/code-cache.js";
import { loadChunk } from "./start/load-chunk.js";

const folder = privateCacheFolder(process.env);
const cache = folder === undefined ? undefined : new CodeCache(folder);
// A run that fails has compiled little of what later runs need.
process.on("exit", (exitCode) => exitCode === 0 && cache?.save());
loadChunk("./run.js", cache);
