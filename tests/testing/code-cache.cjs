// Preloaded into the programs that `npm test` starts, so that they share V8's compiled code of the CLI's bundle. That
// saves a quarter of each of several hundred runs. The full check loads the bundle as users do.
const { readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

const BUNDLE = join(__dirname, "../../packages/cli/dist");
const FOLDER = process.env.ICS_TEST_CODE_CACHE;
/** V8 compiles a function when it is first called, so some runs save again, to add the functions that they used. */
const savesAgain = process.pid % 8 === 0;

const unsaved = new Map();
const { _compile } = Module.prototype;

Module.prototype._compile = function (source, file, ...rest) {
  if (dirname(file) !== BUNDLE) return _compile.call(this, source, file, ...rest);
  // V8 would take the code of any source of the same length, and a build may run between tests.
  const path = join(FOLDER, `${basename(file)}-${statSync(file).ctimeMs}`);
  const cachedData = attempt(() => readFileSync(path));
  const script = new Script(Module.wrap(source.replace(/^#!.*/, "")), { filename: file, cachedData });
  if (!cachedData || savesAgain) unsaved.set(path, script);
  return script.runInThisContext().call(this.exports, this.exports, Module.createRequire(file), this, file, BUNDLE);
};

process.on("exit", () => {
  for (const [path, script] of unsaved) {
    attempt(() => {
      writeFileSync(`${path}.${process.pid}`, script.createCachedData());
      renameSync(`${path}.${process.pid}`, path);
    });
  }
});

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
