import { afterAll, beforeAll } from "vitest";
import { cyrus, type SentMail, sentMails } from "./caldav-servers/cyrus.js";
import { freePort, PASSWORD, Programs, type UserName } from "./caldav-servers/programs.js";
import { radicale, xandikos } from "./caldav-servers/python-servers.js";
import { sogo } from "./caldav-servers/sogo.js";
import { type TestCalendar, TestUser } from "./caldav-servers/user.js";
import { sized } from "./sizes.js";

export type { SentMail, TestCalendar, TestUser, UserName };

/*
 * Real CalDAV servers on loopback:
 *
 *   describe.for(CALDAV_SERVERS)("on %s", (name) => {
 *     describe.skipIf(!hasCaldavServer(name))("reading", () => {
 *       const server = useCaldavServer(name);
 *       test("...", async () => {
 *         const calendar = await server.createCalendar();
 *         await calendar.put("a.ics", text);
 *         // calendar.location is what goes under `caldav:` in ics.yaml
 *       });
 *     });
 *   });
 *
 * A start takes a second or more, so share a server and give each test a calendar of its own. The servers reorder the
 * lines that they store, and take one uid an object.
 *
 * Cyrus and SOGo schedule. They have the users me, ana and ben at example.com: see `server.user("ana")`.
 */

const KINDS = { radicale, xandikos, cyrus, sogo };
export type CaldavServerName = keyof typeof KINDS;
/** The servers of the suites that run on each. In the quick run, the others have only the tests that name them. */
export const CALDAV_SERVERS = sized<CaldavServerName[]>({ quick: ["radicale"], full: ["radicale", "xandikos"] });
/** Those, and in the full run also the servers that schedule. The suites that every provider must pass run on these. */
export const CONTRACT_SERVERS = [
  ...CALDAV_SERVERS,
  ...sized<CaldavServerName[]>({ quick: [], full: ["cyrus", "sogo"] }),
];

export const hasCaldavServer = (name: CaldavServerName): boolean => KINDS[name].isInstalled();

const START_ATTEMPTS = 3;

/** Its addresses are known once `start` has resolved. Whatever names no user is about the user `me`. */
export class CaldavServer {
  readonly username = "me";
  readonly password = PASSWORD;
  /** The server's root, ending in a slash like the other addresses. */
  url = "";
  /** The user's principal. */
  accountUrl = "";
  /** The collection that holds the calendars. It starts with the default calendar, or without any. */
  homeUrl = "";
  #programs: Programs | undefined;
  readonly #users = new Map<UserName, TestUser>();

  constructor(readonly name: CaldavServerName) {}

  async start(): Promise<this> {
    const kind = KINDS[this.name];
    // Another test may take a port before the server does.
    for (let attempt = 1; !this.url; attempt++) {
      const port = await freePort();
      this.#programs = new Programs(this.name, kind.systemUser);
      try {
        await kind.start(this.#programs, port);
        this.url = `http://127.0.0.1:${port}/${kind.root}`;
      } catch (error) {
        await this.stop();
        if (attempt === START_ATTEMPTS) throw error;
      }
    }
    this.accountUrl = this.user("me").accountUrl;
    this.homeUrl = this.user("me").homeUrl;
    return this;
  }

  async stop(): Promise<void> {
    await this.#programs?.stop();
  }

  user(name: UserName): TestUser {
    const user = this.#users.get(name) ?? new TestUser(name, this.url, KINDS[this.name]);
    this.#users.set(name, user);
    return user;
  }

  createCalendar(...args: Parameters<TestUser["createCalendar"]>): Promise<TestCalendar> {
    return this.user("me").createCalendar(...args);
  }

  calendar(path: string): TestCalendar {
    return this.user("me").calendar(path);
  }

  /** Every mail that Cyrus has sent to somebody who is not its user, oldest first. */
  mails(): SentMail[] {
    return this.#programs && this.name === "cyrus" ? sentMails(this.#programs.folder) : [];
  }
}

/** A server that runs from before the first test of the enclosing `describe` until after its last. */
export function useCaldavServer(name: CaldavServerName): CaldavServer {
  const server = new CaldavServer(name);
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.stop());
  return server;
}
