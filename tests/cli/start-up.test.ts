import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { WORK } from "./testing/calendars.js";

/** The source files behind the chunks that a run loads. V8's coverage lists the chunks, and each names its sources. */
async function sourcesLoadedBy(line: string): Promise<string> {
  const box = sandbox();
  box.write("work.ics", WORK);
  expect((await box.ics(line.split(" "), { env: { NODE_V8_COVERAGE: box.path("coverage") } })).code).toBe(0);
  const [report] = readdirSync(box.path("coverage"));
  const chunks = JSON.parse(box.read(`coverage/${report}`)).result.filter(({ url }) => url.startsWith("file:"));
  return chunks.flatMap(({ url }) => readFileSync(new URL(url), "utf8").match(/^\/\/ \S+$/gm) ?? []).join("\n");
}

test("ics agenda --json loads no other command, no text and none of their libraries", async () => {
  const sources = await sourcesLoadedBy("agenda friday --json --source work.ics");
  expect(sources).toContain("commands/agenda/commands.ts");
  expect(sources).not.toMatch(
    /commands\/free|find-free-time|agenda\/text|week-grid|picocolors|chrono|jsbi|ical\.js|re2js|\/yaml\/|fastify|nodemailer|postal-mime|undici|modelcontextprotocol/,
  );
});

test.for([
  ["thursday afternoon", false],
  ["february", false],
  ["tue 14:00-15:00", false],
  ["15 march", true],
])("whether ics agenda %s loads chrono-node is %s", async ([words, loads]) => {
  expect((await sourcesLoadedBy(`agenda ${words} --source work.ics`)).includes("chrono-node")).toBe(loads);
});

test("ics --help loads no operation", async () => {
  const sources = await sourcesLoadedBy("--help");
  expect(sources).toContain("frame/help.ts");
  expect(sources).not.toMatch(/ics-operations|zod|ical\.js/);
});
