import { describe, expect, test } from "vitest";
import { googleFake } from "../testing/google-fake.js";
import { startOn } from "../writes/testing/start.js";
import { weekly } from "./testing/source.js";

async function start() {
  const google = await googleFake();
  const stored = async () => google.primary.all();
  const started = await startOn(async () => ({ entry: { google: { calendar: "primary" } }, env: google.env, stored }));
  return { ...started, google, primary: google.primary };
}

const unsupported = (words: string) => ({ code: "unsupported_by_provider", message: expect.stringContaining(words) });

describe("a Meet link", () => {
  const conferenceData = { createRequest: { requestId: "1", conferenceSolutionKey: { type: "hangoutsMeet" } } };
  const SPLIT = { uid: "weekly", occurrence: "2027-03-22", scope: "following", title: "Later" };

  test("stays with the earlier part of a split, and the later gets its own, through undo and redo", async () => {
    const { primary, call, read, agenda } = await start();
    primary.insert(weekly({ conferenceData }));
    const [link, before] = [(await read("weekly")).meeting_url, await agenda()];
    const { event, warnings } = await call("update_event", SPLIT);
    expect(warnings).toEqual([expect.stringContaining("gets a new one")]);
    const newLink = (await read(event.uid)).meeting_url;
    expect([newLink, event.meeting_url]).toEqual([expect.stringContaining("meet.google.com"), newLink]);
    expect(newLink).not.toBe(link);
    const { change_id } = await call("undo_change");
    expect([await agenda(), (await read("weekly")).meeting_url]).toEqual([before, link]);
    await call("undo_change", { change_id });
    expect((await read(event.uid)).meeting_url).toBe(newLink);
  });

  test("does not keep a failed split from being taken back", async () => {
    const { google, primary, call, agenda } = await start();
    primary.insert(weekly({ conferenceData }));
    const before = await agenda();
    google.fail({ when: (request) => request.call === "patch", status: 403, reason: "forbidden" });
    await expect(call("update_event", SPLIT)).rejects.toMatchObject({ code: "forbidden" });
    expect(await agenda()).toEqual(before);
  });

  test("comes back with a deleted event", async () => {
    const { primary, call, read } = await start();
    primary.insert(weekly({ conferenceData }));
    const link = (await read("weekly")).meeting_url;
    await call("delete_event", { uid: "weekly", scope: "all" });
    primary.emptyTrash();
    await call("undo_change");
    expect((await read("weekly")).meeting_url).toBe(link);
  });
});

test("a birthday takes no done mark, and a change to one year can be undone", async () => {
  const { google, primary, call, refuses, agenda } = await start();
  const day = { start: { date: "2027-03-08" }, end: { date: "2027-03-09" }, recurrence: ["RRULE:FREQ=YEARLY"] };
  primary.insert({ ...day, iCalUID: "ana", summary: "Ana", eventType: "birthday" });
  const thisYear = { uid: "ana", occurrence: "2027-03-08" };
  await refuses("mark_done", thisYear, unsupported("mark on a birthday"));
  await call("update_event", { ...thisYear, title: "Ana is 40" });
  await call("undo_change");
  expect(await agenda()).toEqual(["03-08 03-08 Ana"]);
  google.fail({ when: (request) => request.call === "delete", status: 400, reason: "eventTypeRestriction" });
  await refuses("delete_event", { uid: "ana", scope: "all" }, unsupported("special kind of event"));
});

test("a rule that repeats by the hour is refused before any write", async () => {
  const { google, primary, refuses } = await start();
  primary.insert(weekly());
  const rrule = "FREQ=HOURLY;COUNT=3";
  await refuses("create_event", { title: "Drink", start: "2027-03-09T09:00", rrule }, unsupported("by the hour"));
  await refuses("update_event", { uid: "weekly", scope: "all", rrule }, unsupported("by the hour"));
  expect(google.writes).toEqual([]);
});
