import { escapeRegExp, quote, shortHash } from "../base/text.js";
import { propertyOf, readComponent } from "../syntax/component.js";
import { contentLine } from "../syntax/content-line.js";
import { decodeText } from "../syntax/encoding.js";
import type { Outline, Section } from "../syntax/indexing/outline.js";
import { scan } from "../syntax/indexing/scan.js";
import { DAY, dayOfDate } from "../time/civil.js";
import { zoneOfTzid } from "../time/named-zones.js";
import { parseTimeText } from "../time/values.js";
import { definedZone } from "../time/vtimezone/defined-zone.js";
import { normalizeTzid } from "../time/vtimezone/tzid.js";
import { defineZone } from "../time/vtimezone/write-zone.js";
import { UTC, type Zone } from "../time/zone.js";
import { applySplices, type FileFormat, type Splice } from "./file-format.js";

/**
 * Marks a VTIMEZONE that an edit added. Its value names the lines that used the TZID before, without a definition: when
 * only those or none are left, the VTIMEZONE goes. `X-FROM` is the first year that it covers.
 */
const MARK = "X-ICS-ADDED";
/** An added zone reaches back at least this far, so that it seldom has to be written again. */
const LATEST_FIRST_YEAR = 2020;

/** A TZID that an edit brings into one VCALENDAR. */
export interface NeededZone {
  sectionIndex: number;
  tzid: string;
  /** The stretch in which an edited event needs it. */
  fromWall?: number;
  repeats?: boolean;
  /** The VTIMEZONE that an item brings from another text. */
  definition?: string;
}

/** The lines of a VCALENDAR that have a TZID parameter, whatever component they are in. */
function zonedLines(bytes: Uint8Array, { sections }: Outline, index: number): string[] {
  const text = decodeText(bytes.subarray(sections[index]?.start, sections[index + 1]?.start));
  return text.replace(/[\r\n]+[ \t]/g, "").match(/^.*;TZID=.*/gim) ?? [];
}

function usesOf(lines: readonly string[], tzid: string): string[] {
  const name = escapeRegExp(tzid);
  const pattern = new RegExp(`;TZID="?${name}"?[;:]`, "i");
  return lines.filter((line) => pattern.test(line));
}

const nameOfUses = (uses: readonly string[]): string =>
  uses.length > 0 ? shortHash(uses.toSorted().join("\n")) : "NEW";

function firstYearOf(uses: readonly string[]): number {
  const times = uses.flatMap((line) => line.match(/\d{8}T\d{6}/g) ?? []).filter((text) => parseTimeText(text));
  return times.reduce((first, text) => Math.min(first, Number(text.slice(0, 4))), LATEST_FIRST_YEAR);
}

function markedZone(zone: Zone, tzid: string, firstYear: number, earlierUses: string): string {
  const head = contentLine("TZID", {}, tzid) + contentLine(MARK, { "X-FROM": `${firstYear}` }, earlierUses);
  return defineZone(zone, head, dayOfDate(firstYear, 1, 1) * DAY);
}

/**
 * Whether a definition gives the offsets of the zone that it is named for: at the start, and in a series' next years.
 */
function agrees(defined: Zone | undefined, zone: Zone, { fromWall, repeats }: NeededZone): boolean {
  if (fromWall === undefined) return true;
  const walls = Array.from({ length: repeats ? 260 : 1 }, (_, week) => fromWall + week * 7 * DAY);
  return walls.every((wall) => defined?.toInstant(wall) === zone.toInstant(wall));
}

/** Adds the VTIMEZONEs that an edit needs, and widens or removes those that earlier edits added. */
export class ZoneUpkeep {
  readonly warnings: string[] = [];
  /** The text of each VTIMEZONE that was written. */
  readonly written: string[] = [];
  /** Of the bytes before their zones are updated. */
  readonly outline: Outline;
  private readonly splices: Splice[] = [];

  constructor(
    private readonly before: { bytes: Uint8Array; outline: Outline },
    private readonly bytes: Uint8Array,
    private readonly format: FileFormat,
  ) {
    this.outline = scan(bytes);
  }

  result(): Uint8Array {
    return this.splices.length > 0 ? applySplices(this.bytes, this.splices) : this.bytes;
  }

  updateSection(sectionIndex: number, needed: readonly NeededZone[]): void {
    const section = this.outline.sections[sectionIndex];
    if (!section) return;
    let lines: string[] | undefined;
    const uses = (tzid: string): string[] => {
      lines ??= zonedLines(this.bytes, this.outline, sectionIndex);
      return usesOf(lines, tzid);
    };
    const missing = new Map(needed.map((need) => [need.tzid.toLowerCase(), need]));
    for (const span of section.timeZones) {
      const block = readComponent(this.bytes, span);
      const tzid = normalizeTzid(propertyOf(block, "TZID")?.value ?? "");
      const [mark, need, zone] = [propertyOf(block, MARK), missing.get(tzid.toLowerCase()), zoneOfTzid(tzid)];
      missing.delete(tzid.toLowerCase());
      if (!mark) {
        if (need && zone && !agrees(definedZone(tzid, block), zone, need)) this.warnOfDefinition(tzid);
        continue;
      }
      const [current, from] = [uses(tzid), mark.parameters.get("X-FROM")];
      if (current.length === 0 || nameOfUses(current) === mark.value)
        this.splices.push({ ...span, bytes: new Uint8Array() });
      else if (zone && from && Number(from) !== firstYearOf(current))
        this.splices.push({ ...span, bytes: this.write(markedZone(zone, tzid, firstYearOf(current), mark.value)) });
    }
    for (const need of missing.values()) this.define(section, need, () => uses(need.tzid));
  }

  private define(section: Section, { sectionIndex, tzid, definition }: NeededZone, uses: () => string[]): void {
    const zone = zoneOfTzid(tzid);
    const earlier = nameOfUses(usesOf(zonedLines(this.before.bytes, this.before.outline, sectionIndex), tzid));
    const isFirstUse = definition !== undefined && earlier === nameOfUses([]);
    if (section.closingLine === undefined || (!isFirstUse && earlier === nameOfUses(uses()))) return;
    const isDefinable = zone && zone !== UTC;
    const bytes = definition
      ? this.format.encode(definition)
      : isDefinable && this.write(markedZone(zone, tzid, firstYearOf(uses()), earlier));
    if (!bytes) return;
    const { events } = this.outline;
    const firstEvent = section.firstRow < events.size ? events.span(section.firstRow).start : section.closingLine;
    const at = Math.min(firstEvent, section.entries[0]?.start ?? firstEvent, section.closingLine);
    this.splices.push({ start: at, end: at, bytes });
  }

  private write(text: string): Uint8Array {
    this.written.push(text);
    return this.format.encode(text);
  }

  private warnOfDefinition(tzid: string): void {
    this.warnings.push(
      `The file's own VTIMEZONE for ${quote(tzid)} is wrong for this event, and was left as it is. ` +
        "Programs that go by it rather than by the zone's name may show another time.",
    );
  }
}
