import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { hasBrowser, useBrowser } from "../testing/browser.js";
import { examplesIn } from "../testing/library-examples.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const MANUAL = readFileSync(pathOf("../../docs/library.md"), "utf8");
const NATIVE_TEMPORAL = { "@js-temporal/polyfill": pathOf("native-temporal.js") };

const section = (title) => MANUAL.split(/^## /m).find((text) => text.startsWith(`${title}\n`));

/** Bundles a program with the built package, as a user's bundler finds it. */
async function bundle(contents, alias = {}) {
  const stdin = { contents, resolveDir: pathOf("../../packages/ics-sources") };
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", tsconfigRaw: {}, write: false };
  return (await build({ ...options, stdin, alias })).outputFiles[0].text;
}

test("bundles are as large as the manual says, within 5%", async () => {
  const rows = [...section("In a browser").matchAll(/^\| [\w ]+\| (`.*`) +\| (\d+) +\| (\d+) +\|$/gm)];
  expect(rows.length).toBeGreaterThanOrEqual(3);
  for (const [, names, ...stated] of rows) {
    for (const [column, alias] of [{}, NATIVE_TEMPORAL].entries()) {
      const kB =
        gzipSync(await bundle(`export { ${names.replaceAll("`", "")} } from "ics-core";`, alias)).length / 1000;
      expect.soft(Math.abs(kB / Number(stated[column]) - 1), `${names} take ${kB} kB`).toBeLessThan(0.05);
    }
  }
});

describe.skipIf(!hasBrowser())("in Chromium", () => {
  const openPage = useBrowser();

  test.for([
    ["the reading example", "In a browser", undefined],
    ["the booking example", "Writing a calendar", undefined],
    ["the booking example on the browser's Temporal", "Writing a calendar", NATIVE_TEMPORAL],
  ])("%s prints what it says", async ([, title, alias], { skip }) => {
    const [{ code, printed }] = examplesIn(section(title));
    const page = await openPage({ timezoneId: "Pacific/Auckland" });
    skip(alias !== undefined && !(await page.evaluate("'Temporal' in globalThis")), "This Chromium has no Temporal.");
    const program = `(() => {
      let printed = "";
      console.log = (...values) => (printed += values.join(" ") + "\\n");
      { ${await bundle(code, alias)} }
      return printed;
    })()`;
    expect(await page.evaluate(program)).toBe(printed);
  });
});
