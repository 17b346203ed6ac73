import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import json from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import { thirdPartyNotices } from "../../scripts/third-party-notices.mjs";
import { lazyLibraries } from "./scripts/lazy-libraries.mjs";
import { mcpBundle } from "./scripts/mcp-bundle.mjs";

const { paths } = JSON.parse(readFileSync("../../tsconfig.json", "utf8")).compilerOptions;
const LOADERS = { ".ts": "ts", ".bash": "text", ".zsh": "text", ".fish": "text" };

/** Compiles the other packages from their sources, so this build needs none of theirs. */
const sources = {
  name: "sources",
  resolveId(name) {
    return Object.hasOwn(paths, name) ? this.resolve(resolve("../..", paths[name][0])) : null;
  },
  async transform(source, id) {
    const loader = LOADERS[extname(id)];
    return loader && (await transform(source, { loader, format: "esm", target: "node20", sourcefile: id })).code;
  },
  // esbuild drops the libraries' comments, which Node would read at every start. The list of sources tells the start-up
  // test what a run loaded.
  async renderChunk(source, { moduleIds }) {
    const { code } = await transform(source, { target: "node20" });
    return code + moduleIds.map((id) => `// ${relative("../..", id.replace("\0", ""))}\n`).join("");
  },
};

const notices = {
  name: "notices",
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => Object.entries(chunk.modules ?? {}));
    const source = thirdPartyNotices(modules.flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? id : [])));
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
  },
};

const distFolder = {
  name: "dist-folder",
  renderStart: () => rmSync("dist", { recursive: true, force: true }),
  writeBundle() {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    chmodSync("dist/ics.js", 0o755);
  },
};

// Each `await import()` becomes a chunk. Rollup drops unused exports before it splits, so a command loads only the
// modules that it uses, and not everything behind a package's entry.
export default {
  // ics.js is only the loader, so that all else can come from the code cache.
  input: ["src/ics.ts", "src/run.ts"],
  plugins: [
    lazyLibraries,
    sources,
    nodeResolve({ extensions: [".ts", ".mjs", ".js", ".json"], exportConditions: ["node"], preferBuiltins: true }),
    commonjs(),
    json(),
    notices,
    distFolder,
    mcpBundle,
  ],
  output: {
    dir: "dist",
    // Node loads CommonJS faster, and can load it from inside a getter.
    format: "cjs",
    dynamicImportInCjs: false,
    generatedCode: "es2015",
    minifyInternalExports: false,
  },
  onLog(level, log, report) {
    const isInLibrary = [log.id, ...(log.ids ?? [])].some((id) => id?.includes("node_modules"));
    if (log.code === "UNRESOLVED_IMPORT" || log.code === "MISSING_EXPORT") report("error", log);
    else if (!isInLibrary) report(level, log);
  },
};
