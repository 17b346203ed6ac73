import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { sized } from "../testing/sizes.js";
import { emptyCalendars, OUTSIDER, observed, personOn } from "./testing/people.js";

const ANA = "ana@example.com";
const SEEDS = Array.from({ length: sized({ quick: 1, full: 8 }) }, (_, index) => index + 1);
const STEPS = sized({ quick: 12, full: 25 });

/** Cyrus 3.6 does not enter an answer for one occurrence in a series that has a COUNT. */
const WEEKLY = "FREQ=WEEKLY;UNTIL=20270420T000000Z";

const hour = (n: number) => `${10 + (n % 9)}:${n % 2 ? "30" : "00"}`;
const target = ({ uid, occurrence }) => ({ uid, occurrence });
const laterAt = ({ start }, n: number) => `${start.slice(0, 10)}T${hour(n)}`;

/** Each step is who acts, and the call for one of their occurrences and a random number. */
const MOVES: Record<string, ["me" | "ana", (event, n: number) => [string, object] | undefined]> = {
  create: [
    "me",
    (_, n) => [
      "create_event",
      {
        title: `Meeting ${n}`,
        start: `2027-03-${10 + (n % 15)}T${hour(n)}`,
        rrule: n % 4 ? WEEKLY : undefined,
        attendees: [ANA, OUTSIDER],
        notify_attendees: true,
      },
    ],
  ],
  retime: ["me", (event, n) => ["update_event", { ...target(event), scope: "all", start: laterAt(event, n) }]],
  move: ["me", (event, n) => ["move_occurrence", { ...target(event), new_start: laterAt(event, n) }]],
  split: ["me", (event, n) => ["update_event", { ...target(event), scope: "following", start: laterAt(event, n) }]],
  rename: ["me", ({ uid }, n) => ["update_event", { uid, title: `Renamed ${n}` }]],
  remind: ["me", ({ uid }, n) => ["update_event", { uid, reminder_minutes: [n] }]],
  skip: ["me", (event) => event.occurrence && ["exclude_occurrence", target(event)]],
  delete: ["me", (event, n) => ["delete_event", { ...target(event), scope: n % 2 ? "all" : "following" }]],
  "answer all": [
    "ana",
    ({ uid }, n) => ["respond_to_event", { uid, response: ["accepted", "declined", "tentative"][n % 3] }],
  ],
  "answer one": [
    "ana",
    (event, n) => ["respond_to_event", { ...target(event), response: ["accepted", "declined", "tentative"][n % 3] }],
  ],
  "guest reminds": ["ana", ({ uid }, n) => ["update_event", { uid, reminder_minutes: [n] }]],
  "guest is done": ["ana", (event) => ["mark_done", target(event)]],
  "guest skips": ["ana", (event) => event.occurrence && ["exclude_occurrence", target(event)]],
};

describe.skipIf(!hasCaldavServer("cyrus"))("an organizer and a guest on Cyrus", () => {
  const server = useCaldavServer("cyrus");

  test.for(SEEDS)("stay in step, and are told what each result says (seed %i)", { timeout: 300_000 }, async (seed) => {
    await emptyCalendars(server);
    const people = { me: await personOn(server, "me"), ana: await personOn(server, "ana") };
    const step = fc.tuple(fc.constantFrom(...Object.keys(MOVES), "undo", "undo"), fc.nat(999));
    const log: string[] = [];
    /** The series in which the guest has skipped something in silence. That may come back with the organizer's next change. */
    const skipped = new Set<string>();
    /** Cyrus leaves an occurrence that the guest has ticked off with its old title. */
    const done = new Set<string>();
    /** Cyrus may forget the answer in the guest's copy alone when a series loses occurrences. */
    const reasked = new Set<string>();
    let last: "me" | "ana" | undefined;
    for (const [drawn, n] of fc.sample(fc.noBias(step), { seed, numRuns: STEPS })) {
      const name = (await people.ana.events()).length === 0 && drawn !== "undo" ? "create" : drawn;
      const actor = name === "undo" ? last : MOVES[name][0];
      if (!actor) continue;
      const events = await people[actor].events();
      const event = events[n % events.length];
      const [operation, input] = name === "undo" ? ["undo_change", {}] : (MOVES[name][1](event, n) ?? []);
      if (!operation) continue;
      log.push(`${actor}: ${name} ${JSON.stringify(input)}`);
      const story = log.join("\n");
      if (name === "guest skips") skipped.add(event.uid);
      if (["skip", "split", "delete"].includes(name)) reasked.add(event.uid);
      if (name === "guest is done") done.add(event.uid);

      const preview = await people[actor].call(operation, { ...input, dry_run: true });
      const { result, heard } = await observed(server, [actor === "me" ? "ana" : "me"], () =>
        people[actor].call(operation, input),
      );
      last = name !== "undo" && result.applied ? actor : undefined;
      if (name === "split" && skipped.has(event.uid)) skipped.add(result.event.uid);
      expect(
        [result.notified?.toSorted() ?? [], preview.notified?.toSorted() ?? [], result.messages ?? []],
        story,
      ).toEqual([heard, heard, []]);

      const answerOf = ({ uid, attendees }) =>
        reasked.has(uid) ? "" : attendees.find(({ email }) => email === ANA).response;
      const line = (it) => `${it.start} ${it.end} ${done.has(it.uid) ? "" : it.title} ${answerOf(it)}`;
      const [ours, hers] = [await people.me.events(), await people.ana.events()];
      const herLines = hers.map(line);
      const expected = ours.filter((it) => !skipped.has(it.uid) || herLines.includes(line(it)));
      expect(herLines.sort(), story).toEqual(expected.map(line).sort());
      expect(await people.ana.stored(), story).not.toContain("SCHEDULE-AGENT=CLIENT");
    }
  });
});
