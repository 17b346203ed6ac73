import { describe, expect, test } from "vitest";
import { feedServer, heldFeed, LINK_SECRET } from "../mcp/testing/feed-server.js";
import { hasBrowser } from "../testing/browser.js";
import { sandbox } from "../testing/cli.js";
import { calendar, component, event, NOW, world } from "./testing/calendars.js";
import { block, button, comeBack, dialog, field, gone, startWeb, usePages } from "./testing/page.js";

describe.runIf(hasBrowser())("looking at the page", () => {
  const open = usePages();
  const show = async (box, options?) => open((await startWeb(box)).link, options);

  test("each view shows the engine's occurrences, and the address holds the place", async () => {
    const page = await show((await world()).box);
    const search = () => new URL(page.url()).search + new URL(page.url()).hash;
    await block(page, "Budget, Tue 9 Mar, 14:00 – 15:00").waitFor();
    expect([await block(page, "Gym").count(), search()]).toEqual([5, "?view=week&date=2027-03-08"]);
    expect(await page.locator(".day-head.today").innerText()).toMatch(/Mon\s+8/);

    await button(page, "Day").click();
    await gone(block(page, "Budget"));
    await button(page, "Next").click();
    await block(page, "Gym, Tue 9 Mar").waitFor();
    await button(page, "List").click();
    await block(page, "Offsite").waitFor();
    await button(page, "Month").click();
    await block(page, "Brunch, Sat 27 Mar").waitFor();
    await page.reload();
    await block(page, "Brunch").waitFor();
    expect([await page.title(), await page.locator(".day-number.today").innerText()]).toEqual(["March 2027", "8"]);
    await button(page, "Next").click();
    await page.getByText("No events here.").waitFor();
    await page.goBack();
    await page.goBack();
    await expect.poll(() => button(page, "List").getAttribute("aria-pressed")).toBe("true");
    expect(search()).toBe("?view=list&date=2027-03-09");

    await field(page, "Time zone").selectOption("Pacific/Auckland");
    await block(page, "Budget, Wed 10 Mar, 02:00 – 03:00").waitFor();
    expect(search()).toBe("?view=list&date=2027-03-09&tz=Pacific/Auckland");
    await block(page, "Gym, Mon 8 Mar, 23:00").click();
    await dialog(page, "Gym").getByText("in Europe/Berlin").waitFor();

    await page.goto(new URL("?date=0000-01-01&tz=Nope", page.url()).href);
    await button(page, "Use the configured zone").click();
    await block(page, "Budget, Tue 9 Mar, 14:00").waitFor();
  });

  test("calendars have colours, and stay hidden or shown", async () => {
    const page = await show((await world()).box);
    const colour = (title) => block(page, title).evaluate((element) => getComputedStyle(element).backgroundColor);
    expect(await colour("Match")).not.toBe(await colour("Budget"));
    expect([await colour("Review"), await block(page, "Training").count()]).toEqual([await colour("Budget"), 0]);
    await page.getByRole("checkbox", { name: "work" }).uncheck();
    await page.getByRole("checkbox", { name: "ana read-only" }).check();
    await page.reload();
    await block(page, "Training").waitFor();
    expect([await block(page, "Budget").count(), await block(page, "Match").count()]).toEqual([0, 1]);
  });

  test("an event opens with its guests, answers, link and rule, and search jumps to it", async () => {
    const { box, put } = await world();
    await put(
      "choir",
      event("choir", "Choir", "2027-06-02 21:00-22:00", "RRULE:FREQ=MONTHLY;BYDAY=1WE;UNTIL=20271201T225959Z"),
    );
    const page = await show(box);
    await block(page, "Review").click();
    const review = dialog(page, "Review");
    await review.getByText("Ben").waitFor();
    expect(await review.getByRole("list", { name: "Guests" }).innerText()).toMatch(
      /you · organizer\s+Ana Alves\s+Yes\s+Ben\s+No/,
    );
    expect(await review.getByRole("link", { name: "Join" }).getAttribute("href")).toBe(
      "https://meet.example.com/review",
    );
    await button(review, "Close").click();

    await page.getByRole("searchbox").fill("alves");
    await page.getByRole("list", { name: "Results" }).getByText("Offsite").waitFor();
    await page.getByRole("searchbox").fill("nothing like it");
    await page.getByText("No event matches.").waitFor();
    await page.getByRole("searchbox").fill("choir");
    await page.getByRole("button", { name: "Choir" }).click();
    await dialog(page, "Choir").getByText("Every month on the first Wed, until 2027-12-01").waitFor();
    await page.keyboard.press("Escape");
    await expect.poll(async () => (await block(page, "Choir, Wed 2 Jun").boundingBox()).y).toBeLessThan(760);
  });

  test("every page of a crowded month is drawn", async () => {
    const { box, put } = await world();
    await put("tick", event("tick", "Tick", "2027-03-01 00:00-00:05", "RRULE:FREQ=MINUTELY;INTERVAL=10;COUNT=2100"));
    await put("last", event("last", "Last", "2027-03-31 09:00-10:00"));
    const page = await open((await startWeb(box)).link.replace("#", "?view=month#"));
    await block(page, "Last").waitFor();
    expect(await page.getByText("more").count()).toBeGreaterThan(10);
  });

  test("an unreadable calendar is named, and free time is unsure until it is mended", async () => {
    const { box } = await world({ people: { Cy: { timezone: "Europe/London" } } });
    const club = box.read("club.ics");
    box.write("club.ics", "<html>Sign in</html>");
    const page = await show(box, { permissions: ["clipboard-read", "clipboard-write"] });
    await block(page, "Budget").waitFor();
    expect(await page.locator(".banner").innerText()).toMatch(/club cannot be read[\s\S]+looks free may not be/);
    await page.getByText("Find a time").click();
    await page.getByText("These times are unsure: club").waitFor();
    await page.locator(".grid.unsure").getByText("Free (unsure)").first().waitFor();
    await button(page, "Copy as text").click();
    await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toContain("unsure");

    box.write("club.ics", club.replace("END:VEVENT", "RRULE:FREQ=SOMETIMES\r\nEND:VEVENT"));
    await button(page, "Try again").click();
    await page.getByText("club has an event that cannot be placed.").waitFor();
    box.write("club.ics", club);
    await button(page, "Try again").click();
    await gone(page.locator(".banner"));
    await expect.poll(() => page.locator(".unsure").count()).toBe(0);
    await field(page, "Cy").check();
    await page.getByText("Cy's calendars are not configured").waitFor();
  });

  test("a week that is loading or out of date never looks empty", async () => {
    const { feed, release } = await heldFeed();
    const box = sandbox(NOW);
    box.write("ics.yaml", JSON.stringify({ cache_ttl_seconds: 0, calendars: [{ id: "team", url: feed.link }] }));
    const { link, stop } = await startWeb(box);
    const page = await open(link);
    await page.getByText("Loading…").waitFor();
    release();
    await block(page, "Review").waitFor();

    feed.answer = (_, response) => response.writeHead(503).end();
    await expect
      .poll(() => comeBack(page).then(() => page.locator("main").innerText()), { timeout: 20_000 })
      .toMatch(/team is shown as it was/);
    await stop();
    await button(page, "Next").click();
    await page.locator(".banner").getByText("The server does not answer").waitFor();
    expect(await page.locator(".grid.unsure").count()).toBe(1);
  });

  test("when no calendar can be read, the banner says why without the link, and the user stays signed in", async () => {
    const feed = await feedServer((_, response) => response.writeHead(401).end());
    const box = sandbox(NOW);
    box.write("ics.yaml", JSON.stringify({ calendars: [{ id: "team", url: feed.link }] }));
    const page = await show(box);
    await page.getByText("team cannot be read.").waitFor();
    await page.locator(".grid.unsure .day-head").first().waitFor();
    expect(await page.locator("body").innerText()).not.toMatch(new RegExp(`No events|Sign in to your|${LINK_SECRET}`));
  });

  test("without calendars it says how to add one", async () => {
    const page = await show(sandbox(NOW));
    await page.getByRole("heading", { name: "No calendars yet" }).waitFor();
    expect(await button(page, "New event").count()).toBe(0);
  });

  test("a change from elsewhere shows up by itself", async () => {
    const { box, put } = await world();
    const page = await show(box);
    await page.clock.install();
    await page.reload();
    await block(page, "Budget").waitFor();
    await put("budget", event("budget", "Budget", "2027-03-10 09:00-10:00"));
    await expect
      .poll(() => page.clock.fastForward(15_000).then(() => block(page, "Budget, Wed 10 Mar, 09:00").count()), {
        timeout: 20_000,
      })
      .toBe(1);
  });

  test("what strangers wrote stays text, and only web and mail addresses are links", async () => {
    const markup = `<img src=x onerror=alert(1)><script>alert(2)</script><b class=planted>`;
    const { box, put } = await world();
    const hostile = event(
      "hostile",
      markup,
      "2027-03-09 09:00-10:30",
      `LOCATION:javascript:alert(3) ${markup}`,
      `DESCRIPTION:<a href="javascript:alert(4)">${markup}</a> See https://example.com/a?b="onclick=alert(5). data:text/html\\,x`,
      "URL:javascript:alert(6)",
      "CONFERENCE;VALUE=URI:vbscript:alert(7)",
      `CATEGORIES:${markup}`,
      `ORGANIZER;CN="${markup}":mailto:eve@example.com?bcc=x@example.com`,
      "ATTENDEE;PARTSTAT=NEEDS-ACTION:mailto:me@example.com",
    );
    await put("hostile", hostile);
    await put("todo", component("VTODO", "UID:todo", `SUMMARY:${markup}`));
    box.write("club.ics", calendar().replace("VERSION", `X-WR-CALNAME:${markup}\r\nVERSION`));
    const page = await show(box);
    for (const view of ["Month", "List", "Week"]) {
      await button(page, view).click();
      await page.locator(`.in-${view.toLowerCase()}`).getByText(markup).first().waitFor();
      expect(await page.locator("img, body script, .planted").count()).toBe(0);
    }
    await page.getByRole("searchbox").fill("planted");
    await page.getByRole("list", { name: "Results" }).getByText(markup).click();
    await page.getByRole("dialog").getByText("javascript:alert(6)").waitFor();
    expect(
      await page.locator("[href]:not(link)").evaluateAll((links) => links.map((link) => link.getAttribute("href"))),
    ).toEqual(["mailto:eve@example.com%3Fbcc%3Dx%40example.com", "mailto:me@example.com", "https://example.com/a?b="]);
    await button(page.getByRole("dialog"), "Accept").click();
    await page.getByText(`Accepted “${markup}”`).waitFor();
    expect(await page.locator("img, body script, .planted").count()).toBe(0);
  });
});
