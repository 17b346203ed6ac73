import { changedFields, type ItemContent, writeCalendarText } from "ics-core/internal";
import { recurrenceLines } from "./bodies.js";
import {
  calendarZone,
  type GoogleCalendar,
  type GoogleEvent,
  isLive,
  msOf,
  type OriginalStart,
  timeOfOriginalStart,
  timeParts,
} from "./event.js";
import { storedContent } from "./from-icalendar.js";
import { PLAIN_KEY } from "./private-properties.js";
import { type GoogleSeries, hasLiveException } from "./series.js";
import { headOf, partsLine, writeEvent } from "./vevent.js";

export function isMarkedPlain(exception: GoogleEvent): boolean {
  return exception.extendedProperties?.private?.[PLAIN_KEY] !== undefined;
}

/** Whether an exception that was set back to its series still equals the series' own instance. */
function isPlain(exception: GoogleEvent, start: OriginalStart, series: ItemContent, calendar: GoogleCalendar): boolean {
  const plain = series.generates(start) && series.plainInstance(start);
  return plain ? changedFields(storedContent(exception, calendar).master, plain).length === 0 : false;
}

/** Google lists a live exception even where an EXDATE names it, while the engine would let the EXDATE win. */
function masterToShow({ master, exceptions }: GoogleSeries, calendar: GoogleCalendar): GoogleEvent | undefined {
  if (exceptions.size === 0 || !master?.recurrence?.some((line) => /EXDATE/i.test(line))) return master;
  const content = storedContent(master, calendar);
  const excluded = new Set([...content.excluded].filter((start) => !hasLiveException(exceptions, start)));
  return excluded.size === content.excluded.size
    ? master
    : { ...master, recurrence: recurrenceLines({ ...content, excluded }) };
}

function writeSeries(series: GoogleSeries, calendar: GoogleCalendar): string {
  const { uid, exceptions } = series;
  const master = masterToShow(series, calendar);
  let content: ItemContent | undefined;
  let exclusions = "";
  let overrides = "";
  for (const [start, exception] of [...exceptions].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const timeZone = master?.start?.timeZone ?? exception.originalStartTime?.timeZone;
    const parts = timeParts(timeOfOriginalStart(start, timeZone), calendar);
    if (master && (!isLive(exception) || isMarkedPlain(exception))) content ??= storedContent(master, calendar);
    if (!isLive(exception)) {
      // Google keeps cancelled exceptions from before a series was moved or shortened.
      if (content?.generates(start) && !content.excluded.has(start)) exclusions += partsLine("EXDATE", parts);
    } else if (!(content && isMarkedPlain(exception) && isPlain(exception, start, content, calendar))) {
      // With a lower SEQUENCE than the master's, the engine might hide the override as outdated, although Google shows
      // it.
      const sequence = Math.max(exception.sequence ?? 0, master?.sequence ?? 0);
      overrides += writeEvent({ ...exception, sequence }, uid, calendar, partsLine("RECURRENCE-ID", parts));
    }
  }
  return (master ? writeEvent(master, uid, calendar, exclusions) : "") + overrides;
}

/** A whole calendar for the engine, which knows IANA zones without a VTIMEZONE. */
export function googleCalendarText(all: Iterable<GoogleSeries>, calendar: GoogleCalendar): string {
  return writeCalendarText(headOf(calendar), [...all].map((series) => writeSeries(series, calendar)).join(""));
}

/** One series as an item, with its VTIMEZONEs. Without a series, the text is an empty calendar. */
export function googleItemText(series: GoogleSeries | undefined, calendar: GoogleCalendar): string {
  if (!series) return writeCalendarText(headOf(calendar));
  const events = [series.master, ...series.exceptions.values()].filter((event) => event && isLive(event));
  const times = events.flatMap((event) => [event?.start, event?.end, event?.originalStartTime]);
  const timed = times.filter((time) => time?.dateTime !== undefined && !Number.isNaN(msOf(time)));
  const fromMs = Math.min(...timed.map(msOf));
  const names = new Set(timed.map((time) => time?.timeZone || calendarZone(calendar).id));
  return writeCalendarText({ ...headOf(calendar), zones: { names, fromMs } }, writeSeries(series, calendar));
}
