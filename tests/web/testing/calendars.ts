import type { CaldavServer } from "../../testing/caldav-servers.js";
import { type Sandbox, sandbox } from "../../testing/cli.js";

export const ME = "me@example.com";
/** A Monday morning. Berlin's clocks go forward on Sunday 28 March, and Los Angeles' on Sunday 14 March. */
export const NOW = ["--now", "2027-03-08T07:00:00Z"];

/** An event in Berlin. `when` is like `2027-03-09 14:00-15:00`. */
export function event(uid: string, title: string, when: string, ...lines: string[]): string {
  const [day, hours] = when.split(" ");
  const [start, end] = hours.split("-").map((clock) => `${day}T${clock}00`.replace(/[-:]/g, ""));
  const times = [`DTSTART;TZID=Europe/Berlin:${start}`, `DTEND;TZID=Europe/Berlin:${end}`];
  return component("VEVENT", `UID:${uid}`, `SUMMARY:${title}`, ...times, ...lines);
}

export function component(name: string, ...lines: string[]): string {
  return [`BEGIN:${name}`, "DTSTAMP:20270101T000000Z", ...lines, `END:${name}`, ""].join("\r\n");
}

export const calendar = (...items: string[]) =>
  `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//tests//EN\r\n${items.join("")}END:VCALENDAR\r\n`;

export const WORK = {
  budget: event("budget", "Budget", "2027-03-09 14:00-15:00", "LOCATION:Room 4"),
  gym: event("gym", "Gym", "2027-03-08 11:00-12:00", "RRULE:FREQ=DAILY;COUNT=5"),
  review: event(
    "review",
    "Review",
    "2027-03-10 15:00-16:00",
    `ORGANIZER:mailto:${ME}`,
    "ATTENDEE;CN=Ana Alves;PARTSTAT=ACCEPTED:mailto:ana@example.com",
    "ATTENDEE;CN=Ben;PARTSTAT=DECLINED:mailto:ben@example.com",
    "CONFERENCE;VALUE=URI:https://meet.example.com/review",
  ),
  offsite: event(
    "offsite",
    "Offsite",
    "2027-03-12 13:00-17:00",
    "ORGANIZER;CN=Ana Alves:mailto:ana@example.com",
    `ATTENDEE;PARTSTAT=NEEDS-ACTION:mailto:${ME}`,
  ),
  brunch: event("brunch", "Brunch", "2027-03-27 10:00-11:30"),
  taxes: component("VTODO", "UID:taxes", "SUMMARY:File the taxes", "DUE;VALUE=DATE:20270305"),
};

export interface World {
  box: Sandbox;
  /** Replaces an item of the calendar `work`, as another program would. */
  put(uid: string, item: string): Promise<void>;
  /** Runs an operation in the shell. */
  call(name: string, input?: object): Promise<Record<string, never>>;
  /** The spans of the events with this title, such as `09 14:00-15:00`, in March. */
  spans(title: string): Promise<string[]>;
}

/** A writable calendar `work`, in a file or on a server, a read-only one, and a colleague's. */
export async function world({
  server,
  ...settings
}: {
  server?: CaldavServer;
  [key: string]: unknown;
} = {}): Promise<World> {
  const box = sandbox(NOW);
  const items: Record<string, string> = { ...WORK };
  const remote = await server?.createCalendar(undefined, { displayName: "work", component: "VEVENT,VTODO" });
  async function put(uid: string, item: string) {
    items[uid] = item;
    if (remote) await remote.put(`${uid}.ics`, calendar(item));
    else box.write("work.ics", calendar(...Object.values(items)));
  }
  for (const [uid, item] of Object.entries(WORK)) await put(uid, item);
  box.write("club.ics", calendar(event("match", "Match", "2027-03-11 17:00-18:00")));
  box.write("ana.ics", calendar(event("training", "Training", "2027-03-08 09:00-15:00")));
  const config = {
    timezone: "Europe/Berlin",
    me: [ME],
    calendars: [
      { id: "work", ...(remote ? { caldav: remote.location } : { path: "work.ics", write: "in_place" }) },
      { id: "club", path: "club.ics", write: "none" },
      { id: "ana", path: "ana.ics", write: "none" },
    ],
    people: { Ana: { calendars: ["ana"], emails: ["ana@example.com"] } },
    ...settings,
  };
  box.write("ics.yaml", JSON.stringify(config));
  const call = async (name: string, input = {}) => (await box.ics(["call", name, JSON.stringify(input)])).json;
  async function spans(title: string) {
    const { events } = await call("get_events", { start: "2027-03-01", end: "2027-03-31" });
    return events
      .filter((one) => one.title === title)
      .map(({ start, end, all_day }) =>
        all_day
          ? `${start.slice(8)}-${end.slice(8)}`
          : `${start.slice(8, 10)} ${start.slice(11, 16)}-${end.slice(11, 16)}`,
      );
  }
  return { box, put, call, spans };
}
