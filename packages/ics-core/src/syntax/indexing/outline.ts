import type { ProblemCode } from "../../base/codes.js";
import { icsError } from "../../base/ics-error.js";
import { quote } from "../../base/text.js";
import type { Span } from "../component.js";
import { EventTable } from "./event-table.js";

/** Which times a problem may make wrong: none, its event's, all from its event on, or any. */
export type Reach = "nothing" | "event" | "onward" | "anywhere";

/**
 * What a problem leaves unread in an event. `dates` are those that add instances, and `exclusions` those that remove
 * them. With `structure`, it is not clear which lines make up the event.
 */
export type Unread = "start" | "end" | "rule" | "dates" | "exclusions" | "id" | "busy" | "structure";

/** A problem as the parser notes it. Its line and uid are worked out when somebody asks. */
export interface Finding {
  offset: number;
  code: ProblemCode;
  reason: string;
  reach: Reach;
  unread?: Unread | undefined;
  /** The lines that it is about, when they are not in an event of the table. */
  span?: Span | undefined;
}

/** Limits the problems with one code, because listing them all for megabytes of junk would take too much memory. */
const MOST_OF_A_KIND = 10_000;

/** Stands for all the lines whose problems are not listed. */
export const REST: Span = { start: 0, end: 0 };

export class Findings {
  readonly list: Finding[] = [];
  private readonly counts = new Map<string, number>();
  private readonly harmlessCounts = new Map<string, number>();
  private readonly known = new Set<string>();

  add(offset: number, code: ProblemCode, reach: Reach, reason: string, more?: Pick<Finding, "unread" | "span">): void {
    // Harmless findings are counted apart, so that they cannot use up the limit for those that affect an answer.
    const counts = reach === "nothing" ? this.harmlessCounts : this.counts;
    const kind = more?.unread ? `${code} ${more.unread}` : code;
    const count = (counts.get(kind) ?? 0) + 1;
    if (count > MOST_OF_A_KIND + 1) return;
    // Work that the budget stopped is done again, and then finds the same.
    const key = `${offset} ${reason}`;
    if (this.known.has(key)) return;
    counts.set(kind, count);
    if (count <= MOST_OF_A_KIND) this.known.add(key);
    if (count <= MOST_OF_A_KIND) this.list.push({ offset, code, reason, reach, ...more });
    if (count !== MOST_OF_A_KIND + 1) return;
    const rest = "There are more problems of this kind from here on, which are not listed.";
    if (reach === "nothing") this.list.push({ offset, code, reason: rest, reach });
    else
      this.list.push({
        offset,
        code,
        reason: rest,
        reach: "anywhere",
        unread: more?.unread && "structure",
        span: REST,
      });
  }
}

const MAX_DEPTH = 100;

/** Components that stand directly in a VCALENDAR, and so never in one another. */
const TOP_LEVEL = new Set(["VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE"]);
const TAKES_TIME = new Set(["VEVENT", "VFREEBUSY"]);
const NESTED = new Set(["VALARM", "STANDARD", "DAYLIGHT"]);

/** One VCALENDAR. A file may hold several, each with zones of its own. */
export interface Section {
  start: number;
  /** Where its END line begins, when it has one. */
  closingLine: number | undefined;
  firstRow: number;
  timeZones: Span[];
  freeBusy: Span[];
  /** Every component in it that is neither an event nor a zone: tasks, journal entries, busy periods and unknown ones. */
  entries: (Span & { name: string })[];
  /** Offsets after the name of these lines, or 0. */
  zoneLine: number;
  nameLine: number;
  /** The value of its METHOD. Undefined when it has none, and empty when it has several that differ. */
  method: string | undefined;
}

/** Follows BEGIN and END lines, mends what it can of their nesting, and records where each component is. */
export class Outline {
  readonly events = new EventTable();
  readonly sections: Section[] = [];
  readonly findings = new Findings();
  /** Whether the input, or one of the calendars in it, stops inside a component. */
  truncated = false;
  /** The component that the next line belongs to. */
  innermost: string | undefined;
  private readonly names: string[] = [];
  private readonly starts: number[] = [];
  /** How many components were closed without an END since the last END line. They count towards the nesting limit. */
  private unclosed = 0;
  /** Where the latest component that stood directly in a VCALENDAR ended, or else where the VCALENDAR began. */
  private lastBoundary = 0;

  get section(): Section {
    return this.sections[this.sections.length - 1] as Section;
  }

  get isInAlarmOfEvent(): boolean {
    return this.innermost === "VALARM" && this.names.at(-2) === "VEVENT";
  }

  begin(name: string, lineStart: number): void {
    const { names } = this;
    if (name === "VCALENDAR") this.beginCalendar(lineStart);
    else if (name === "VEVENT" || TOP_LEVEL.has(name)) {
      this.closeDownTo(names[0] === "VCALENDAR" ? 1 : 0, lineStart);
      if (names.length === 0) this.acceptOutsideCalendar(name, lineStart);
      if (name === "VEVENT") this.events.open(lineStart);
    } else if (names.length === 0) return;
    this.starts.push(lineStart);
    this.innermost = name;
    if (names.push(name) + this.unclosed > MAX_DEPTH) {
      const message = `Components are nested over ${MAX_DEPTH} deep, which is the limit. Export the calendar again.`;
      throw icsError("nesting_too_deep", message);
    }
  }

  end(name: string, lineStart: number, lineEnd: number): void {
    const { innermost } = this;
    if (innermost === undefined) return;
    if (name !== innermost) {
      const depth = this.names.lastIndexOf(name);
      if (depth !== -1) this.closeDownTo(depth + 1, lineStart);
      else if (innermost === "VCALENDAR" && (TOP_LEVEL.has(name) || NESTED.has(name))) {
        const reason = `END:${name} has no BEGIN. The lines before it are skipped.`;
        if (TAKES_TIME.has(name)) this.noteLost(this.lastBoundary, lineStart, reason);
        else this.findings.add(lineStart, "unmatched_end", "nothing", reason);
        if (TOP_LEVEL.has(name)) this.lastBoundary = lineEnd;
        return;
      } else {
        const reach = name === "VEVENT" ? "anywhere" : "event";
        const reason = `${quote(`END:${name}`)} is read as the end of ${quote(innermost)}.`;
        const isMisspelt = TAKES_TIME.has(name) && !TOP_LEVEL.has(innermost);
        if (isMisspelt) this.noteLost(this.starts.at(-1) as number, lineStart, reason);
        else this.findings.add(lineStart, "unmatched_end", innermost === "VCALENDAR" ? "nothing" : reach, reason);
      }
    }
    if (this.innermost === "VCALENDAR") this.section.closingLine = lineStart;
    this.unclosed = 0;
    this.close(lineEnd);
  }

  /** Marks the input as truncated if a component is still open, and drops the open components. */
  cutOff(): void {
    if (this.names.length === 0) return;
    this.truncated = true;
    if (this.names.includes("VEVENT")) this.events.discard();
    this.unclosed += this.names.length;
    this.names.length = this.starts.length = 0;
    this.innermost = undefined;
  }

  /** Reports the lines before an END whose BEGIN is missing or misspelt. */
  private noteLost(start: number, end: number, reason: string): void {
    this.findings.add(end, "unmatched_end", "anywhere", reason, { unread: "structure", span: { start, end } });
  }

  private beginCalendar(start: number): void {
    if (this.names.length > 1) this.cutOff();
    this.closeDownTo(0, start);
    this.addSection(start);
  }

  /** Accepts a component outside any VCALENDAR, because skipping an event would show its time as free. */
  private acceptOutsideCalendar(name: string, start: number): void {
    if (this.sections.length === 0) this.addSection(start);
    this.findings.add(start, "outside_calendar", "nothing", `A ${name} outside any VCALENDAR is read all the same.`);
  }

  private addSection(start: number): void {
    const firstRow = this.events.size;
    this.lastBoundary = start;
    this.sections.push({
      start,
      closingLine: undefined,
      firstRow,
      timeZones: [],
      freeBusy: [],
      entries: [],
      zoneLine: 0,
      nameLine: 0,
      method: undefined,
    });
  }

  private closeDownTo(depth: number, end: number): void {
    while (this.names.length > depth) {
      const reason = `${quote(this.innermost ?? "")} has no END. It is read as ending where the next component does.`;
      this.findings.add(
        this.starts.at(-1) as number,
        "missing_end",
        this.innermost === "VEVENT" ? "event" : "nothing",
        reason,
      );
      this.unclosed++;
      this.close(end);
    }
  }

  private close(end: number): void {
    const { names } = this;
    const name = names.pop() as string;
    const start = this.starts.pop() as number;
    this.innermost = names.length === 0 ? undefined : names[names.length - 1];
    if (names.length === 1) this.lastBoundary = end;
    if (name === "VEVENT") this.events.close(end);
    else if (name === "VTIMEZONE") this.section.timeZones.push({ start, end });
    else if (TOP_LEVEL.has(name) || (this.innermost === "VCALENDAR" && !NESTED.has(name))) {
      this.section.entries.push({ start, end, name });
      if (name === "VFREEBUSY") this.section.freeBusy.push({ start, end });
    }
  }
}
