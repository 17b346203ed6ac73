import { once } from "node:events";
import axe from "axe-core";
import type { BrowserContextOptions, FrameLocator, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { useBrowser } from "../../testing/browser.js";
import type { RunOptions, Sandbox } from "../../testing/cli.js";

/** Starts `ics web` for one test, and resolves to the link that it prints. */
export async function startWeb(box: Sandbox, args: string[] = [], options?: RunOptions) {
  const child = box.start(["web", ...args], options);
  const exited = once(child, "close");
  async function stop() {
    child.kill();
    return (await exited)[0];
  }
  onTestFinished(stop);
  let output = "";
  const link = await new Promise<string>((resolve, reject) => {
    function take(chunk: Buffer) {
      output += chunk;
      const found = /http:\S+#token=\S+(?=\n)/.exec(output);
      if (found) resolve(found[0]);
    }
    child.stdout.on("data", take);
    child.stderr.on("data", take);
    exited.then(() => reject(new Error(`ics web ended: ${output}`)));
  });
  return { link, stop };
}

/** The browser is always far from the configured zone, so every test would show a time that it had converted. */
const BROWSER = { locale: "en-GB", timezoneId: "America/Los_Angeles", viewport: { width: 1280, height: 800 } };

/** Gives a function that opens an address. The test fails if the page throws, breaks its policy or calls another site. */
export function usePages(): (address: string, options?: BrowserContextOptions) => Promise<Page> {
  const newPage = useBrowser();
  return async (address, options) => {
    const page = await newPage({ ...BROWSER, ...options });
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
    page.on("console", (line) => /Content Security Policy|sandboxed/i.test(line.text()) && faults.push(line.text()));
    const isOwn = (url: URL) => url.origin === new URL(address).origin;
    await page.context().route(
      (url) => !isOwn(url),
      (route) => {
        faults.push(`request: ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(address);
    return page;
  };
}

type Scope = Page | FrameLocator | Locator;

export const button = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true });
export const field = (scope: Scope, name: string) => scope.getByLabel(name, { exact: true });
export const dialog = (scope: Scope, name: string) => scope.getByRole("dialog", { name });
/** An event on the grid, by the start of its label: `Budget, Tue 9 Mar, 14:00`. */
export const block = (scope: Scope, label: string) =>
  scope.locator(`.grid .event:has(.event-title[title^=${JSON.stringify(label)}])`);
export const toast = (scope: Scope, text: string) => scope.locator(".toast", { hasText: text });
export const gone = (locator: Locator) => locator.waitFor({ state: "detached" });

/** Makes the page look for changes now, as it does when the user comes back to it. */
export const comeBack = (page: Page) => page.evaluate("dispatchEvent(new Event('focus'))");

/** The place in the week or day view just after a time, which is like `2027-03-09 14:00`. */
export async function pointAt(scope: Scope, time: string) {
  const [day, clock] = time.split(" ");
  const column = await scope.locator(`[data-date="${day}"]`).last().boundingBox();
  const row = await scope.locator(`[data-time="${clock}:00"]`).last().boundingBox();
  return { x: column.x + column.width / 3, y: row.y + 6 };
}

export async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

export async function dragBetween(page: Page, from: string, to: string, scope: Scope = page) {
  await drag(page, await pointAt(scope, from), await pointAt(scope, to));
}

/** What axe rates as serious or critical. */
export async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => ({
      id,
      nodes: nodes.slice(0, 2).map((node) => `${node.html.slice(0, 200)} ${node.failureSummary}`),
    }));
}
