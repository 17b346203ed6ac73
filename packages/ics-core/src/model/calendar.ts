import { allowanceFor, withinBudget } from "../base/budget.js";
import { type ErrorHandler, IcsError, icsError, invalidArgument, reportOrThrow } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { READ_NAMES } from "../base/option-names.js";
import { decodeText, type Input, readInput } from "../syntax/encoding.js";
import type { Outline } from "../syntax/indexing/outline.js";
import { scan } from "../syntax/indexing/scan.js";
import { unescapeText, valueAt } from "../syntax/property.js";
import { CalendarFile } from "./calendar-file.js";
import { type Problem, problemsOf } from "./problems.js";

/** A parsed calendar. It never changes, and is made only by `parseCalendar`. */
export interface Calendar {
  readonly id: string;
  /** The name that the file gives itself. */
  readonly name: string | undefined;
  /** Whatever was skipped or guessed, in the order of the file. */
  readonly problems: readonly Problem[];
}

/** How to read a calendar. */
export interface CalendarOptions {
  /** Names the calendar in results. Defaults to `calendar`. */
  id?: string | undefined;
  /** The owner's addresses. An invitation that one of them declined is free time. */
  me?: readonly string[] | undefined;
  /** Makes every event busy or free, whatever it says itself. */
  busy?: "always" | "never" | undefined;
  /** Makes all-day events busy or free, whatever they say themselves. */
  allDay?: "busy" | "free" | undefined;
  /** The uids of events that are known to be unreadable. They are no longer reported as `unreadable_event`. */
  ignore?: readonly string[] | undefined;
  /** Receives the `truncated` error of a cut-off file, whose whole events are then returned. */
  onError?: ErrorHandler | undefined;
}

/**
 * The symbol is in the global registry, so that a calendar parsed by the CommonJS build can be queried by the ESM one.
 */
const FILE = Symbol.for("ics-core.calendar");

function toInput(input: unknown): string | Uint8Array {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]") return new Uint8Array(input as ArrayBuffer);
  throw invalidArgument("parseCalendar takes a string, a Uint8Array or an ArrayBuffer. Is an await missing?");
}

function checkOptions(options: CalendarOptions): void {
  if (typeof options !== "object" || options === null)
    throw invalidArgument('Expected options, such as { id: "work" }.');
  const { me = [], ignore = [], busy, allDay } = options;
  if (!Array.isArray(me) || me.some((address) => typeof address !== "string"))
    throw invalidArgument('me must be a list of addresses, such as ["me@example.com"].');
  if (!Array.isArray(ignore) || ignore.some((uid) => typeof uid !== "string"))
    throw invalidArgument('ignore must be a list of uids, such as ["broken@example.com"].');
  if (busy && busy !== "always" && busy !== "never") throw invalidArgument('busy must be "always" or "never".');
  if (allDay && allDay !== "busy" && allDay !== "free") throw invalidArgument('allDay must be "busy" or "free".');
}

/** The message for input that is not a calendar. It quotes nothing, since a login page may hold the feed's link. */
function whyNoCalendar(bytes: Uint8Array): string {
  const head = decodeText(bytes.subarray(0, 1024)).trim();
  if (head === "") return "The input is empty, not a calendar. Export or download it again.";
  if (head.startsWith("<"))
    return "The input is a web page, not a calendar. Use the calendar's iCal link, which needs no login.";
  if (head.startsWith("PK")) return "The input is a zip archive, not a calendar. Unpack it first.";
  return "The input is not a calendar: it has no BEGIN:VCALENDAR line. Give the contents of an .ics file.";
}

function scanCalendar(bytes: Uint8Array, calendarId: string, scanned: Outline | undefined): Outline {
  try {
    const outline = scanned ?? scan(bytes);
    if (outline.events.size === 0 && outline.findings.list.some(({ code }) => code === "indented_event"))
      throw icsError(
        "not_a_calendar",
        "The input's lines are indented, which hides its events. Remove the indentation.",
      );
    if (outline.sections.length > 0) return outline;
    throw icsError("not_a_calendar", whyNoCalendar(bytes));
  } catch (error) {
    throw error instanceof IcsError ? new IcsError(error.code, error.message, { calendarId }) : error;
  }
}

/**
 * Indexes an iCalendar file. Prefer bytes to text: their encoding is then detected. They are not copied, so leave them
 * unchanged for as long as the calendar is used.
 *
 * @throws {@link IcsError} `not_a_calendar`, `nesting_too_deep`, and without `onError` also `truncated`.
 * @example
 * const work = parseCalendar(await readFile("work.ics"), { id: "work", me: ["me@example.com"] });
 */
export function parseCalendar(input: string | Uint8Array | ArrayBuffer, options: CalendarOptions = {}): Calendar {
  checkNames(options, READ_NAMES);
  checkOptions(options);
  return calendarOf(readInput(toInput(input)), options);
}

/** `scanned` is the outline of these bytes, if the caller has it. No other calendar may have been made from it. */
export function calendarOf(decoded: Input, options: CalendarOptions, scanned?: Outline): Calendar {
  const { id = "calendar", me, busy, allDay, ignore, onError } = options;
  const outline = scanCalendar(decoded.bytes, id, scanned);
  if (outline.truncated) {
    const message = "The calendar is cut off, so events may be missing. Download or export it again.";
    reportOrThrow(icsError("truncated", message, { calendarId: id }), onError);
  }
  // The query that follows has a budget of its own, so indexing gets only a small one.
  const allowance = allowanceFor(decoded.bytes.length) / 4;
  const file = withinBudget(allowance, () => new CalendarFile(decoded, outline, { id, me, busy, allDay, ignore }));
  const nameLine = outline.sections.find((section) => section.nameLine !== 0)?.nameLine ?? 0;
  let problems: readonly Problem[] | undefined;
  const calendar: Calendar = {
    id,
    name: unescapeText(valueAt(file.bytes, nameLine)).trim() || undefined,
    get problems(): readonly Problem[] {
      problems ??= Object.freeze(problemsOf(file));
      return problems;
    },
  };
  return Object.freeze(Object.defineProperty(calendar, FILE, { value: file }));
}

export function fileOf(calendar: Calendar): CalendarFile {
  const file = (calendar as { [FILE]?: CalendarFile } | undefined)?.[FILE];
  if (!file) throw invalidArgument("Expected a calendar from parseCalendar. Is an await missing?");
  return file;
}

/** What the calendar was parsed from, except that UTF-16 has become UTF-8. */
export function bytesOf(calendar: Calendar): Uint8Array {
  return fileOf(calendar).bytes;
}

/** The addresses of the calendar's owner, in lower case. */
export function addressesOf(calendar: Calendar): ReadonlySet<string> {
  return fileOf(calendar).me;
}

/** What the calendar was parsed with. */
export function optionsOf(calendar: Calendar): CalendarOptions {
  return fileOf(calendar).options;
}

export function filesOf(calendars: readonly Calendar[]): CalendarFile[] {
  if (!Array.isArray(calendars)) throw invalidArgument("Expected a list of calendars, such as [work].");
  return Array.from(calendars, fileOf);
}
