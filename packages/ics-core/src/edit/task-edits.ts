import { icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames, plainOptions } from "../base/misnomers.js";
import { EDIT_NAMES, FIELD_NAMES, TASK_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import { type Calendar, fileOf, parseCalendar } from "../model/calendar.js";
import { type TaskInstance, type TaskItem, taskPartsOf, tasksWithUid } from "../model/task.js";
import { listedTask, problemOf, type Task } from "../query/tasks.js";
import { BLANK_CALENDAR } from "../syntax/content-line.js";
import { formatDateOrInstant } from "../time/format.js";
import { UTC } from "../time/zone.js";
import { settingOf, uidExists } from "./create-event.js";
import { type Draft, stamp } from "./draft.js";
import { budgeted, checkVersion, resultOf } from "./event-edit.js";
import { editFailed, FileEdit } from "./file-edit.js";
import { notEditable } from "./file-format.js";
import { checkZones } from "./guard.js";
import { checkedSequence, draftTask } from "./new-item.js";
import { writeExceptions } from "./new-series.js";
import type { CreateTaskOptions, DeleteTaskOptions, TaskEditResult, UpdateTaskOptions } from "./options.js";
import { hasFixedReminder } from "./reminders.js";
import { contextOf, type EditContext } from "./requested-times.js";
import { markCompleted, markOpen, progressOf, writeFields, writeRule } from "./task-fields.js";
import { type Point, type Points, pointsOf, requestedPoints, startAt, writePoints } from "./task-times.js";
import { timeLine } from "./time-style.js";
import { freshUid, nameDrafts, setUid } from "./uid.js";

function findTask(calendar: Calendar, uid: string, { zone }: Pick<EditContext, "zone">): TaskItem {
  if (typeof uid !== "string") throw invalidArgument("Pass the uid of a task, as getTasks gives it.");
  const [item, second] = tasksWithUid(fileOf(calendar), uid, zone);
  if (!item) throw icsError("not_found", `No task has the uid ${quote(uid)}. List the tasks to get it.`);
  if (!second) return item;
  const message = `Several tasks share the uid ${quote(uid)}. Give each a uid of its own in the file first.`;
  throw icsError("ambiguous_uid", message, { calendarId: calendar.id });
}

/** The parents of a task, from the nearest on, as far as the calendar has them. */
function ancestorsOf(calendar: Calendar, uid: string): Set<string> {
  const uids = new Set<string>();
  for (let next: string | undefined = uid; next && !uids.has(next); ) {
    uids.add(next);
    next = tasksWithUid(fileOf(calendar), next, UTC)[0]?.main.parentUid;
  }
  return uids;
}

/** Refuses a parent that would make the task a subtask of itself. */
export function checkParent(calendar: Calendar, uid: string, parentUid: string | undefined): void {
  if (parentUid && budgeted(calendar, () => ancestorsOf(calendar, parentUid)).has(uid))
    throw invalidArgument("That would make the task a subtask of itself. Choose another parent.");
}

/** An edit of one task that the calendar has. */
class TaskEdit extends FileEdit {
  readonly item: TaskItem;
  /** The times that the task must show afterwards. */
  expected: Points | undefined;
  private leastSequence = 0;

  constructor(
    calendar: Calendar,
    options: DeleteTaskOptions,
    readonly context: EditContext,
  ) {
    super(calendar);
    this.item = findTask(calendar, options.uid, context);
    checkVersion(this.item.version, options, "task");
  }

  get master(): Draft {
    return this.entryDraft(this.item.main.part);
  }

  /** Refuses an edit that depends on a line which cannot be read. */
  checkReadable(...replaced: (string | false)[]): void {
    const { main, findings } = this.item;
    const name = main.unreadDates.find((one) => !replaced.includes(one));
    const finding = replaced.includes("RRULE") ? undefined : findings.list.find(({ unread }) => unread);
    const cause = name ? `The task's ${name} cannot be read.` : finding?.reason;
    if (cause) throw notEditable(`${cause} Give a new one first.`);
  }

  /** Returns the times that the task is to show, when any were asked for. */
  update(fields: UpdateTaskOptions): Points | undefined {
    const { item, master, context } = this;
    const { start, due, rrule } = fields;
    if ("overrides" in fields && fields.overrides)
      throw invalidArgument("An update changes the task's open instance. Give overrides only when creating it.");
    this.leastSequence = checkedSequence(fields.sequence ?? 0);
    const instance = item.current;
    const own = this.entryDraft(instance.record.part);
    let points = pointsOf(instance, own, context.zone);
    const retimes = start !== undefined || due !== undefined;
    if (retimes || rrule !== undefined) {
      this.checkReadable(due !== undefined && "DUE", start !== undefined && "DTSTART", rrule !== undefined && "RRULE");
      const wanted = retimes ? requestedPoints(fields, points, context) : points;
      const isMoved = (["start", "due"] as const).some((name) => textOf(wanted[name]) !== textOf(points[name]));
      const repairs = problemOf(item) !== undefined;
      points = wanted;
      if (own !== master && rrule === undefined) {
        if (isMoved) writePoints(own, points);
        context.assumed.push("only this instance moves, since it was changed by itself before");
      } else if (isMoved || repairs || rrule !== undefined) this.restart(instance, points, rrule, isMoved || repairs);
    }
    for (const draft of new Set([master, own])) writeFields(draft, fields, points, settingOf(this, fields, context));
    if (fields.exceptions) {
      this.checkReadable(rrule !== undefined && "RRULE");
      const first = pointsOf(item.timesAt(item.anchor?.wall ?? 0), master, context.zone);
      const { start, due } = own === master && (retimes || rrule !== undefined) ? points : first;
      writeExceptions(master, fields.exceptions, start ?? due, context);
    }
    return retimes && !fields.exceptions ? points : undefined;
  }

  /** Lets the task go on from this instance, with new times or a new rule. */
  private restart({ wall, record }: TaskInstance, points: Points, rrule: string | undefined, isMoved: boolean): void {
    const { item, master } = this;
    const isLater = wall !== undefined && (wall !== item.anchor?.wall || record !== item.main);
    if (wall !== undefined && !startAt(item, master, wall) && rrule === undefined)
      throw notEditable("The task repeats on a list of dates, which cannot be moved. Give a new rule too.");
    const hasKind = (points.start ?? points.due)?.style.isDate === item.anchor?.isDate;
    if (isMoved || isLater) writePoints(master, points);
    // UNTIL has to be of the start's kind, a date or a time.
    writeRule(master, rrule ?? (hasKind || !item.schedule ? undefined : master.first("RRULE")?.value), points);
    if (rrule === undefined) return;
    if (rrule !== "") master.remove("RDATE");
    const stale = item.overrides.filter((it) => rrule === "" || !it.done);
    for (const { part } of stale) this.removeEntry(part);
    if (stale.length > 0) this.context.warnings.push("Instances that were changed by themselves are removed.");
  }

  complete(): void {
    const { item, master, context } = this;
    const { open } = item;
    if (!open) return;
    if (item.main.text("RRULE") !== "" || item.schedule) this.checkReadable();
    if (open.record !== item.main) markCompleted(this.entryDraft(open.record.part), context.nowMs);
    const next = open.wall === undefined ? undefined : item.openFrom(open.wall + 1);
    if (open.wall === undefined || next?.wall === undefined) {
      if (open.wall !== undefined) startAt(item, master, open.wall);
      markCompleted(master, context.nowMs);
      return;
    }
    if (!startAt(item, master, next.wall) && open.record === item.main) {
      const { start, due } = pointsOf(open, master, context.zone);
      master.add(timeLine("EXDATE", ((start ?? due) as Point).style, open.wall));
    }
    markOpen(master);
    if (hasFixedReminder(master)) context.warnings.push("A reminder that is set for a fixed time has not moved.");
    this.expected = pointsOf(next, master, context.zone);
  }

  reopen(): void {
    const { item } = this;
    if (item.open) return;
    for (const record of new Set([item.main, item.current.record]))
      if (record.done) markOpen(this.entryDraft(record.part));
  }

  save(): TaskEditResult {
    const { item, context } = this;
    // A derived uid would change with the title, so it is written down.
    if (item.main.text("UID") === "" && this.touched.length > 0) setUid(this.master, item.uid);
    for (const draft of this.touched)
      stamp(draft, Math.max((Number.parseInt(draft.text("SEQUENCE"), 10) || 0) + 1, this.leastSequence), context.nowMs);
    return finishTask(this, item.uid, context, this.expected);
  }
}

function textOf(point: Point | undefined, viewer = UTC): string | undefined {
  return point && formatDateOrInstant(point.startMs, point.style.isDate, viewer);
}

/** Writes an edit, and refuses it unless the task reads back with the times that were meant. */
function finishTask(edit: FileEdit, uid: string, context: EditContext, expected: Points | undefined): TaskEditResult {
  const spliced = edit.finish();
  const after = fileOf(spliced.calendar);
  checkZones(edit.file, after);
  const [item] = tasksWithUid(after, uid, context.zone);
  const task = item && listedTask(item, context.nowMs).task;
  if (
    expected &&
    (task?.due !== textOf(expected.due, context.zone) || task?.start !== textOf(expected.start, context.zone))
  )
    throw editFailed(
      "the task would not have the times that were meant, perhaps because that instance is done already",
    );
  return { ...resultOf(spliced, uid, context), ...(task && { task }) };
}

function isRetry(edit: FileEdit, drafts: readonly Draft[], uid: string, context: EditContext): boolean {
  const scratch = new FileEdit(parseCalendar(BLANK_CALENDAR, edit.file.options));
  for (const draft of drafts) scratch.addEntry(draft);
  const [wanted, stored] = [fileOf(scratch.finish().calendar), edit.file].map((file) =>
    tasksWithUid(file, uid, context.zone).map((item): Task => ({ ...listedTask(item, undefined).task, version: "" })),
  );
  return JSON.stringify(wanted) === JSON.stringify(stored);
}

/**
 * Adds a task. Creating the same task with the same `uid` again changes nothing.
 *
 * @throws {@link IcsError} `invalid_rule`, `skipped_time`, `unencodable_text`, and `uid_exists` with class `conflict`.
 * @example
 * const { bytes } = createTask(home, { title: "Pay the rent", due: "2027-04-01", rrule: "FREQ=MONTHLY", now: new Date() });
 */
export function createTask(calendar: Calendar, given: CreateTaskOptions): TaskEditResult {
  const options = plainOptions(given, VIEW_NAMES, EDIT_NAMES, FIELD_NAMES, TASK_NAMES);
  return budgeted(calendar, () => {
    const context = contextOf(options);
    const edit = new FileEdit(calendar);
    const { drafts, points } = draftTask(options, settingOf(edit, options, context));
    const uid = nameDrafts(drafts, options.uid, (text) => freshUid(edit, `${edit.file.bytes.length} ${text}`));
    checkParent(calendar, uid, options.parentUid);
    if (options.ifVersion !== undefined) checkVersion(tasksWithUid(edit.file, uid, UTC)[0]?.version, options, "task");
    if (!edit.has(uid)) for (const draft of drafts) edit.addEntry(draft);
    else if (!isRetry(edit, drafts, uid, context)) throw uidExists("Another task or an event", uid, calendar);
    const isPlain = drafts.length === 1 && !drafts[0].first("EXDATE");
    return finishTask(edit, uid, context, isPlain ? points : undefined);
  });
}

/**
 * Changes the given fields of a task, and with `done` completes or reopens it. Completing a repeating task moves it on to
 * its next instance; the last one completes it.
 *
 * @throws {@link IcsError} `not_found`, `not_editable`, and `version_mismatch` with class `conflict`.
 */
export function updateTask(calendar: Calendar, given: UpdateTaskOptions): TaskEditResult {
  const options = plainOptions(given, VIEW_NAMES, EDIT_NAMES, FIELD_NAMES, TASK_NAMES);
  return budgeted(calendar, () => {
    const edit = new TaskEdit(calendar, options, contextOf(options));
    const [{ uid }, { done }] = [options, progressOf(options)];
    if (options.parentUid !== edit.item.main.parentUid) checkParent(calendar, uid, options.parentUid);
    edit.expected = edit.update(options);
    if (done === undefined) return edit.save();
    // The next instance follows from the new times and rule, so those are read back first.
    const updated = edit.changed ? edit.save() : undefined;
    const last = updated ? new TaskEdit(updated.calendar, { uid, now: options.now }, edit.context) : edit;
    if (done) last.complete();
    else last.reopen();
    return updated && !last.changed ? updated : last.save();
  });
}

/** Deletes a task with all its instances. Its subtasks stay. */
export function deleteTask(calendar: Calendar, options: DeleteTaskOptions): TaskEditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES);
  return budgeted(calendar, () => {
    const edit = new TaskEdit(calendar, options, contextOf(options));
    for (const part of taskPartsOf(edit.file, options.uid)) edit.removeEntry(part);
    return edit.save();
  });
}

/** The task with this uid. */
export function getTask(calendar: Calendar, uid: string, view: Pick<EditContext, "zone" | "nowMs">): Task {
  return budgeted(calendar, () => listedTask(findTask(calendar, uid, view), view.nowMs).task);
}
