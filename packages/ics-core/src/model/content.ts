import { groupBy } from "../base/lists.js";
import { propertyOf } from "../syntax/component.js";
import { parameterText } from "../syntax/content-line.js";
import { Name } from "../syntax/indexing/cursor.js";
import { formatDate, formatDateOrInstant, formatInstant } from "../time/format.js";
import { ianaZone } from "../time/named-zones.js";
import { UTC, type Zone } from "../time/zone.js";
import { type Alarm, alarmsOf } from "./alarm.js";
import type { Attendee } from "./attendee.js";
import { type Calendar, fileOf } from "./calendar.js";
import { type EventRecord, saysBusy } from "./event-record.js";
import { formatKey, overridesInView } from "./series.js";

// An item as plain values, for a provider whose format is not iCalendar.

/** Names an instance of a series by its original start: `2027-03-08`, or `2027-03-08T08:00:00Z`. */
type OriginalStart = string;

/** Either a `date`, or a `dateTime` with its offset and its IANA `timeZone`. Any other zone is given as UTC. */
interface ContentTime {
  date?: string;
  dateTime?: string;
  timeZone?: string;
}

/** What one VEVENT says. */
export interface EventContent {
  title: string;
  description: string;
  location: string;
  status: "confirmed" | "tentative" | "cancelled";
  busy: boolean;
  start: ContentTime;
  /** Exclusive, also when it is a date. */
  end: ContentTime;
  attendees: readonly Attendee[];
  alarms: Alarm[];
  /** Our own `X-ICS-` properties. */
  marks: [name: string, parameters: Record<string, string>, value: string][];
}

/** What a calendar says about one uid. A single event is a master without rules. */
export interface ItemContent {
  uid: string;
  /** Absent when the calendar has only single instances of somebody else's series. */
  master: EventContent | undefined;
  /** The RRULE, EXRULE and RDATE lines. */
  rules: string[];
  /** The instances that an EXDATE or a cancelled override skips. */
  excluded: Set<OriginalStart>;
  overrides: Map<OriginalStart, EventContent>;
  /** What the item says beyond these fields: other masters, a THISANDFUTURE override, or rules in a zone of its own. */
  omitted: { copies: boolean; range: boolean; zone: string | undefined };
  /** Whether the rules give this start, be it excluded or not. */
  generates(start: OriginalStart): boolean;
  /** The instance at this start as the master makes it, whatever override it has. */
  plainInstance(start: OriginalStart): EventContent | undefined;
}

/** A file may define an abbreviation such as EST in its own way, so the id alone does not make a zone an IANA one. */
const isIana = (zone: Zone): boolean => ianaZone(zone.id) === zone;

/** A time in `zone`, or without one a date. */
function timeAt(ms: number, zone: Zone | undefined): ContentTime {
  const known = zone && (isIana(zone) ? zone : UTC);
  return known ? { dateTime: formatInstant(ms, known), timeZone: known.id } : { date: formatDate(ms) };
}

const epochMsOf = (time: ContentTime): number => Date.parse(time.date ?? time.dateTime ?? "");

function describeEvent(record: EventRecord, floatingZone: Zone): EventContent {
  const { timing, details } = record;
  const event = record.decode();
  const zone = timing.isDate ? undefined : (timing.zone ?? floatingZone);
  const endTzid = propertyOf(event, "DTEND")?.parameters.get("TZID") ?? "";
  const endZone = zone && (endTzid === zone.id ? zone : (ianaZone(endTzid) ?? zone));
  const { startMs, endMs } = timing.intervalFrom(zone ? floatingZone : UTC);
  return {
    title: record.title,
    description: record.text(Name.DESCRIPTION),
    location: record.text(Name.LOCATION),
    status: record.cancelled ? "cancelled" : details.status === "tentative" ? "tentative" : "confirmed",
    busy: saysBusy(record),
    start: timeAt(startMs, zone),
    end: timeAt(endMs, endZone),
    attendees: details.attendees,
    alarms: alarmsOf(event),
    marks: event.properties
      .filter(({ name }) => /^X-ICS-[A-Z\d-]+$/.test(name))
      .map(({ name, parameters, value }) => [name, Object.fromEntries(parameters), value]),
  };
}

function movedTo(event: EventContent, start: OriginalStart): EventContent {
  const shiftMs = Date.parse(start) - epochMsOf(event.start);
  const moved = (time: ContentTime): ContentTime => timeAt(epochMsOf(time) + shiftMs, ianaZone(time.timeZone ?? ""));
  return { ...event, start: moved(event.start), end: moved(event.end) };
}

function ruleLines(master: EventRecord): string[] {
  const lines = master.decode().properties.filter(({ name }) => /^(?:RRULE|EXRULE|RDATE)$/.test(name));
  return lines.map(
    ({ name, parameters, value }) => `${name}${[...parameters].map((it) => parameterText(...it)).join("")}:${value}`,
  );
}

function describeItem(uid: string, records: readonly EventRecord[], floatingZone: Zone): ItemContent {
  const [master, ...copies] = records.filter(({ recurrenceId }) => !recurrenceId);
  const { isDate = false, zone } = master?.timing ?? {};
  const starts = master?.series?.repeats ? master.series.startsFrom(floatingZone) : undefined;
  const excluded = new Set(starts?.keysOfExdates().map((key) => formatDateOrInstant(key, isDate)));
  const overrides = new Map<OriginalStart, EventContent>();
  for (const [record, key] of overridesInView(master, records, floatingZone)) {
    const start = formatKey(record, key, UTC);
    // An override that is shown counts for more than an EXDATE of its instance.
    excluded.delete(start);
    if (record.cancelled) excluded.add(start);
    else overrides.set(start, describeEvent(record, floatingZone));
  }
  return {
    uid,
    master: master && describeEvent(master, floatingZone),
    rules: master && starts ? ruleLines(master) : [],
    excluded,
    overrides,
    omitted: {
      copies: copies.length > 0,
      range: records.some(({ recurrenceId }) => recurrenceId?.following),
      zone: starts && zone && !isIana(zone) ? zone.id : undefined,
    },
    generates: (start) => start.includes("T") !== isDate && starts?.has(Date.parse(start)) === true,
    plainInstance(start): EventContent | undefined {
      return this.master && movedTo(this.master, start);
    },
  };
}

/** Each item of a calendar, by uid. Times that have no zone are read in `floatingZone`. */
export function describeItems(calendar: Calendar, floatingZone: Zone): Map<string, ItemContent> {
  const groups = [...groupBy(fileOf(calendar).records, ({ uid }) => uid)];
  return new Map(groups.map(([uid, records]) => [uid, describeItem(uid, records, floatingZone)]));
}
