import { gzipSync } from "node:zlib";
import { findChromium, withPage } from "../page.mjs";
import { figure, median, printHead, printRow, quantile, rounded } from "../report.mjs";
import { TIME_ZONE } from "../windows.mjs";
import { workload } from "../workloads.mjs";

/** Runs in the page. It times from a click on Next to the frame after the week's events have stopped changing. */
async function timeNextWeek() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const grid = document.querySelector(".grid");
  const [QUIET_MS, startMs] = [300, performance.now()];
  let lastChange;
  const observer = new MutationObserver(() => {
    lastChange = painted().then(() => performance.now());
  });
  observer.observe(grid, { subtree: true, childList: true, attributes: true, characterData: true });
  document.querySelector('[aria-label="Next"]').click();
  for (let seen; seen !== lastChange || !seen || grid.ariaBusy === "true"; ) {
    seen = lastChange;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }
  observer.disconnect();
  if (grid.matches(".unsure")) throw new Error("The week could not be read.");
  return { ms: (await lastChange) - startMs, events: grid.querySelectorAll(".event").length };
}

export async function page({ sized, samples }) {
  const name = sized("work", 20_000, 2000);
  printHead(`The calendar page, on ${name}`, ["", "measured", "target"]);
  if (!findChromium()) return printRow(["skipped: there is no Chromium", "", ""]);
  const flags = ["--source", workload(name), "--now", "2027-01-04T08:00", "--tz", TIME_ZONE];
  await withPage(flags, { viewport: { width: 1360, height: 860 } }, async (tab) => {
    await tab.locator(".grid .event").first().waitFor();
    const weeks = [];
    while (weeks.length < samples.month) weeks.push(await tab.evaluate(timeNextWeek));
    const times = weeks.map(({ ms }) => ms);
    const events = median(weeks.map((week) => week.events));
    printRow([
      `another week, of ${events} blocks`,
      `${figure(times)}, slowest ${rounded(quantile(times, 1))} ms`,
      "under 200 ms",
    ]);
    const script = await (await fetch(new URL("assets/main.js", tab.url()))).text();
    printRow(["its script, gzipped", `${rounded(gzipSync(script).length / 1000)} kB`, "under 200 kB"]);
  });
}
