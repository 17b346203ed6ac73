import { PASSWORD, type ServerKind, type UserName } from "./programs.js";

/** The value of `caldav:` in a configuration. */
interface Location {
  url: string;
  username: string;
  password: string;
}

/** One collection, as another client of the server sees it. */
export interface TestCalendar {
  url: string;
  location: Location;
  /** Stores an object, such as `a.ics`, whatever was there. */
  put(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** The stored text of every object, by its name. */
  objects(): Promise<Record<string, string>>;
  /** Removes every object. A server that schedules tells the guests of the meetings among them. */
  empty(): Promise<void>;
}

/** One account on a test server. Its addresses end in a slash. */
export class TestUser {
  readonly address: string;
  /** The user's principal. */
  readonly accountUrl: string;
  /** The collection that holds the calendars. */
  readonly homeUrl: string;
  /** The whole account, as the value of `caldav:` in a configuration. */
  readonly location: Location;
  readonly #paths: ReturnType<ServerKind["pathsOf"]>;
  #calendars = 0;
  readonly #made: TestCalendar[] = [];

  constructor(
    readonly name: UserName,
    root: string,
    kind: ServerKind,
  ) {
    this.#paths = kind.pathsOf(name);
    this.address = `${name}@example.com`;
    this.accountUrl = root + this.#paths.principal;
    this.homeUrl = root + this.#paths.home;
    this.location = { url: this.accountUrl, username: name, password: PASSWORD };
  }

  /** Where invitations land. */
  get defaultCalendar(): TestCalendar {
    return this.#forScheduling(this.#paths.defaultCalendar);
  }

  /** The scheduling messages that were delivered to this user. */
  get inbox(): TestCalendar {
    return this.#forScheduling(this.#paths.inbox);
  }

  /** Makes a collection. `path` is the last part of its address; `component` is one or several, as "VEVENT,VTODO". */
  async createCalendar(
    path = `calendar-${++this.#calendars}`,
    { displayName = path, component = "VEVENT" } = {},
  ): Promise<TestCalendar> {
    const calendar = this.calendar(path);
    const components = component.split(",").map((name) => `<c:comp name="${name}"/>`);
    const body = `<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"><set><prop>
      <displayname>${displayName.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</displayname>
      <c:supported-calendar-component-set>${components.join("")}</c:supported-calendar-component-set>
    </prop></set></c:mkcalendar>`;
    await this.request("MKCALENDAR", calendar.url, body);
    this.#made.push(calendar);
    return calendar;
  }

  /** Deletes what `createCalendar` has made. Cyrus allows a uid only once in an account, so tests must clear it. */
  async removeCalendars(): Promise<void> {
    for (const { url } of this.#made.splice(0)) await this.request("DELETE", url);
  }

  /** A collection that is there already. */
  calendar(path: string): TestCalendar {
    const url = `${this.homeUrl}${encodeURIComponent(path)}/`;
    const names = async (): Promise<string[]> => {
      const body = '<propfind xmlns="DAV:"><prop><getetag/></prop></propfind>';
      const listing = await this.request("PROPFIND", url, body, { depth: "1" });
      return [...listing.matchAll(/\/([^/<]+)<\/(?:\w+:)?href>/g)].map(([, name]) => name);
    };
    return {
      url,
      location: { ...this.location, url },
      put: async (name, text) => {
        await this.request("PUT", url + encodeURIComponent(name), text, { "content-type": "text/calendar" });
      },
      remove: async (name) => void (await this.request("DELETE", url + encodeURIComponent(name))),
      objects: async () => {
        const objects: Record<string, string> = {};
        for (const name of await names()) objects[decodeURIComponent(name)] = await this.request("GET", url + name);
        return objects;
      },
      empty: async () => {
        for (const name of await names()) await this.request("DELETE", url + name);
      },
    };
  }

  /** Sends a request as this user. Resolves to the body of the answer, and rejects unless that is a success. */
  async request(method: string, url: string, body?: string, headers = {}): Promise<string> {
    const authorization = `Basic ${Buffer.from(`${this.name}:${PASSWORD}`).toString("base64")}`;
    const response = await fetch(url, {
      method,
      body,
      // SOGo closes connections without notice, so none is used twice.
      headers: { authorization, connection: "close", "content-type": "application/xml", ...headers },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${url} gave ${response.status}: ${text}`);
    return text;
  }

  #forScheduling(path: string | undefined): TestCalendar {
    if (!path) throw new Error("This server does not schedule.");
    return this.calendar(path);
  }
}
