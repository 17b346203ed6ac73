import { type Component, propertiesOf, propertyOf } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import { keywordOf } from "../syntax/property.js";
import { DAY, HOUR, MINUTE } from "../time/civil.js";
import { formatDateOrInstant } from "../time/format.js";
import { rulePartsOf, WEEKDAY_CODES } from "../time/rules/rule.js";
import { parseDuration } from "../time/values.js";
import { UTC } from "../time/zone.js";
import { type Calendar, fileOf } from "./calendar.js";
import type { EventRecord } from "./event-record.js";
import type { Series } from "./series.js";

/**
 * What an event says, in one spelling whoever stored it. A key is a field, or `FIELD@START` where one occurrence departs
 * from its series. Times are dates or in UTC. A field without a value is left out.
 */
export type Meaning = Record<string, string>;

const DEFAULT_RULE_PARTS = ["INTERVAL=1", "WKST=MO"];

function plainRule(text: string): string {
  const rank = (item: string): number => WEEKDAY_CODES.indexOf(item.slice(-2));
  const inOrder = (a: string, b: string): number =>
    rank(a) - rank(b) || Number.parseInt(a, 10) - Number.parseInt(b, 10) || a.length - b.length;
  const [frequency, ...others] = [...rulePartsOf(text)].map(
    ([name, list]) => `${name}=${list.replaceAll("+", "").split(",").sort(inOrder).join()}`,
  );
  return [frequency, ...others.filter((part) => !DEFAULT_RULE_PARTS.includes(part)).sort()].join(";");
}

/** Apple's apps add alarms of their own to whatever they open. */
function isAppDefault(alarm: Component): boolean {
  return (
    keywordOf(propertyOf(alarm, "ACTION")?.value) === "NONE" || Boolean(propertyOf(alarm, "X-APPLE-DEFAULT-ALARM"))
  );
}

function leadText(alarm: Component): string {
  const trigger = propertyOf(alarm, "TRIGGER");
  const offset = parseDuration(trigger?.value ?? "");
  if (!offset) return trigger?.value ?? "";
  const ms = 0 - (offset.days * DAY + offset.ms);
  const length =
    ms !== 0 && ms % DAY === 0 ? `${ms / DAY}d` : ms !== 0 && ms % HOUR === 0 ? `${ms / HOUR}h` : undefined;
  const fromEnd = keywordOf(trigger?.parameters.get("RELATED")) === "END";
  return (length ?? `${ms / MINUTE}m`) + (fromEnd ? " before the end" : "");
}

/** What the event itself says. The calendar's settings and my answer to it are no part of a declaration. */
function saysBusy(record: EventRecord): boolean {
  const word = record.keyword(Name["X-MICROSOFT-CDO-BUSYSTATUS"]) || record.keyword(Name.TRANSP);
  return word ? !["FREE", "WORKINGELSEWHERE", "TRANSPARENT"].includes(word) : !record.timing.isDate;
}

function lengthOf({ timing }: EventRecord): string {
  const { startMs, endMs } = timing.intervalFrom(UTC);
  return `${timing.isDate} ${endMs - startMs}`;
}

function fieldsOf(record: EventRecord): Meaning {
  const { timing, details } = record;
  const { startMs, endMs } = timing.intervalFrom(UTC);
  const alarms = record.decode().children.filter((child) => child.name === "VALARM" && !isAppDefault(child));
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
    reminders: list(alarms.map(leadText)),
  };
}

/** An EXDATE and a cancelled override mean the same, and an override that changes nothing means nothing. */
function exceptionsOf(series: Series, plain: Meaning): Meaning {
  const { master, schedule } = series;
  const { isDate } = master.timing;
  const starts = series.startsFrom(UTC);
  const meaning: Meaning = {};
  const exclude = (key: number): boolean => {
    if (starts.has(key)) meaning[`except@${formatDateOrInstant(key, isDate)}`] = formatDateOrInstant(key, isDate);
    return true;
  };
  for (const time of schedule.excludedDates) {
    if (time.isDate) starts.forEach(time.wall, time.wall + DAY - 1, (_, key) => exclude(key));
    else exclude(starts.keyOf(time));
  }
  for (const [record, key] of series.overridesFrom(UTC).keys) {
    const at = formatDateOrInstant(key, isDate);
    if (record.recurrenceId?.following) meaning[`range@${at}`] = "this and following";
    if (record.cancelled) {
      exclude(key);
      continue;
    }
    const own = fieldsOf(record);
    const usual: Meaning = { ...plain, start: starts.has(key) ? at : "", end: "" };
    if (lengthOf(record) === lengthOf(master)) delete own.end;
    for (const [field, value] of Object.entries(own)) if (value !== usual[field]) meaning[`${field}@${at}`] = value;
  }
  return meaning;
}

/** Nothing when the calendar has no such event. */
export function meaningOf(calendar: Calendar, uid: string): Meaning | undefined {
  const records = fileOf(calendar).byUid.find(uid);
  const masters = records.filter(({ recurrenceId }) => !recurrenceId);
  const main = masters[0] ?? records[0];
  if (!main) return undefined;
  const { series, timing } = main;
  const plain = fieldsOf(main);
  const zoneMatters = !timing.isDate && (series?.repeats || !timing.zone);
  const whole: Meaning = {
    ...plain,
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
  const given = Object.entries(whole).filter(([, value]) => value !== "");
  return { ...Object.fromEntries(given), ...(series && exceptionsOf(series, plain)) };
}

export function isSameMeaning(a: Meaning | undefined, b: Meaning | undefined): boolean {
  if (!a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}
