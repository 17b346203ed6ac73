import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { BINS, type Bin, session } from "../mcp/testing/servers.js";
import { hasBrowser } from "../testing/browser.js";
import { sized } from "../testing/sizes.js";
import { NOW, world } from "./testing/calendars.js";
import { block, button, dialog, dragBetween, field, toast, usePages } from "./testing/page.js";

test.each(sized({ quick: ["ics mcp"], full: Object.keys(BINS) }) as Bin[])(
  "%s names the app in show_calendar, whose plain result is that of get_events",
  async (bin) => {
    const { client, tools, call } = await session((await world()).box, bin, NOW);
    const { resourceUri: uri } = tools.find(({ name }) => name === "show_calendar")._meta.ui;
    const mimeType = "text/html;profile=mcp-app";
    expect((await client.listResources()).resources).toMatchObject([
      { uri: expect.stringMatching(/^ui:\/\//), mimeType },
    ]);
    expect((await client.readResource({ uri })).contents).toMatchObject([
      { uri, mimeType, text: expect.stringMatching(/^<!doctype html>/) },
    ]);
    await expect(client.readResource({ uri: "ui://ics/other" })).rejects.toMatchObject({ code: -32002 });
    expect(await call("show_calendar", { days: 2 })).toEqual(await call("get_events", { days: 2 }));
  },
);

describe.runIf(hasBrowser())("the app, in the official bridge,", () => {
  const open = usePages();

  async function host(input: object, hostContext: object) {
    const all = await world();
    const { client } = await session(all.box, "ics mcp", NOW);
    const entryPoints = [fileURLToPath(new URL("testing/app-host.js", import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    const page = await open("about:blank");
    await page.exposeFunction("callTool", (call) => client.callTool(call));
    await page.addScriptTag({ content: outputFiles[0].text });
    const html = (await client.readResource({ uri: "ui://ics/calendar" })).contents[0].text;
    const result = await client.callTool({ name: "show_calendar", arguments: input });
    await page.evaluate((given) => window.hostApp(given), { html, hostContext, input, result });
    return { ...all, page, app: page.frameLocator("iframe") };
  }

  test("takes the host's zone and theme, and moves, creates and links through it", async () => {
    const { page, app, spans } = await host({}, { theme: "dark", timeZone: "Europe/London" });
    const background = () => app.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    await block(app, "Budget, Tue 9 Mar, 13:00 – 14:00").waitFor();
    expect(await background()).toBe("rgb(22, 24, 29)");
    await dragBetween(page, "2027-03-09 13:00", "2027-03-11 08:00", app);
    await toast(app, "Moved “Budget”").waitFor();
    expect(await spans("Budget")).toEqual(["11 09:00-10:00"]);

    await button(app, "New event").click();
    await field(app, "Title").fill("Tea");
    await page.keyboard.press("Enter");
    await block(app, "Tea, Mon 8 Mar, 08:00").waitFor();
    await block(app, "Review").click();
    await dialog(app, "Review").getByRole("link", { name: "Join" }).click();
    await expect.poll(() => page.evaluate("openedLinks")).toEqual(["https://meet.example.com/review"]);
    await page.keyboard.press("Escape");

    await page.evaluate('bridge.setHostContext({ theme: "light", timeZone: "Asia/Tokyo" })');
    await block(app, "Budget, Thu 11 Mar, 17:00").waitFor();
    expect(await background()).toBe("rgb(255, 255, 255)");
  });

  test("shows the window, the zone and the calendars that the model asked for", async () => {
    const { app } = await host(
      { start: "2027-03-11", days: 7, tz: "UTC", calendar_ids: ["club"] },
      { timeZone: "Asia/Tokyo" },
    );
    await block(app, "Match, Thu 11 Mar, 16:00").waitFor();
    await app.getByRole("heading", { name: /11\s–\s17 Mar 2027/ }).waitFor();
    expect(await block(app, "Gym").count()).toBe(0);
  });
});
