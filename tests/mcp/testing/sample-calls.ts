import { readdirSync, rmSync } from "node:fs";
import type { Operation } from "ics-operations";
import { describeTool } from "ics-operations/mcp";
import type { Sandbox } from "../../testing/cli.js";
import { calendarWith } from "./feed-server.js";

const FILES = {
  "ics.yaml": `
timezone: Europe/Berlin
default_calendar: work
allow_writes: true
calendars:
  - { id: work, path: work.ics, write: in_place }
  - { id: shelf, path: shelf, write: in_place }
  - { id: ana, path: ana.ics }
people:
  ana: { calendars: [ana], timezone: Europe/London }
mirrors:
  - { id: block, from: [work], to: shelf/home }
`,
  "work.ics": calendarWith("Café stand-up", "RRULE:FREQ=DAILY;COUNT=4", "LOCATION:Room 4"),
  "shelf/home.ics": calendarWith("Dentist").replace("UID:one", "UID:dentist"),
  "ana.ics": calendarWith("Interview").replace("UID:one", "UID:interview"),
  "calendars/team.yaml": `
target: work
timezone: Europe/Berlin
events:
  - { id: retro, title: Retro, start: 2027-03-12T15:00, duration: 30m }
`,
};

/** Puts the sandbox back to its first state, so that every transport meets the same files. */
export function resetCalendars(box: Sandbox) {
  for (const name of readdirSync(box.cwd)) rmSync(box.path(name), { recursive: true });
  for (const [name, content] of Object.entries(FILES)) box.write(name, content);
}

/** Values for required arguments, by name. */
const REQUIRED = {
  uid: "one",
  occurrence: "2027-03-09",
  start: "2027-03-10T14:00",
  new_start: "2027-03-09T15:00",
  value: "friday 14:00",
  calendar_id: "shelf/home",
  people: ["ana"],
};
const BY_TYPE = { string: "sample", integer: 1, number: 1, boolean: true, array: [] };

/** What an operation needs beyond its required arguments to do something worth comparing. */
const EXTRA: Record<string, object> = {
  search_events: { query: "cafe" },
  find_meeting_time: { people: ["ana"], limit: 5 },
  create_task: { uid: "todo", title: "New" },
  create_event: { uid: "new", title: "New", start: REQUIRED.start },
  update_event: { occurrence: REQUIRED.occurrence, title: "Renamed" },
  delete_event: { occurrence: REQUIRED.occurrence },
  move_occurrence: { occurrence: REQUIRED.occurrence, new_start: REQUIRED.new_start },
  respond_to_event: { response: "declined" },
  mark_done: { occurrence: REQUIRED.occurrence },
  import_events: {
    text: "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:in\nDTSTART:20270310T090000Z\nEND:VEVENT\nEND:VCALENDAR\n",
  },
  delete_calendar: { confirm: true },
  // Only the stdio server remembers digests, so a confirmed call with a made-up one fails differently there.
  plan_apply: { confirm: false },
};

/** Arguments for any operation of the catalogue. */
export function sampleArguments(operation: Operation) {
  const { properties, required = [] } = describeTool(operation, {}).inputSchema;
  const guess = (name: string) => REQUIRED[name] ?? properties[name].enum?.[0] ?? BY_TYPE[properties[name].type];
  return { ...Object.fromEntries(required.map((name) => [name, guess(name)])), ...EXTRA[operation.name] };
}

/** A result without the random id of its commit. */
export const withoutIds = (result: object) =>
  JSON.parse(JSON.stringify(result).replace(/(?<="change_id":")[\da-f]{8}(?=")/g, "ID"));
