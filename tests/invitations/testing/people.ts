import { setUp } from "../../../packages/ics-operations/src/testing/calls.js";
import type { CaldavServer, UserName } from "../../testing/caldav-servers.js";

export const OUTSIDER = "out@other.test";
export const SPRING = { start: "2027-03-01", days: 90 };

/** One user of a scheduling server, whose ics has the default calendar and knows no address of its own. */
export async function personOn(server: CaldavServer, name: UserName, settings = {}) {
  const user = server.user(name);
  const calendars = [{ id: "cal", caldav: user.defaultCalendar.location }];
  const { call } = await setUp({ "ics.yaml": JSON.stringify({ calendars, ...settings }) });
  const events = async () => (await call("get_events", SPRING)).events;
  return {
    user,
    call,
    events,
    agenda: async () =>
      (await events()).map(({ start, end, title }) => `${start.slice(5, 16)}-${end.slice(11, 16)} ${title}`),
    stored: async () =>
      Object.values(await user.defaultCalendar.objects())
        .join("")
        .replaceAll("\r\n ", ""),
  };
}

export async function emptyCalendars(server: CaldavServer): Promise<void> {
  for (const name of ["me", "ana", "ben"] as const) await server.user(name).defaultCalendar.empty();
}

/** Runs a write, and finds who has really heard of it: by their inbox, their calendar, or a mail. */
export async function observed(server: CaldavServer, others: UserName[], write: () => Promise<object>) {
  const users = others.map((name) => server.user(name));
  const stateOf = async (user) =>
    JSON.stringify([await user.defaultCalendar.objects(), server.name === "cyrus" && (await user.inbox.objects())]);
  for (const user of server.name === "cyrus" ? users : []) await user.inbox.empty();
  const [before, mailCount] = [await Promise.all(users.map(stateOf)), server.mails().length];
  const result = await write();
  const after = await Promise.all(users.map(stateOf));
  const mailed = server
    .mails()
    .slice(mailCount)
    .flatMap(({ to }) => to);
  const reached = users.flatMap(({ address }, index) => (before[index] === after[index] ? [] : address));
  return { result, heard: [...new Set([...reached, ...mailed])].sort() };
}
