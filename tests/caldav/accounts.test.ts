import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { sandbox } from "../testing/cli.js";
import { object, startRelay, vcalendar, vevent } from "./relay.js";

const connect = (config: object) => setUp({}, { config: sandbox().write("ics.yaml", JSON.stringify(config)) });
const MONDAY = { start: "2027-03-08", days: 1 };
const declinedBy = (uid: string, address: string) =>
  vcalendar(vevent(uid, uid, `DTSTART:20270308T090000Z\r\nATTENDEE;PARTSTAT=DECLINED:mailto:${address}`));
const busyOf = async (call, input = {}) =>
  (await call("get_events", { ...MONDAY, ...input })).events.map(({ title, busy }) => [title, busy]).sort();

describe.for(["cyrus", "sogo"] as const)("%s", (name) => {
  describe.skipIf(!hasCaldavServer(name))("an account", () => {
    const server = useCaldavServer(name);

    test("delivers an invitation to its users, and Cyrus mails the others", async () => {
      const guests = ["ana@example.com", "ben@example.com", "zoe@example.org"];
      const lines = guests.map((guest) => `ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=TRUE:mailto:${guest}`);
      const meeting = ["DTSTART:20370308T090000Z", "ORGANIZER:mailto:me@example.com", ...lines];
      await server.user("me").defaultCalendar.put("m.ics", vcalendar(vevent("m", "Offsite", meeting.join("\r\n"))));
      for (const guest of [server.user("ana"), server.user("ben")]) {
        expect(Object.values(await guest.defaultCalendar.objects())).toEqual([expect.stringContaining("Offsite")]);
        // SOGo writes into the guest's calendar, and leaves no message.
        expect(Object.keys(await guest.inbox.objects())).toHaveLength(name === "cyrus" ? 1 : 0);
        await guest.inbox.empty();
        expect(await guest.inbox.objects()).toEqual({});
      }
      const mail = { to: ["zoe@example.org"], text: expect.stringContaining("METHOD:REQUEST") };
      expect(server.mails()).toEqual(name === "cyrus" ? [mail] : []);
    });

    test("has a main calendar, whose events block time", async () => {
      const ben = server.user("ben");
      await ben.defaultCalendar.put("booked.ics", object("booked"));
      const { call } = await connect({ calendars: [{ id: "dav", caldav: ben.location }] });
      expect(await busyOf(call)).toEqual([["booked", true]]);
    });

    test("takes a calendar whose name cannot be its address", async () => {
      const { call } = await connect({ calendars: [{ id: "dav", caldav: server.user("ben").location }] });
      for (const name of ["Büro", "Inbox"])
        expect((await call("create_calendar", { name })).calendar_id).toBe(`dav/${name.toLowerCase()}`);
    });

    test("tells my address, wherever the configuration points", async () => {
      const ana = server.user("ana");
      const calendar = await ana.createCalendar();
      await calendar.put("a.ics", declinedBy("mine", "ANA@example.com"));
      await calendar.put("b.ics", declinedBy("theirs", "ben@example.com"));
      for (const url of [server.url, ana.accountUrl, ana.homeUrl, calendar.url]) {
        const { call } = await connect({ calendars: [{ id: "dav", caldav: { ...ana.location, url } }] });
        expect(await busyOf(call), url).toEqual([
          ["mine", false],
          ["theirs", true],
        ]);
      }
      const people = { ben: { emails: ["ben@example.com"], calendars: ["dav"] } };
      const { call } = await connect({ calendars: [{ id: "dav", caldav: calendar.location }], people });
      expect(await busyOf(call, { calendar_ids: ["dav"] })).toEqual([
        ["mine", true],
        ["theirs", false],
      ]);
    });

    test("makes an address that the server knows the organizer, and prefers a configured one", async () => {
      const calendar = await server.createCalendar();
      const relay = await startRelay(server, async (_, forward) => {
        const reply = await forward();
        const alias = /<(\w+:href)[^>]*>mailto:me@example.com<\/\1>/;
        return { ...reply, body: reply.body.replace(alias, "$&<$1>MAILTO:Me%2Balias@example.com</$1>") };
      });
      const calendars = [{ id: "dav", caldav: { ...calendar.location, url: relay.to(calendar.url) } }];
      for (const [me, organizer] of [
        [[], "me@example.com"],
        [["me@elsewhere.example"], "me@example.com"],
        [["me@elsewhere.example", "me+Alias@example.com"], "me+alias@example.com"],
      ]) {
        const { call } = await connect({ me, calendars });
        const meeting = { title: "Intro", start: "2027-03-09T10:00", attendees: ["ana@example.com"], dry_run: true };
        expect((await call("create_event", { ...meeting, notify_attendees: true })).patch).toContain(
          `ORGANIZER:mailto:${organizer}`,
        );
      }
    });

    test("a transparent calendar blocks none of my time, unless busy says so, and still blocks its owner's", async () => {
      const calendar = await server.createCalendar();
      await calendar.put("a.ics", object("a"));
      const entry = { id: "dav", caldav: calendar.location };
      const seenBy = async ({ call }) => [
        (await busyOf(call, { calendar_ids: ["dav"] }))[0][1],
        (await call("list_calendars")).calendars[0].busy,
      ];
      const running = await connect({ calendars: [entry] });
      expect(await seenBy(running)).toEqual([true, undefined]);
      const transparent = `<propertyupdate xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"><set><prop>
        <c:schedule-calendar-transp><c:transparent/></c:schedule-calendar-transp></prop></set></propertyupdate>`;
      await server.user("me").request("PROPPATCH", calendar.url, transparent);
      expect(await seenBy(running)).toEqual([false, "never"]);
      expect(await seenBy(await connect({ calendars: [{ ...entry, busy: "always" }] }))).toEqual([true, "always"]);
      const people = { ana: { calendars: ["dav"] } };
      expect(await seenBy(await connect({ calendars: [entry], people }))).toEqual([true, undefined]);
    });
  });
});
