import { fastify } from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { TOKEN } from "../../../tests/mcp/testing/servers.js";
import { hasBrowser } from "../../../tests/testing/browser.js";
import { world } from "../../../tests/web/testing/calendars.js";
import { block, button, usePages } from "../../../tests/web/testing/page.js";
import icsMcp from "./index.js";

const open = usePages();

test.runIf(hasBrowser())("in somebody's own app, the page and the docs work under a prefix", async () => {
  const { box } = await world();
  const app = fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  await app.register(icsMcp, {
    prefix: "/cal",
    config: box.path("ics.yaml"),
    authToken: TOKEN,
    allowWrites: true,
    web: true,
  });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  const page = await open(`${origin}/cal?date=2027-03-09#token=${TOKEN}`);
  await block(page, "Budget").waitFor();
  await button(page, "New event").waitFor();

  await page.goto(`${origin}/cal/api/docs`);
  await button(page, "Authorize").click();
  await page.locator(".modal-ux input").fill(TOKEN);
  await page.getByRole("button", { name: "Apply credentials" }).click();
  await page.locator(".modal-ux").getByText("Close").click();
  await page.locator("#operations-Read-list_calendars .opblock-summary-control").click();
  await button(page, "Execute").click();
  expect(await page.locator(".live-responses-table").innerText()).toMatch(/200[\s\S]+"club"/);
});
