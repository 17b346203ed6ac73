import { existsSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { send, startHttp, TOKEN } from "../mcp/testing/servers.js";
import { hasBrowser } from "../testing/browser.js";
import { sandbox } from "../testing/cli.js";
import { NOW, world } from "./testing/calendars.js";
import { block, button, comeBack, field, startWeb, toast, usePages } from "./testing/page.js";

test("ics web listens on loopback under a token of its run, with a strict policy and a small script", async () => {
  const { box } = await world({ auth_token: TOKEN });
  const { link } = await startWeb(box);
  const [address, token] = link.split("#token=");
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const get = (path: string, headers = {}) => send(address, { method: "GET", path, headers });
  const own = { authorization: `Bearer ${token}` };
  const tries = [own, {}, { ...own, host: "evil.example" }, { ...own, origin: "https://evil.example" }];
  const answers = await Promise.all(tries.map((headers) => get("/api/get_events", headers)));
  expect(answers.map(({ status }) => status)).toEqual([200, 401, 403, 403]);

  const page = await get("/", { authorization: undefined });
  expect(page.headers["content-security-policy"]).toMatch(
    /^default-src 'none';(?!.*(?:unsafe|\*|https?:)).*frame-ancestors 'none'/,
  );
  expect(page.text).not.toContain(token);
  const script = await get("/assets/main.js");
  expect([script.status, gzipSync(script.text).length < 200_000]).toEqual([200, true]);
  expect((await get("/assets/licences.txt")).text).toMatch(/^fullcalendar 7.*\(MIT\)/m);
  expect((await get("/assets/..%2f..%2fpackage.json")).status).toBe(404);
});

describe.runIf(hasBrowser())("signing in", () => {
  const open = usePages();

  test("ics web --demo opens the browser with a link that works once, and changes only a copy of the samples", async () => {
    const box = sandbox(NOW);
    const browser = box.write("browser", `#!/bin/sh\nprintf %s "$1" > link.part && mv link.part link\n`);
    await box.shell("chmod +x browser && mkdir tmp");
    const { link, stop } = await startWeb(box, ["--demo"], { env: { BROWSER: browser, TMPDIR: box.path("tmp") } });
    await expect.poll(() => existsSync(box.path("link"))).toBe(true);
    expect(box.read("link")).not.toContain(link.split("=")[1]);
    const page = await open(box.read("link"));
    await block(page, "Team lunch").waitFor();
    expect(new URL(page.url()).hash).toBe("");
    await page.getByRole("checkbox", { name: "Renew the passport" }).click();
    await toast(page, "Completed").waitFor();
    await (await open(box.read("link"))).getByText("That link works only once.").waitFor();
    expect([await stop(), readdirSync(box.path("tmp")), existsSync(box.env.XDG_STATE_HOME)]).toEqual([0, [], false]);
  });

  test("ics serve asks for the token, and follows allow_writes", async () => {
    const { box } = await world();
    const { url, log, child, exited } = await startHttp(box, NOW);
    const page = await open(new URL("/", url).href);
    await field(page, "Token").fill("not-the-token-at-all");
    await page.keyboard.press("Enter");
    await page.getByText("That is not this server's token.").waitFor();
    await field(page, "Token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await block(page, "Budget").waitFor();
    expect(await button(page, "New event").count()).toBe(0);
    await button(page, "Sign out").click();
    await page.reload();
    await field(page, "Token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await block(page, "Budget").waitFor();
    expect(log()).not.toMatch(new RegExp(`${TOKEN}|not-the-token|Budget`));

    child.kill();
    await exited;
    const { link, stop } = await startWeb(box, ["--port", new URL(url).port]);
    await button(page, "Next").click();
    await page.getByText("The server no longer accepts your token.").waitFor();
    expect(await page.locator("body").innerText()).not.toContain("taxes");

    await page.goto(page.url() + new URL(link).hash);
    await button(page, "New event").click();
    await field(page, "Title").fill("Kept");
    await stop();
    const next = await startWeb(box, ["--port", new URL(url).port]);
    await comeBack(page);
    await field(page, "Token").fill(next.link.split("=")[1]);
    await page.keyboard.press("Enter");
    await button(page, "Save").click();
    await toast(page, "Created “Kept”").waitFor();
  });
});
