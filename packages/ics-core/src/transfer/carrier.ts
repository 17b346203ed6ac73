import { spend } from "../base/budget.js";
import { itemFrom } from "../edit/changes.js";
import { Draft, newLine } from "../edit/draft.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { frameOf, type Item } from "../model/item.js";
import { type Part, timeReaderOf } from "../model/part.js";
import type { Section } from "../syntax/indexing/outline.js";
import { portableText, skipByteOrderMark, unfoldText } from "../syntax/lines.js";
import { valueAt } from "../syntax/property.js";
import { normalizeTzid, tzidsIn } from "../time/vtimezone/tzid.js";
import { hasStandardTimes, type TimeContext, writeStandardTimes } from "./standard-times.js";
import { type NamedZone, ZoneNames } from "./zone-names.js";

/** What it costs to write the times of one component anew. */
const REWRITE_STEPS = 400;

/** A component as text with CRLF, and the zones that it uses. */
export interface Carried {
  text: string;
  isEvent: boolean;
  zones: NamedZone[];
}

/** The same component with some lines changed. */
export function revised(carried: Carried, change: (draft: Draft) => void): Carried {
  const draft = Draft.ofText(carried.text);
  change(draft);
  return draft.changed ? { ...carried, text: draft.toString() } : carried;
}

/** Feeds renew DTSTAMP with every download, so two components that differ only in it are the same. */
export function withoutStamps(text: string): string {
  return text.replace(/^DTSTAMP[;:].*\r\n/gim, "");
}

/** The settled record of a part, if it is an event with a place in time. */
export function recordOf({ eventRows, byUid }: CalendarFile, { row }: Part): EventRecord | undefined {
  if (row === undefined || !eventRows.has(row)) return undefined;
  return byUid.current([row])[0] ?? eventRows.record(row);
}

/** The text of a part, with the END line that its file may lack. */
function closedText({ bytes }: CalendarFile, part: Part): string {
  const text = portableText(bytes, { start: skipByteOrderMark(bytes, part.start), end: part.end });
  const end = `END:${part.name}\r\n`;
  if (text.endsWith(end)) return text;
  const open = text.replace(/(?<=\n)END:(?!VALARM).*\r\n$/i, "");
  const count = (line: RegExp): number => open.match(line)?.length ?? 0;
  const isInAlarm = count(/^BEGIN:VALARM/gim) > count(/^END:VALARM/gim);
  return `${open}${isInAlarm ? "END:VALARM\r\n" : ""}${end}`;
}

/**
 * Takes components out of their files and into one calendar. What a file says for all of them (its zones, its
 * X-WR-TIMEZONE and a METHOD that cancels) is written into each, so that it means in the target what it meant before.
 */
export class Carrier {
  /** Set once a floating time was carried into a calendar that reads such times in a zone of its own. */
  hasFixedFloatingTimes = false;
  readonly #target: CalendarFile;
  readonly #section: Section;
  readonly #zones: ZoneNames;
  readonly #frame: readonly string[];

  constructor(target: Calendar, { prefersIanaZones = false } = {}) {
    this.#target = fileOf(target);
    const { sections } = this.#target.outline;
    this.#section = sections.findLast(({ closingLine }) => closingLine !== undefined) ?? (sections[0] as Section);
    this.#zones = new ZoneNames(this.#target, this.#section, prefersIanaZones);
    this.#frame = frameOf(this.#target, this.#section).map((bytes) =>
      portableText(bytes, { start: 0, end: bytes.length }),
    );
  }

  /** Whether everything in the target counts as cancelled. */
  get cancelsAll(): boolean {
    return this.#section.method === "CANCEL";
  }

  carry(from: CalendarFile, part: Part): Carried {
    const { section } = part;
    const text = closedText(from, part);
    const zones = new Map<string, NamedZone>();
    const use = (named: NamedZone | undefined): string | undefined => {
      if (named) zones.set(named.tzid, named);
      return named?.tzid;
    };
    const context: TimeContext = {
      reader: timeReaderOf(from, section),
      record: () => recordOf(from, part),
      tzidFor: (written) => use(this.#zones.ofTzid(from, section, normalizeTzid(written))),
      tzidOfZone: (zone) => use(this.#zones.ofZone(zone)) as string,
      floatingTzid: () => use(this.#floatingZone(from, section)),
    };
    const isCancelled = section.method === "CANCEL";
    const isAtHome = section === this.#section;
    const carried: Carried = { text, isEvent: part.row !== undefined, zones: [] };
    let lines = unfoldText(text);
    if (!isAtHome && (isCancelled || !hasStandardTimes(lines, context))) {
      spend(REWRITE_STEPS);
      carried.text = revised(carried, (draft) => {
        writeStandardTimes(draft, context);
        if (isCancelled) writeCancelled(draft);
      }).text;
      lines = unfoldText(carried.text);
    }
    // A line that we do not know may name a zone too.
    for (const tzid of tzidsIn(lines)) {
      const named = zones.get(tzid) ?? this.#zones.ofTzid(from, section, tzid);
      if (named?.tzid === tzid) carried.zones.push(named);
    }
    return carried;
  }

  itemOf(uid: string, parts: readonly Carried[]): Item {
    const zones = new Map<string, string>();
    let [text, eventCount] = ["", 0];
    for (const part of parts) {
      for (const { tzid, definition } of part.zones) zones.set(tzid, definition);
      text += part.text;
      if (part.isEvent) eventCount++;
    }
    return Object.assign(itemFrom(uid, this.#frame, { text, eventCount, zones }), { isImported: true as const });
  }

  #floatingZone(from: CalendarFile, section: Section): NamedZone | undefined {
    const [own, targets] = [from.zones.floatingZone(section), this.#target.zones.floatingZone(this.#section)];
    this.hasFixedFloatingTimes ||= !own && targets !== undefined;
    if (!own || own === targets) return undefined;
    return this.#zones.ofTzid(from, section, normalizeTzid(valueAt(from.bytes, section.zoneLine)));
  }
}

export function writeCancelled(draft: Draft): void {
  draft.set(newLine("STATUS", {}, "CANCELLED"));
  // A notice may name only the instance, but servers want a start.
  const id = draft.first("RECURRENCE-ID");
  if (!id || draft.first("DTSTART")) return;
  const { RANGE: _range, ...parameters } = Object.fromEntries(id.parameters);
  draft.add(newLine("DTSTART", parameters, id.value));
}
