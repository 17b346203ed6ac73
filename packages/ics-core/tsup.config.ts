import { build, defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/internal.ts"],
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  // Both entries must share one copy of every class and cache.
  splitting: true,
  // Rollup then writes the CommonJS build. The default rewrites `?.` and `??` into calls, which slows the engine.
  treeshake: true,
  dts: true,
  // Node starts sooner with a few large files. A bundler must keep every library of a file that it uses, so the export
  // condition `module` gives it one file for each module, and it leaves out those that are not needed.
  onSuccess: () =>
    build({
      config: false,
      entry: ["src/**/*.ts", "!**/*.test.ts", "!**/testing/**", "!src/conformance/**"],
      outDir: "dist/modules",
      bundle: false,
      format: "esm",
      target: "es2022",
      platform: "neutral",
      silent: true,
    }),
});
