import { spawnSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { available } from "./requirements.js";

const CHROMIUM =
  process.env.ICS_CHROMIUM ?? spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();

export const hasBrowser = (): boolean => available("Chromium", CHROMIUM !== "");

/** Gives a function that opens a page with storage of its own, for one test. The browser starts on first use. */
export function useBrowser(): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (options) => {
    browser ??= chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
    const context = await (await browser).newContext(options);
    context.setDefaultTimeout(20_000);
    onTestFinished(() => context.close());
    return context.newPage();
  };
}
