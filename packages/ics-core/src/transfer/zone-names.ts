import { spend } from "../base/budget.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { type Component, propertyOf } from "../syntax/component.js";
import { escapeText, foldLine, textLine } from "../syntax/content-line.js";
import type { Section } from "../syntax/indexing/outline.js";
import { portableText } from "../syntax/lines.js";
import { DAY, dayOfDate, HOUR } from "../time/civil.js";
import { ianaZone, tzidOf } from "../time/named-zones.js";
import { ianaZoneLike, resolveTzid } from "../time/vtimezone/tzid.js";
import { clockChanges, defineZone } from "../time/vtimezone/write-zone.js";
import { UTC, type Zone } from "../time/zone.js";

/** A zone as another calendar can know it. */
export interface NamedZone {
  tzid: string;
  definition: string;
}

/** Two zones count as one when their clocks agree in these years. A definition that we write begins with them. */
const [FIRST_MS, LAST_MS] = [dayOfDate(1970, 1, 1) * DAY, dayOfDate(2050, 1, 1) * DAY];

const COMPARISON_STEPS = 10_000;

function isSameZone(a: Zone, b: Zone | undefined): boolean {
  if (a === b || !b) return a === b;
  spend(COMPARISON_STEPS);
  const clocksOf = (zone: Zone): string =>
    JSON.stringify([zone.offsetMsAt(FIRST_MS), clockChanges(zone, FIRST_MS, LAST_MS)]);
  return clocksOf(a) === clocksOf(b);
}

/** An IANA zone that does for one which is not: the one that its TZID stands for, or else one of a fixed offset. */
function ianaStandIn(tzid: string, zone: Zone): Zone | undefined {
  if (ianaZone(zone.id) === zone) return undefined;
  const hours = zone.offsetMsAt(FIRST_MS) / HOUR;
  // These names count the hours westward.
  const fixed = ianaZone(`Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`);
  return ianaZoneLike(tzid, zone) ?? (isSameZone(zone, fixed) ? fixed : undefined);
}

/** A definition that reaches back as far as any event is likely to. */
export function fullDefinition(zone: Zone, tzid: string): string {
  return defineZone(zone, textLine("TZID", tzid), FIRST_MS);
}

/**
 * Names the zones of other texts in one target. A TZID keeps its name and its VTIMEZONE, unless the target, or a text
 * that came before, means another zone by that name. With `prefersIana`, an IANA zone takes its place where one can.
 */
export class ZoneNames {
  /** The zone of each name that was given out, in lower case. */
  readonly #taken = new Map<string, Zone>();
  readonly #ofSections = new Map<Section, Map<string, NamedZone | undefined>>();
  readonly #ofDefinitions = new Map<string, NamedZone>();
  readonly #ofZones = new Map<Zone, NamedZone>();

  constructor(
    private readonly target: CalendarFile,
    private readonly section: Section,
    private readonly prefersIana: boolean,
  ) {}

  /** Undefined when the TZID names no zone. */
  ofTzid(from: CalendarFile, section: Section, tzid: string): NamedZone | undefined {
    const known = this.#ofSections.get(section) ?? new Map<string, NamedZone | undefined>();
    this.#ofSections.set(section, known);
    if (!known.has(tzid)) known.set(tzid, this.#resolve(from, section, tzid));
    return known.get(tzid);
  }

  /** Names a zone that has no definition of its own, such as one that we could only guess from its TZID. */
  ofZone(zone: Zone): NamedZone {
    let named = this.#ofZones.get(zone);
    if (!named) {
      const tzid = this.#freeName(tzidOf(zone), zone);
      named = { tzid, definition: fullDefinition(zone, tzid) };
      this.#ofZones.set(zone, named);
    }
    return named;
  }

  #resolve(from: CalendarFile, section: Section, tzid: string): NamedZone | undefined {
    const block = from.zones.definitionOf(tzid, section);
    const key = `${tzid}\n${block && portableText(from.bytes, block)}`;
    if (this.#ofDefinitions.has(key)) return this.#ofDefinitions.get(key);
    const { zone, guess } = from.zones.resolve(tzid, section);
    if (!zone) return undefined;
    const standIn = this.prefersIana ? ianaStandIn(tzid, zone) : undefined;
    const named = standIn || !block || guess ? this.ofZone(standIn ?? zone) : this.#ofBlock(from, block, tzid, zone);
    if (block) this.#ofDefinitions.set(key, named);
    return named;
  }

  #ofBlock(from: CalendarFile, block: Component, wanted: string, zone: Zone): NamedZone {
    const tzid = this.#freeName(wanted, zone);
    return { tzid, definition: withTzid(from, block, tzid) };
  }

  #freeName(wanted: string, zone: Zone): string {
    // An IANA name means the same in every file. An abbreviation does not, even where it is one too.
    if (zone === UTC || (wanted.length > 3 && ianaZone(wanted) === zone)) return wanted;
    for (let count = 1; ; count++) {
      const name = count === 1 ? wanted : `${wanted} ${count}`;
      const block = this.target.zones.definitionOf(name, this.section);
      const taken = this.#taken.get(name.toLowerCase());
      const isFree = !taken && !block && !this.target.zones.used.has(name);
      if (!isFree && !isSameZone(zone, taken ?? resolveTzid(name, () => block).zone)) continue;
      this.#taken.set(name.toLowerCase(), zone);
      return name;
    }
  }
}

/** A VTIMEZONE with its TZID spelt just as the events spell it, since other programs do not ignore case or quotes. */
function withTzid({ bytes }: CalendarFile, block: Component, tzid: string): string {
  const line = propertyOf(block, "TZID");
  const text = portableText(bytes, block);
  if (!line || [tzid, escapeText(tzid)].includes(line.value)) return text;
  return text.replace(portableText(bytes, line), () => foldLine(`TZID:${escapeText(tzid)}`));
}
