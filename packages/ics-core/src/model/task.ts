import { spend } from "../base/budget.js";
import { shortHash } from "../base/text.js";
import { type Component, propertiesOf, propertyOf, readComponent } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import { Findings } from "../syntax/indexing/outline.js";
import { keywordOf, splitTextList, unescapeText } from "../syntax/property.js";
import { DAY, LAST_WALL } from "../time/civil.js";
import { instantOf, parseDuration, type TimeValue } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import { type Calendar, fileOf } from "./calendar.js";
import type { CalendarFile } from "./calendar-file.js";
import { contentOfComponent } from "./identity.js";
import { frameOf } from "./item.js";
import { entriesByUid, type Part, timeReaderOf } from "./part.js";
import { readSchedule } from "./read-schedule.js";
import type { Schedule } from "./schedule.js";
import { Starts } from "./starts.js";
import { TimeReader } from "./time-reader.js";
import { Timing } from "./timing.js";

const REPEAT_LINES = new Set(["RRULE", "EXRULE", "RDATE", "EXDATE"]);

export interface TaskTimes {
  start: TimeValue | undefined;
  due: TimeValue | undefined;
}

/** One VTODO. */
export class TaskRecord {
  readonly component: Component;

  constructor(
    readonly file: CalendarFile,
    readonly part: Part,
  ) {
    spend(20 + (part.end - part.start) / 3);
    this.component = readComponent(file.bytes, part);
  }

  text(name: string): string {
    return unescapeText(propertyOf(this.component, name)?.value ?? "").trim();
  }

  time(name: string): TimeValue | undefined {
    const line = propertyOf(this.component, name);
    const time = line && timeReaderOf(this.file, this.part.section).one(line.start);
    const isDate = time && time.wall % DAY === 0 && keywordOf(line.parameters.get("VALUE")) === "DATE";
    return isDate ? { wall: time.wall, zone: undefined, isDate } : time;
  }

  /** Its own dates. A DURATION stands for the due time. */
  timesFrom(viewer: Zone): TaskTimes {
    const [start, due] = [this.time("DTSTART"), this.time("DUE")];
    const duration = start && !due ? parseDuration(this.text("DURATION")) : undefined;
    if (!start || !duration) return { start, due };
    const zone = start.isDate ? UTC : (start.zone ?? viewer);
    const wall = zone.toWall(zone.toInstant(start.wall + duration.days * DAY) + duration.ms);
    return { start, due: { ...start, wall, isDate: start.isDate && wall % DAY === 0 } };
  }

  /** The names of its date lines that cannot be read. */
  get unreadDates(): string[] {
    return ["DUE", "DTSTART"].filter((name) => this.text(name) !== "" && !this.time(name));
  }

  get sequence(): number {
    return Number.parseInt(this.text("SEQUENCE"), 10) || 0;
  }

  get isOverride(): boolean {
    return this.text("RECURRENCE-ID") !== "";
  }

  get cancelled(): boolean {
    return /^CANCELL?ED$/i.test(this.text("STATUS"));
  }

  /** Apps differ in which of the three marks they write. A cancelled task is not open either. */
  get done(): boolean {
    const status = keywordOf(this.text("STATUS"));
    const isWhole = status === "" && this.text("PERCENT-COMPLETE") === "100";
    return status === "COMPLETED" || this.text("COMPLETED") !== "" || isWhole || this.cancelled;
  }

  /** From 1, the highest, to 9. */
  get priority(): number | undefined {
    return /^[1-9]$/.test(this.text("PRIORITY")) ? Number(this.text("PRIORITY")) : undefined;
  }

  get categories(): string[] {
    return propertiesOf(this.component, "CATEGORIES").flatMap(({ value }) => splitTextList(value));
  }

  get parentUid(): string | undefined {
    const line = propertiesOf(this.component, "RELATED-TO").find(namesParent);
    return unescapeText(line?.value ?? "").trim() || undefined;
  }
}

/** Whether a RELATED-TO line names a parent, as it does by default. */
export function namesParent({ parameters }: { parameters: ReadonlyMap<string, string> }): boolean {
  return /^(?:PARENT|)$/.test(keywordOf(parameters.get("RELTYPE")));
}

/** A task at one time. One that does not repeat has just one instance. */
export interface TaskInstance extends TaskTimes {
  /** The master, or the instance's override. */
  record: TaskRecord;
  /** Where the rule puts it. Undefined when the task does not repeat. */
  wall: number | undefined;
}

/** A task with its overrides, as one viewer sees it. */
export class TaskItem {
  /** What could not be read, or had to be guessed. */
  readonly findings = new Findings();
  /** The time that a rule counts from. RFC 5545 wants a start, but apps often give only a due time. */
  readonly anchor: TimeValue | undefined;
  readonly schedule: Schedule | undefined;
  readonly #times: TaskTimes;
  readonly #starts: Starts | undefined;
  readonly #overrides = new Map<number, TaskRecord>();

  constructor(
    readonly uid: string,
    readonly main: TaskRecord,
    readonly overrides: readonly TaskRecord[],
    readonly viewer: Zone,
  ) {
    const { file, part, component } = main;
    this.#times = main.timesFrom(viewer);
    this.anchor = this.#times.start ?? this.#times.due;
    const lines = component.properties.filter(({ name }) => REPEAT_LINES.has(name));
    if (!this.anchor || lines.length === 0 || main.isOverride) return;
    const timing = new Timing(this.anchor, undefined, undefined);
    const source = {
      file,
      timing,
      findings: this.findings,
      startLine: propertyOf(component, this.#times.start ? "DTSTART" : "DUE")?.start ?? 0,
      lines: lines.map(({ name, start }) => ({ name: Name[name as keyof typeof Name], nameEnd: start })),
    };
    const schedule = readSchedule(source, new TimeReader(file.bytes, part.section, file.zones, this.findings));
    // A task that was put off beyond the end of its rule is still to be done, once.
    const repeats = schedule.extraDates.length > 0 || schedule.rules.some((rule) => !rule.endsBeforeStart);
    if (!repeats) return;
    this.schedule = schedule;
    this.#starts = new Starts(timing, schedule, timing.isDate ? UTC : (timing.zone ?? viewer));
    for (const record of overrides.toSorted((a, b) => a.sequence - b.sequence)) {
      const id = record.time("RECURRENCE-ID");
      if (id) this.#overrides.set(this.#starts.keyOfId(id), record);
    }
  }

  /** Changes with whatever the task says. */
  get version(): string {
    const contents = [this.main, ...this.overrides].map(({ component }) => contentOfComponent(component));
    return shortHash(contents.sort().join("\n"));
  }

  /** The first instance that is still to be done. */
  get open(): TaskInstance | undefined {
    if (this.main.done) return undefined;
    return this.#starts ? this.openFrom(this.anchor?.wall ?? 0) : this.#own;
  }

  /** The next open instance, else the one that was done last. */
  get current(): TaskInstance {
    const { open } = this;
    if (open || this.main.done || !this.#starts || this.#overrides.size === 0) return open ?? this.#own;
    const key = [...this.#overrides.keys()].reduce((a, b) => Math.max(a, b));
    return this.#instanceAt(this.#starts.wallOf(key), key);
  }

  openFrom(fromWall: number): TaskInstance | undefined {
    const [starts, schedule] = [this.#starts, this.schedule];
    if (!starts || !schedule) return undefined;
    let first: { wall: number; key: number } | undefined;
    // Several rules and lists give their starts in no order, so each stretch of time is searched whole.
    for (let from = fromWall, spanMs = DAY; !first && from <= LAST_WALL; from += spanMs, spanMs *= 4) {
      starts.forEach(from, Math.min(from + spanMs - 1, LAST_WALL), (wall, key) => {
        const isOpen = !starts.isExcluded(wall, key) && !this.#overrides.get(key)?.done;
        if (isOpen && (!first || wall < first.wall)) first = { wall, key };
        return !first || schedule.mayRepeat;
      });
    }
    return first && this.#instanceAt(first.wall, first.key);
  }

  /** The master's dates, moved to the instance at this wall time. */
  timesAt(wall: number): TaskTimes {
    const shiftMs = wall - (this.anchor?.wall ?? 0);
    const moved = (time: TimeValue | undefined): TimeValue | undefined =>
      time && { ...time, wall: time.wall + (time.isDate ? Math.round(shiftMs / DAY) * DAY : shiftMs) };
    return { start: moved(this.#times.start), due: moved(this.#times.due) };
  }

  get #own(): TaskInstance {
    return { record: this.main, wall: undefined, ...this.#times };
  }

  #instanceAt(wall: number, key: number): TaskInstance {
    const record = this.#overrides.get(key) ?? this.main;
    const own = record === this.main ? undefined : record.timesFrom(this.viewer);
    return { record, wall, ...(own?.start || own?.due ? own : this.timesAt(wall)) };
  }
}

/** When a task is due. A date lasts until its day is over. */
export function deadlineOf(due: TimeValue, viewer: Zone): number {
  return due.isDate ? viewer.toInstant(due.wall + DAY) - 1 : instantOf(due, viewer);
}

export function taskPartsOf(file: CalendarFile, uid: string): Part[] {
  return (entriesByUid(file).get(uid) ?? []).filter(({ name }) => name === "VTODO");
}

/** The tasks with this uid. There are several only when different ones share it, with the same SEQUENCE. */
export function tasksWithUid(file: CalendarFile, uid: string, viewer: Zone): TaskItem[] {
  const records = taskPartsOf(file, uid).map((part) => new TaskRecord(file, part));
  const [masters, overrides] = [records.filter((it) => !it.isOverride), records.filter((it) => it.isOverride)];
  if (masters.length === 0) {
    const main = overrides.find(({ done }) => !done) ?? overrides.at(-1);
    return main
      ? [
          new TaskItem(
            uid,
            main,
            overrides.filter((it) => it !== main),
            viewer,
          ),
        ]
      : [];
  }
  const newest = masters.reduce((most, { sequence }) => Math.max(most, sequence), Number.NEGATIVE_INFINITY);
  const current = masters.filter(({ sequence }) => sequence === newest);
  const distinct =
    current.length < 2 ? current : new Map(current.map((it) => [contentOfComponent(it.component), it])).values();
  return [...distinct].map((main, index) => new TaskItem(uid, main, index === 0 ? overrides : [], viewer));
}

export function hasTask(calendar: Calendar, uid: string): boolean {
  return taskPartsOf(fileOf(calendar), uid).length > 0;
}

/** How many tasks a calendar holds, open or done. */
export function countTasks(calendar: Calendar): number {
  return [...entriesByUid(fileOf(calendar)).values()].filter((parts) => parts.some(({ name }) => name === "VTODO"))
    .length;
}

/** A file has no other way to say that it is for tasks alone. */
export const TASK_LIST_MARK = "X-ICS-TASK-LIST:TRUE";

/** Whether the calendar was made as a task list, and nobody has put events in it since. */
export function isTaskList(calendar: Calendar): boolean {
  const file = fileOf(calendar);
  const [section] = file.outline.sections;
  if (!section || file.outline.events.size > 0) return false;
  return new TextDecoder().decode(frameOf(file, section)[0]).includes(`\n${TASK_LIST_MARK}`);
}
