import { expect } from "vitest";
import { calendarText, eventText, setUp } from "../../../packages/ics-operations/src/testing/calls.js";
import { sandbox } from "../../testing/cli.js";
import type { BackendFactory } from "./backends.js";

export const REVIEW = { uid: "review@example.com", title: "Review", start: "2027-03-09T14:00" };
/** Berlin's clocks change on 28 March, between the third and the fourth. */
export const WEEKLY = {
  uid: "weekly@example.com",
  title: "Weekly",
  start: "2027-03-10T09:00",
  rrule: "FREQ=WEEKLY;COUNT=5",
};
export const WEEKS = ["03-10", "03-17", "03-24", "03-31", "04-07"];
export const weekly = (days: string[], time = "09:00-10:00") => days.map((day) => `${day} ${time} Weekly`);

/** A workspace with the calendar `cal` at a provider, which holds these events, and a read-only one. */
export async function startOn(makeBackend: BackendFactory, ...events: object[]) {
  const box = sandbox();
  const backend = await makeBackend(box);
  box.write("other.ics", calendarText(eventText("Dentist", "20270324T093000")));
  const connect = (...calendars: object[]) => {
    const config = box.write("ics.yaml", JSON.stringify({ me: ["me@example.com"], calendars }));
    return setUp({}, { config, env: backend.env });
  };
  const entries = [
    { id: "cal", ...backend.entry },
    { id: "other", path: "other.ics", write: "none" },
  ];
  const { call, workspace } = await connect(...entries);
  for (const event of events) await call("create_event", event);
  const list = async (input = {}) =>
    (await call("get_events", { calendar_ids: ["cal"], start: "2027-03-01", days: 90, ...input })).events;
  const agenda = async (input = {}) =>
    (await list(input)).map(({ start, end, title }) =>
      [start.slice(5, 10), start[10] ? `${start.slice(11, 16)}-${end.slice(11, 16)}` : end.slice(5), title].join(" "),
    );
  const read = async (uid: string) => (await call("read_event", { uid })).event;
  /** Holds that a call fails in this way and changes nothing at the provider. */
  async function refuses(name: string, input: object, error: object) {
    const before = await backend.stored();
    await expect(call(name, input)).rejects.toMatchObject(error);
    expect(await backend.stored()).toEqual(before);
  }
  return { box, backend, call, workspace, connect, entries, list, agenda, read, refuses };
}
