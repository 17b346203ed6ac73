import { type Calendar, fileOf, parseCalendar } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { entriesByUid, type Part, partAt } from "../model/part.js";
import { CALENDAR_HEAD, textLine } from "../syntax/content-line.js";
import { Name } from "../syntax/indexing/cursor.js";
import { portableText } from "../syntax/lines.js";
import { valueAt } from "../syntax/property.js";
import { ianaZone } from "../time/named-zones.js";
import { Carrier, recordOf, withoutStamps } from "./carrier.js";
import { fullDefinition } from "./zone-names.js";

const END = "END:VCALENDAR\r\n";

/** Every component, by uid and then by instance, since providers give them in no set order. */
function partsInOrder(file: CalendarFile): Part[] {
  const { bytes, outline } = file;
  const events = Array.from({ length: outline.events.size }, (_, row): [string, Part] => {
    const part = partAt(file, row);
    const uid = file.writtenUid(row) || recordOf(file, part)?.uid;
    return [`${uid}\n${valueAt(bytes, outline.events.cell(row, Name["RECURRENCE-ID"]))}`, part];
  });
  const entries = [...entriesByUid(file)].flatMap(([uid, parts]) =>
    parts.map((part): [string, Part] => [`${uid}\n`, part]),
  );
  return [...events, ...entries].sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0)).map(([, part]) => part);
}

/**
 * A calendar as one VCALENDAR, in bytes that stay the same for as long as the calendar does. A component that differs
 * from one in the `previous` backup only by its DTSTAMP is written as it was there.
 */
export function writeBackup(calendar: Calendar, name: string | undefined, previous: Calendar | undefined): Uint8Array {
  const file = fileOf(calendar);
  const zones = new Set(file.outline.sections.map((section) => file.zones.floatingZone(section)));
  const [zone] = zones.size === 1 ? zones : [];
  // The provider's own head is not copied, because it may hold the link of the feed.
  const head = CALENDAR_HEAD + textLine("X-WR-CALNAME", name) + textLine("X-WR-TIMEZONE", ianaZone(zone?.id ?? "")?.id);
  const carrier = new Carrier(parseCalendar(head + END));
  const parts = partsInOrder(file).map((part) => carrier.carry(file, part));

  const definitions = new Map<string, string>();
  const mixed = new Set<string>();
  for (const { tzid, definition } of parts.flatMap((part) => part.zones)) {
    if ((definitions.get(tzid) ?? definition) !== definition) mixed.add(tzid);
    else definitions.set(tzid, definition);
  }
  // Each object on a server has its own definitions, which may cover only its own years.
  for (const tzid of mixed) {
    const known = tzid.length > 3 ? ianaZone(tzid) : undefined;
    if (known) definitions.set(tzid, fullDefinition(known, tzid));
  }

  const old = previous && fileOf(previous);
  const oldTexts = old ? partsInOrder(old).map((part) => portableText(old.bytes, part)) : [];
  const kept = new Map(oldTexts.map((text) => [withoutStamps(text), text]));
  const texts = parts.map(({ text }) => kept.get(withoutStamps(text)) ?? text);
  return new TextEncoder().encode(head + [...definitions.values()].sort().join("") + texts.join("") + END);
}
