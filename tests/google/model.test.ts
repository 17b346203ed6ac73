import fc from "fast-check";
import {
  createEvent,
  deleteEvent,
  type EditResult,
  excludeOccurrence,
  getOccurrences,
  IcsError,
  markDone,
  moveOccurrence,
  parseCalendar,
  updateEvent,
} from "ics-core";
import { expect, test } from "vitest";
import { openItem, saveItem } from "../testing/commits.js";
import { isWrite, startGoogleFake } from "../testing/google-fake.js";
import { sized } from "../testing/sizes.js";
import { clientOf, EDIT, SPRING } from "./testing/source.js";

const FIRST = fc.record({
  timeZone: fc.constantFrom("Europe/Berlin", "America/New_York", "Australia/Sydney", "UTC"),
  start: fc.constantFrom("2027-03-08T09:00", "2027-03-08T23:30", "2027-03-08"),
  rrule: fc.constantFrom(
    "FREQ=WEEKLY;COUNT=7",
    "FREQ=DAILY;INTERVAL=4;UNTIL=20270420",
    "FREQ=WEEKLY;BYDAY=MO,TH;COUNT=10",
  ),
});

const later = ({ start, allDay }, step) => {
  const moved = start.add(allDay ? { days: step } : { hours: step * 7 });
  return allDay ? moved.toString() : moved.toInstant().toString();
};

const EDITS = {
  rename: (_, step, scope) => [updateEvent, { title: `T${step}`, scope }],
  retime: (target, step, scope) => [updateEvent, { start: later(target, step), scope }],
  free: (_, step, scope) => [updateEvent, { busy: step > 0, location: step > 1 ? "Here" : "", scope }],
  rule: (_, step) => [updateEvent, { rrule: `FREQ=DAILY;INTERVAL=7;COUNT=${5 + step}`, scope: "all" }],
  move: (target, step) => [moveOccurrence, { newStart: later(target, step) }],
  exclude: () => [excludeOccurrence, {}],
  done: () => [markDone, {}],
  cut: () => [deleteEvent, { scope: "following" }],
};

const STEP = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  pick: fc.nat(),
  step: fc.integer({ min: -2, max: 2 }),
  scope: fc.constantFrom("this", "following", "all"),
  failsAfter: fc.option(fc.nat(3), { freq: 2 }),
});

const inUtc = (calendar) =>
  getOccurrences([calendar], { ...SPRING, start: "2027-02-01", end: "2027-08-01", timeZone: "UTC" });
const shown = (calendar) =>
  inUtc(calendar)
    .map((it) => JSON.stringify(it))
    .sort();

/** Saves a document, and again if that fails. */
async function save(google, store, uid, bytes, failsAfter) {
  if (failsAfter !== null) google.fail({ when: isWrite, skip: failsAfter, status: 403, reason: "quotaExceeded" });
  const failed = await saveItem(store, uid, bytes).then(
    () => undefined,
    (error) => error,
  );
  google.recover();
  if (!failed) return;
  expect(["quota_exceeded", "split_incomplete"]).toContain(failed.code);
  await saveItem(store, uid, bytes);
}

test("after random edits that fail at random calls, Google holds what each edited document says", async () => {
  let saves = 0;
  const property = fc.asyncProperty(
    FIRST,
    fc.array(STEP, { minLength: 3, maxLength: 7 }),
    fc.boolean(),
    async (first, steps, keeps) => {
      const google = await startGoogleFake();
      try {
        google.primary.keepsStrayExceptions = keeps;
        const { store, edit, calendar } = await clientOf(google);
        await edit(createEvent, { uid: "series", title: "T", ...first });
        for (const { kind, pick, step, scope, failsAfter } of steps) {
          const before = inUtc(await calendar());
          const target = before[pick % before.length];
          if (!target) break;
          const { uid, occurrence } = target.toJSON();
          const [change, options] = EDITS[kind](target, step, scope);
          const document = parseCalendar((await openItem(store, uid)).bytes, { id: "goog" });
          let edited: EditResult;
          try {
            edited = change(document, { ...EDIT, timeZone: first.timeZone, uid, occurrence, ...options });
          } catch (error) {
            if (error instanceof IcsError) continue;
            throw error;
          }
          await save(google, store, uid, edited.bytes, failsAfter);
          saves++;

          const others = before.filter((it) => it.uid !== uid).map((it) => JSON.stringify(it));
          const after = await calendar();
          expect(shown(after)).toEqual([...others, ...shown(edited.calendar)].sort());
          const inGoogle = google.primary.occurrences("2027-02-01", "2027-08-02");
          expect(
            inGoogle.map(({ start, summary }) => `${Date.parse(start.date ?? start.dateTime)} ${summary}`).sort(),
          ).toEqual(
            inUtc(after)
              .map(({ startMs, title }) => `${startMs} ${title}`)
              .sort(),
          );

          const writes = google.writes.length;
          const unchanged = await openItem(store, uid);
          await unchanged.save(unchanged.bytes);
          expect(google.writes).toHaveLength(writes);
        }
      } finally {
        await google.close();
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: sized({ quick: 5, full: 20 }) });
  expect(saves).toBeGreaterThan(sized({ quick: 10, full: 50 }));
}, 180_000);
