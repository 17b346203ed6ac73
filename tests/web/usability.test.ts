import { describe, expect, test } from "vitest";
import { hasBrowser } from "../testing/browser.js";
import { event, world } from "./testing/calendars.js";
import {
  block,
  button,
  dialog,
  field,
  gone,
  pointAt,
  seriousFindings,
  startWeb,
  toast,
  usePages,
} from "./testing/page.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const LOOKS = [
  ["light and wide", { colorScheme: "light" }],
  ["dark on a phone", { colorScheme: "dark", ...PHONE }],
  ["dark and wide", { colorScheme: "dark" }],
  ["light on a phone", { colorScheme: "light", ...PHONE }],
];

describe.runIf(hasBrowser())("the page", () => {
  const open = usePages();

  test.each(LOOKS)(
    "%s has nothing that axe finds serious, and nothing that sticks out",
    { timeout: 180_000 },
    async (_, look) => {
      const { box } = await world();
      const { link } = await startWeb(box);
      const page = await open(link, look);
      const findings = {};
      async function check(state: string) {
        const isTooWide = await page.evaluate(
          "document.documentElement.scrollWidth > document.documentElement.clientWidth",
        );
        const found = [...(await seriousFindings(page)), ...(isTooWide ? ["too wide"] : [])];
        if (found.length > 0) findings[state] = found;
      }
      for (const view of ["Day", "Month", "List", "Week"]) {
        await button(page, view).click();
        await page.locator(`.in-${view.toLowerCase()} .event`).first().waitFor();
        await check(view);
      }
      await block(page, "Review").click();
      await button(page, "Edit").click({ trial: true });
      await check("details");
      await button(page, "Edit").click();
      await field(page, "Location").fill("Roof");
      await check("form");
      await button(page, "Save").click();
      await page.getByText("Nobody is mailed.").waitFor();
      await check("question");
      box.write("club.ics", "<html>");
      await button(dialog(page, "Save “Review”?"), "Save").click();
      await page.locator(".banner").waitFor();
      await gone(dialog(page, "Edit event"));
      await page.getByRole("searchbox").fill("gym");
      await page.getByRole("list", { name: "Results" }).getByText("Gym").waitFor();
      await check("banner, message and search");
      await page.keyboard.press("Escape");
      await button(page, "Dismiss").click();
      if (look.isMobile) await button(page, "Calendars and tasks").click();
      await page.getByText("Find a time").click();
      await button(page, "Copy as text").waitFor();
      await check("sidebar and free time");
      await button(page, "Sign out").click();
      await field(page, "Token").waitFor();
      await check("signed out");
      expect(findings).toEqual({});
    },
  );

  test("books free time with a tap, and keeps a crowded day's list on a phone's screen", async () => {
    const { box, put } = await world();
    await put(
      "many",
      event("many", "Long ".repeat(40), "2027-03-31 00:00-00:10", "RRULE:FREQ=MINUTELY;INTERVAL=20;COUNT=60"),
    );
    const page = await open((await startWeb(box)).link.replace("#", "?view=week#"), PHONE);
    await button(page, "Calendars and tasks").tap();
    await page.getByText("Find a time").tap();
    await button(page, "Calendars and tasks").tap();
    await page.locator(".slot.behind").first().waitFor();
    const { x, y } = await pointAt(page, "2027-03-09 13:00");
    await page.touchscreen.tap(x, y);
    expect(await field(page, "Start time").inputValue()).toBe("13:00");
    await button(page, "Cancel").tap();

    await button(page, "Month").tap();
    await page
      .locator('[data-date="2027-03-31"]')
      .getByText(/\+\d\d/)
      .last()
      .tap();
    await page.locator(".popover .event").last().scrollIntoViewIfNeeded();
    const list = await page.locator(".popover").boundingBox();
    expect(list.x + list.width).toBeLessThanOrEqual(PHONE.viewport.width);
    expect(list.y + list.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test("can be used by keyboard alone", async () => {
    const { box, spans } = await world();
    const page = await open((await startWeb(box)).link);
    const { keyboard } = page;
    const focused = () => page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).textContent");
    async function tabTo(name: string) {
      for (let presses = 0; !(await focused()).startsWith(name); presses++) {
        expect(presses, name).toBeLessThan(60);
        await keyboard.press("Tab");
      }
    }
    await block(page, "Budget").waitFor();
    await tabTo("Budget, Tue");
    await keyboard.press("Enter");
    await button(page, "Edit").click({ trial: true });
    await tabTo("Edit");
    await keyboard.press("Enter");
    await field(page, "Title").waitFor();
    await tabTo("Start time");
    await keyboard.press("ArrowUp");
    await keyboard.press("Enter");
    await toast(page, "Saved “Budget”").waitFor();
    await expect.poll(focused).toMatch(/^Budget, Tue 9 Mar, 15:00/);

    await keyboard.press("c");
    await field(page, "Title").waitFor();
    await keyboard.type("Walk");
    await keyboard.press("Enter");
    await gone(page.getByRole("dialog"));
    expect(await spans("Walk")).toEqual(["08 09:00-10:00"]);
    await keyboard.press("j");
    await keyboard.press("/");
    await keyboard.type("brunch");
    await page.getByRole("list", { name: "Results" }).getByText("Brunch").waitFor();
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await dialog(page, "Brunch").waitFor();
    expect(page.url()).toContain("date=2027-03-27");
  });
});
