import { describe, expect, test } from "vitest";
import { calendarText, eventText, setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { sized } from "../testing/sizes.js";
import { emptyCalendars, OUTSIDER, observed, personOn } from "./testing/people.js";

const [ME, ANA, BEN] = ["me", "ana", "ben"].map((name) => `${name}@example.com`);
const WEEKLY = { title: "Sync", start: "2027-03-10T09:00", rrule: "FREQ=WEEKLY;UNTIL=20270401T000000Z" };

describe.for(sized({ quick: ["cyrus"], full: ["cyrus", "sogo"] }))("on %s", (name) => {
  describe.skipIf(!hasCaldavServer(name))("a meeting", () => {
    const server = useCaldavServer(name);

    /** Each `says` holds that a call and its dry run name just those who hear of it. */
    async function start(settings = {}) {
      await emptyCalendars(server);
      const [me, ana] = [await personOn(server, "me", settings), await personOn(server, "ana")];
      const saying = (person, others) => async (operation, input, expected) => {
        const preview = await person.call(operation, { ...input, dry_run: true });
        const { result, heard } = await observed(server, others, () => person.call(operation, input));
        expect([heard, result.notified.toSorted(), preview.notified.toSorted()]).toEqual([
          expected,
          expected,
          expected,
        ]);
        return result;
      };
      const uid = crypto.randomUUID();
      const [iSay, anaSays] = [saying(me, ["ana", "ben"]), saying(ana, ["me"])];
      const invite = () => iSay("create_event", { ...WEEKLY, uid, attendees: [ANA], notify_attendees: true }, [ANA]);
      return { me, ana, uid, iSay, anaSays, invite };
    }

    test("invites nobody until that is asked for, whatever address is first in me", async () => {
      const { me, ana, uid, iSay } = await start({ me: ["private@other.test"] });
      const meeting = { ...WEEKLY, uid, attendees: [ANA] };
      if (name === "cyrus") {
        await iSay("create_event", meeting, []);
        await iSay("update_event", { uid, title: "Sync 2" }, []);
        await iSay("update_event", { uid, notify_attendees: true }, [ANA]);
      } else {
        await expect(me.call("create_event", meeting)).rejects.toMatchObject({ code: "would_invite" });
        expect(await ana.agenda()).toEqual([]);
        await iSay("create_event", { ...meeting, notify_attendees: true }, [ANA]);
      }
      expect(await ana.agenda()).toEqual(await me.agenda());
    });

    test("that is split stays whole in the guest's calendar", async () => {
      const { me, ana, uid, iSay, invite } = await start();
      await invite();
      const input = { uid, occurrence: "2027-03-24", scope: "following", start: "2027-03-24T11:00" };
      const { warnings } = await iSay("update_event", input, [ANA]);
      expect(warnings.join()).toContain("cannot be suppressed");
      expect([await ana.agenda(), (await me.agenda()).length]).toEqual([await me.agenda(), 4]);
    });

    test("gains and loses a guest", async () => {
      const { me, uid, iSay, invite } = await start();
      await invite();
      await iSay("update_event", { uid, add_attendees: [BEN], notify_attendees: true }, [BEN]);
      const ben = await personOn(server, "ben");
      expect(await ben.agenda()).toEqual(await me.agenda());
      const { notified } = await me.call("update_event", { uid, remove_attendees: [BEN] });
      expect([notified, await ben.agenda()]).toEqual([[BEN], []]);
    });

    test("is answered, with no mark left by a skip before", async () => {
      const { me, ana, uid, anaSays, invite } = await start();
      await invite();
      await anaSays("respond_to_event", { uid, response: "tentative" }, [ME]);
      await anaSays("update_event", { uid, reminder_minutes: [5] }, []);
      const { warnings } = await anaSays(
        "exclude_occurrence",
        { uid, occurrence: "2027-03-17" },
        name === "sogo" ? [ME] : [],
      );
      expect(warnings.join()).toMatch(name === "sogo" ? /server tells the organizer/ : /is not told/);
      expect(await ana.stored()).not.toContain("SCHEDULE-AGENT");
      await anaSays("respond_to_event", { uid, occurrence: "2027-03-24", response: "declined" }, [ME]);
      const answers = (await me.events()).map(({ attendees }) => attendees[0].response);
      expect([answers[0], answers[2]]).toEqual(["tentative", "declined"]);
    });

    test("is deleted by a guest in silence, unless the organizer is to hear", async () => {
      for (const notify_attendees of [false, true]) {
        const { uid, anaSays, invite } = await start();
        await invite();
        await anaSays(
          "delete_event",
          { uid, scope: "all", notify_attendees },
          notify_attendees || name === "sogo" ? [ME] : [],
        );
      }
    });

    test("shows once after the guest has ticked one off and the organizer has moved it", async () => {
      const { me, ana, uid, iSay, anaSays, invite } = await start();
      await invite();
      await anaSays("mark_done", { uid, occurrence: "2027-03-17" }, []);
      await iSay("update_event", { uid, scope: "all", start: "2027-03-10T14:00" }, [ANA]);
      expect(await ana.agenda()).toEqual(await me.agenda());
    });

    test("is imported without a word to anybody, and one that the server manages is not replaced", async () => {
      const { me, uid, invite } = await start();
      await invite();
      const meeting = (id, organizer, guest) =>
        eventText(
          id,
          "20270311T090000",
          "SEQUENCE:9",
          `ORGANIZER:mailto:${organizer}`,
          `ATTENDEE;PARTSTAT=ACCEPTED:mailto:${guest}`,
        );
      const text = calendarText(
        meeting(uid, ME, ANA),
        meeting(`${uid}-mine`, ME, ANA),
        meeting(`${uid}-theirs`, OUTSIDER, ME),
      );
      const { result, heard } = await observed(server, ["ana"], () => me.call("import_events", { text }));
      const skipped = [uid, ...(name === "sogo" ? [`${uid}-mine`] : [])];
      expect([heard, result]).toMatchObject([
        [],
        { created: 3 - skipped.length, skipped: skipped.map((uid) => ({ uid, reason: expect.stringContaining(ANA) })) },
      ]);
      expect((await observed(server, ["ana"], () => me.call("undo_change"))).heard).toEqual([]);
    });

    test("goes with its calendar and comes back, and each result names those who hear", async () => {
      await start();
      const { location } = server.user("me").defaultCalendar;
      const calendars = [{ id: "mine", caldav: { ...location, url: new URL("..", location.url).href } }];
      const { call } = await setUp({ "ics.yaml": JSON.stringify({ calendars }) });
      const { calendar_id } = await call("create_calendar", { name: "Team" });
      await call("create_event", { ...WEEKLY, calendar_id, attendees: [ANA], notify_attendees: true });
      const theirs = eventText(
        "theirs",
        "20270311T090000",
        `ORGANIZER:mailto:${OUTSIDER}`,
        `ATTENDEE;PARTSTAT=ACCEPTED:mailto:${ME}`,
      );
      await call("import_events", { calendar_id, text: calendarText(theirs) });
      const warning = name === "cyrus" ? /server cancels.*ana@/ : /not told.*ana@/;
      await expect(call("delete_calendar", { calendar_id })).rejects.toThrow(warning);

      const told = name === "cyrus" ? [ANA] : [];
      expect(
        await observed(server, ["ana"], () => call("delete_calendar", { calendar_id, confirm: true })),
      ).toMatchObject({
        heard: told,
        result: { notified: told, warnings: [expect.stringMatching(warning)] },
      });
      const { heard, result } = await observed(server, ["ana"], () => call("undo_change"));
      expect([heard, result.notified.toSorted()]).toEqual([name === "cyrus" ? [ANA, OUTSIDER] : [ANA], heard]);
    });

    test.skipIf(name !== "cyrus")("that came by mail is cancelled without a word to its organizer", async () => {
      const { me, uid } = await start();
      const people = [`ORGANIZER:mailto:${OUTSIDER}`, `ATTENDEE;PARTSTAT=ACCEPTED:mailto:${ME}`];
      for (const [method, lines, left] of [
        ["REQUEST", ["RRULE:FREQ=WEEKLY;UNTIL=20270401T000000Z"], 3],
        ["CANCEL", ["SEQUENCE:1", "RECURRENCE-ID;TZID=Europe/Berlin:20270311T090000"], 2],
        ["CANCEL", ["SEQUENCE:2"], 0],
      ] as const) {
        const text = calendarText(`METHOD:${method}`, eventText(uid, "20270311T090000", ...people, ...lines));
        const { heard, result } = await observed(server, [], () => me.call("import_events", { text }));
        expect([heard, result.warnings, (await me.agenda()).length]).toEqual([[], undefined, left]);
      }
      expect((await observed(server, [], () => me.call("undo_change"))).heard).toEqual([]);
      expect(await me.stored()).not.toContain("SCHEDULE-AGENT");
    });

    test.skipIf(name !== "cyrus")("loses an old mark on its organizer with the next answer", async () => {
      const { ana, uid, anaSays, invite } = await start();
      await invite();
      const [object, text] = Object.entries(await ana.user.defaultCalendar.objects()).find(([, it]) =>
        it.includes(uid),
      );
      await ana.user.defaultCalendar.put(object, text.replace("\nORGANIZER", "\nORGANIZER;SCHEDULE-AGENT=CLIENT"));
      await anaSays("respond_to_event", { uid, response: "accepted" }, [ME]);
      await anaSays("undo_change", {}, [ME]);
    });
  });
});
