import { spend } from "../base/budget.js";
import { groupBy } from "../base/lists.js";
import { propertiesOf, readComponent } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Property } from "../syntax/property.js";
import { DAY } from "../time/civil.js";
import { formatDateOrInstant } from "../time/format.js";
import { readRule } from "../time/rules/rule.js";
import { keyOfTime, parseDuration, parseTimeText } from "../time/values.js";
import { UTC } from "../time/zone.js";
import { alarmsOf, triggerText } from "./alarm.js";
import { budgeted } from "./allowance.js";
import { type Calendar, fileOf, parseCalendar } from "./calendar.js";
import type { EventContent } from "./content.js";
import { type EventRecord, type RecurrenceId, saysBusy } from "./event-record.js";
import type { Item } from "./item.js";
import { uidsOf } from "./item.js";
import { entriesByUid } from "./part.js";
import type { Series } from "./series.js";
import { plainComponent, plainLines, plainParameters, plainRule, sortedLines } from "./spelling.js";

/**
 * Everything that an item says, in one spelling whoever stored it. A key is a field, or `field@ORIGINAL_START` where
 * one
 * occurrence departs from its series. Times are dates or in UTC, and a field without a value is left out.
 *
 * Fields in lower case, such as `title`, are the essentials, which every provider keeps. Plan state stores their keys
 * and values, so those must not change. Fields in upper case, such as `ATTENDEE`, hold the item's other lines by name.
 */
export type Meaning = Record<string, string>;

/** Bounds the keys that a date in EXDATE adds for a series that repeats by the second. */
const MOST_EXCLUDED_PER_DAY = 1440;

function essentialsOfEvent(record: EventRecord): Meaning {
  const { timing, details } = record;
  const { startMs, endMs } = timing.intervalFrom(UTC);
  const alarms = alarmsOf(record.decode()).filter(({ isAppDefault }) => !isAppDefault);
  const list = (items: string[]): string => [...new Set(items)].sort().join(", ");
  const text = (value = ""): string => value.replace(/\r\n?/g, "\n").trim();
  return {
    title: text(record.title),
    start: formatDateOrInstant(startMs, timing.isDate),
    end: formatDateOrInstant(timing.isDate ? endMs - DAY : endMs, timing.isDate),
    busy: String(saysBusy(record)),
    location: text(details.location),
    description: text(details.description),
    attendees: list(details.attendees.map(({ email }) => email.toLowerCase())),
    reminders: list(alarms.map(triggerText)),
  };
}

/** Whether the essentials hold all that a line says. They miss a value that cannot be read, and a period's length. */
function isInEssentials(line: Property, isFirst: boolean, record: EventRecord): boolean {
  const { name, value } = line;
  if (name === "EXDATE" || name === "RDATE") return value.split(/\\?,/).every(parseTimeText);
  if (name === "RRULE" || name === "EXRULE") return typeof readRule(value) !== "string";
  if (!isFirst) return false;
  if (name === "DTSTART" || name === "DTEND" || name === "RECURRENCE-ID") return parseTimeText(value) !== undefined;
  if (name === "DURATION") return parseDuration(value) !== undefined;
  if (name === "TRANSP") return record.value(Name["X-MICROSOFT-CDO-BUSYSTATUS"]) === "";
  return (name === "SUMMARY" || name === "DESCRIPTION" || name === "LOCATION") && plainParameters(line) === "";
}

function otherLinesOf(record: EventRecord): Meaning {
  const event = record.decode();
  const seen = new Set<string>();
  const properties = event.properties.filter(
    (line) => !isInEssentials(line, seen.size < seen.add(line.name).size, record),
  );
  return plainLines({ ...event, properties });
}

function lengthOf({ timing }: EventRecord): string {
  const { startMs, endMs } = timing.intervalFrom(UTC);
  return `${timing.isDate} ${endMs - startMs}`;
}

/** An EXDATE and a cancelled override mean the same, and an override that changes nothing means nothing. */
function exceptionsOf(series: Series, essentials: Meaning, lines: Meaning): Meaning {
  const { master } = series;
  const starts = series.startsFrom(UTC);
  const { keys, segments } = series.overridesFrom(UTC);
  const lineCount = Object.keys(lines).length;
  const meaning: Meaning = {};
  const nameOf = (key: number): string => formatDateOrInstant(key, master.timing.isDate);
  const exclude = (key: number): void => {
    spend(40);
    if (starts.has(key)) meaning[`except@${nameOf(key)}`] = nameOf(key);
  };
  const overridden = new Set(keys.values());
  for (const key of starts.keysOfExdates(MOST_EXCLUDED_PER_DAY)) if (!overridden.has(key)) exclude(key);
  for (const [record, key] of keys) {
    const at = nameOf(key);
    if (record.recurrenceId?.following) meaning[`range@${at}`] = "this and following";
    if (record.cancelled) {
      exclude(key);
      continue;
    }
    const own = essentialsOfEvent(record);
    const usual: Meaning = { ...essentials, start: starts.has(key) ? at : "", end: "" };
    if (lengthOf(record) === lengthOf(master)) delete own.end;
    for (const [field, value] of Object.entries(own)) if (value !== usual[field]) meaning[`${field}@${at}`] = value;

    const ownLines = otherLinesOf(record);
    const names = Object.keys(ownLines);
    for (const name of names) if (ownLines[name] !== lines[name]) meaning[`${name}@${at}`] = ownLines[name] as string;
    // Listing the lines that an override has, rather than those it lacks, keeps the meaning as small as the item.
    // Beside a THISANDFUTURE override, even an override that repeats the master makes a difference.
    if (names.filter((name) => name in lines).length < lineCount || segments.length > 1)
      meaning[`VEVENT@${at}`] = sortedLines(names);
  }
  // A THISANDFUTURE override still holds for the later instances when its own is excluded.
  for (const { record, afterKey } of segments.slice(1))
    if (!keys.has(record)) meaning[`VEVENT@${nameOf(afterKey)}`] = plainComponent(record.decode());
  return meaning;
}

/** The overrides of a series whose master is in somebody else's calendar. */
function orphansOf(records: readonly EventRecord[]): Meaning {
  const entries = records.map((record) => {
    const id = record.recurrenceId as RecurrenceId;
    const fields = Object.entries({ ...essentialsOfEvent(record), ...otherLinesOf(record), range: id.following });
    const at = formatDateOrInstant(keyOfTime(id, UTC), id.isDate);
    return [`VEVENT@${at}`, sortedLines(fields.map((field) => field.join("=")))];
  });
  return Object.fromEntries(entries);
}

function meaningOfRecords(records: readonly EventRecord[], masters: readonly EventRecord[]): Meaning {
  const main = masters[0] ?? records[0];
  if (!main) return {};
  const { series, timing } = main;
  const [essentials, lines] = [essentialsOfEvent(main), otherLinesOf(main)];
  const zoneMatters = !timing.isDate && (series?.repeats || !timing.zone);
  const whole: Meaning = {
    ...essentials,
    timezone: zoneMatters ? (timing.zone?.id ?? "floating") : "",
    rrule: series?.schedule.ruleTexts.map(plainRule).join(" ") ?? "",
    exrule: propertiesOf(main.decode(), "EXRULE")
      .map(({ value }) => plainRule(value))
      .join(" "),
    extra_dates: (series?.startsFrom(UTC).extraKeys ?? [])
      .map((key) => formatDateOrInstant(key, timing.isDate))
      .join(", "),
    status: main.cancelled ? "cancelled" : masters.length === 0 ? "only single occurrences are left" : "",
    copies: masters.length > 1 ? String(masters.length) : "",
  };
  const given = Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== ""));
  if (masters.length === 0) return { ...given, ...orphansOf(records) };
  return { ...given, ...lines, ...(series && exceptionsOf(series, essentials, lines)) };
}

/** What the item with this uid or ref says. Undefined only when no component has the uid. */
export function meaningOf(calendar: Calendar, uid: string): Meaning | undefined {
  return budgeted([calendar], undefined, () => meaningOfUid(calendar, uid));
}

function meaningOfUid(calendar: Calendar, uid: string): Meaning | undefined {
  const file = fileOf(calendar);
  const [records, unplaced] = [file.byUid.find(uid), file.unplaced(uid)];
  const entries = entriesByUid(file).get(uid) ?? [];
  if (records.length + unplaced.length + entries.length === 0) return undefined;
  const masters = records.filter(({ recurrenceId }) => !recurrenceId);
  const meaning = meaningOfRecords(records, masters);
  // Events that have no place in time, or that share the uid without forming one series, count line by line.
  const loose = unplaced.concat(masters.length > 1 ? records.map((record) => record.decode()) : []);
  const components = loose.concat(entries.map((entry) => readComponent(file.bytes, entry)));
  for (const [name, alike] of groupBy(components, (it) => it.name))
    meaning[name] = sortedLines(alike.map(plainComponent));
  return meaning;
}

/** The part of a meaning that every provider keeps. Undefined when none of the item's events has a place in time. */
export function essentialsOf(meaning: Meaning | undefined): Meaning | undefined {
  if (meaning?.start === undefined) return undefined;
  return Object.fromEntries(Object.entries(meaning).filter(([key]) => /^[a-z]/.test(key)));
}

/** The keys whose values differ. */
export function differingKeys(a: Meaning, b: Meaning): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
}

function meaningOfContent({ attendees, alarms, ...fields }: EventContent): Meaning {
  const guests = attendees.map(({ email, name, optional, response = "needs-action", comment }) =>
    JSON.stringify([email.toLowerCase(), name, optional, response, comment]),
  );
  // Providers tell a mail from a notice, but not a notice from a sound.
  const reminders = alarms.map((alarm) => `${alarm.action === "email"} ${triggerText(alarm)}`);
  const all = { ...fields, attendees: guests.sort(), alarms: reminders.sort() };
  return Object.fromEntries(Object.entries(all).map(([field, value]) => [field, JSON.stringify(value)]));
}

/** The fields to send to a provider that holds `before`, so that it holds `after`. Text and zones count as written. */
export function changedFields(before: EventContent | undefined, after: EventContent): (keyof EventContent)[] {
  return differingKeys(before ? meaningOfContent(before) : {}, meaningOfContent(after)) as (keyof EventContent)[];
}

/** The one test of whether two items mean the same. An absent item is the same only as another absent one. */
export function isSameMeaning(a: Meaning | undefined, b: Meaning | undefined): boolean {
  return a && b ? differingKeys(a, b).length === 0 : a === b;
}

export function meaningOfItem(item: Item | undefined): Meaning | undefined {
  const calendar = item && parseCalendar(item.bytes);
  // An event without a UID may get another derived one when it is by itself.
  return calendar && meaningOf(calendar, uidsOf(calendar)[0] ?? "");
}

export function isSameItem(a: Item | undefined, b: Item | undefined): boolean {
  if (a && b && a.bytes.length === b.bytes.length && a.bytes.every((byte, at) => byte === b.bytes[at])) return true;
  return isSameMeaning(meaningOfItem(a), meaningOfItem(b));
}

const SHARED_KEY =
  /^(?:title|start|end|location|description|timezone|rrule|exrule|extra_dates|status|STATUS|except|range|VEVENT$)(?:@|$)/;

/** The part of a meaning that a meeting's organizer decides for everybody. Servers tell guests of nothing else. */
export function sharedMeaningOf(item: Item | undefined): Meaning | undefined {
  const meaning = meaningOfItem(item);
  return meaning && Object.fromEntries(Object.entries(meaning).filter(([key]) => SHARED_KEY.test(key)));
}

/** Whether two items have the same guests, and say the same to them. */
export function isSameForGuests(a: Item | undefined, b: Item | undefined): boolean {
  return (
    isSameMeaning(sharedMeaningOf(a), sharedMeaningOf(b)) && meaningOfItem(a)?.attendees === meaningOfItem(b)?.attendees
  );
}
