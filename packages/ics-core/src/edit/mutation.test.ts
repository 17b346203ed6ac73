import { expect, test } from "vitest";
import { sized } from "../../../../tests/testing/sizes.js";
import { BASE_STEPS, stepsSpent } from "../base/budget.js";
import {
  createEvent,
  deleteEvent,
  excludeOccurrence,
  findConflicts,
  findFreeTime,
  getEvent,
  getOccurrences,
  IcsError,
  markDone,
  moveOccurrence,
  parseCalendar,
  searchEvents,
  updateEvent,
} from "../index.js";
import { fileOf } from "../model/calendar.js";
import { chooser, generated, mutated, SAMPLES } from "./testing/mutations.js";

const FIRST_SEED = Number(process.env.ICS_FIRST_SEED ?? 0);
const SEEDS = Number(process.env.ICS_PROPERTY_RUNS ?? sized({ quick: 60, full: 3000 }));
const NOW = "2027-03-08T08:00:00Z";
const [MINUTE, DAY] = [60_000, 86_400_000];
const ZONES = ["UTC", "Europe/Berlin", "America/Los_Angeles", "Pacific/Auckland"];
const WINDOW = { start: "2026-12-01", end: "2027-08-31" };

/** Runs a call, which must answer or refuse by name, within the budget. A refusal is returned. */
function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof IcsError) || ["internal_error", "too_much_work"].includes(error.code)) throw error;
    return error;
  } finally {
    expect(stepsSpent()).toBeLessThanOrEqual(BASE_STEPS);
  }
}

const times = (found) => found.map(({ startMs, endMs, allDay }) => `${startMs} ${endMs} ${allDay}`).sort();
const rows = (found) => found.map((one) => `${times([one])} ${one.title} ${one.location} ${one.done}`).sort();

/** The occurrences that are left when each of `rest` is taken out once. All of those must be there, unchanged. */
function beside(rest, found) {
  const left = [...found];
  const texts = found.map((one) => rows([one])[0]);
  for (const text of rows(rest)) {
    const index = texts.indexOf(text);
    expect(index, `${text} is gone`).not.toBe(-1);
    for (const list of [left, texts]) list.splice(index, 1);
  }
  return left;
}

/** Whether an occurrence may be elsewhere than its series puts it. Under a range, that may be at its original start. */
function mayBeMoved(calendar, chosen, timeZone) {
  if (!chosen.occurrence) return false;
  if (chosen.occurrence !== chosen.toJSON().start) return true;
  const { exceptions = [] } = getEvent([calendar], { uid: chosen.ref ?? chosen.uid, timeZone });
  const hasRange = Buffer.from(fileOf(calendar).bytes).includes("THISANDFUTURE");
  return hasRange && exceptions.some((one) => one.occurrence === chosen.occurrence && !one.following);
}

/** Each edit of one occurrence, with a check of what it makes of the occurrences in its scope. */
function editsOf(calendar, chosen, scope, timeZone) {
  const one = { now: NOW, timeZone, uid: chosen.ref ?? chosen.uid, occurrence: chosen.occurrence };
  const target = { ...one, scope };
  const start = chosen.allDay ? chosen.start.add({ days: 1 }) : new Date(chosen.startMs + 20 * MINUTE);
  const stay = (was, is) => expect(times(is)).toEqual(times(was));
  const vanish = (_, is) => expect(rows(is)).toEqual([]);
  const inside = (found) =>
    found.filter(
      ({ startMs }) => startMs < Date.parse(WINDOW.end) - 40 * DAY && startMs > Date.parse(WINDOW.start) + 40 * DAY,
    );
  const moveAlong = (was, is) => {
    // A series joins an occurrence that was moved by itself, so its others may go anywhere.
    if (scope !== "this" && mayBeMoved(calendar, chosen, timeZone)) return;
    const reachMs = chosen.allDay ? 15 * DAY : 80 * MINUTE;
    const isNear = (a) => (b) =>
      a.title === b.title && Math.abs(a.startMs - b.startMs) <= (a.allDay ? 15 * DAY : reachMs);
    expect(rows(inside(was).filter((a) => !is.some(isNear(a))))).toEqual([]);
    expect(rows(inside(is).filter((a) => !was.some(isNear(a))))).toEqual([]);
    if (inside(was).length === was.length) expect(is).toHaveLength(was.length);
  };
  const keepStarts = (was, is) =>
    expect(
      inside(is)
        .map(({ startMs }) => startMs)
        .sort(),
    ).toEqual(
      inside(was)
        .map(({ startMs }) => startMs)
        .sort(),
    );
  const comeBack = () => {
    const { calendar: without } = excludeOccurrence(calendar, one);
    return excludeOccurrence(without, { ...one, restore: true });
  };
  return {
    title: [() => updateEvent(calendar, { ...target, title: "Renamed", location: "There" }), stay],
    delete: [() => deleteEvent(calendar, target), vanish],
    retime: [() => updateEvent(calendar, { ...target, start }), moveAlong],
    resize: [() => updateEvent(calendar, { ...target, durationMinutes: chosen.allDay ? 2880 : 45 }), keepStarts],
    ...(scope === "this" && {
      done: [() => markDone(calendar, one), stay],
      move: [() => moveOccurrence(calendar, { ...one, newStart: start }), moveAlong],
      exclude: [() => excludeOccurrence(calendar, one), vanish],
      restore: [comeBack, (_, is) => expect(is.length).toBeLessThanOrEqual(1)],
    }),
  };
}

/** Reads and edits a file. Returns the refusals, each with the name of its edit. */
function exercise(text, { pick }, scopes) {
  const calendar = outcomeOf(() => parseCalendar(Buffer.from(text, "latin1"), { onError: () => {} }));
  if (calendar instanceof IcsError) return [];
  const query = { ...WINDOW, timeZone: pick(ZONES), now: NOW, onError: () => {} };
  const week = { ...query, start: "2027-03-08", end: "2027-03-14" };
  for (const read of [findFreeTime, findConflicts]) outcomeOf(() => read([calendar], week));
  outcomeOf(() => searchEvents([calendar], { ...week, query: "s" }));
  outcomeOf(() => calendar.problems);
  const before = outcomeOf(() => getOccurrences([calendar], query));
  if (before instanceof IcsError || before.length > 400) return [];

  const refusals = [];
  const judge = (name, edit, meant, check) => {
    const result = outcomeOf(edit);
    if (result instanceof IcsError) return refusals.push({ name, code: result.code, message: result.message });
    try {
      const after = getOccurrences([parseCalendar(result.bytes)], query);
      check(
        meant,
        beside(
          before.filter((one) => !meant.includes(one)),
          after,
        ),
      );
    } catch (error) {
      throw new Error(`${name} in ${query.timeZone}: ${error.message}\n${Buffer.from(result.bytes)}`, { cause: error });
    }
  };
  const created = { now: NOW, timeZone: query.timeZone, title: "New", start: "2027-03-09T12:00" };
  judge(
    "create",
    () => createEvent(calendar, created),
    [],
    (_, is) => expect(is).toHaveLength(1),
  );
  if (before.length === 0) return refusals;

  const chosen = pick(before.slice(0, 8));
  const uid = chosen.ref ?? chosen.uid;
  outcomeOf(() => getEvent([calendar], { uid }));
  const siblings = before.filter((one) => (one.ref ?? one.uid) === uid);
  const keyOf = (one) => Date.parse(one.occurrence ?? one.toJSON().start);
  const later = siblings.filter((one) => keyOf(one) >= keyOf(chosen));
  for (const scope of chosen.occurrence ? scopes : ["this"]) {
    const meant = { this: chosen.occurrence ? [chosen] : siblings, following: later, all: siblings }[scope];
    for (const [name, [edit, check]] of Object.entries(editsOf(calendar, chosen, scope, query.timeZone)))
      judge(`${name} ${scope} of ${uid} at ${chosen.occurrence}`, edit, meant, check);
  }
  return refusals;
}

const SCOPES = ["this", "following", "all"];

test("every edit of the quirks and reports changes only what it names", { timeout: 60_000 }, () => {
  const failed = SAMPLES.flatMap(([file, text], index) => {
    const choose = chooser(index);
    const refusals = exercise(text, choose, sized({ quick: [choose.pick(SCOPES)], full: SCOPES }));
    return refusals
      .filter(({ code }) => code === "edit_failed")
      .map(({ name, message }) => `${file} ${name}: ${message}`);
  });
  expect(failed).toEqual([]);
});

test("a damaged file is answered or refused by name, and no edit of it changes other times", {
  timeout: 60_000 + SEEDS * 200,
}, () => {
  const failures = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    const choose = chooser(seed);
    let text = seed % 2 ? generated(choose) : choose.pick(SAMPLES)[1];
    for (let count = choose.below(4); count > 0; count--) text = mutated(text, choose);
    try {
      exercise(text, choose, [choose.pick(SCOPES)]);
    } catch (error) {
      failures.push(`Seed ${seed}: ${error.message}\n${text}`);
    }
  }
  // Only the first failure is shown with its files.
  expect(failures.map((failure, index) => (index === 0 ? failure : failure.split("\n")[0]))).toEqual([]);
});
