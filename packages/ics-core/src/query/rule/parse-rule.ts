import { allowanceFor, withinBudget } from "../../base/budget.js";
import { type IcsError, icsError, invalidArgument } from "../../base/ics-error.js";
import { checkNames } from "../../base/misnomers.js";
import { RULE_NAMES, VIEW_NAMES } from "../../base/option-names.js";
import { readMoment, type TimeContext, type TimeInput } from "../../time/arguments.js";
import { DAY, midnightOf } from "../../time/civil.js";
import { formatDate, formatInstant } from "../../time/format.js";
import { describeRule } from "../../time/rules/describe.js";
import { resolveView, windowOf } from "../../time/window.js";
import { type RuleLines, type RuleOptions, readRuleLines, writeRuleLines } from "./rule-lines.js";
import { RuleSet } from "./rule-set.js";

/** One instance of a rule, as plain data. */
export interface RuleInstance {
  /** `2027-03-08T18:00:00+01:00`, or `2027-03-08` when the rule is all-day. */
  start: string;
  /** Epoch milliseconds. A date begins at midnight in the rule's `timeZone`. */
  startMs: number;
}

/** A rule with its start. Iterating over it gives its instances in order, and works out only a few ahead. */
export interface ParsedRule extends Iterable<RuleInstance> {
  /** The instances in a window. An `end` that is a date is included, and one that is a time only with `inclusive`. */
  between(start: TimeInput, end: TimeInput, inclusive?: boolean): RuleInstance[];
  /** The first instance after a time, or after a whole date. With `inclusive`, one at that time or on that date counts. */
  after(time: TimeInput, inclusive?: boolean): RuleInstance | undefined;
  /** The last instance before a time or a date. With `inclusive`, one at that time or on that date counts. */
  before(time: TimeInput, inclusive?: boolean): RuleInstance | undefined;
  /** The first `count` instances. Without a count, all of them, and the rule must then have an end. */
  all(count?: number): RuleInstance[];
  /** The instances from a time on, lazily. */
  from(time: TimeInput): IterableIterator<RuleInstance>;
  /** The rule in English, such as `every week on Mon, Thu`. */
  describe(): string;
  /** DTSTART, RRULE, RDATE and EXDATE lines that give the same instances, here and in a calendar. */
  toString(): string;
}

const MOST_INSTANCES = 100_000;
const WHOLE_CALENDAR = { maxYears: 10_000 };

function tooMany(next: string): IcsError {
  return icsError("too_many_instances", `The rule has over 100,000 instances there, which is the limit. ${next}`);
}

/** Runs one call, or one step of an iterator, under the budget that a small calendar has. */
function budgeted<Result>(work: () => Result): Result {
  const refusal = "The rule takes more work than one call may do. Ask for less, or simplify it.";
  try {
    return withinBudget(allowanceFor(0), work);
  } catch (error) {
    throw (error as IcsError).code === "too_much_work" ? icsError("too_much_work", refusal) : error;
  }
}

class RuleFront implements ParsedRule {
  readonly #lines: RuleLines;
  readonly #view: TimeContext;
  readonly #set: RuleSet;

  constructor(lines: RuleLines, view: TimeContext) {
    this.#lines = lines;
    this.#view = view;
    this.#set = new RuleSet(lines, view.zone);
  }

  between(start: TimeInput, end: TimeInput, inclusive = false): RuleInstance[] {
    if (start === undefined || end === undefined)
      throw invalidArgument('between takes a start and an end, such as between("2027-03-08", "2027-03-14").');
    const { zone } = this.#view;
    const { startMs, endMs } = windowOf({ start, end }, this.#view, { ...WHOLE_CALENDAR, includesEnd: inclusive });
    // An all-day instance is in a window that holds any part of its day.
    const fromKey = this.#lines.start.isDate ? midnightOf(zone.toWall(startMs)) : startMs;
    const keys = budgeted(() => this.#set.between(fromKey, this.#keyAt(endMs), MOST_INSTANCES));
    if (!keys) throw tooMany("Ask for a shorter window, or iterate.");
    return keys.map((key) => this.#instanceAt(key));
  }

  after(time: TimeInput, inclusive = false): RuleInstance | undefined {
    return this.#walk(this.#edgeOf(time, inclusive ? "start" : "end"), "forward").next().value;
  }

  before(time: TimeInput, inclusive = false): RuleInstance | undefined {
    return this.#walk(this.#edgeOf(time, inclusive ? "end" : "start"), "backward").next().value;
  }

  all(count?: number): RuleInstance[] {
    if (count !== undefined && !(Number.isInteger(count) && count >= 0 && count <= MOST_INSTANCES))
      throw invalidArgument("all takes a count from 0 to 100,000. To stop on a condition, iterate over the rule.");
    if (count === undefined && this.#lines.RRULE.some((parts) => !parts.has("COUNT") && !parts.has("UNTIL")))
      throw invalidArgument("The rule has no end. Give a count, such as all(10), or use between.");
    const found: RuleInstance[] = [];
    budgeted(() => {
      for (const instance of count === 0 ? [] : this) {
        if (found.push(instance) === count) return;
        if (found.length > MOST_INSTANCES) throw tooMany("Give a count, or iterate.");
      }
    });
    return found;
  }

  from(time: TimeInput): IterableIterator<RuleInstance> {
    return this.#walk(this.#edgeOf(time, "start"), "forward");
  }

  [Symbol.iterator](): Iterator<RuleInstance> {
    return this.#walk(Number.NEGATIVE_INFINITY, "forward");
  }

  describe(): string {
    const { start, RRULE, EXRULE, RDATE, EXDATE } = this.#lines;
    const inWords = (rules: typeof RRULE): string[] =>
      rules.map((parts) => describeRule(parts, start.isDate ? undefined : (start.zone ?? this.#view.zone)));
    const dates = ({ length }: unknown[], word: string): string[] =>
      length === 0 ? [] : [`on ${length} ${word}${length === 1 ? "date" : "dates"}`];
    const included = [...inWords(RRULE), ...dates(RDATE, RRULE.length > 0 ? "more " : "")].join(", and ");
    const excluded = [...inWords(EXRULE), ...dates(EXDATE, "")].join(" and ");
    return (included || "once") + (excluded && `, except ${excluded}`);
  }

  toString(): string {
    return writeRuleLines(this.#set.lines);
  }

  /** A rule is stored as its text. */
  toJSON(): string {
    return this.toString();
  }

  *#walk(fromKey: number, direction: "forward" | "backward"): Generator<RuleInstance, undefined> {
    const batches = this.#set.batches(fromKey, direction);
    for (;;) {
      const keys = budgeted(() => batches.next().value);
      if (!keys) return undefined;
      for (const key of keys) yield this.#instanceAt(key);
    }
  }

  /** The key at which a time or a date begins, or the first key after it. */
  #edgeOf(time: TimeInput, edge: "start" | "end"): number {
    const { ms, wall, days } = readMoment(time, this.#view);
    if (edge === "start") return this.#keyAt(ms);
    return this.#keyAt(days > 0 ? this.#view.zone.toInstant(wall + days * DAY) : ms + 1);
  }

  /** The lowest key of an instance that starts at or after this instant. */
  #keyAt(ms: number): number {
    return this.#lines.start.isDate ? this.#view.zone.toWall(ms - 1) + 1 : ms;
  }

  #instanceAt(key: number): RuleInstance {
    const { zone } = this.#view;
    if (this.#lines.start.isDate) return { start: formatDate(key), startMs: zone.toInstant(key) };
    return { start: formatInstant(key, zone), startMs: key };
  }
}

/**
 * Reads a recurrence rule: a bare one with a `start`, or a block of DTSTART, RRULE, RDATE and EXDATE lines. Its instances
 * keep their time on the clock when the clocks change.
 *
 * @throws {@link IcsError} `invalid_rule`, `unknown_zone` and `invalid_argument`.
 * @example
 * const rule = parseRule("FREQ=WEEKLY;BYDAY=MO,TH", { start: "2027-03-08T18:00", timeZone: "Europe/Berlin" });
 * rule.between("2027-03-08", "2027-03-14");
 */
export function parseRule(text: string, options: RuleOptions = {}): ParsedRule {
  checkNames(options, VIEW_NAMES, RULE_NAMES);
  const view = resolveView(options);
  return budgeted(() => {
    const lines = readRuleLines(text, options, view);
    return new RuleFront(lines, { ...view, zone: (options.timeZone === undefined && lines.start.zone) || view.zone });
  });
}
