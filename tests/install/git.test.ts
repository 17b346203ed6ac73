import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import {
  copyRepository,
  expectWorkingCli,
  INSTALL_TIMEOUT_MS,
  project,
  run,
  scratchFolders,
} from "./testing/scratch.js";

const newFolder = scratchFolders();

describe("from a git URL", { timeout: INSTALL_TIMEOUT_MS }, () => {
  let url: string;
  beforeAll(async () => {
    const repository = copyRepository(newFolder());
    const settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    await run(repository, ["git", "init", "--quiet"]);
    await run(repository, ["git", "add", "."]);
    await run(repository, ["git", ...settings, "commit", "--quiet", "--message", "Copy"]);
    url = `git+${pathToFileURL(repository)}`;
  });

  test("it installs into an empty folder", async () => {
    const folder = project(newFolder());
    await run(folder, ["npm", "install", "--no-audit", url]);
    await expectWorkingCli(join(folder, "node_modules/.bin/ics"));
    expect(existsSync(join(folder, "node_modules/ics-toolkit/packages/cli/dist/THIRD-PARTY-NOTICES.txt"))).toBe(true);
  });

  test("it installs globally", async () => {
    const prefix = newFolder();
    await run(prefix, ["npm", "install", "--no-audit", "--global", "--install-links", "--prefix", prefix, url]);
    await expectWorkingCli(join(prefix, "bin/ics"));
  });
});
