import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { tempFolder } from "./calendars.js";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Bundles a script that imports our packages by name, and returns a way to run it in processes of its own. */
export async function program(script: string) {
  const outdir = tempFolder();
  await build({
    stdin: { contents: script, resolveDir: fromHere(".") },
    alias: {
      "ics-core/internal": fromHere("../../../ics-core/src/internal.ts"),
      "ics-core": fromHere("../../../ics-core/src/index.ts"),
      "ics-sources/internal": fromHere("../internal.ts"),
      "ics-sources": fromHere("../index.ts"),
    },
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    outdir,
    outExtension: { ".js": ".mjs" },
    logLevel: "error",
  });
  return (args: string[] = [], options = {}) => {
    const child = spawn(process.execPath, [join(outdir, "stdin.mjs"), ...args], {
      stdio: ["pipe", "pipe", "inherit"],
      // A variable such as NODE_EXTRA_CA_CERTS doubles the time that Node takes to start.
      env: { PATH: process.env.PATH },
      ...options,
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    return { child, exited: once(child, "exit"), nextLine: async () => (await lines.next()).value };
  };
}
