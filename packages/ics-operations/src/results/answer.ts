import type { Calendar, IcsError, Problem } from "ics-core";
import {
  allowanceOf,
  Budget,
  formatInstant,
  hasEvent,
  icsError,
  isOverBudget,
  namedZone,
  oneLine,
  problemsTouching,
  problemsWithTimes,
  resolveWindow,
  spend,
  type Window,
} from "ics-core/internal";
import type { ArgumentsOf, windowArguments } from "../catalogue/arguments.js";
import type { Limits } from "../catalogue/limits.js";
import type { CallContext } from "../catalogue/operation.js";
import {
  type ChooseOptions,
  type ChosenCalendar,
  calendarsRead,
  requireReadable,
} from "../workspace/choose-calendars.js";
import type { CalendarError, Envelope } from "./envelope.js";
import { fitting, jsonBytes, type Page, type PageRequest, pageOf, stepsToWrite } from "./paging.js";

type AnswerContext = Pick<CallContext, "workspace" | "nowMs" | "limits">;

/** What every query of ics-core takes. */
interface BaseQuery {
  timeZone: string;
  now: Date;
  onError: (error: IcsError) => void;
}

interface PageOptions {
  /** The word for the items in the warning about a shortened page. */
  noun?: string;
  maxItems?: number;
  /** Set when the budget has been charged for the items already. */
  isPaidFor?: boolean;
}

const MAX_PROBLEM_WARNINGS = 10;
/** One allowance pays for writing out this much of a calendar that holds a thousand series. */
const LISTED_MS = 160 * 86_400_000;

/** Builds one call's result. It knows the call's zone and time, holds its budget, and collects errors and warnings. */
export class Answer {
  readonly query: BaseQuery;
  readonly limits: Limits;
  readonly errors: CalendarError[] = [];
  readonly #warnings = new Set<string>();
  readonly #reported = new Set<string>();
  readonly #budget = new Budget();
  readonly #context: AnswerContext;
  readonly #zone: Window["zone"];

  constructor(context: AnswerContext, tz: string | undefined) {
    this.#context = context;
    this.limits = context.limits;
    this.allowFor([]);
    const timeZone = tz || context.workspace.timezone;
    this.#zone = namedZone(timeZone);
    this.query = { timeZone, now: new Date(context.nowMs), onError: (error) => this.report(error.calendarId, error) };
  }

  /** Resolves the window. Call it before `read`, so that a bad argument fails before any download. */
  window(
    { start, end, days }: ArgumentsOf<typeof windowArguments>,
    limits?: Parameters<typeof resolveWindow>[1],
  ): Window {
    return resolveWindow({ start: start || undefined, end: end || undefined, days, ...this.query }, limits);
  }

  /** Runs calls of ics-core under the one budget of this answer. */
  work<Result>(calls: () => Result): Result {
    return this.#budget.run(calls);
  }

  /** Raises the budget to what these calendars together may cost. A query does so for its own. */
  allowFor(calendars: readonly Calendar[], window?: Window): void {
    this.#budget.allow(allowanceOf(calendars, window));
  }

  /** Raises the budget in proportion to the window, so that its events can be written out. Call it after the query. */
  allowToList(calendars: readonly Calendar[], { startMs, endMs }: Window): void {
    this.#budget.allow((allowanceOf(calendars) * (endMs - startMs)) / LISTED_MS);
  }

  /** Charges the budget for writing out a part of the result, since a small series can repeat a long text. */
  written<Part>(make: () => Part): Part {
    return this.work(() => {
      try {
        const part = make();
        spend(stepsToWrite(part));
        return part;
      } catch (error) {
        throw isOverBudget(error) && error.calendarId === undefined ? tooLarge() : error;
      }
    });
  }

  /** The query for a window that is already resolved. */
  within(window: Window): BaseQuery & { start: Date; end: Date } {
    return { start: new Date(window.startMs), end: new Date(window.endMs), ...this.query };
  }

  time(epochMs: number): string {
    return formatInstant(Math.floor(epochMs / 1000) * 1000, this.#zone);
  }

  /** A date as it is, and a UTC time in the call's zone. */
  local(dateOrUtc: string): string {
    return dateOrUtc.endsWith("Z") ? this.time(Date.parse(dateOrUtc)) : dateOrUtc;
  }

  bounds(window: Window): { start: string; end: string } {
    return { start: this.time(window.startMs), end: this.time(window.endMs) };
  }

  /**
   * Returns the chosen calendars that can be read, and reports the others in `errors`. Rejects when none can be read.
   */
  async read(
    calendarIds: readonly string[] | undefined,
    window?: Window,
    holding?: ChooseOptions["holding"],
  ): Promise<Calendar[]> {
    const chosen = await this.#context.workspace.read(calendarIds, { nowMs: this.#context.nowMs, holding, call: this });
    const calendars = requireReadable(chosen);
    this.record(chosen);
    if (window) this.warnOfProblems(calendars, window);
    return calendars;
  }

  /** Adds the errors and warnings of calendars that were read through the workspace. */
  record(chosen: readonly ChosenCalendar[]): void {
    this.allowFor(calendarsRead(chosen));
    for (const { id, reading, error } of chosen) {
      if (error) this.report(id, error, reading?.staleSince);
      for (const warning of reading?.warnings ?? []) this.warn(`${id}: ${warning}`);
    }
  }

  report(calendarId: string | undefined, error: IcsError, staleSinceMs?: number): void {
    const entry: CalendarError = { calendar_id: calendarId ?? "", ...error.toJSON() };
    if (staleSinceMs !== undefined) entry.stale_since = this.time(staleSinceMs);
    const key = `${entry.calendar_id}\n${entry.message}`;
    if (!this.#reported.has(key)) this.errors.push(entry);
    this.#reported.add(key);
  }

  warn(...messages: string[]): void {
    for (const message of messages) this.#warnings.add(message);
  }

  /** The page that was asked for, within the limits. A warning says when it is shorter than asked. */
  page<Value, Item>(
    all: readonly Value[],
    request: PageRequest,
    present: (value: Value) => Item,
    { noun = "results", maxItems = this.limits.pageItems, isPaidFor }: PageOptions = {},
  ): Page<Item> {
    const room = request.limit === undefined ? this.limits.pageBytes : this.limits.maxPageBytes;
    const bytes = room - jsonBytes([this.#listedErrors(), ...this.#warnings]);
    const item = (value: Value): Item => (isPaidFor ? present(value) : this.written(() => present(value)));
    const page = pageOf(all, request, item, { items: maxItems, bytes });
    if (page.next_cursor && page.items.length !== request.limit) {
      this.warn(`This page has ${page.items.length} of ${page.total} ${noun}. For more, pass next_cursor as cursor.`);
    }
    return page;
  }

  /** Shortens a list to the limit, and warns of that. The result of a write cannot be paged. */
  bounded<Item>(items: Item[]): Item[] {
    const shown = fitting(items, this.limits.listBytes);
    if (shown.length < items.length) this.warn(`Only the first ${shown.length} of ${items.length} are listed.`);
    return shown;
  }

  finish<Fields extends object>(fields: Fields): Envelope & Fields {
    const errors = this.#listedErrors();
    if (errors.length < this.errors.length) {
      this.warn(`errors has ${errors.length} of ${this.errors.length}. list_calendars gives each calendar's status.`);
    }
    const envelope: Envelope = {
      now: this.time(this.#context.nowMs),
      timezone: this.#zone.id,
      complete: this.errors.length === 0,
      errors,
    };
    if (this.#warnings.size > 0) envelope.warnings = [...this.#warnings];
    return Object.assign(envelope, fields);
  }

  /** Warns of what was skipped or guessed and may touch this time. */
  warnOfProblems(calendars: readonly Calendar[], { startMs, endMs }: { startMs: number; endMs: number }): void {
    const time = { startMs, endMs, zone: this.#zone };
    const linesOf = (calendar: Calendar): string[] => {
      try {
        return problemLines(
          calendar,
          this.work(() => problemsTouching(calendar, time)),
        );
      } catch (error) {
        if (!isOverBudget(error)) throw error;
        this.report(calendar.id, error);
        return [];
      }
    };
    this.#warnOfEach(calendars.flatMap(linesOf));
  }

  /** Warns of what was skipped or guessed in calendars that are taken whole. */
  warnOfAllProblems(calendars: readonly Calendar[]): void {
    this.#warnOfEach(this.work(() => calendars.flatMap((it) => problemLines(it, problemsWithTimes(it)))));
  }

  /** Warns of what was skipped or guessed in one event, and returns those lines. */
  warnOfEvent(calendars: readonly Calendar[], uid: string): string[] {
    const linesOf = (isMeant: (problem: Problem) => boolean, from = calendars): string[] =>
      this.work(() => from.flatMap((calendar) => problemLines(calendar, calendar.problems.filter(isMeant))));
    const lines = linesOf((problem) => problem.uid === uid);
    const holders = calendars.filter((calendar) => hasEvent(calendar, uid));
    this.#warnOfEach([...linesOf(({ code }) => code === "vcalendar", holders), ...lines]);
    return lines;
  }

  #warnOfEach(problems: readonly string[]): void {
    this.warn(...problems.slice(0, MAX_PROBLEM_WARNINGS));
    const more = problems.length - MAX_PROBLEM_WARNINGS;
    if (more > 0) this.warn(`${more} more problems may touch this answer. The overview lists them.`);
  }

  #listedErrors(): CalendarError[] {
    return fitting(this.errors, this.limits.errorsBytes);
  }
}

function tooLarge(): IcsError {
  const message = "The answer is larger than one call may write. Ask for a shorter window, or for fewer results.";
  return icsError("too_much_work", message);
}

function problemLines({ id }: Calendar, problems: readonly Problem[]): string[] {
  return problems.map(({ line, reason }) => `${id}, line ${line}: ${oneLine(reason)}`);
}
