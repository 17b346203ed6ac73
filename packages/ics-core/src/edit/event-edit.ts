import { allowanceFor, withinBudget } from "../base/budget.js";
import { icsError } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { contentOf } from "../model/identity.js";
import type { Series } from "../model/series.js";
import { type FoundEvent, findEvent, versionOf } from "../query/event.js";
import { Name } from "../syntax/indexing/cursor.js";
import { allowMail, askAgain, type Sender } from "./attendees.js";
import { type Draft, newLine, stamp } from "./draft.js";
import { FileEdit, type SplicedCalendar } from "./file-edit.js";
import { type Asked, finishGuarded } from "./guard.js";
import type { EditOptions, EditResult, TargetOptions } from "./options.js";
import { contextOf, type EditContext } from "./requested-times.js";
import { visibleOverrides } from "./target.js";
import { ruleTimesOf, type Times, timesOf, writeTimes } from "./time-style.js";
import { setUid } from "./uid.js";
import { Unread } from "./unread.js";
import { checkPlaced, replacedWarning } from "./unread-lines.js";

export function checkVersion(version: string | undefined, { ifVersion }: EditOptions, noun = "event"): void {
  if (ifVersion === undefined || ifVersion === version) return;
  const message = `The ${noun} has changed since that version was read. Read it again, and decide anew.`;
  throw icsError("version_mismatch", message);
}

/** Runs an edit under the work budget of its calendar. */
export function budgeted<Result>(calendar: Calendar, edit: () => Result): Result {
  return withinBudget(allowanceFor(fileOf(calendar).bytes.length), edit);
}

export function resultOf(spliced: SplicedCalendar, uid: string, { assumed, warnings }: EditContext): EditResult {
  return {
    ...spliced,
    uid,
    assumed: [...new Set(assumed)],
    warnings: [...new Set([...warnings, ...spliced.warnings])],
  };
}

/** An edit of one event or series that the calendar has. */
export class EventEdit extends FileEdit {
  readonly found: FoundEvent;
  readonly sender: Sender;
  readonly unread: Unread;
  /** Undefined when the file has only some occurrences of somebody's series. */
  readonly master: EventRecord | undefined;
  /** All of the event's overrides, including outdated ones. */
  readonly overrides: readonly EventRecord[];
  /** The uid that the event has after the edit. A ref or a derived uid is written into the file as its UID. */
  readonly uid: string;
  /** The times that were written into the drafts of these rows. */
  private readonly newTimes = new Map<number, Times>();

  constructor(
    calendar: Calendar,
    options: TargetOptions,
    readonly context = contextOf(options),
  ) {
    super(calendar);
    checkPlaced(calendar, options.uid);
    this.found = findEvent([calendar], { uid: options.uid });
    if (options.ifVersion !== undefined) checkVersion(versionOf(this.found), options);
    const { main } = this.found;
    this.uid = main.ref ?? main.uid;
    this.unread = new Unread(this.file, main, this.found.records, context.zone);
    this.sender = { me: this.file.me, notifies: options.notifyAttendees === true };
    this.master = main.recurrenceId ? undefined : main;
    this.overrides = this.master
      ? (main.series?.overrides ?? [])
      : this.file.placed.filter((one) => one.uid === main.uid);
  }

  draftOf(record: EventRecord): Draft {
    return this.draft(record.row);
  }

  timesOf(record: EventRecord): Times {
    return timesOf(record, this.draftOf(record), this.context.zone);
  }

  ruleTimesOf(master: EventRecord): Times {
    return ruleTimesOf(master, this.draftOf(master), this.context.zone);
  }

  /** Writes times into the draft of `source`, or into a copy of it. */
  retime(source: EventRecord, times: Times, keepsLength: boolean, draft = this.draftOf(source)): void {
    this.unread.checkTimes(source);
    if (draft === this.draftOf(source)) this.newTimes.set(source.row, times);
    writeTimes(draft, times, { source, viewer: this.context.zone, keepsLength });
  }

  /** Removes the event with its outdated copies, which would otherwise come back into view. */
  removeAll(): void {
    const { main } = this.found;
    const rows = main.ref
      ? [main, ...this.exactCopies(), ...this.overrides].map(({ row }) => row)
      : this.rowsOf(main.uid);
    for (const row of rows) this.remove(row);
  }

  override remove(row: number): void {
    this.unread.checkIsOneEvent(row);
    super.remove(row);
  }

  /** Marks each changed VEVENT as a new version, and returns the edited calendar. A split gives `tailUid`. */
  save(asked: Asked, tailUid = this.uid): EditResult {
    const { found, unread, context, sender } = this;
    if (this.changed && !this.isRemoved(found.main.row)) this.ensureOwnUid();
    const { organizer, attendees } = found.main.details;
    // Versions of a meeting are its organizer's to count. A guest's higher number would outdate their next update.
    const isGuest = organizer !== undefined && sender.me.size > 0 && !sender.me.has(organizer.email.toLowerCase());
    const rises = !isGuest && !(asked.keepsSequence && organizer && attendees.length > 0);
    if (rises && this.master?.series && !this.isRemoved(this.master.row)) this.keepOverridesAsShown(this.master.series);

    const isRetimed = sender.notifies && ["retime", "resize", "replace"].includes(asked.effect);
    if (sender.notifies && this.master && this.isRewritten(this.master.row)) this.allowMailInOverrides();
    for (const draft of this.touched) {
      if (sender.notifies) allowMail(draft, sender);
      if (isRetimed) askAgain(draft, sender.me);
      const sequence = (Number.parseInt(draft.text("SEQUENCE"), 10) || 0) + (rises ? 1 : 0);
      if (!isGuest) stamp(draft, Math.max(sequence, asked.leastSequence ?? 0), context.nowMs);
    }
    for (const [row, draft] of this.rewritten) unread.checkKept(row, draft);
    if (unread.replaced.length > 0) context.warnings.push(replacedWarning(this.file, unread.replaced));

    const subject = {
      uids: [found.main.uid],
      records: found.records,
      newUids: [this.uid, tailUid],
      viewer: context.zone,
    };
    const lines = [
      ...(asked.lines ?? []),
      ...(isRetimed ? ["ATTENDEE"] : []),
      ...unread.replaced.map(({ name }) => name),
    ];
    return resultOf(finishGuarded(this, subject, { ...asked, lines, times: this.newTimes }), this.uid, context);
  }

  /** A guest who is invited to a series must not lack the occurrences that were changed before that. */
  private allowMailInOverrides(): void {
    if (!this.found.main.details.organizer) return;
    for (const record of visibleOverrides(this).keys())
      if (!this.isRemoved(record.row)) allowMail(this.draftOf(record), this.sender);
  }

  private exactCopies(): EventRecord[] {
    const { main } = this.found;
    const others = this.file.placed.filter((record) => record !== main && record.uid === main.uid);
    return others.filter((record) => contentOf(record) === contentOf(main));
  }

  /**
   * Writes a UID into an event that has none of its own. If it kept a shared uid, its higher SEQUENCE would hide the
   * other events, and a derived uid would change with its title.
   */
  private ensureOwnUid(): void {
    const { main } = this.found;
    if (main.ref) {
      for (const draft of [...[main, ...this.overrides].map((one) => this.draftOf(one)), ...this.touched]) {
        if (draft.text("UID").trim() === main.uid) setUid(draft, this.uid);
      }
      for (const copy of this.exactCopies()) this.remove(copy.row);
      this.context.warnings.push(`Other events shared this uid, so it now has its ref as its own: ${quote(this.uid)}.`);
    }
    const isNameless = (record: EventRecord): boolean => record.text(Name.UID).trim() === "";
    if (!isNameless(main)) return;
    // Events with the same start and title get numbered uids. All are written now, or the next would be renumbered to
    // this one's.
    const stem = main.uid.replace(/(?<=^derived-\w+)-\d+$/, "");
    for (const record of this.file.placed) {
      if (record.uid.startsWith(stem) && isNameless(record)) setUid(this.draftOf(record), record.uid);
    }
    for (const draft of this.touched) if (draft.text("UID").trim() === "") setUid(draft, this.uid);
  }

  /**
   * Whether an override is shown can depend on its SEQUENCE: one that matches no instance needs the master's, and one
   * of an excluded instance needs a higher one. So where the order matters, they rise together.
   */
  private keepOverridesAsShown(series: Series): void {
    const { master } = series;
    const starts = series.startsFrom(this.context.zone);
    const { byKey, keys, segments } = series.overridesFrom(this.context.zone);
    if (this.overrides.some((record) => !keys.has(record) && this.isRewritten(record.row)))
      this.draftOf(master).changed = true;
    if (!this.isRewritten(master.row)) return;

    const ranges = new Set(segments.map(({ record }) => record));
    const masterSequence = master.sequence;
    for (const [key, record] of byKey) {
      const lead = record.sequence - masterSequence;
      const keepsUp = this.isRewritten(record.row) && lead >= 0;
      if (lead > 1 || keepsUp || !(keys.has(record) || ranges.has(record))) continue;
      if (lead === 1 ? !starts.isExcluded(starts.wallOf(key), key) : starts.has(key)) continue;
      const draft = this.draftOf(record);
      if (lead < 0) draft.set(newLine("SEQUENCE", {}, `${masterSequence}`));
      draft.changed = true;
    }
  }
}
