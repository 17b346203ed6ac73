import { ianaZone, UTC, writeTimeZone } from "ics-core/internal";
import { recurrenceOf } from "./bodies.js";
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
import { changedFields, plainInstance, type SeriesDraft, storedDraft } from "./from-icalendar.js";
import { PLAIN_KEY } from "./private-properties.js";
import { type GoogleSeries, hasLiveException } from "./series.js";
import { timeLine, wrapInCalendar, writeEvent } from "./vevent.js";

export function isMarkedPlain(exception: GoogleEvent): boolean {
  return exception.extendedProperties?.private?.[PLAIN_KEY] !== undefined;
}

/** Whether an exception was set back to its series, and nobody has changed it since. */
function isPlain(exception: GoogleEvent, start: OriginalStart, series: SeriesDraft, calendar: GoogleCalendar): boolean {
  if (!series.master || !series.generates(start)) return false;
  const own = storedDraft(exception, calendar).master;
  return changedFields(own, plainInstance(series.master, start)).length === 0;
}

/** Google lists a live exception even where an EXDATE names it, while the engine would let the EXDATE win. */
function masterToShow({ master, exceptions }: GoogleSeries, calendar: GoogleCalendar): GoogleEvent | undefined {
  if (exceptions.size === 0 || !master?.recurrence?.some((line) => /EXDATE/i.test(line))) return master;
  const draft = storedDraft(master, calendar);
  const excluded = new Set([...draft.excluded].filter((start) => !hasLiveException(exceptions, start)));
  return excluded.size === draft.excluded.size
    ? master
    : { ...master, recurrence: recurrenceOf({ ...draft, excluded }) };
}

function writeSeries(series: GoogleSeries, calendar: GoogleCalendar): string {
  const { uid, exceptions } = series;
  const master = masterToShow(series, calendar);
  const zone = calendarZone(calendar);
  let draft: SeriesDraft | undefined;
  let exclusions = "";
  let overrides = "";
  for (const [start, exception] of [...exceptions].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const timeZone = master?.start?.timeZone ?? exception.originalStartTime?.timeZone;
    const parts = timeParts(timeOfOriginalStart(start, timeZone), zone);
    if (master && (!isLive(exception) || isMarkedPlain(exception))) draft ??= storedDraft(master, calendar);
    if (!isLive(exception)) {
      // Google keeps cancelled exceptions from before a series was moved or shortened.
      if (draft?.generates(start) && !draft.excluded.has(start)) exclusions += timeLine("EXDATE", parts);
    } else if (!(draft && isMarkedPlain(exception) && isPlain(exception, start, draft, calendar))) {
      // With a lower SEQUENCE the engine might take it for a leftover, though Google still shows it.
      const sequence = Math.max(exception.sequence ?? 0, master?.sequence ?? 0);
      overrides += writeEvent({ ...exception, sequence }, uid, calendar, timeLine("RECURRENCE-ID", parts));
    }
  }
  return (master ? writeEvent(master, uid, calendar, exclusions) : "") + overrides;
}

/** A whole calendar for the engine, which knows IANA zones without a VTIMEZONE. */
export function googleCalendarText(all: Iterable<GoogleSeries>, calendar: GoogleCalendar): string {
  return wrapInCalendar([...all].map((series) => writeSeries(series, calendar)).join(""), calendar);
}

/** One series as a document to edit, with its VTIMEZONEs; without a series, an empty one. */
export function googleDocumentText(series: GoogleSeries | undefined, calendar: GoogleCalendar): string {
  if (!series) return wrapInCalendar("", calendar);
  const events = [series.master, ...series.exceptions.values()].filter((event) => event && isLive(event));
  const times = events.flatMap((event) => [event?.start, event?.end, event?.originalStartTime]);
  const timed = times.filter((time) => time?.dateTime !== undefined && !Number.isNaN(msOf(time)));
  const fromMs = Math.min(...timed.map(msOf));
  const names = new Set(timed.map((time) => time?.timeZone || calendarZone(calendar).id));
  const zones = [...names].filter((name) => (ianaZone(name) ?? UTC) !== UTC).map((name) => writeTimeZone(name, fromMs));
  return wrapInCalendar(zones.join("") + writeSeries(series, calendar), calendar);
}
