import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const paths: Record<string, [string]> = JSON.parse(readFileSync(fromRoot("tsconfig.json"), "utf8")).compilerOptions
  .paths;

/** These start dozens of programs or browser pages, or build the packages again, and the installs need the npm registry. */
const ONLY_IN_FULL = [
  "tests/install/**",
  "bench/**",
  "tests/released/**",
  "tests/mcp/conformance.test.ts",
  "tests/caldav/{accounts,add}.test.ts",
  "tests/invitations/{servers,cyrus-model}.test.ts",
  "tests/transfer/{cli,corpus,long-import}.test.ts",
  "tests/mirror/random-history.test.ts",
  "tests/mcp/feeds.test.ts",
  "tests/cli/completion.test.ts",
  "tests/plan/{cli,random-history}.test.ts",
  "tests/google/cli.test.ts",
  "tests/{watch,mirror}/command.test.ts",
  "tests/state/released-remote-formats.test.ts",
  "tests/writes/{racing,killed,servers}.test.ts",
  "tests/web/{writing,usability}.test.ts",
];

// `--mode full` is what `.ci/run` uses. It adds the tests above, and runs the random tests at their full size.
export default defineConfig(({ mode }) => ({
  resolve: {
    // Packages import each other's sources, so a unit test needs no build.
    alias: Object.entries(paths).map(([name, [path]]) => ({
      find: new RegExp(`^${name}$`),
      replacement: fromRoot(path),
    })),
  },
  test: {
    include: ["packages/*/src/**/*.test.ts", "tests/**/*.test.ts", "bench/**/*.test.ts"],
    exclude: ["**/node_modules/**", ...(mode === "full" ? [] : ONLY_IN_FULL)],
    globalSetup: mode === "full" ? [] : ["tests/testing/code-cache-folder.ts"],
    // Loading the packages anew for each file would cost more than most files' tests. So a test undoes what it stubs.
    isolate: false,
    // Many tests wait for a program or a timeout, and one more worker than cores fills those gaps.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
