import { afterEach, describe, expect, test, vi } from "vitest";
import { calendarText, eventText, setUp } from "../testing/calls.js";

// It is Monday 8 March 2027, 08:00 in Berlin.

const FILES = {
  "ics.yaml": "calendars:\n  - { id: home, path: home.ics, write: in_place }\n",
  "home.ics": calendarText(
    eventText("review", "20270310T100000"),
    eventText("gym", "20270201T180000", "RRULE:FREQ=WEEKLY"),
  ),
};

async function resolved(value: string, now?: string) {
  const { call } = await setUp(FILES);
  const result = await call("resolve_datetime", { value }, now ? { nowMs: Date.parse(now) } : {});
  return [result.resolved, result.end].filter(Boolean).join(" ").replaceAll(":00+01:00", "");
}

afterEach(() => {
  vi.unstubAllEnvs();
});

test.each([
  ["Mon 15 Mar 15:00", "2027-03-15T15:00"],
  ["Monday, March 15th, 2027 at 3 p.m.", "2027-03-15T15:00"],
  ["3pm on the 15th of March", "2027-03-15T15:00"],
  ["Mon 2027-03-15 15:00", "2027-03-15T15:00"],
  ["March 15", "2027-03-15"],
  ["May 5", "2027-05-05"],
  ["2 March", "2027-03-02"],
  ["15 Nov", "2027-11-15"],
  ["29 Feb", "2028-02-29"],
  ["tomorrow noon", "2027-03-09T12:00"],
  ["friday at midnight", "2027-03-13T00:00"],
  ["tonight 8pm", "2027-03-08T20:00"],
  ["in 2 hours", "2027-03-08T10:00"],
  ["in half an hour", "2027-03-08T08:30"],
  ["90 minutes ago", "2027-03-08T06:30"],
  ["in 3 days", "2027-03-11"],
  ["in 2 weeks at 9am", "2027-03-22T09:00"],
  ["in 2 months", "2027-05-08"],
  ["the day after tomorrow", "2027-03-10"],
  ["sunday next week", "2027-03-21"],
  ["february", "2027-02-01 2027-02-28"],
  ["next feb", "2028-02-01 2028-02-29"],
  ["last may", "2026-05-01 2026-05-31"],
  ["may 2028", "2028-05-01 2028-05-31"],
  ["this weekend", "2027-03-13 2027-03-14"],
  ["next year", "2028-01-01 2028-12-31"],
  ["thursday afternoon", "2027-03-11T12:00 2027-03-11T18:00"],
  ["this evening", "2027-03-08T18:00 2027-03-09T00:00"],
  ["tue 14:00-15:00", "2027-03-09T14:00 2027-03-09T15:00"],
  ["tue 2-3pm", "2027-03-09T14:00 2027-03-09T15:00"],
  ["tue from 11 to 1pm", "2027-03-09T11:00 2027-03-09T13:00"],
  ["fri 22:00-02:00", "2027-03-12T22:00 2027-03-13T02:00"],
  ["2027-03-09 14:00-15:00 UTC", "2027-03-09T15:00 2027-03-09T16:00"],
  ["2027-03-09T14:00:00+01:00 to 2027-03-09T15:00Z", "2027-03-09T14:00 2027-03-09T16:00"],
  ["now to +2h", "2027-03-08T08:00 2027-03-08T10:00"],
  ["the 15th", "2027-03-15"],
  ["the 8th", "2027-03-08"],
  ["on the 2nd at 9am", "2027-04-02T09:00:00+02:00"],
  ["monday the 15th", "2027-03-15"],
  ["the 30th to the 2nd", "2027-03-30 2027-04-02"],
  ["the 15th to the 17th of may", "2027-05-15 2027-05-17"],
  ["next 3 days", "2027-03-08 2027-03-10"],
  ["the next two weeks", "2027-03-08 2027-03-21"],
  ["last 2 weeks", "2027-02-23 2027-03-08"],
  ["a week from friday", "2027-03-19"],
  ["2 weeks from tomorrow at 3", "2027-03-23T15:00"],
  ["the day before march 15", "2027-03-14"],
  ["3 days from now", "2027-03-11"],
  ["a month after 31 march", "2027-04-30"],
  ["end of february", "2027-02-28"],
  ["the end of the month", "2027-03-31"],
  ["start of next month", "2027-04-01"],
  ["tomorrow at 3", "2027-03-09T15:00"],
  ["tomorrow 9", "2027-03-09T09:00"],
  ["friday at 12", "2027-03-12T12:00"],
  ["friday at 19", "2027-03-12T19:00"],
  ["4 o'clock on friday", "2027-03-12T16:00"],
  ["tonight at 8", "2027-03-08T20:00"],
  ["friday evening 7:00", "2027-03-12T19:00"],
  ["tomorrow morning at 7", "2027-03-09T07:00"],
  ["tue 9-10", "2027-03-09T09:00 2027-03-09T10:00"],
  ["tue 9-5", "2027-03-09T09:00 2027-03-09T17:00"],
  ["tue 9:00-5:00", "2027-03-09T09:00 2027-03-09T17:00"],
  ["tue 2:30-4", "2027-03-09T14:30 2027-03-09T16:00"],
  ["tue 8-17", "2027-03-09T08:00 2027-03-09T17:00"],
  ["tue 7am-3", "2027-03-09T07:00 2027-03-09T15:00"],
  ["tue 22-1", "2027-03-09T22:00 2027-03-10T01:00"],
  ["tue 18:00-7:00", "2027-03-09T18:00 2027-03-10T07:00"],
  ["tue 10 to midnight", "2027-03-09T22:00 2027-03-10T00:00"],
  ["15 march 9-10", "2027-03-15T09:00 2027-03-15T10:00"],
  ["march 9-10", "2027-03-09 2027-03-10"],
  ["2pm-3pm tomorrow", "2027-03-09T14:00 2027-03-09T15:00"],
  ["14:00 to 15:00 on friday", "2027-03-12T14:00 2027-03-12T15:00"],
  ["Mon 8 Mar (today)", "2027-03-08"],
  ["friday to monday", "2027-03-12 2027-03-15"],
  ["15-17 March", "2027-03-15 2027-03-17"],
  ["March 15-17, 2028", "2028-03-15 2028-03-17"],
  ["Mon 28 Dec – Sun 3 Jan 2021", "2020-12-28 2021-01-03"],
  ["Mon 15 Mar 2027 09:00–10:30 (America/New_York)", "2027-03-15T14:00 2027-03-15T15:30"],
  ["Mon 15 Mar 2027, all day", "2027-03-15"],
  ["Sun 31 Oct 2027 02:30–02:15 (clocks change)", "2027-10-31T02:30:00+02:00 2027-10-31T02:15"],
])("%s is %s", async (text, expected) => {
  expect(await resolved(text)).toBe(expected);
});

test.each([
  ["Tue 15 Mar", /contradicts the date: 2027-03-15 is a Mon/],
  ["Sun 15 Mar 15:00", /contradicts/],
  ["Tue 15 Mar 2027 09:00–10:00", /contradicts/],
  ["friday the 15th", /contradicts/],
  ["tomorrow at 7", /ambiguous. Write "tomorrow 7am" or "tomorrow 7pm"/],
  ["tue 8-10", /Write "tue 8am-10am" or "tue 8pm-10pm"/],
  ["friday 3", /Write "friday at 3" or "friday the 3rd"/],
  ["10pm to 2am tomorrow", /Write "tomorrow 10pm-2am" or "today 10pm to tomorrow 2am"/],
  ["03/04/2027", /ambiguous/],
  ["friday 3/4", /ambiguous/],
  ["03-04-2027 14:00", /ambiguous/],
  ["17 March 2027 to 15 March 2027", /ends no later/],
  ...[
    "lunch tomorrow",
    "March 15 or so",
    "March 15 10",
    "30 February",
    "29 Feb 2027",
    "next 0 days",
    "the 32nd",
    "03-04",
    "in 6-7 days",
    "tomorrow at 25",
    "friday night at 1",
    "end of next week",
    "a week from february",
    "friday 25:00",
    "friday evening 07:00",
    "friday night 1am",
    "february 14:00",
    "tomorrow 3pm EST",
    "tue 14:00-",
    "2027-02-30",
    " ",
  ].map((text): [string, RegExp] => [text, /not a time that is understood/]),
])("%j is refused", async (text, message) => {
  await expect(resolved(text)).rejects.toThrow(message);
});

test.each(["Pacific/Kiritimati", "America/Los_Angeles"])("the process's zone, %s, changes nothing", async (zone) => {
  vi.stubEnv("TZ", zone);
  expect(await resolved("in 14 hours", "2027-03-13T11:00Z")).toBe("2027-03-14T02:00");
  expect(await resolved("in 2 hours", "2027-03-28T00:30Z")).toBe("2027-03-28T04:30:00+02:00");
  expect(await resolved("in 1 day", "2027-03-08T23:30Z")).toBe("2027-03-10");
});

describe("a read", () => {
  test("takes a stretch as its window, and says how it was read", async () => {
    const { call } = await setUp(FILES);
    expect(await call("get_events", { start: "february" })).toMatchObject({
      total: 4,
      assumed: ['"february" is Mon 2027-02-01 to Sun 2027-02-28'],
    });
    const free = await call("find_free_time", { start: "thursday afternoon", duration_minutes: 60, tz: "Asia/Tokyo" });
    expect(free.window).toEqual({ start: "2027-03-11T12:00:00+09:00", end: "2027-03-11T18:00:00+09:00" });
  });

  test("counts its end from its start", async () => {
    const { call } = await setUp(FILES);
    const { window } = await call("get_events", { start: "2025-12-20", end: "january" });
    expect(window.end).toBe("2026-02-01T00:00:00+01:00");
  });

  test("assumes nothing for the forms of ics-core", async () => {
    const { call } = await setUp(FILES);
    expect(await call("get_events", { start: "next week" })).not.toHaveProperty("assumed");
  });

  test("warns when what looks like a range is an ISO time with an offset", async () => {
    const { call } = await setUp(FILES);
    const { window, warnings } = await call("get_events", { start: "2027-03-09 09:00-10:00" });
    expect(window.start).toBe("2027-03-09T20:00:00+01:00");
    expect(warnings[0]).toContain('For a range, write "2027-03-09 09:00 to 10:00"');
  });

  test("refuses a second end", async () => {
    const { call } = await setUp(FILES);
    await expect(call("get_events", { start: "tue 14:00-15:00", days: 2 })).rejects.toThrow(/Leave out days/);
  });
});

describe("a write", () => {
  test("takes a range, and puts a date without a year ahead", async () => {
    const { call } = await setUp(FILES);
    const { event, assumed, warnings } = await call("create_event", { title: "Ski", start: "2 March 9am-noon" });
    expect(event).toMatchObject({ start: "2028-03-02T09:00:00+01:00", end: "2028-03-02T12:00:00+01:00" });
    expect(assumed[0]).toBe('"2 March 9am-noon" is Thu 2028-03-02 09:00 to Thu 2028-03-02 12:00');
    expect(warnings).toBeUndefined();
  });

  test.each([
    ["noon", "2027-03-10T12:00:00+01:00", "2027-03-10T13:00:00+01:00"],
    ["2-4pm", "2027-03-10T14:00:00+01:00", "2027-03-10T16:00:00+01:00"],
    ["fri 22:00-01:00", "2027-03-12T22:00:00+01:00", "2027-03-13T01:00:00+01:00"],
    ["22:00-01:00", "2027-03-10T22:00:00+01:00", "2027-03-11T01:00:00+01:00"],
    ["11pm-12am", "2027-03-10T23:00:00+01:00", "2027-03-11T00:00:00+01:00"],
    ["10pm to midnight", "2027-03-10T22:00:00+01:00", "2027-03-11T00:00:00+01:00"],
    ["March 15", "2027-03-15T10:00:00+01:00", "2027-03-15T11:00:00+01:00"],
  ])("that moves to %s keeps what is not named", async (new_start, start, end) => {
    const { call } = await setUp(FILES);
    expect((await call("move_occurrence", { uid: "review", new_start })).event).toMatchObject({ start, end });
  });

  test.each([
    [{ uid: "review", start: "sat 27 march 22:00-04:00" }, "2027-03-27T22:00:00+01:00", "2027-03-28T04:00:00+02:00"],
    [
      { uid: "gym", occurrence: "15 march", start: "23:00-1:00" },
      "2027-03-15T23:00:00+01:00",
      "2027-03-16T01:00:00+01:00",
    ],
    [{ uid: "gym", scope: "all", start: "23:00-01:00" }, "2027-02-01T23:00:00+01:00", "2027-02-02T01:00:00+01:00"],
  ])("that updates %j ends on the next day, in one change", async (input, start, end) => {
    const { call } = await setUp(FILES);
    expect((await call("update_event", input)).event).toMatchObject({ start, end });
    expect((await call("list_history", {})).total).toBe(1);
  });

  test("names an occurrence as it is printed", async () => {
    const { call } = await setUp(FILES);
    const { deleted } = await call("delete_event", { uid: "gym", occurrence: "Mon 1 Mar 18:00–19:00" });
    expect(deleted.occurrence).toBe("2027-03-01T18:00:00+01:00");
  });

  test("guesses no hour, and takes none that the clocks skip", async () => {
    const { call } = await setUp(FILES);
    const move = (new_start: string) => call("move_occurrence", { uid: "review", new_start });
    await expect(move("thursday afternoon")).rejects.toThrow(/no exact time/);
    await expect(move("28 March 02:30")).rejects.toMatchObject({ code: "skipped_time" });
  });

  test("makes a task due at the end of a stretch", async () => {
    const { call } = await setUp(FILES);
    const { task } = await call("create_task", { title: "Tax", start: "April 6", due: "may" });
    expect(task).toMatchObject({ start: "2027-04-06", due: "2027-05-31" });
    expect((await call("list_tasks", { due_before: "april" })).total).toBe(0);
    expect((await call("list_tasks", { due_before: "may" })).total).toBe(1);
    expect((await call("create_task", { title: "Bins", due: "thursday evening" })).task.due).toBe("2027-03-11");
  });

  test.each([
    ["create_event", { title: "a", start: "Tue 2 Mar 15:00" }, ["It starts in the past: 2027-03-02 15:00."]],
    ["move_occurrence", { uid: "review", new_start: "2027-03-08T07:00" }, ["It starts in the past: 2027-03-08 07:00."]],
    ["create_task", { title: "a", due: "yesterday" }, ["It is due in the past: 2027-03-07."]],
    [
      "create_event",
      { title: "a", start: "friday 3:30" },
      ["3:30 is read as 03:30, at night. For the afternoon, write 3:30pm."],
    ],
    ["create_event", { title: "a", start: "friday 03:30" }, undefined],
    ["create_event", { title: "a", start: "friday 3:30-5" }, undefined],
    ["create_event", { title: "a", start: "today" }, undefined],
    ["create_event", { title: "a", start: "now" }, undefined],
    ["update_event", { uid: "gym", scope: "all", start: "19:00" }, undefined],
    ["update_event", { uid: "gym", occurrence: "1 March", title: "Run" }, undefined],
  ])("warns when it goes into the past or the night: %s %j", async (name, input, warnings) => {
    const { call } = await setUp(FILES);
    expect((await call(name, input)).warnings).toEqual(warnings);
  });
});
