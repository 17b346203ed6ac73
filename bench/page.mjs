import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { here } from "./measure.mjs";

/** The path of the browser, or an empty text. */
export const findChromium = () =>
  process.env.ICS_CHROMIUM ?? spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();

/** Runs `work` on the page of a built `ics web` that has these flags and none of the user's settings. */
export async function withPage(flags, browserOptions, work) {
  const cwd = mkdtempSync(`${tmpdir()}/ics-page-`);
  const args = [here("../packages/cli/dist/ics.js"), "web", "--no-browser", ...flags];
  const server = spawn(process.execPath, args, { cwd, env: { HOME: cwd }, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "close");
  let browser;
  try {
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
    const page = await browser.newPage({ locale: "en-GB", ...browserOptions });
    for await (const line of createInterface(server.stdout)) {
      if (!line.includes("http://")) continue;
      await page.goto(line.trim());
      return await work(page);
    }
    throw new Error("ics web ended without a link.");
  } finally {
    await browser?.close();
    server.kill();
    await exited;
    rmSync(cwd, { recursive: true });
  }
}
