import { spend } from "../base/budget.js";
import { icsError } from "../base/ics-error.js";
import { nearest, quote } from "../base/text.js";
import { DAY, HOUR, SECOND } from "./civil.js";
import { formatOffset } from "./format.js";
import { windowsZoneName, zoneNameOfPlace } from "./windows-zones.js";
import { FixedZone, parseOffset, UTC, Zone } from "./zone.js";

/** No zone has changed its clocks twice within this time; the closest pair is seven days less an hour apart. */
const STRETCH_MS = 6 * DAY;

const ASK_STEPS = 18;

/** Parsed offsets, by the text that the runtime writes after `GMT`. */
const offsets = new Map<string, number>();

interface Stretch {
  before: number;
  changesAt: number;
  after: number;
  /** The offset is still `before` until here, which may be in the next stretch. */
  steadyUntil: number;
}

/** A zone of the runtime's tz database. Asking the runtime is slow, so its answers are kept in a table. */
class IanaZone extends Zone {
  private readonly stretches = new Map<number, Stretch>();

  constructor(
    id: string,
    private readonly formatter: Intl.DateTimeFormat,
  ) {
    super(id);
  }

  offsetMsAt(epochMs: number): number {
    const stretch = this.stretchAt(epochMs);
    return epochMs < stretch.changesAt ? stretch.before : stretch.after;
  }

  override toInstant(wall: number): number {
    const stretch = this.stretchAt(wall - DAY);
    return wall + DAY < stretch.steadyUntil ? wall - stretch.before : super.toInstant(wall);
  }

  private stretchAt(epochMs: number): Stretch {
    const index = Math.floor(epochMs / STRETCH_MS) | 0;
    return this.stretches.get(index) ?? this.measure(index);
  }

  private measure(index: number): Stretch {
    const startMs = index * STRETCH_MS;
    const previous = this.stretches.get(index - 1);
    const next = this.stretches.get(index + 1);
    const before = previous?.after ?? this.ask(startMs);
    const after = next?.before ?? this.ask(startMs + STRETCH_MS);
    const changesAt = before === after ? startMs + STRETCH_MS : this.changeAfter(startMs, before);
    const stretch = { before, changesAt, after, steadyUntil: before === after && next ? next.changesAt : changesAt };
    if (previous?.before === before) previous.steadyUntil = changesAt;
    this.stretches.set(index, stretch);
    return stretch;
  }

  /** Finds the change in a stretch by halving. Most are on the hour, so it narrows down to an hour first. */
  private changeAfter(startMs: number, before: number): number {
    let low = startMs;
    let high = startMs + STRETCH_MS;
    while (high - low > SECOND) {
      const unit = high - low > HOUR ? HOUR : SECOND;
      const middle = high - low === HOUR ? high - SECOND : low + Math.floor((high - low) / 2 / unit) * unit;
      if (this.ask(middle) === before) low = middle;
      else high = middle;
    }
    return high;
  }

  private ask(epochMs: number): number {
    spend(ASK_STEPS);
    const text = this.formatter.format(epochMs);
    const label = text.slice(text.indexOf("GMT") + 3);
    let offsetMs = offsets.get(label);
    if (offsetMs === undefined) {
      offsetMs = parseOffset(label || "0");
      offsets.set(label, offsetMs);
    }
    return offsetMs;
  }
}

const UTC_NAME = /^(?:etc\/)?(?:utc|uct|gmt|gmt[+-]?0|zulu|universal|greenwich)$/;
/** ICU also takes Java's abbreviations, in which BST is Bangladesh and AST is Alaska. */
const SHORT_NAMES = new Set(["cet", "eet", "met", "wet", "est", "mst", "hst", "prc", "roc", "rok"]);

const known = new Map<string, Zone>();
/** Names that are no zone. They are remembered because the runtime is slow to reject one. */
const unknown = new Set<string>();
const MOST_UNKNOWN = 10_000;

/** The zone with this IANA name, in any case, if there is one. */
export function ianaZone(name: string): Zone | undefined {
  const key = name.toLowerCase();
  const cached = known.get(key);
  if (cached) return cached;
  if (UTC_NAME.test(key)) return UTC;
  if (!/^[a-z][\w/+-]{1,40}$/.test(key) || (key.length === 3 && !SHORT_NAMES.has(key))) return undefined;
  if (unknown.has(key)) return undefined;
  let formatter: Intl.DateTimeFormat;
  try {
    formatter = new Intl.DateTimeFormat("en-US", { timeZone: name, year: "numeric", timeZoneName: "longOffset" });
  } catch {
    if (unknown.size === MOST_UNKNOWN) unknown.clear();
    unknown.add(key);
    return undefined;
  }
  // The runtime corrects the case, but also swaps in old names such as Asia/Calcutta.
  const { timeZone } = formatter.resolvedOptions();
  const zone = new IanaZone(timeZone.toLowerCase() === key ? timeZone : name, formatter);
  known.set(key, zone);
  return zone;
}

const ABBREVIATIONS: readonly [RegExp, string][] = [
  [/^p[sd]?t$/i, "America/Los_Angeles"],
  [/^md?t$/i, "America/Denver"],
  [/^c[sd]?t$/i, "America/Chicago"],
  [/^ed?t$/i, "America/New_York"],
  [/^bst$/i, "Europe/London"],
  [/^cest$/i, "Europe/Berlin"],
  [/^ist$/i, "Asia/Kolkata"],
  [/^jst$/i, "Asia/Tokyo"],
];

function likelyZone(name: string): string | undefined {
  const known = ABBREVIATIONS.find(([pattern]) => pattern.test(name))?.[1] ?? windowsZoneName(name);
  if (known) return known;
  const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf("/") + 1);
  const zones = new Map(Intl.supportedValuesOf("timeZone").map((zone) => [cityOf(zone), zone]));
  const city = cityOf(name).replaceAll(" ", "_");
  if (zones.has(city)) return zones.get(city);
  return zoneNameOfPlace(city) ?? zones.get(nearest(city, zones.keys()) ?? "");
}

/** The zone that a user names: an IANA name, or an offset such as `+05:30`. */
export function namedZone(name: string): Zone {
  const text = String(name).trim();
  const offsetMs = /^[+-]\d\d(?::?\d\d)?$/.test(text) ? parseOffset(text) : Number.NaN;
  const zone = Number.isNaN(offsetMs) ? ianaZone(text) : new FixedZone(formatOffset(offsetMs), offsetMs);
  if (zone) return zone;
  const likely = likelyZone(text);
  const advice = likely ? `Did you mean "${likely}"?` : "Use an IANA name such as Europe/Berlin.";
  throw icsError("unknown_zone", `Unknown time zone ${quote(text)}. ${advice}`);
}

const offsetZones = new Map<number, Zone>([[0, UTC]]);

/**
 * The zone of a time that is written with an offset. There is one for each offset, since zones are compared by
 * identity.
 */
export function offsetZone(offsetMs: number): Zone {
  const zone = offsetZones.get(offsetMs) ?? new FixedZone(formatOffset(offsetMs), offsetMs);
  offsetZones.set(offsetMs, zone);
  return zone;
}

export function isOffsetZone(zone: Zone | undefined): boolean {
  return zone instanceof FixedZone && zone !== UTC && offsetZones.get(zone.offsetMsAt()) === zone;
}

/** The TZID for a zone that a user named. An offset gets a name without a colon, which trips many readers. */
export function tzidOf(zone: Zone): string {
  return /^[+-]/.test(zone.id) ? `UTC${zone.id.replace(":", "")}` : zone.id;
}

/** The zone that `tzidOf` gives this name. */
export function zoneOfTzid(tzid: string): Zone | undefined {
  return /^UTC[+-](?:[01]\d|2[0-3])[0-5]\d$/.test(tzid) ? namedZone(tzid.slice(3)) : ianaZone(tzid);
}
