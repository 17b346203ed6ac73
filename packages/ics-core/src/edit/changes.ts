import { spend } from "../base/budget.js";
import { type Calendar, fileOf, parseCalendar } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import type { Change, Item } from "../model/item.js";
import { itemOf } from "../model/item.js";
import { isSameForGuests, isSameItem } from "../model/meaning.js";
import { propertyOf, readComponent, type Span } from "../syntax/component.js";
import { encodePooled, readInput } from "../syntax/encoding.js";
import { scan } from "../syntax/indexing/scan.js";
import { isBreak, joinBytes, portableText } from "../syntax/lines.js";
import { normalizeTzid } from "../time/vtimezone/tzid.js";
import { stamp } from "./draft.js";
import { FileEdit, type ItemText, type SplicedCalendar } from "./file-edit.js";
import { FileFormat } from "./file-format.js";

/** The texts that items were made from, which spares reading thousands of them again. */
const knownTexts = new WeakMap<Item, ItemText>();

/** The item that has this text between the first and the last lines of a VCALENDAR. */
export function itemFrom(uid: string, [head = "", tail = ""]: readonly string[], text: ItemText): Item {
  const whole = head + [...text.zones.values()].join("") + text.text + tail;
  // Each of many small items may repeat one huge VTIMEZONE.
  spend(whole.length / 20);
  const item = { uid, bytes: encodePooled(whole) };
  knownTexts.set(item, text);
  return item;
}

/** The calendar with each changed item as it is `after`, in the place of the old one. Every other byte is kept. */
export function applyChanges(calendar: Calendar, changes: readonly Change[]): SplicedCalendar {
  const spliced = splice(calendar, changes);
  if (fileOf(calendar).outline.sections.length < 2) return spliced;
  // Each VCALENDAR of a file has its own zones. An item whose times would change in another gets one for itself.
  const apart = changes.filter(({ uid, after }) => after && !isSameItem(itemOf(spliced.calendar, uid), after));
  if (apart.length === 0) return spliced;
  const rest = splice(
    calendar,
    changes.map((change) => (apart.includes(change) ? { uid: change.uid } : change)),
  );
  const { input, bytes, options } = fileOf(rest.calendar);
  const format = new FileFormat(input, 0);
  const texts = apart.flatMap(({ after }) =>
    after ? portableText(after.bytes, { start: 0, end: after.bytes.length }) : [],
  );
  const whole = format.stored(
    joinBytes([bytes, format.encode((isBreak(bytes.at(-1)) ? "" : "\r\n") + texts.join(""))]),
  );
  return { ...rest, bytes: whole, calendar: parseCalendar(whole, options), changed: true };
}

function splice(calendar: Calendar, changes: readonly Change[]): SplicedCalendar {
  const edit = new FileEdit(calendar);
  // Thousands of items may bring the same few zones.
  const tzids = new Map<string, string>();
  function textOf(item: Item): ItemText {
    const known = knownTexts.get(item);
    if (known) return known;
    const { bytes } = readInput(item.bytes);
    const { events, sections } = scan(bytes);
    const zones = new Map<string, string>();
    for (const span of sections.flatMap(({ timeZones }) => timeZones)) {
      const definition = portableText(bytes, span);
      const tzid = tzids.get(definition) ?? normalizeTzid(propertyOf(readComponent(bytes, span), "TZID")?.value ?? "");
      tzids.set(definition, tzid);
      zones.set(tzid, definition);
    }
    const spans: Span[] = Array.from({ length: events.size }, (_, row) => events.span(row));
    const parts = spans.concat(sections.flatMap(({ entries }) => entries));
    return { text: parts.map((span) => portableText(bytes, span)).join(""), eventCount: events.size, zones };
  }
  for (const { uid, after } of changes) edit.replace(uid, after && textOf(after));
  return edit.finish();
}

/**
 * What to write so that an item of `calendar` is as it was `earlier`. Guests ignore a version whose SEQUENCE is no
 * higher than one that they have seen, so my own meeting gets a higher one. Any other item is returned as it is.
 */
export function earlierVersion(earlier: Item, calendar: Calendar, nowMs: number): Item {
  const current = fileOf(calendar);
  const edit = new FileEdit(parseCalendar(earlier.bytes));
  const { placed } = edit.file;
  const isOther = ({ email }: { email: string }): boolean => !current.me.has(email.toLowerCase());
  const hasMyGuests = ({ details: { organizer, attendees } }: EventRecord): boolean =>
    attendees.some(isOther) && !(organizer && current.me.size > 0 && isOther(organizer));
  if (!placed.some(hasMyGuests)) return earlier;
  const now = current.byUid.find(earlier.uid);
  const versions = (records: readonly EventRecord[]): string =>
    [...new Set(records.map((it) => it.sequence))].sort().join();
  // A change that was no new version, such as a reminder, is none when it is taken back.
  if (versions(now) === versions(placed) && isSameForGuests(earlier, itemOf(calendar, earlier.uid))) return earlier;
  const highest = [...placed, ...now].reduce((most, it) => Math.max(most, it.sequence), 0);
  // All rise by the same number, since their order decides which overrides count.
  const rise = highest + 1 - placed.reduce((least, { sequence }) => Math.min(least, sequence), highest);
  for (const { row, sequence } of placed) stamp(edit.draft(row), sequence + rise, nowMs);
  return { ...earlier, bytes: edit.finish().bytes };
}
