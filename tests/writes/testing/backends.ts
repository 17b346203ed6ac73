import { type CaldavServerName, useCaldavServer } from "../../testing/caldav-servers.js";
import type { Sandbox } from "../../testing/cli.js";
import { googleFake } from "../../testing/google-fake.js";

/** One empty calendar at a provider. */
export interface Backend {
  /** What follows `id: cal` in the configuration. */
  entry: object;
  env?: Record<string, string>;
  /** The same for a folder or account in which calendars can be made, where the provider has such. */
  account?: object;
  /** All that the provider holds, asked for without ics. */
  stored(): Promise<unknown>;
}

export type BackendFactory = (box: Sandbox) => Promise<Backend>;

export const EMPTY_CALENDAR = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//tests//EN\r\nEND:VCALENDAR\r\n";

export const fileBackend: BackendFactory = async (box) => {
  box.write("folder/first.ics", EMPTY_CALENDAR);
  box.write("cal.ics", EMPTY_CALENDAR);
  return {
    entry: { path: "cal.ics", write: "in_place" },
    account: { path: "folder", write: "in_place" },
    stored: async () => box.read("cal.ics"),
  };
};

/** Starts a server for the enclosing `describe`. */
export function caldavBackend(name: CaldavServerName): BackendFactory {
  const server = useCaldavServer(name);
  return async () => {
    if (name === "cyrus" || name === "sogo") await server.user("me").removeCalendars();
    const calendar = await server.createCalendar(undefined, { component: "VEVENT,VTODO" });
    return {
      entry: { caldav: calendar.location },
      account: { caldav: { ...calendar.location, url: server.accountUrl } },
      stored: () => calendar.objects(),
    };
  };
}

export const googleBackend: BackendFactory = async () => {
  const google = await googleFake();
  return {
    entry: { google: { calendar: "primary" } },
    env: google.env,
    stored: async () => structuredClone(google.primary.all()),
  };
};
