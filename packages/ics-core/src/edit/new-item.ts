import { IcsError, invalidArgument } from "../base/ics-error.js";
import { type Misnomers, plainOptions } from "../base/misnomers.js";
import { EVENT_NAMES, FIELD_NAMES, OCCURRENCE_NAMES, TASK_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { formatBasic } from "../time/format.js";
import { namedZone } from "../time/named-zones.js";
import type { Sender } from "./attendees.js";
import { checkedList, checkedObject, checkedText, isGiven, withoutNulls } from "./checks.js";
import { Draft, newLine } from "./draft.js";
import { fieldUpdates, warningsOf } from "./fields.js";
import { isReadException, newSeries, onlyStartAt, writeExceptions } from "./new-series.js";
import type { EventFields, ItemFields, NewEvent, NewTask, Override, TaskFields } from "./options.js";
import { checkKeepsAllDay, checkSeriesStart, type EditContext, requestedTimes, withAllDay } from "./requested-times.js";
import { checkedRule } from "./rule-text.js";
import { markCompleted, markOpen, progressOf, writeFields, writeRule } from "./task-fields.js";
import { type Point, type Points, requestedPoints, writePoints } from "./task-times.js";
import { startingAt, type Times, timeLine, writeTimes } from "./time-style.js";

/** What a new item takes from where it is made. */
export interface Setting {
  context: EditContext;
  sender: Sender;
  /** Whether an all-day event takes its time unless it says otherwise. */
  isAllDayBusy: boolean;
}

/** The master of a new item, and then its overrides. Their UID lines are still empty. */
export type Drafts = [master: Draft, ...overrides: Draft[]];

const NO_UID = /* @__PURE__ */ newLine("UID", {}, "");

/** Runs `work`, and names the place in the caller's data in any error. */
export function at<Result>(place: () => string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof IcsError)) throw error;
    throw new IcsError(error.code, `${place()}: ${error.message}`, { class: error.class });
  }
}

export function checkedSequence(sequence: number): number {
  if (Number.isInteger(sequence) && sequence >= 0 && sequence < 2 ** 31) return sequence;
  throw invalidArgument("sequence must be a whole number from 0 to 2147483647.");
}

export function checkedOverride<Fields>(
  given: Override<Fields>,
  names: Misnomers,
  { zone }: EditContext,
): Override<Fields> {
  checkedObject("An override", given, 'occurrence: "2027-03-15"');
  const override = withoutNulls(plainOptions(given, FIELD_NAMES, names, OCCURRENCE_NAMES, VIEW_NAMES));
  if ("timeZone" in override && override.timeZone && namedZone(override.timeZone as string) !== zone)
    throw invalidArgument(
      "An override has no timeZone. Name the zone in its times, as in 2027-03-15T09:00[Asia/Tokyo].",
    );
  if (!isGiven(override.occurrence)) throw invalidArgument("An override needs the occurrence that it changes.");
  if ("rrule" in override && override.rrule) throw invalidArgument("One occurrence has no rule of its own. Remove it.");
  return override;
}

function writeSequence(draft: Draft, sequence: number | undefined): void {
  if (isGiven(sequence)) draft.set(newLine("SEQUENCE", {}, `${checkedSequence(sequence)}`));
}

function newDraft(name: string, sequence: number | undefined, nowMs: number): Draft {
  const draft = Draft.empty(name);
  draft.add(NO_UID);
  draft.add(newLine("DTSTAMP", {}, formatBasic(nowMs, "utc")));
  writeSequence(draft, sequence);
  return draft;
}

/** How the overrides of one kind of item are written. */
interface OverrideWriter<Fields> {
  names: Misnomers;
  start: Point | undefined;
  /** Fills a copy of the master for the occurrence that starts at `wall`. */
  fill(draft: Draft, fields: Override<Fields>, wall: number): void;
}

/** Writes the exceptions into the master, and makes a draft for each override. */
function withOverrides<Fields>(
  master: Draft,
  { exceptions, overrides }: ItemFields<Fields>,
  context: EditContext,
  { names, start, fill }: OverrideWriter<Fields>,
): Drafts {
  if (!isGiven(exceptions) && !isGiven(overrides)) return [master];
  const plain = master.copy();
  plain.remove("RRULE");
  const listed = checkedList("exceptions", exceptions ?? [], '"2027-03-15"');
  const taken = at(
    () => "exceptions",
    () => writeExceptions(master, listed, start, context),
  );
  const read = listed.filter(isReadException);
  if (read.some(({ following }) => following))
    throw invalidArgument("An exception for all following occurrences cannot be written. Make two series instead.");
  const changed = read.filter(({ kind }) => kind === "changed") as unknown as Override<Fields>[];
  const all = [...checkedList("overrides", overrides ?? [], '{ occurrence: "2027-03-15" }'), ...changed];
  if (all.length === 0) return [master];
  const series = newSeries(master.text("RRULE"), start, context);
  const draftOf = (given: Override<Fields>): Draft => {
    const override = checkedOverride(given, names, context);
    const wall = onlyStartAt(override.occurrence, series);
    if (taken.size === taken.add(wall).size)
      throw invalidArgument("That occurrence is an exception, or has an override already. Name it once.");
    const draft = plain.copy();
    draft.add(timeLine("RECURRENCE-ID", series.style, wall));
    writeSequence(draft, override.sequence);
    fill(draft, override, wall);
    return draft;
  };
  return [
    master,
    ...all.map((override, index) =>
      at(
        () => `overrides[${index}]`,
        () => draftOf(override),
      ),
    ),
  ];
}

function writeEventFields(draft: Draft, fields: EventFields, times: Times, { context, sender }: Setting): void {
  writeTimes(draft, times, { source: undefined, viewer: context.zone, keepsLength: false });
  if (checkedText("rule", fields.rrule ?? "").trim() !== "") {
    checkSeriesStart(times);
    draft.add(newLine("RRULE", {}, checkedRule(fields.rrule as string, times)));
  }
  const changes = fieldUpdates(fields, sender);
  context.warnings.push(...warningsOf(changes, draft));
  for (const change of changes) change.write(draft);
}

/** The lines of a new event, and the times of its start. */
export function draftEvent(event: NewEvent, setting: Setting): { drafts: Drafts; times: Times } {
  const { context } = setting;
  if (checkedText("title", event.title ?? "").trim() === "") throw invalidArgument("A new event needs a title.");
  if (event.start === undefined) throw invalidArgument("A new event needs a start, such as 2027-03-08T14:00.");
  const times = requestedTimes(withAllDay(event, context), undefined, context);
  const busy = event.busy ?? (times.style.isDate ? setting.isAllDayBusy : true);
  if (event.busy === undefined) context.assumed.push(busy ? "it is busy" : "an all-day event leaves its time free");
  const master = newDraft("VEVENT", event.sequence, context.nowMs);
  writeEventFields(master, { ...event, busy }, times, setting);
  const fill = (draft: Draft, fields: EventFields, wall: number): void => {
    checkKeepsAllDay(fields, times.style.isDate);
    const request = { ...withAllDay(fields, context), keepsClock: fields.allDay !== true };
    writeEventFields(draft, fields, requestedTimes(request, startingAt(times, wall), context), setting);
  };
  return { drafts: withOverrides(master, event, context, { names: EVENT_NAMES, start: times, fill }), times };
}

/** The lines of a new task, and its times. */
export function draftTask(task: NewTask, setting: Setting): { drafts: Drafts; points: Points } {
  const { context } = setting;
  const write = (draft: Draft, fields: TaskFields, current: Points): Points => {
    const points = requestedPoints(fields, current, context);
    writeFields(draft, fields, points, setting);
    writePoints(draft, points);
    writeRule(draft, fields.rrule, points);
    const { done } = progressOf(fields);
    if (done) markCompleted(draft, context.nowMs);
    else if (done === false) markOpen(draft);
    if (!draft.first("STATUS")) draft.add(newLine("STATUS", {}, "NEEDS-ACTION"));
    return points;
  };
  const master = newDraft("VTODO", task.sequence, context.nowMs);
  const points = write(master, { ...task, title: task.title ?? "" }, { start: undefined, due: undefined });
  const start = points.start ?? points.due;
  const fill = (draft: Draft, fields: TaskFields, wall: number): void => {
    const moved = (point: Point | undefined): Point | undefined =>
      point && startingAt({ ...point, lengthMs: 0 }, point.wall + wall - (start as Point).wall);
    write(draft, fields, { start: moved(points.start), due: moved(points.due) });
  };
  return { drafts: withOverrides(master, task, context, { names: TASK_NAMES, start, fill }), points };
}
