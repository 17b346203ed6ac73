import { listSome, quote } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { formatKey, type Segment, type Series } from "../model/series.js";
import type { ListedTime } from "../model/time-reader.js";
import { Timing } from "../model/timing.js";
import { DAY, dayOfWall, midnightOf } from "../time/civil.js";
import type { Rule } from "../time/rules/rule.js";
import { type Draft, type Line, newLine } from "./draft.js";
import type { EventEdit } from "./event-edit.js";
import { notEditable } from "./file-format.js";
import { plannedTimes, withRange } from "./one-occurrence.js";
import type { NewTimes } from "./requested-times.js";
import { type Move, pairRules, type RulePair, shifted, shiftRule } from "./rule-shift.js";
import { checkedRule, recurrenceOf, ruleOf } from "./rule-text.js";
import { keyOfOverride, segmentAt, wallOfKey } from "./target.js";
import { DATE_STYLE, durationText, reviseDates, startingAt, type Times, timeLine } from "./time-style.js";

/** A master's rules after a change, and what becomes of its instances. */
export interface NewSchedule {
  startWall: number;
  /** The new wall time of an instance of the old rules. Undefined when it has none. */
  follow(wall: number): number | undefined;
}

/** Moves each rule along with the start. */
function shiftSchedule({ context }: EventEdit, draft: Draft, move: Move): NewSchedule {
  const pairs: RulePair[] = [];
  for (const line of [...draft.all("RRULE"), ...draft.all("EXRULE")]) {
    if (line.value.trim() === "") continue;
    const { text, pair } = shiftRule(line.value, move, pairs[0]?.startWall);
    pairs.push(pair);
    if (text === line.value) continue;
    draft.replace(line, newLine(line.name, {}, text));
    context.assumed.push(`the rule moves along, and is now ${quote(text)}`);
  }
  const startWall = pairs[0]?.startWall ?? shifted(move, move.old.wall);
  const follow = (wall: number): number =>
    wall === move.old.wall
      ? startWall
      : (pairs.find(({ before }) => before.includes(wall))?.follow(wall) ?? shifted(move, wall));
  return { startWall, follow };
}

/**
 * Sets the rule that a user gave; an empty one leaves only the occurrence that the move is about.
 * If it is the old one, moved, exceptions move with it. Otherwise each stays on its
 * date if the new rule has that date, as a holiday would, or else moves as far as the start did.
 */
function replaceSchedule(master: EventRecord, draft: Draft, move: Move, rrule: string): NewSchedule {
  const { old, style } = move;
  if (rrule.trim() === "") {
    draft.remove("RRULE", "EXRULE", "RDATE", "EXDATE");
    return { startWall: move.toWall, follow: (wall) => (wall === move.fromWall ? move.toWall : undefined) };
  }
  const [oldRule, asked] = [ruleOf(master.series?.schedule.ruleTexts[0] ?? ""), ruleOf(rrule.trim())];
  const pair = oldRule && asked && pairRules(oldRule, asked, move);
  const start = { style, wall: pair?.startWall ?? shifted(move, old.wall) };
  const text = checkedRule(rrule, start);
  draft.set(newLine("RRULE", {}, text));

  const recurrence = recurrenceOf(ruleOf(text) as Rule, start);
  const corresponds = pair?.corresponds;
  const daysMs = (dayOfWall(move.toWall) - dayOfWall(move.fromWall)) * DAY;
  const follow = (wall: number): number | undefined => {
    const moved = shifted(move, wall);
    const isTaken = daysMs !== 0 && pair?.before.includes(wall + daysMs);
    const sameDay = [moved - daysMs, style.isDate ? midnightOf(wall) : wall];
    const candidates = corresponds ? [pair.follow(wall)] : isTaken ? sameDay : [...sameDay, moved];
    return candidates.find((candidate) => recurrence.includes(candidate));
  };
  return { startWall: start.wall, follow };
}

/** A change to when a whole series is. */
export interface Rescheduling {
  move: Move;
  /** The length of every occurrence from now on, unless it is kept. */
  times: NewTimes;
  rrule: string | undefined;
  /** The override of the occurrence that the user named. It gets `times` itself. */
  named: EventRecord | undefined;
}

/** Carries a series' exceptions over to its new schedule. */
class Exceptions {
  readonly lost: number[] = [];
  private readonly isMoved: boolean;
  /** Set when the old rule could not be read, so that any exception may belong to one of its instances. */
  private readonly keepsAll: boolean;
  private readonly ranges: ReadonlyMap<EventRecord, Segment>;

  constructor(
    private readonly edit: EventEdit,
    private readonly series: Series,
    private readonly change: Rescheduling,
    private readonly schedule: NewSchedule,
  ) {
    const { fromWall, toWall, old, style } = change.move;
    this.isMoved = fromWall !== toWall || old.style.isDate !== style.isDate;
    this.keepsAll = edit.unread.replacesRule && change.rrule?.trim() !== "";
    this.ranges = new Map(series.overridesFrom(edit.context.zone).segments.map((segment) => [segment.record, segment]));
  }

  /** The new wall time of the instance with this key. An RDATE moves as far as the start does. */
  private follow(key: number): number | undefined {
    const starts = this.series.startsFrom(this.edit.context.zone);
    const wall = wallOfKey(starts, key);
    if (this.keepsAll) return shifted(this.change.move, wall);
    const isRuled = wall === this.change.move.old.wall || starts.rules.some((rule) => rule.includes(wall));
    if (isRuled || this.change.rrule?.trim() === "") return this.schedule.follow(wall);
    return shifted(this.change.move, wall);
  }

  carryDates(): void {
    const { master } = this.series;
    const draft = this.edit.draftOf(master);
    const starts = this.series.startsFrom(this.edit.context.zone);
    const { style, old } = this.change.move;
    reviseDates(draft, master, "RDATE", (time) => (this.isMoved ? this.movedExtra(time) : "keep"));
    reviseDates(draft, master, "EXDATE", ({ start }) => {
      const key = starts.keyOf(start);
      // An EXDATE that matches no instance is dropped, since it might match one of the new schedule.
      const wall = this.keepsAll || starts.has(key) ? this.follow(key) : undefined;
      if (wall === undefined) return "drop";
      const was = wallOfKey(starts, key);
      if (wall === was && style.isDate === old.style.isDate) return "keep";
      if (!start.isDate || old.style.isDate) return timeLine("EXDATE", style, wall);
      return dayOfWall(wall) === dayOfWall(was) ? "keep" : timeLine("EXDATE", DATE_STYLE, wall);
    });
  }

  /**
   * Moves the overrides along. When the dates change, hidden overrides are removed, since they could match an instance
   * again.
   */
  carryOverrides(hasNewDates: boolean): void {
    const { edit, series } = this;
    const viewer = edit.context.zone;
    const { keys } = series.overridesFrom(viewer);
    for (const record of edit.overrides) {
      const key = keyOfOverride(record, viewer);
      const isRange = this.ranges.has(record);
      const wall = keys.has(record) || isRange || this.keepsAll ? this.follow(key) : undefined;
      if (wall !== undefined) this.carry(record, key, wall, isRange);
      else if (hasNewDates) edit.remove(record.row);
      if (wall === undefined && keys.has(record) && !record.cancelled) this.lost.push(key);
    }
  }

  private movedExtra({ start, end, duration }: ListedTime): Line {
    const { move } = this.change;
    const starts = this.series.startsFrom(this.edit.context.zone);
    const line = timeLine("RDATE", move.style, shifted(move, starts.wallOf(starts.keyOf(start))));
    if ((!end && !duration) || move.style.isDate || start.isDate) return line;
    const { startMs, endMs } = new Timing(start, end, duration).intervalFrom(this.edit.context.zone);
    const parameters = { VALUE: "PERIOD", ...Object.fromEntries(line.parameters) };
    return newLine("RDATE", parameters, `${line.value}/${durationText(endMs - startMs, false)}`);
  }

  private carry(record: EventRecord, key: number, wall: number, isRange: boolean): void {
    const { edit, series, change } = this;
    const draft = edit.draftOf(record);
    const [own, planned] = [edit.timesOf(record), plannedTimes(edit, series, key)];
    const { style, old } = change.move;
    const isInPlace =
      wall === wallOfKey(series.startsFrom(edit.context.zone), key) && style.isDate === old.style.isDate;
    const id = timeLine("RECURRENCE-ID", style, wall);
    if (!isInPlace) draft.set(isRange ? withRange(id) : id);
    if (isRange && own.style.isDate !== old.style.isDate)
      throw notEditable("A later part of this series differs in being all-day. Change its occurrences one by one.");

    const isAsPlanned = own.style.isDate === planned.style.isDate && own.startMs === planned.startMs;
    if (record === change.named && !isRange)
      edit.retime(record, change.times, change.times.keepsLength && own.lengthMs === change.times.lengthMs);
    // An occurrence that somebody moved stays where they put it.
    else if (isRange || isAsPlanned) {
      const segment = this.ranges.get(record) ?? segmentAt(series, key, edit.context.zone);
      const hasOwnLength = !isRange && own.lengthMs !== planned.lengthMs && style.isDate === own.style.isDate;
      const keepsLength = change.times.keepsLength || hasOwnLength;
      const lengthMs = keepsLength ? own.lengthMs : change.times.lengthMs;
      // A range whose start floats is not at the time that it gives its later instances, so it keeps its own form.
      const floats = isRange && own.style.followsViewer && !own.style.isDate && !style.isDate;
      const times: Times = startingAt({ ...own, style: floats ? own.style : style, lengthMs }, wall + segment.shiftMs);
      if (!isInPlace || !keepsLength) edit.retime(record, times, keepsLength);
    }
  }
}

/** Gives a master new times or a new rule, and keeps its exceptions attached. */
export function reschedule(edit: EventEdit, master: EventRecord, change: Rescheduling): void {
  const { times, rrule } = change;
  const { series } = master;
  const { old, fromWall } = change.move;
  // The weekday and date of an RDATE say nothing about the rule's.
  const isRuled =
    rrule?.trim() === "" || series?.startsFrom(edit.context.zone).rules.some((rule) => rule.includes(fromWall));
  const move = isRuled ? change.move : { ...change.move, fromWall: old.wall, toWall: shifted(change.move, old.wall) };
  const draft = edit.draftOf(master);
  const isMoved = move.fromWall !== move.toWall || move.old.style.isDate !== move.style.isDate;
  const schedule: NewSchedule =
    rrule !== undefined
      ? replaceSchedule(master, draft, move, rrule)
      : isMoved
        ? shiftSchedule(edit, draft, move)
        : { startWall: move.old.wall, follow: (wall) => wall };
  const lengthMs = times.keepsLength ? move.old.lengthMs : times.lengthMs;
  if (isMoved || !times.keepsLength || schedule.startWall !== move.old.wall)
    edit.retime(master, startingAt({ ...times, style: move.style, lengthMs }, schedule.startWall), times.keepsLength);
  if (!series) return;

  const exceptions = new Exceptions(edit, series, change, schedule);
  const hasNewDates = isMoved || (rrule !== undefined && draft.changed);
  if (hasNewDates) exceptions.carryDates();
  if (draft.changed || change.named) exceptions.carryOverrides(hasNewDates);
  if (exceptions.lost.length > 0) {
    const dates = exceptions.lost.sort((a, b) => a - b).map((key) => formatKey(master, key, edit.context.zone));
    edit.context.warnings.push(
      `The new rule lacks these changed occurrences, so they are removed: ${listSome(dates, 50)}.`,
    );
  }
}
