import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives all sandboxes of one run of vitest the same code cache. In the full check each has its own, as users do. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "ics-code-cache-"));
  process.env.ICS_TEST_CODE_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
