import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The `js` blocks of a page, each with what it must print: its unindented `// ` lines. */
export function examplesIn(markdown: string): { code: string; printed: string }[] {
  return [...markdown.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => ({
    code,
    printed: [...code.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line).join(""),
  }));
}

/** Runs each example of a page as a program on the built packages, beside a copy of `examples/`. */
export async function runLibraryExamples(page: string): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "ics-examples-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules"));
  for (const name of ["ics-core", "ics-sources"])
    symlinkSync(fromRoot(`packages/${name}`), join(cwd, "node_modules", name), "junction");
  cpSync(fromRoot("examples"), join(cwd, "examples"), { recursive: true });

  const programs = examplesIn(readFileSync(fromRoot(page), "utf8"));
  expect(programs, `${page} has no example`).not.toEqual([]);
  for (const { code, printed } of programs) {
    writeFileSync(join(cwd, "example.mjs"), code);
    const { stdout } = await promisify(execFile)(process.execPath, ["example.mjs"], { cwd, env: { NO_COLOR: "1" } });
    expect(stdout).toBe(printed);
  }
}
