import { describe, expect, test } from "vitest";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { vcalendar, vevent } from "./relay.js";

describe.for(["cyrus", "sogo"] as const)("%s", (name) => {
  describe.skipIf(!hasCaldavServer(name))("as a test server", () => {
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
  });
});
