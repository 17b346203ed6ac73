import { Temporal } from "@js-temporal/polyfill";
import fc from "fast-check";
import {
  createEvent,
  deleteEvent,
  excludeOccurrence,
  markDone,
  moveOccurrence,
  parseCalendar,
  updateEvent,
} from "../../index.js";
import { wrap } from "../../testing/calendars.js";

// The model knows no rules, exceptions or splits: a calendar is a list of occurrences, and an edit changes some of
// them.

const ZONES = ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "UTC"];
const NOW = "2027-01-01T00:00:00Z";
/** An endless series is listed this far, and compared up to `HORIZON`. */
const ENDLESS_DAYS = 330;
export const HORIZON = "2027-11-15";

/** Each rule with a test for its days, by their distance from the start, which is a Monday in the second week. */
const RULES = {
  "FREQ=DAILY;INTERVAL=5": (days) => days % 5 === 0,
  "FREQ=WEEKLY": (days) => days % 7 === 0,
  "FREQ=WEEKLY;BYDAY=MO": (days) => days % 7 === 0,
  "FREQ=WEEKLY;BYDAY=MO,TH": (days) => days % 7 === 0 || days % 7 === 3,
  "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH": (days) => days % 14 === 0 || days % 14 === 3,
  "FREQ=MONTHLY": (_, date) => date.day === 8,
  "FREQ=MONTHLY;BYMONTHDAY=8": (_, date) => date.day === 8,
  "FREQ=MONTHLY;INTERVAL=2": (_, date) => date.day === 8 && date.month % 2 === 1,
  "FREQ=MONTHLY;BYDAY=2MO": (_, date) => date.dayOfWeek === 1 && weekOf(date) === 2,
  "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=2": (_, date) => date.dayOfWeek === 1 && weekOf(date) === 2,
};

const weekOf = ({ day }) => Math.ceil(day / 7);
const isMonthly = (rule) => rule.includes("MONTHLY");

/** Where an occurrence goes when another of its series goes `from` one time `to` another. */
function follow(rule, planned, from, to) {
  if (!isMonthly(rule)) return planned.add(from.until(to));
  const first = planned.with({ day: 1, hour: to.hour, minute: to.minute });
  const weekdayDay = ((to.dayOfWeek - first.dayOfWeek + 7) % 7) + weekOf(to) * 7 - 6;
  return first.with({ day: rule.includes("BYDAY") ? weekdayDay : to.day });
}

const clock = fc.integer({ min: 10, max: 44 }).map((halves) => ({ hour: halves >> 1, minute: (halves % 2) * 30 }));
const step = fc.record({
  kind: fc.constantFrom("title", "retime", "retime", "resize", "move", "exclude", "delete", "done"),
  scope: fc.constantFrom("this", "following", "all"),
  pick: fc.nat(),
  days: fc.integer({ min: -2, max: 2 }),
  clock,
  units: fc.integer({ min: 1, max: 3 }),
  viewer: fc.constantFrom(...ZONES),
});

export const scenarios = fc.record({
  zone: fc.constantFrom(...ZONES),
  allDay: fc.constantFrom(false, false, false, true),
  rule: fc.constantFrom(...Object.keys(RULES)),
  ending: fc.constantFrom("count", "until", "never"),
  clock,
  steps: fc.array(step, { minLength: 1, maxLength: 10, size: "max" }),
});

class Run {
  calendar = parseCalendar(wrap());
  bytes;
  items = [];

  constructor(readonly scenario) {
    const { zone, allDay, rule, ending, clock } = scenario;
    const first = Temporal.PlainDateTime.from("2027-03-08").with(allDay ? { hour: 0 } : clock);
    const length = allDay ? 1440 : 45;
    const spanDays = isMonthly(rule) ? 250 : 49;
    for (let days = 0; days <= (ending === "never" ? ENDLESS_DAYS : spanDays); days++) {
      const planned = first.add({ days });
      const usual = { title: "first", length };
      if (RULES[rule](days, planned))
        this.items.push({ uid: "s", planned, start: planned, ...usual, usual, done: false });
    }
    const lastDay = `${first.add({ days: spanDays }).toPlainDate()}`.replaceAll("-", "");
    const rrule = rule + { count: `;COUNT=${this.items.length}`, until: `;UNTIL=${lastDay}`, never: "" }[ending];
    this.apply(createEvent, {
      uid: "s",
      title: "first",
      start: this.text(first),
      durationMinutes: length,
      rrule,
      timeZone: zone,
    });
  }

  text(wall) {
    return this.scenario.allDay ? `${wall.toPlainDate()}` : `${wall.toZonedDateTime(this.scenario.zone).toInstant()}`;
  }

  apply(edit, options) {
    const result = edit(this.calendar, { now: NOW, ...options });
    [this.calendar, this.bytes] = [result.calendar, result.bytes];
    return result;
  }

  step({ kind, scope: askedScope, pick, days, clock, units, viewer }, index) {
    const near = this.items.filter(({ planned }) => `${planned}` < HORIZON);
    const item = near[pick % near.length];
    if (!item) return;
    const scope = ["move", "exclude", "done"].includes(kind) ? "this" : askedScope;
    const reaches = ({ planned }) => scope === "all" || Temporal.PlainDateTime.compare(planned, item.planned) >= 0;
    const chosen = scope === "this" ? [item] : this.items.filter((other) => other.uid === item.uid && reaches(other));
    const target = { uid: item.uid, occurrence: this.text(item.planned), scope, timeZone: viewer };
    const { allDay, rule } = this.scenario;
    // A monthly series keeps to the days that every month has.
    const day = isMonthly(rule)
      ? item.planned.with({ day: Math.min(Math.max(item.planned.day + days * 3, 1), 28) })
      : item.planned.add({ days });
    const start = day.with(allDay ? { hour: 0 } : clock);

    let uid = item.uid;
    if (kind === "exclude" || kind === "delete") {
      this.apply(kind === "delete" ? deleteEvent : excludeOccurrence, target);
      this.items = this.items.filter((other) => !chosen.includes(other));
    } else if (kind === "done") {
      this.apply(markDone, target);
      item.done = true;
    } else if (kind === "move") {
      this.apply(moveOccurrence, { ...target, newStart: this.text(start) });
      item.start = start;
    } else if (kind === "retime") {
      ({ uid } = this.apply(updateEvent, { ...target, start: this.text(start) }));
      const from = item.planned;
      for (const other of scope === "this" ? [] : chosen) {
        const planned = follow(rule, other.planned, from, start);
        if (other.start.equals(other.planned)) other.start = planned;
        other.planned = planned;
      }
      item.start = start;
    } else {
      const [field, value] = kind === "title" ? ["title", `title ${index}`] : ["length", units * (allDay ? 1440 : 50)];
      ({ uid } = this.apply(updateEvent, { ...target, [kind === "title" ? "title" : "durationMinutes"]: value }));
      for (const other of scope === "this" ? [] : chosen) {
        const isInPlace = field === "title" || other.start.equals(other.planned);
        if (other[field] === other.usual[field] && isInPlace) other[field] = value;
        other.usual = { ...other.usual, [field]: value };
      }
      item[field] = value;
    }
    for (const other of chosen) other.uid = uid;
  }

  /** `start end uid title done`, with UTC times, or dates and an exclusive end. */
  get expected() {
    const { allDay, zone } = this.scenario;
    const rows = this.items.map(({ start, length, uid, title, done }) => {
      const end = allDay
        ? start.add({ minutes: length }).toPlainDate()
        : start.toZonedDateTime(zone).add({ minutes: length }).toInstant();
      return `${this.text(start)} ${end} ${uid} ${title} ${done}`;
    });
    return rows.filter((row) => row < HORIZON).sort();
  }
}

/** Plays a scenario on the engine and on the model, and calls `check` after each step. */
export function play(scenario, check = (_: Run): void => {}): Run {
  const run = new Run(scenario);
  scenario.steps.forEach((one, index) => {
    run.step(one, index);
    check(run);
  });
  return run;
}
