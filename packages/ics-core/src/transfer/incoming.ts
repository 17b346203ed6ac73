import { groupBy } from "../base/lists.js";
import { oneLine } from "../base/text.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { groupEvents, stableNames } from "../model/identity.js";
import { uidsOf } from "../model/item.js";
import { type Part, partAt, partsOf, stableNameOf } from "../model/part.js";
import { locatedIn } from "../model/problems.js";
import { plainComponent } from "../model/spelling.js";
import { propertyOf, readComponent } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import { unescapeText, valueAt } from "../syntax/property.js";
import { UTC } from "../time/zone.js";
import { recordOf } from "./carrier.js";

/** One event, series or entry of a text that is being imported. */
export interface Incoming {
  file: CalendarFile;
  uid: string;
  /** Set when other things in the text have its uid. It tells this one from them, in any download. */
  name?: string | undefined;
  parts: Part[];
}

/** Something that an import leaves out. */
export interface Skipped {
  uid?: string | undefined;
  title?: string | undefined;
  reason: string;
}

export function titleOf(file: CalendarFile, part: Part): string {
  const written =
    part.row === undefined
      ? (propertyOf(readComponent(file.bytes, part), "SUMMARY")?.value ?? "")
      : valueAt(file.bytes, file.outline.events.cell(part.row, Name.SUMMARY));
  return unescapeText(written);
}

/** The master first, and then the latest override of each instance. */
function currentOf(records: readonly EventRecord[]): readonly EventRecord[] {
  const series = records[0]?.series;
  return series ? [series.master, ...series.overridesFrom(UTC).byKey.values()] : records;
}

function eventsWith(file: CalendarFile, uid: string, parts: readonly Part[]): Incoming[] {
  const groups = groupEvents(file.byUid.find(uid)).map(currentOf);
  const isAlone = groups.length === 1 && parts.every(({ row }) => row !== undefined);
  const names = isAlone ? [] : stableNames(groups.map(([first]) => first as EventRecord));
  const events = groups.map(
    (records, index): Incoming => ({
      file,
      uid,
      name: names[index],
      parts: records.map(({ row }) => partAt(file, row)),
    }),
  );
  // An event that cannot be placed goes along, so that whoever mends it finds it.
  const unplaced = parts.filter((part) => part.row !== undefined && !recordOf(file, part));
  if (unplaced.length === 0) return events;
  const [first = { file, uid, name: "event", parts: [] }, ...others] = events;
  return [{ ...first, parts: first.parts.concat(unplaced) }, ...others];
}

function entriesWith(file: CalendarFile, uid: string, parts: readonly Part[]): Incoming[] {
  const entries = parts.flatMap((part) =>
    part.row === undefined ? { part, entry: readComponent(file.bytes, part) } : [],
  );
  return [...groupBy(entries, ({ part }) => part.name).values()].flatMap((alike) => {
    const distinct = [...new Map(alike.map((it) => [plainComponent(it.entry), it])).values()];
    const overrides = distinct.filter(({ entry }) => propertyOf(entry, "RECURRENCE-ID"));
    const masters = distinct.filter(({ entry }) => !propertyOf(entry, "RECURRENCE-ID"));
    const groups =
      masters.length > 0 ? masters.map((it, index) => [it, ...(index === 0 ? overrides : [])]) : [overrides];
    const counts = new Map<string, number>();
    return groups.map((group) => {
      const name = stableNameOf((group[0] as (typeof group)[number]).entry);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const suffix = counts.get(name) === 1 ? "" : `-${counts.get(name)}`;
      return { file, uid, name: name + suffix, parts: group.map(({ part }) => part) };
    });
  });
}

/** The things that have this uid. There is nearly always one, and a plain event is not decoded to find that out. */
export function incomingWith(file: CalendarFile, uid: string): Incoming[] {
  const parts = partsOf(file, uid);
  if (parts.length === 1) return [{ file, uid, parts }];
  const all = [...eventsWith(file, uid, parts), ...entriesWith(file, uid, parts)];
  return all.length === 1 ? all.map((it) => ({ ...it, name: undefined })) : all;
}

/** What a text has to import, by uid, and what it has besides: outdated versions, and lines that make up no event. */
export function readIncoming(calendar: Calendar): { groups: Incoming[][]; skipped: Skipped[] } {
  const file = fileOf(calendar);
  const skipped: Skipped[] = [];
  const lost = new Set<number>();
  for (const { problem, finding, record } of locatedIn(file)) {
    const row = file.outline.events.rowAt(finding.offset);
    const isNameless = row !== undefined && !record && !problem.uid && finding.unread === "start";
    const isLost = row === undefined && finding.unread === "structure";
    if (isLost && finding.span) lost.add(finding.span.start);
    if (!isNameless && !isLost && problem.code !== "superseded") continue;
    const title = row === undefined ? undefined : titleOf(file, partAt(file, row));
    skipped.push({ uid: problem.uid, title, reason: `Line ${problem.line}: ${oneLine(problem.reason)}` });
  }
  const groups = uidsOf(calendar).map((uid) => incomingWith(file, uid));
  const isWhole = ({ parts: [first] }: Incoming): boolean => first?.row !== undefined || !lost.has(first?.start ?? 0);
  return { groups: lost.size > 0 ? groups.map((group) => group.filter(isWhole)) : groups, skipped };
}
