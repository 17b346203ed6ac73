import { quote } from "../base/text.js";
import type { Findings, Section, Unread } from "../syntax/indexing/outline.js";
import { isBreak, isFoldMark, lineEnd, nextBreak, skipBreaks } from "../syntax/lines.js";
import { type Property, readProperty } from "../syntax/property.js";
import { timeOfDay, wallOfDate } from "../time/civil.js";
import { ianaZone, offsetZone } from "../time/named-zones.js";
import { type Duration, parseDuration, parseTimeText, type TimeValue } from "../time/values.js";
import type { FileZones, ResolvedTzid } from "../time/vtimezone/tzid.js";
import { UTC, type Zone } from "../time/zone.js";

const [COLON, LETTER_T, LETTER_Z] = [58, 84, 90];
const MOST_PREFIXES = 32;
/** A list's further unreadable values are no news, and wording a problem for each of them would be slow. */
const MOST_NAMED_VALUES = 100;

/** One value of RDATE, EXDATE or FREEBUSY. A period has an `end` or a `duration`. */
export interface ListedTime {
  start: TimeValue;
  end: TimeValue | undefined;
  duration: Duration | undefined;
}

type Form = Omit<TimeValue, "wall">;
const DATE: Form = { zone: undefined, isDate: true, floats: false };
const IN_UTC: Form = { zone: UTC, isDate: false, floats: false };

interface LineZone extends ResolvedTzid {
  floats?: boolean;
}

/** The bytes of parameters that were decoded once, such as `;TZID=Europe/Berlin`, and the zone that they give. */
interface KnownPrefix {
  start: number;
  length: number;
  form: Form;
}

/** The number in two ASCII digits; out of every range when they are not digits. */
function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = (bytes[at] as number) - 48;
  const ones = (bytes[at + 1] as number) - 48;
  return tens >>> 0 > 9 || ones >>> 0 > 9 ? 10_000 : tens * 10 + ones;
}

function wallOfDigits(bytes: Uint8Array, at: number, isDate: boolean): number {
  const year = twoDigits(bytes, at) * 100 + twoDigits(bytes, at + 2);
  const midnight = year > 9999 ? Number.NaN : wallOfDate(year, twoDigits(bytes, at + 4), twoDigits(bytes, at + 6));
  if (isDate) return midnight;
  return midnight + timeOfDay(twoDigits(bytes, at + 9), twoDigits(bytes, at + 11), twoDigits(bytes, at + 13));
}

/** The line's TZID. A misplaced `;` or `=` leaves pieces of it as parameters without a value, which are joined again. */
export function writtenTzid({ parameters }: Pick<Property, "parameters">): string | undefined {
  const tzid = parameters.get("TZID");
  if (parameters.size === (tzid === undefined ? 0 : 1)) return tzid;
  const isPiece = ([name, value]: [string, string]): boolean =>
    name === "TZID" || (!name.startsWith("X-") && (value === "" || value.includes("/")));
  const pieces = [...parameters].filter(isPiece).map(([name, value]) => value || name.replace(/^TZ?I?D?/, ""));
  const joined = pieces.join("");
  return joined.includes("/") && !ianaZone(tzid ?? "") ? joined : tzid;
}

/** Reads the times of one VCALENDAR, with their zones. */
export class TimeReader {
  private readonly zonesByTzid = new Map<string, LineZone>();
  private readonly prefixes: KnownPrefix[] = [];
  private floating: LineZone | undefined;
  private producer: LineZone | undefined;
  /** The form of the time that `plainWall` read last. */
  private plainForm: Form | undefined;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly section: Section,
    private readonly zones: FileZones,
    private readonly findings: Findings,
  ) {}

  /** The single time of the line whose name ends at `nameEnd`. */
  one(nameEnd: number): TimeValue | undefined {
    const plain = this.plain(nameEnd);
    if (plain) return plain;
    const property = readProperty(this.bytes, nameEnd);
    return property && this.decode(property.value, property);
  }

  /** The times and periods of a list. What cannot be read is noted as a problem. */
  list(nameEnd: number, unread: Unread): ListedTime[] {
    const plain = this.plain(nameEnd);
    if (plain) return [{ start: plain, end: undefined, duration: undefined }];
    const property = readProperty(this.bytes, nameEnd);
    if (property) return this.listOf(property, unread);
    this.findings.add(nameEnd, "unreadable_date", "anywhere", "The list of dates has no colon, and is skipped.", {
      unread,
    });
    return [];
  }

  listOf(property: Property, unread: Unread = "dates"): ListedTime[] {
    const times: ListedTime[] = [];
    let unreadable = 0;
    // Some producers escape the commas.
    for (const item of property.value.match(/[^\\,]+/g) ?? []) {
      const [first = "", second] = item.includes("/") ? item.split("/", 2) : [item];
      const start = this.decode(first, property);
      const end = second === undefined ? undefined : this.decode(second, property);
      // A period cannot have a negative length.
      const duration = second === undefined || end || second.includes("-") ? undefined : parseDuration(second);
      if (start) times.push({ start, end, duration });
      const isWhole = second === undefined ? property.name !== "FREEBUSY" : end?.isDate === start?.isDate || duration;
      if ((start ? isWhole : item.trim() === "") || ++unreadable > MOST_NAMED_VALUES) continue;
      this.findings.add(
        property.start,
        "unreadable_date",
        "anywhere",
        `${quote(item)} is no date or period, and is skipped.`,
        { unread },
      );
    }
    return times;
  }

  /**
   * The zone in which an all-day event was made: that of the midnight in its start line, else the one that the VCALENDAR
   * names as its own, or the only one that it defines.
   */
  producerZone(startLine: number): Zone | undefined {
    const start = readProperty(this.bytes, startLine);
    const own = start && writtenTzid(start) && parseTimeText(start.value)?.form === "local" && this.zoneOf(start).zone;
    if (own) return own;
    this.producer ??= { zone: this.floatingZone().zone ?? this.zones.onlyZone(this.section) };
    return this.producer.zone;
  }

  /**
   * Reads a well-formed, unfolded time in a known zone straight from the bytes, which spares most lines of a file their
   * decoding. NaN for any other line.
   */
  plainWall(nameEnd: number): number {
    const { bytes } = this;
    // A bare UTC time has a known length, and reading its digits shows that it holds no line break.
    const isBareUtc = bytes[nameEnd] === COLON && bytes[nameEnd + 16] === LETTER_Z && isBreak(bytes[nameEnd + 17]);
    const end = isBareUtc ? nameEnd + 17 : nextBreak(bytes, nameEnd);
    const next = skipBreaks(bytes, end);
    if (next === bytes.length || isFoldMark(bytes[next])) return Number.NaN;
    const isUtc = bytes[end - 1] === LETTER_Z;
    const isDate = !isUtc && bytes[end - 9] === COLON;
    const colon = end - (isDate ? 9 : isUtc ? 17 : 16);
    if (colon < nameEnd || bytes[colon] !== COLON || (!isDate && bytes[colon + 9] !== LETTER_T)) return Number.NaN;
    this.plainForm = isDate ? DATE : isUtc ? IN_UTC : this.formAfter(nameEnd, colon - nameEnd);
    return this.plainForm ? wallOfDigits(bytes, colon + 1, isDate) : Number.NaN;
  }

  /** Whether the time that `plainWall` read last is a date. */
  get wasDate(): boolean {
    return this.plainForm === DATE;
  }

  private plain(nameEnd: number): TimeValue | undefined {
    const wall = this.plainWall(nameEnd);
    const { plainForm } = this;
    if (!plainForm || Number.isNaN(wall)) return undefined;
    return { wall, zone: plainForm.zone, isDate: plainForm.isDate, floats: plainForm.floats };
  }

  private formAfter(start: number, length: number): Form | undefined {
    return (this.knownPrefix(start, length) ?? this.rememberPrefix(start, length))?.form;
  }

  private knownPrefix(start: number, length: number): KnownPrefix | undefined {
    const { bytes, prefixes } = this;
    for (let index = 0; index < prefixes.length; index++) {
      const prefix = prefixes[index] as KnownPrefix;
      if (prefix.length !== length) continue;
      let same = 0;
      while (same < length && bytes[start + same] === bytes[prefix.start + same]) same++;
      if (same === length) return prefix;
    }
    return undefined;
  }

  /**
   * Remembers the zone that a line's parameters give. A guessed zone is not remembered, so that each of its lines is
   * noted as a problem.
   */
  private rememberPrefix(start: number, length: number): KnownPrefix | undefined {
    if (this.prefixes.length === MOST_PREFIXES) return undefined;
    const property = readProperty(this.bytes, start, lineEnd(this.bytes, start));
    if (property?.value.length !== 15) return undefined;
    const { zone, guess, floats = false } = this.zoneOf(property);
    if (guess) return undefined;
    this.prefixes.push({ start, length, form: { zone, isDate: false, floats } });
    return this.prefixes.at(-1);
  }

  private decode(text: string, property: Property): TimeValue | undefined {
    const time = parseTimeText(text);
    if (!time) return undefined;
    const { wall, form, offsetMs } = time;
    if (offsetMs !== undefined) return this.atOffset(wall + offsetMs, offsetMs, property);
    if (form !== "local")
      return { wall, zone: form === "utc" ? UTC : undefined, isDate: form === "date", floats: false };
    const { zone, guess, floats = false } = this.zoneOf(property);
    if (guess) {
      const reason = `The zone ${quote(writtenTzid(property) ?? "")} is unknown, so ${guess}.`;
      this.findings.add(property.start, "unknown_zone", "event", reason);
    }
    return { wall, zone, isDate: false, floats };
  }

  /** The offset fixes the instant. A TZID that agrees with it still says which clocks a series follows. */
  private atOffset(wall: number, offsetMs: number, property: Property): TimeValue {
    const { zone, guess, floats } = this.zoneOf(property);
    const agrees = !guess && !floats && zone?.toInstant(wall) === wall - offsetMs;
    return { wall, zone: agrees ? zone : offsetZone(offsetMs), isDate: false, floats: false };
  }

  private zoneOf(property: Property): LineZone {
    const tzid = writtenTzid(property);
    if (!tzid) return this.floatingZone();
    let resolved = this.zonesByTzid.get(tzid);
    if (!resolved) {
      resolved = this.zones.resolve(tzid, this.section);
      if (!resolved.zone) resolved = { ...resolved, ...this.floatingZone() };
      this.zonesByTzid.set(tzid, resolved);
    }
    return resolved;
  }

  private floatingZone(): LineZone {
    this.floating ??= { zone: this.zones.floatingZone(this.section), floats: true };
    return this.floating;
  }
}
