// Takes the picture docs/web.png from the built page: `node scripts/draw-page.mjs`. It needs Chromium.
import { fileURLToPath } from "node:url";
import { withPage } from "../bench/page.mjs";

const flags = ["--demo", "--now", "2027-03-15T08:10", "--tz", "Europe/Berlin"];
await withPage(flags, { viewport: { width: 1280, height: 760 } }, async (page) => {
  await page.getByText("Find a time").click();
  await page.locator(".slot").first().waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL("../docs/web.png", import.meta.url)) });
});
