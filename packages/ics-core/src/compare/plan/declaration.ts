import { IcsError } from "../../base/ics-error.js";
import { fieldUpdates } from "../../edit/fields.js";
import { newSeries, onlyStartAt, startsAt } from "../../edit/new-series.js";
import type { EventFields } from "../../edit/options.js";
import { checkSeriesStart, type EditContext, requestedTimes } from "../../edit/requested-times.js";
import { checkedRule, recurrenceOf, ruleOf } from "../../edit/rule-text.js";
import { startingAt, type Times } from "../../edit/time-style.js";
import { parseMinutes } from "../../time/arguments.js";
import { namedZone } from "../../time/named-zones.js";
import type { Rule } from "../../time/rules/rule.js";

/** What can be declared of an event and of one occurrence alike. Times are absolute; lengths are such as `15m`. */
export interface DeclaredFields {
  title?: string | undefined;
  start?: string | undefined;
  end?: string | undefined;
  duration?: string | undefined;
  description?: string | undefined;
  location?: string | undefined;
  attendees?: string[] | undefined;
  busy?: boolean | undefined;
  reminders?: string[] | undefined;
}

/** One event as its author wrote it. */
export interface Declaration extends DeclaredFields {
  id: string;
  title: string;
  start: string;
  timezone?: string | undefined;
  rrule?: string | undefined;
  except?: string[] | undefined;
  overrides?: (DeclaredFields & { occurrence: string })[] | undefined;
}

/** The times and fields of an event or an occurrence, with every default filled in. */
export interface DeclaredContent {
  times: Times;
  fields: EventFields;
}

/** A declaration that was checked. Occurrences are named by the wall times at which the rule starts them. */
export interface DeclaredEvent extends DeclaredContent {
  id: string;
  rule: string | undefined;
  excluded: number[];
  overrides: Map<number, DeclaredContent>;
}

type Path = readonly (string | number)[];

/** How the reader reports what is wrong with a declaration. */
interface Reporter {
  /**
   * The error for the key at `path`, with its place in the file. `predicate` ends a sentence that begins with the key.
   */
  errorAt(path: Path, predicate: string): IcsError;
  /** The reader adds to this list. */
  warnings: string[];
}

const BLANK: EventFields = { description: "", location: "", attendees: [], reminderMinutes: [] };
const NOBODY = { me: new Set<string>(), notifies: false };

class DeclarationReader {
  readonly #context: EditContext;

  constructor(
    private readonly event: Declaration,
    timeZone: string,
    private readonly reporter: Reporter,
  ) {
    const zone = this.#at(["timezone"], () => namedZone(event.timezone ?? timeZone));
    this.#context = { zone, nowMs: 0, assumed: [], warnings: [] };
  }

  read(): DeclaredEvent {
    const { id, rrule, except = [], overrides = [] } = this.event;
    const master = this.#content(this.event, [], undefined);
    const event: DeclaredEvent = { id, ...master, rule: undefined, excluded: [], overrides: new Map() };
    if (rrule === undefined) {
      const seriesKey = except.length > 0 ? "except" : overrides.length > 0 ? "overrides" : undefined;
      if (seriesKey) throw this.reporter.errorAt([seriesKey], "is for a series. Add an rrule, or remove it.");
      return event;
    }
    this.#at(["start"], () => checkSeriesStart(master.times));
    event.rule = this.#at(["rrule"], () => checkedRule(rrule, master.times));
    const series = newSeries(event.rule, master.times, this.#context);
    const excluded = except.flatMap((text, index) => {
      const walls = this.#at(["except", index], () => startsAt(text, series));
      if (walls.length === 0) {
        const { message } = this.reporter.errorAt(
          ["except", index],
          "is no occurrence of the series, and has no effect.",
        );
        this.reporter.warnings.push(message);
      }
      return walls;
    });
    event.excluded = [...new Set(excluded)].sort((a, b) => a - b);
    for (const [index, override] of overrides.entries()) {
      const path = ["overrides", index, "occurrence"];
      const wall = this.#at(path, () => onlyStartAt(override.occurrence, series));
      if (excluded.includes(wall)) throw this.reporter.errorAt(path, "is also under except. Keep one of the two.");
      if (event.overrides.has(wall)) throw this.reporter.errorAt(path, "has an override already. Join the two.");
      const plain = { times: startingAt(master.times, wall), fields: master.fields };
      event.overrides.set(wall, this.#content(override, ["overrides", index], plain));
    }
    return event;
  }

  /** A field that is not declared comes from `plain`, which is the occurrence as its series makes it. */
  #content(declared: DeclaredFields, path: Path, plain: DeclaredContent | undefined): DeclaredContent {
    const { start, end, duration, title, description, location, attendees, busy, reminders } = declared;
    const timesFor = (length: Pick<EventFields, "end" | "durationMinutes">): Times =>
      requestedTimes({ start, keepsClock: true, ...length }, plain?.times, this.#context);
    this.#at([...path, "start"], () => timesFor({}));
    const times = this.#at([...path, duration === undefined ? "end" : "duration"], () =>
      timesFor({ end, durationMinutes: duration === undefined ? undefined : parseMinutes(duration) }),
    );
    const reminderMinutes = this.#at([...path, "reminders"], () => reminders?.map(parseMinutes));
    const texts = { title: title?.trim(), description: description?.trim(), location: location?.trim() };
    const given = Object.entries({ ...texts, attendees, busy, reminderMinutes }).filter(([, it]) => it !== undefined);
    for (const [name, value] of given) {
      const key = name === "reminderMinutes" ? "reminders" : name;
      this.#at([...path, key], () => fieldUpdates({ [name]: value }, NOBODY));
    }
    const inherited = plain?.fields ?? { ...BLANK, busy: !times.style.isDate };
    return { times, fields: { ...inherited, ...Object.fromEntries(given) } };
  }

  #at<Value>(path: Path, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw error instanceof IcsError ? this.reporter.errorAt(path, `is not valid. ${error.message}`) : error;
    }
  }
}

/** Checks a declaration and fills in its defaults. It throws at the first mistake. */
export function readDeclaration(declaration: Declaration, timeZone: string, reporter: Reporter): DeclaredEvent {
  return new DeclarationReader(declaration, timeZone, reporter).read();
}

export function hasOccurrenceAt({ rule, times, excluded }: DeclaredEvent, wall: number): boolean {
  if (rule === undefined || excluded.includes(wall)) return false;
  return recurrenceOf(ruleOf(rule) as Rule, times).includes(wall);
}
