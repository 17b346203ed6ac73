import { spend } from "../../base/budget.js";
import { type Component, propertyOf } from "../../syntax/component.js";
import { DAY } from "../civil.js";
import { Recurrence } from "../rules/recurrence.js";
import { countsMonths, hasPlainDates, type Rule, readRule } from "../rules/rule.js";
import { parseTimeText } from "../values.js";
import { FixedZone, parseOffset, Zone } from "../zone.js";

const YEAR_MS = 365 * DAY;
/** The whole history of a real zone takes about a hundred. */
const MOST_RULES = 500;

/** A STANDARD or DAYLIGHT block. Its onsets are wall times of the offset that it replaces. */
interface Observance {
  fromMs: number;
  toMs: number;
  startWall: number;
  listedWalls: number[];
  rules: Recurrence[];
  /** False when one of its rules is left out. */
  isWhole: boolean;
}

interface OffsetChange {
  atMs: number;
  offsetMs: number;
}

/** Whether a rule is rare enough for a clock change. A denser one is a mistake, and could take very long to expand. */
function isSparse({ frequency, byHour, byMinute, bySecond }: Rule): boolean {
  const isDaysApart = [byHour, byMinute, bySecond].every((list) => !list || list.length === 1);
  return isDaysApart && countsMonths({ frequency });
}

function readObservance(block: Component): Observance | undefined {
  const toMs = parseOffset(propertyOf(block, "TZOFFSETTO")?.value ?? "");
  if (Number.isNaN(toMs)) return undefined;
  const writtenFromMs = parseOffset(propertyOf(block, "TZOFFSETFROM")?.value ?? "");
  const fromMs = Number.isNaN(writtenFromMs) ? toMs : writtenFromMs;
  const wallOf = (text: string): number[] => {
    const time = parseTimeText(text);
    return time ? [time.wall + (time.form === "utc" ? fromMs : 0)] : [];
  };
  const [startWall = 0] = wallOf(propertyOf(block, "DTSTART")?.value ?? "");
  const observance: Observance = { fromMs, toMs, startWall, listedWalls: [startWall], rules: [], isWhole: true };
  const start = { wall: startWall, zone: new FixedZone("", fromMs), isDate: false };
  for (const { name, value } of block.properties) {
    if (name === "RDATE") for (const wall of value.split(",").flatMap(wallOf)) observance.listedWalls.push(wall);
    if (name !== "RRULE" || value.trim() === "") continue;
    const rule = readRule(value);
    if (typeof rule === "object" && isSparse(rule) && hasPlainDates(rule))
      observance.rules.push(new Recurrence(rule, start));
    else observance.isWhole = false;
  }
  return observance;
}

function changesBetween(observance: Observance, startMs: number, endMs: number): OffsetChange[] {
  const { fromMs, toMs, listedWalls, rules } = observance;
  spend(3 + listedWalls.length / 5);
  const walls = listedWalls.filter((wall) => wall - fromMs >= startMs && wall - fromMs < endMs);
  for (const rule of rules) rule.forEach(startMs + fromMs, endMs + fromMs - 1, (wall) => walls.push(wall) > 0);
  spend(4 * walls.length);
  return walls.map((wall) => ({ atMs: wall - fromMs, offsetMs: toMs }));
}

/** A zone as a file's own VTIMEZONE defines it. */
export class DefinedZone extends Zone {
  /** For each year: the change in force at its start, then those within it. */
  private readonly years = new Map<number, OffsetChange[]>();
  private readonly first: Observance;

  constructor(
    id: string,
    private readonly observances: readonly Observance[],
    /** False when a part of the definition is left out, so that its offsets are a guess. */
    readonly isWhole: boolean,
  ) {
    super(id);
    this.first = observances.reduce((a, b) => (b.startWall < a.startWall ? b : a));
  }

  offsetMsAt(epochMs: number): number {
    const year = Math.floor(epochMs / YEAR_MS) | 0;
    const changes = this.years.get(year) ?? this.tabulate(year);
    let index = changes.length - 1;
    while (index > 0 && (changes[index] as OffsetChange).atMs > epochMs) index--;
    if (changes.length > 8) spend((changes.length - index) / 20);
    return (changes[index] as OffsetChange).offsetMs;
  }

  private tabulate(year: number): OffsetChange[] {
    const startMs = year * YEAR_MS;
    const changes = [this.lastChangeBefore(startMs), ...this.changes(startMs, startMs + YEAR_MS)];
    this.years.set(year, changes);
    return changes;
  }

  private lastChangeBefore(epochMs: number): OffsetChange {
    for (let endMs = epochMs, spanMs = YEAR_MS; endMs > this.first.startWall - DAY; endMs -= spanMs, spanMs *= 2) {
      const last = this.changes(endMs - spanMs, endMs).at(-1);
      if (last) return last;
    }
    return { atMs: Number.NEGATIVE_INFINITY, offsetMs: this.first.fromMs };
  }

  private changes(startMs: number, endMs: number): OffsetChange[] {
    return this.observances.flatMap((block) => changesBetween(block, startMs, endMs)).sort((a, b) => a.atMs - b.atMs);
  }
}

function readZone(id: string, { children }: Component): DefinedZone | undefined {
  const observances = children.flatMap((block) => readObservance(block) ?? []);
  if (observances.length === 0 || observances.reduce((sum, { rules }) => sum + rules.length, 0) > MOST_RULES)
    return undefined;
  const blocks = children.filter(({ name }) => name === "STANDARD" || name === "DAYLIGHT");
  const isWhole = observances.length >= blocks.length && observances.every((observance) => observance.isWhole);
  return new DefinedZone(id, observances, isWhole);
}

/** The zones that were read so far. Several VCALENDARs of a file may share one definition. */
const zones = new WeakMap<Component, DefinedZone | undefined>();

/** The zone that a VTIMEZONE defines, unless it gives no offset at all or has too many rules. */
export function definedZone(id: string, definition: Component): DefinedZone | undefined {
  if (!zones.has(definition)) zones.set(definition, readZone(id, definition));
  return zones.get(definition);
}
