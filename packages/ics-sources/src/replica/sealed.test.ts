import { cpSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../testing/calendars.js";
import { sealedFile } from "./sealed.js";

test("a save deletes the copies that were not used for 90 days, and nothing else", async () => {
  const earlier = tempFolder();
  for (const secret of ["abandoned", "used"]) await sealedFile(earlier, secret, "feed").save(secret);
  const foreign = `${"a".repeat(32)}.png`;
  const folder = tempFolder({ [foreign]: "another program's picture" });
  cpSync(earlier, folder, { recursive: true });
  const longAgo = new Date(Date.now() - 91 * 86_400_000);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), longAgo, longAgo);
  const factsOf = async (secret) => (await sealedFile(folder, secret, "feed").load())?.facts;

  await factsOf("used");
  await sealedFile(folder, "new", "feed").save("new");
  expect(await Promise.all(["abandoned", "used", "new"].map(factsOf))).toEqual([undefined, "used", "new"]);
  expect(readdirSync(folder)).toContain(foreign);
});
