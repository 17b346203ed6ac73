import { expect, test } from "vitest";
import { AGENT, calendarText, eventText, setUp } from "../testing/calls.js";

const YEAR = { days: 250 };

function daily(...lines) {
  const text = calendarText(eventText("daily", "20270308T100000", "RRULE:FREQ=DAILY", ...lines));
  return setUp({ "a.ics": text }, { sources: ["a.ics"] });
}

async function pagesOf(call, name, input) {
  const pages = [await call(name, input, AGENT)];
  while (pages.at(-1).next_cursor) pages.push(await call(name, { ...input, cursor: pages.at(-1).next_cursor }, AGENT));
  for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(40_000);
  return pages;
}

test.each([[[]], [[`DESCRIPTION:${"会".repeat(3000)}`]], [[`SUMMARY:${"x".repeat(900)}`]]])(
  "an agent's pages stay within 40 KB and add up to the shell's list (%#)",
  async (lines) => {
    const { call } = await daily(...lines);
    const whole = await call("get_events", YEAR);
    expect(whole.events).toHaveLength(250);
    const pages = await pagesOf(call, "get_events", YEAR);
    expect(pages[0].warnings).toEqual([expect.stringMatching(/^This page has \d+ of 250 results/)]);
    expect(pages.flatMap(({ events }) => events)).toEqual(whole.events);
  },
);

test("a long export is paged by lines", async () => {
  const { call } = await daily(`LOCATION:${"x".repeat(300)}`);
  const pages = await pagesOf(call, "export_agenda", { ...YEAR, format: "csv" });
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map(({ text }) => text).join("")).toBe((await call("export_agenda", { ...YEAR, format: "csv" })).text);
});

test("a limit is honoured, and a cursor from another list is refused", async () => {
  const { call } = await daily();
  expect((await call("get_events", { ...YEAR, limit: 200 }, AGENT)).events).toHaveLength(200);
  const { next_cursor: cursor, total } = await call("get_events", { limit: 2 });
  expect(total).toBe(7);
  await expect(call("get_events", { days: 8, cursor })).rejects.toMatchObject({ class: "conflict" });
  await expect(call("get_events", { cursor: "page 2" })).rejects.toMatchObject({ code: "invalid_argument" });
});

test("a list cuts a description between characters and says so; read_event has it all", async () => {
  const description = "😀".repeat(1500);
  const { call } = await daily(`DESCRIPTION:${description}`);
  const [event] = (await call("get_events")).events;
  expect(event).toMatchObject({ description: `${"😀".repeat(999)}…`, description_truncated: true });
  expect((await call("read_event", { uid: "daily" }, AGENT)).event.description).toBe(description);
});

test("one huge event does not flood an agent", async () => {
  const guests = Array.from({ length: 2000 }, (_, index) => `ATTENDEE:mailto:guest${index}@example.com`);
  const { call } = await daily(`SUMMARY:${"x".repeat(100_000)}`, `DESCRIPTION:${"会".repeat(100_000)}`, ...guests);
  await pagesOf(call, "get_events", {});
  const [read] = await pagesOf(call, "read_event", { uid: "daily" });
  expect(read.warnings).toEqual([expect.stringMatching(/^attendees is cut to the first \d+ of 2000\.$/)]);
  expect((await call("read_event", { uid: "daily" })).event.attendees).toHaveLength(2000);
});

test("no limit takes an agent's page beyond 1 MB", async () => {
  const { call } = await daily(`DESCRIPTION:${"x".repeat(1900)}`);
  const page = await call("get_events", { days: 1000, limit: 1000 }, AGENT);
  expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThan(1_002_000);
  expect(page.warnings).toEqual([expect.stringMatching(/^This page has 4\d\d of 1000 results/)]);
  expect(page.next_cursor).toBe(`${page.events.length}-of-1000`);
});

test("a folder of broken files does not crowd out an agent's page", async () => {
  const broken = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`cals/${index}.ics`, ""]));
  const good = calendarText(eventText("daily", "20270308T100000", "RRULE:FREQ=DAILY"));
  const { call } = await setUp({ ...broken, "cals/good.ics": good }, { dir: "cals" });
  const [page] = await pagesOf(call, "get_events", {});
  expect(page).toMatchObject({ complete: false, warnings: [expect.stringMatching(/^errors has \d+ of 400\./)] });
  expect(page.events).toHaveLength(7);
  expect((await call("get_events")).errors).toHaveLength(400);
});
