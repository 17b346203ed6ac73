import { getEvent, getOccurrences, parseCalendar } from "ics-core";
import { openGoogle } from "ics-sources/internal";
import { settings, tempFolder } from "../../../packages/ics-sources/src/testing/calendars.js";
import { openItem } from "../../testing/commits.js";
import { googleFake } from "../../testing/google-fake.js";

export { failure, tempFolder } from "../../../packages/ics-sources/src/testing/calendars.js";

export const EDIT = { now: "2027-03-01T00:00:00Z", timeZone: "Europe/Berlin" };
export const SPRING = { start: "2027-03-01", end: "2027-05-31", timeZone: "Europe/Berlin" };

export const berlin = (time: string) => ({ dateTime: `${time}:00+01:00`, timeZone: "Europe/Berlin" });

/** An hour on Monday 8 March 2027, as Google's JSON. */
export const single = (fields = {}) => ({
  iCalUID: "one",
  summary: "Review",
  start: berlin("2027-03-08T09:00"),
  end: berlin("2027-03-08T10:00"),
  ...fields,
});

/** Five Mondays from 8 March 2027, across the clock changes of both Berlin and the calendar's zone. */
export const weekly = (fields = {}) =>
  single({ iCalUID: "weekly", recurrence: ["RRULE:FREQ=WEEKLY;COUNT=5"], ...fields });

/** Lines such as `03-08T09:00 Review`. */
export const agendaOf = (calendar) =>
  getOccurrences([calendar], SPRING).map(({ start, title }) => `${start.toString().slice(5, 16)} ${title}`);

/** A client of the fake. Its environment always names the fake, so it cannot reach Google. */
export async function clientOf(google, { location = {}, env = {}, ...overrides } = {}) {
  const source = openGoogle(
    { calendar: "primary", ...location },
    settings({
      id: "goog",
      credentialsDir: tempFolder(),
      ...overrides,
      env: { ...google.env, ...env, ICS_GOOGLE_ENDPOINT: google.origin },
    }),
  );
  const [store] = await source.stores();
  const calendar = async () => (await store.read({ fresh: true })).calendar;
  return {
    source,
    store,
    calendar,
    agenda: async () => agendaOf(await calendar()),
    event: async (uid: string) => getEvent([await calendar()], { uid, timeZone: "Europe/Berlin" }),
    /** Opens the event, applies one of the engine's edits and saves it. */
    async edit(change, options, saveOptions?) {
      const document = await openItem(store, options.uid);
      const edited = change(parseCalendar(document.bytes), { ...EDIT, ...options });
      return { ...(await document.save(edited.bytes, saveOptions)), uid: edited.uid };
    },
  };
}

export async function setUp(overrides = {}) {
  const google = await googleFake();
  return { google, primary: google.primary, ...(await clientOf(google, overrides)) };
}
