import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { CORPUS, hasCorpus } from "../../../../tests/testing/requirements.js";
import { sized } from "../../../../tests/testing/sizes.js";
import {
  createEvent,
  deleteEvent,
  getOccurrences,
  IcsError,
  moveOccurrence,
  parseCalendar,
  updateEvent,
} from "../index.js";
import { AT } from "./testing/edits.js";

const QUIRKS = fileURLToPath(new URL("../conformance/quirks", import.meta.url));
const HOUR = 3_600_000;
const NEW_EVENTS = [
  { title: "Café", start: "2027-03-08T14:00", rrule: "FREQ=WEEKLY" },
  { title: "Long ago", start: "1999-03-08T14:00", timeZone: "America/New_York" },
  { title: "Away", start: "2027-03-08" },
];

/** Monday to Friday moved by a day, and yearly rules that do not generate their own start. */
const UNCLEAR_MOVES = [
  "ical.js/day_long_recur_yearly#2",
  "ical4j/Christian32Holidays#1",
  "ical4j/Christian32Holidays#2",
].flatMap((id) => [`${id} retime following`, `${id} retime all`]);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ics"))
    .sort();
const casesIn = (folder) =>
  readFileSync(`${folder}/cases.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Runs the work, and notes a refusal under its code. */
function attempt(refusals, name, work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof IcsError)) throw new Error(`${name}: ${error.message}`, { cause: error });
    refusals[error.code] = [...new Set([...(refusals[error.code] ?? []), name])];
  }
}

function createAndDelete(bytes) {
  const calendar = parseCalendar(bytes, { onError: () => {} });
  for (const fields of NEW_EVENTS) {
    const created = createEvent(calendar, { ...AT, ...fields });
    expect(created.event.title).toBe(fields.title);
    expect(Buffer.compare(deleteEvent(created.calendar, { ...AT, uid: created.uid, scope: "all" }).bytes, bytes)).toBe(
      0,
    );
  }
}

/** Edits one occurrence of a case in several ways. Whatever is not meant must stay as it was. */
function editOccurrences(folder, { id, file, tz, from, to }, refusals) {
  const calendar = parseCalendar(readFileSync(`${folder}/${file}`));
  const list = (one) => getOccurrences([one], { start: from, end: `${to}T00:00`, timeZone: tz });
  const before = list(calendar);
  const series = before.filter(({ occurrence }) => occurrence);
  const chosen = series[series.length >> 1] ?? before[0];
  if (!chosen || before.length > 500) return;
  const target = { now: AT.now, timeZone: tz, uid: chosen.ref ?? chosen.uid, occurrence: chosen.occurrence };
  const rows = (found, titled = true) =>
    found.map(({ startMs, endMs, title }) => `${startMs} ${endMs} ${titled ? title : ""}`).sort();
  const isSibling = (one) => (one.ref ?? one.uid) === target.uid;
  const isLater = (one) => isSibling(one) && !(Date.parse(one.occurrence) < Date.parse(chosen.occurrence));
  const others = before.filter((one) => one !== chosen);
  const scopes = chosen.occurrence ? ["this", "following", "all"] : ["all"];

  for (const scope of scopes) {
    const isMeant = { this: (one) => one === chosen, following: isLater, all: isSibling }[scope];
    const rest = before.filter((one) => !isMeant(one));
    attempt(refusals, `${id} delete ${scope}`, () => {
      expect(rows(list(deleteEvent(calendar, { ...target, scope }).calendar))).toEqual(rows(rest));
    });
    attempt(refusals, `${id} rename ${scope}`, () => {
      const result = updateEvent(calendar, { ...target, scope, title: "Renamed" });
      expect(result.event.title).toBe("Renamed");
      expect(rows(list(result.calendar), false)).toEqual(rows(before, false));
      expect(rows(list(result.calendar))).toEqual(expect.arrayContaining(rows(rest)));
    });
    attempt(refusals, `${id} retime ${scope}`, () => {
      const start = chosen.allDay ? chosen.start.add({ days: 1 }) : new Date(chosen.startMs + HOUR);
      const edit = scope === "this" ? moveOccurrence : updateEvent;
      const { calendar: after, event } = edit(calendar, { ...target, scope, start, newStart: start });
      expect(chosen.allDay ? `${event.start}` : event.startMs).toBe(chosen.allDay ? `${start}` : +start);
      expect(rows(list(after))).toEqual(expect.arrayContaining(rows(scope === "this" ? others : rest)));
      // The window may lose or gain one at its edge, and more when the series joins a moved occurrence.
      if (chosen.occurrence === chosen.toJSON().start)
        expect(Math.abs(list(after).length - before.length)).toBeLessThanOrEqual(1);
    });
  }
}

describe.each([
  { name: "quirks", folder: QUIRKS, present: true, refused: {} },
  {
    name: "corpus",
    folder: CORPUS,
    present: sized({ quick: false, full: true }) && hasCorpus(),
    refused: { invalid_rule: UNCLEAR_MOVES },
  },
])("$name", ({ folder, present, refused }) => {
  test.skipIf(!present)("creating and deleting an event restores every byte", { timeout: 120_000 }, () => {
    const refusals = {};
    for (const name of filesIn(folder))
      attempt(refusals, name, () => createAndDelete(readFileSync(`${folder}/${name}`)));
    expect(refusals).toEqual({});
  });

  test.skipIf(!present)("an edit changes only the occurrences that it names", { timeout: 120_000 }, () => {
    const refusals = {};
    for (const example of casesIn(folder)) editOccurrences(folder, example, refusals);
    expect(refusals).toEqual(refused);
  });
});
