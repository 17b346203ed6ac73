import { expect, test } from "vitest";
import { calendar } from "../cli/testing/calendars.js";
import { sandbox } from "../testing/cli.js";
import { NOW, session } from "./testing/servers.js";

const NAMES = [
  "Priya Raman",
  "Jonas Weber",
  "Mei Lin",
  "Omar Haddad",
  "Sofia Rossi",
  "Tom Becker",
  "Ada Nwosu",
  "Luis Vega",
  "Eva Novak",
];
const addressOf = (name: string) => `${name.toLowerCase().replace(" ", ".")}@example.com`;
const BOILERPLATE = [
  "_".repeat(80),
  `Join on your computer or mobile app: https://teams.microsoft.com/l/meetup-join/19%3ameeting_${"NzQ1YjQ4".repeat(20)}`,
  "Meeting ID: 312 456 789 012. Passcode: aB3dE6. Or call in, audio only. Find a local number. Reset the PIN. ".repeat(
    4,
  ),
  "This meeting may be recorded. It is confidential, and only for those who are invited. ".repeat(4),
].join("\\n");

/** A meeting as Outlook writes it, with a uid of 112 characters. */
function meeting(
  title: string,
  start: string,
  { rule = "", guests = NAMES, organizer = NAMES[1], answer = "ACCEPTED" } = {},
) {
  const id = Buffer.from(title + start)
    .toString("hex")
    .toUpperCase();
  return [
    `UID:${`040000008200E00074C5B7101A82E008${id}`.padEnd(112, "0")}`,
    `SUMMARY:${title}|DTSTART;TZID=Europe/Berlin:2027${start}00|DURATION:PT45M|DESCRIPTION:${BOILERPLATE}`,
    `ORGANIZER;CN=${organizer}:mailto:${addressOf(organizer)}|ATTENDEE;PARTSTAT=${answer}:mailto:me@example.com`,
    ...guests.map(
      (name) => `ATTENDEE;CN=${name};ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED;RSVP=TRUE:mailto:${addressOf(name)}`,
    ),
    ...(rule ? [`RRULE:FREQ=WEEKLY;BYDAY=${rule}`] : []),
  ].join("|");
}

const WORK = calendar(
  meeting("Standup", "0104T0900", { rule: "MO,TU,WE,TH,FR" }),
  meeting("Design review", "0107T1300", { rule: "TH" }),
  meeting("1:1", "0105T1100", { rule: "TU", guests: [NAMES[0]], organizer: "me" }),
  meeting("1:1", "0106T1100", { rule: "WE", guests: [NAMES[2]], organizer: "me" }),
  meeting("Pairing", "0104T1500", { rule: "MO,WE", guests: [NAMES[0]], organizer: NAMES[0] }),
  meeting("Team offsite", "0317T1400", { answer: "NEEDS-ACTION" }),
  meeting("Budget round", "0316T1400", { answer: "NEEDS-ACTION" }),
  meeting("Roadmap", "0318T1000"),
);

test("each everyday request takes an agent at most three calls and 8 KB", async () => {
  const box = sandbox();
  box.write("work.ics", WORK);
  box.write(
    "ics.yaml",
    JSON.stringify({
      timezone: "Europe/Berlin",
      me: ["me@example.com"],
      calendars: [{ id: "work", path: "work.ics", write: "in_place" }],
    }),
  );
  const { client } = await session(box, "ics mcp", NOW);
  let replies: string[] = [];
  const call = async (name: string, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    replies.push(content.map(({ text }) => text).join(""));
    expect(isError ? replies.at(-1) : "").toBe("");
    return JSON.parse(replies.at(-1));
  };
  const request = async (words: string, steps: () => Promise<void>) => {
    replies = [];
    await steps();
    expect(replies.length, words).toBeLessThanOrEqual(3);
    expect(Buffer.byteLength(replies.join("")), words).toBeLessThanOrEqual(8000);
  };

  await request("move my 1:1 with Priya to Thursday afternoon", async () => {
    const { events } = await call("search_events", { query: "1:1", attendee: "Priya", series: true, detail: "brief" });
    const { slots } = await call("find_free_time", {
      start: "thursday afternoon",
      duration_minutes: 45,
    });
    const { event } = await call("move_occurrence", {
      uid: events[0].ref,
      occurrence: events[0].occurrence,
      new_start: slots[0].start,
    });
    expect([events.length, event]).toMatchObject([
      1,
      { start: "2027-03-11T12:00:00+01:00", attendees: [{}, { name: NAMES[0] }] },
    ]);
  });
  await request("what have I not answered next week", async () => {
    const { events } = await call("get_events", { start: "next week", response: "needs-action", detail: "brief" });
    expect(events.map(({ title }) => title)).toEqual(["Budget round", "Team offsite"]);
  });
  await request("decline the offsite", async () => {
    const { events } = await call("search_events", { query: "offsite", detail: "brief" });
    const result = await call("respond_to_event", { uid: events[0].ref, response: "declined" });
    expect(result).toMatchObject({
      applied: true,
      event: { title: "Team offsite", response: "declined" },
      messages: [{ method: "REPLY" }],
    });
  });
  await request("who did I meet most in nine weeks", async () => {
    const { rows } = await call("time_report", { start: "-9w", end: "now", group_by: "attendee" });
    expect(rows[0]).toEqual({ key: addressOf(NAMES[0]), name: NAMES[0], count: 81, minutes: 81 * 45 });
  });
  const before = box.read("work.ics");
  await request("block two hours before Friday", async () => {
    const { slots } = await call("find_free_time", { end: "thursday", duration_minutes: 120 });
    const result = await call("create_event", { title: "Focus", start: slots[0].start, duration_minutes: 120 });
    expect(result).toMatchObject({ applied: true, conflicts: [] });
  });
  await request("take that back", async () => {
    await call("undo_change");
    expect(box.read("work.ics")).toBe(before);
  });
  await request("a name in the query", async () => {
    const { warnings } = await call("search_events", { query: "1:1 Priya", days: 7 });
    expect(warnings).toEqual([
      'The query does not search guests. With attendee "Priya" and query "1:1", 1 would match.',
    ]);
  });
});
