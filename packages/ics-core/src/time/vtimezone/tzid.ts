import { type Component, propertyOf, readComponent } from "../../syntax/component.js";
import type { Section } from "../../syntax/indexing/outline.js";
import { readProperty, unescapeText, valueAt } from "../../syntax/property.js";
import { DAY, dayOfDate } from "../civil.js";
import { ianaZone } from "../named-zones.js";
import { windowsZoneName, zoneNameOfPlace } from "../windows-zones.js";
import { FixedZone, parseOffset, UTC, type Zone } from "../zone.js";
import { definedZone } from "./defined-zone.js";
import { placeNamedBy } from "./place.js";
import { clockChanges } from "./write-zone.js";

/** What a TZID stands for. Without a zone, its times float. */
export interface ResolvedTzid {
  zone: Zone | undefined;
  /** How it is read, when that is a guess. */
  guess?: string;
}

const DISPLAY_NAME = /^\((?:UTC|GMT)([^)]*)\)(.*)$/i;

function zoneByName(name: string | undefined): Zone | undefined {
  return name === undefined ? undefined : ianaZone(name);
}

/** The zone of `/mozilla.org/20070129_1/America/New_York`. */
function trailingZone(tzid: string): Zone | undefined {
  const parts = tzid.split("/");
  for (let count = Math.min(3, parts.length - 1); count > 0; count--) {
    const zone = ianaZone(parts.slice(-count).join("/"));
    if (zone) return zone;
  }
  return undefined;
}

/** A year in which every zone follows the rules that it has today. */
const SAMPLE_YEAR_MS = dayOfDate(2030, 1, 1) * DAY;

/** Whether two zones keep the same clocks today. The IANA zone is then the better one, since it also knows the past. */
function agree(defined: Zone, iana: Zone): boolean {
  const describe = (zone: Zone): string =>
    JSON.stringify([zone.offsetMsAt(SAMPLE_YEAR_MS), clockChanges(zone, SAMPLE_YEAR_MS, SAMPLE_YEAR_MS + 365 * DAY)]);
  return describe(defined) === describe(iana);
}

/** Reads a TZID as an IANA name, by its `definition`, as a Windows name or label, as a place, or as an offset. */
export function resolveTzid(tzid: string, definition?: () => Component | undefined): ResolvedTzid {
  const iana = ianaZone(tzid);
  // The IANA zones EST and GMT have no summer time, but a producer that writes these abbreviations often means one.
  if (iana && tzid.length > 3) return { zone: iana };
  const block = definition?.();
  const defined = block && definedZone(tzid, block);
  if (defined?.isWhole) return { zone: iana && agree(defined, iana) ? iana : defined };
  const [, labelOffset, places] = DISPLAY_NAME.exec(tzid) ?? [];
  const zone =
    zoneByName(windowsZoneName(tzid)) ??
    zoneByName(places === undefined ? undefined : zoneNameOfPlace(places)) ??
    trailingZone(tzid);
  if (zone) return { zone };
  if (defined) return { zone: defined, guess: "it is read by those parts of its VTIMEZONE that can be read" };
  const place = placeNamedBy(tzid);
  if (place) return { zone: place, guess: `it is read as ${place.id}` };
  if (iana) return { zone: iana };

  const offset = labelOffset ?? /^(?:UTC|GMT)? ?([+-].+)$/i.exec(tzid)?.[1];
  const offsetMs = offset === undefined ? Number.NaN : parseOffset(offset || "0");
  if (Number.isNaN(offsetMs)) return { zone: undefined, guess: "its times are read as floating" };
  const fixed = offsetMs === 0 ? UTC : new FixedZone(tzid, offsetMs);
  if (places && /coordinated universal time/i.test(places)) return { zone: fixed };
  return { zone: fixed, guess: "it is read as a fixed offset, without summer time" };
}

/** The IANA zone that a TZID such as `W. Europe Standard Time` names, if it keeps the clocks of `defined` today. */
export function ianaZoneLike(tzid: string, defined: Zone): Zone | undefined {
  const { zone } = resolveTzid(tzid);
  return zone && ianaZone(zone.id) === zone && agree(defined, zone) ? zone : undefined;
}

/** Limits the distinct TZIDs of a file, because looking up an unknown name is slow. There are far fewer real zones. */
const MOST_TZIDS = 2000;

/** A TZID without escapes and quotes, so that a parameter matches its VTIMEZONE. */
export function normalizeTzid(tzid: string): string {
  return unescapeText(tzid)
    .trim()
    .replace(/^"(.*)"$/, "$1");
}

const TZID_PARAMETER = /; *TZID=(?:([\w/+.-]+):\d)?/gi;

/** The TZIDs that unfolded lines with CRLF refer to. */
export function tzidsIn(lines: string): Set<string> {
  const tzids = new Set<string>();
  for (let lineEnd = 0; ; ) {
    TZID_PARAMETER.lastIndex = lineEnd;
    const match = TZID_PARAMETER.exec(lines);
    if (!match) return tzids;
    const lineStart = lines.lastIndexOf("\n", match.index) + 1;
    lineEnd = lines.indexOf("\r", match.index);
    // After a colon, it may only be the text of a value.
    const plain = lines.indexOf(":", lineStart) > match.index ? match[1] : undefined;
    const tzid =
      plain ?? readProperty(new TextEncoder().encode(lines.slice(lineStart, lineEnd)), 0)?.parameters.get("TZID");
    if (tzid) tzids.add(plain ?? normalizeTzid(tzid));
    if (lineEnd === -1) return tzids;
  }
}

/** What the TZIDs of one file mean. A VCALENDAR's own VTIMEZONE comes before that of another in the same file. */
export class FileZones {
  /** Every TZID that a time has used so far. */
  readonly used = new Set<string>();
  private readonly definitions = new Map<Section, Map<string, Component>>();
  private readonly resolved = new Map<Section, Map<string, ResolvedTzid>>();
  private anywhere: Map<string, Component> | undefined;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly sections: readonly Section[],
  ) {}

  resolve(written: string, section: Section): ResolvedTzid {
    const tzid = normalizeTzid(written);
    if (this.used.size >= MOST_TZIDS && !this.used.has(tzid))
      return { zone: undefined, guess: "its times are read as floating: the limit is 2,000 zones in a calendar" };
    this.used.add(tzid);
    const known = this.resolved.get(section) ?? new Map<string, ResolvedTzid>();
    const resolved = known.get(tzid) ?? resolveTzid(tzid, () => this.definitionOf(tzid, section));
    this.resolved.set(section, known.set(tzid, resolved));
    return resolved;
  }

  /** The zone of the section's floating times, when X-WR-TIMEZONE names one that is known. */
  floatingZone(section: Section): Zone | undefined {
    const tzid = normalizeTzid(valueAt(this.bytes, section.zoneLine));
    return tzid ? resolveTzid(tzid, () => this.definitionOf(tzid, section)).zone : undefined;
  }

  /** The zone of the section's VTIMEZONE, when it has just one. */
  onlyZone(section: Section): Zone | undefined {
    const [only] = section.timeZones.length === 1 ? this.definedIn(section) : [];
    return only && resolveTzid(normalizeTzid(propertyOf(only[1], "TZID")?.value ?? ""), () => only[1]).zone;
  }

  definitionOf(tzid: string, section: Section): Component | undefined {
    const key = tzid.toLowerCase();
    const own = this.definedIn(section).get(key);
    if (own) return own;
    this.anywhere ??= new Map(this.sections.flatMap((other) => [...this.definedIn(other)]));
    return this.anywhere.get(key);
  }

  private definedIn(section: Section): Map<string, Component> {
    let defined = this.definitions.get(section);
    if (!defined) {
      const blocks = section.timeZones.map((span) => readComponent(this.bytes, span));
      const keyOf = (block: Component): string => normalizeTzid(propertyOf(block, "TZID")?.value ?? "").toLowerCase();
      defined = new Map(blocks.map((block) => [keyOf(block), block]));
      this.definitions.set(section, defined);
    }
    return defined;
  }
}
