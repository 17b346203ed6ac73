import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives code-cache.cjs a folder for one run of vitest. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "ics-code-cache-"));
  process.env.ICS_TEST_CODE_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
