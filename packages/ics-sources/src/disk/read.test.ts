import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { holdsBytes } from "./read.js";

test("a file of several pieces holds its own bytes, and none that differ at the end", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ics-read-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "large.ics");
  const bytes = Buffer.alloc(5_000_000, "abcdefg");
  writeFileSync(path, bytes);
  const shorter = bytes.subarray(0, -1);
  const others = [shorter, Buffer.concat([shorter, Buffer.from("!")]), Buffer.concat([bytes, bytes]), Buffer.alloc(0)];
  expect(await holdsBytes(path, 1e7, bytes)).toBe(true);
  for (const other of others) expect(await holdsBytes(path, 1e7, other)).toBe(false);
});
