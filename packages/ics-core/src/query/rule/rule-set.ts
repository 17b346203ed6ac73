import { spend } from "../../base/budget.js";
import { addRule, emptySchedule, type Schedule } from "../../model/schedule.js";
import { Starts } from "../../model/starts.js";
import { Timing } from "../../model/timing.js";
import { DAY, LAST_WALL, SECOND } from "../../time/civil.js";
import { type Rule, type RuleParts, readRule, textOfParts } from "../../time/rules/rule.js";
import { UTC, type Zone } from "../../time/zone.js";
import type { RuleLines } from "./rule-lines.js";

/** A stretch that holds more starts than this is too much to work out for a caller who may want only one. */
const MOST_IN_BATCH = 2000;
const GROWTH = 8;

const ruleOf = (parts: RuleParts): Rule => readRule(textOfParts(parts)) as Rule;

function scheduleOf({ start, RRULE, EXRULE, RDATE, EXDATE }: RuleLines): Schedule {
  const schedule = emptySchedule();
  for (const parts of RRULE) addRule(schedule, start, ruleOf(parts), textOfParts(parts));
  for (const parts of EXRULE) addRule(schedule, start, ruleOf(parts), undefined);
  schedule.extraDates = RDATE.map((time) => ({ start: time, end: undefined, duration: undefined }));
  schedule.excludedDates = EXDATE;
  schedule.mayRepeat ||= RDATE.length > 0;
  return schedule;
}

/** The same instances in a calendar's terms, where DTSTART always counts: one that no rule generates is excluded. */
function asInCalendar(lines: RuleLines, isListed: boolean): RuleLines {
  const { start, RRULE, EXDATE } = lines;
  const fits = scheduleOf(lines).rules.map((rule) => rule.includes(start.wall));
  const counted = RRULE.map((parts, index) =>
    fits[index] || !parts.has("COUNT") ? parts : new Map(parts).set("COUNT", `${Number(parts.get("COUNT")) + 1}`),
  );
  const isInstance = isListed || fits.includes(true);
  return { ...lines, includesStart: true, RRULE: counted, EXDATE: isInstance ? EXDATE : [start, ...EXDATE] };
}

/** The instances of some lines in order, by their keys: instants, or for dates the wall times of their midnights. */
export class RuleSet {
  /** Lines that give these instances in a calendar too. */
  readonly lines: RuleLines;
  private readonly starts: Starts;
  private readonly firstKey: number;
  private readonly lastListedKey: number;

  /** Floating times are read in the `viewer`'s zone. */
  constructor(lines: RuleLines, viewer: Zone) {
    const { start } = lines;
    const zone = start.isDate ? UTC : (start.zone ?? viewer);
    const startsOf = (one: RuleLines): Starts =>
      new Starts(new Timing(start, undefined, undefined), scheduleOf(one), zone);
    const [written, startKey] = [startsOf(lines), zone.toInstant(start.wall)];
    const { extraKeys } = written;
    this.lines = lines.includesStart ? lines : asInCalendar(lines, extraKeys.includes(startKey));
    this.starts = lines.includesStart ? written : startsOf(this.lines);
    // After a start that a clock change skips, the next wall times are earlier instants.
    this.firstKey = extraKeys.reduce((first, key) => Math.min(first, key), startKey - DAY);
    this.lastListedKey = extraKeys.reduce((last, key) => Math.max(last, key), startKey);
  }

  /** No instance is this late. The bound tightens once a COUNT has run out. */
  private get endKey(): number {
    return Math.max(this.lastListedKey, ...this.starts.rules.map(({ lastWall }) => lastWall)) + DAY;
  }

  /** The keys from `fromKey` up to but without `toKey`. Undefined when there are more than `most`, excluded ones included. */
  between(fromKey: number, toKey: number, most: number): number[] | undefined {
    const { starts } = this;
    const keys: number[] = [];
    let [left, isSorted] = [most, true];
    const toWall = Math.min(starts.zone.latestWall(toKey), LAST_WALL);
    const isWhole = starts.forEach(starts.zone.earliestWall(fromKey), toWall, (wall, key) => {
      if (key < fromKey || key >= toKey) return true;
      spend(2);
      if (!starts.isExcluded(wall, key)) {
        isSorted &&= keys.length === 0 || key > (keys[keys.length - 1] as number);
        keys.push(key);
      }
      return --left >= 0;
    });
    if (!isWhole) return undefined;
    return isSorted ? keys : keys.sort((a, b) => a - b);
  }

  /** The keys from `fromKey` on, or backwards those before it, in batches that are never empty. */
  *batches(fromKey: number, direction: "forward" | "backward"): Generator<number[], undefined> {
    const isForward = direction === "forward";
    let at = isForward ? Math.max(fromKey, this.firstKey) : fromKey;
    for (let spanMs = 8 * DAY; isForward ? at < this.endKey : at > this.firstKey; ) {
      spend(20);
      if (!isForward) at = Math.min(at, this.endKey);
      const next = isForward ? Math.min(at + spanMs, this.endKey) : Math.max(at - spanMs, this.firstKey);
      const keys = this.between(Math.min(at, next), Math.max(at, next), MOST_IN_BATCH);
      if (!keys) {
        spanMs = Math.max(SECOND, Math.ceil(Math.abs(next - at) / GROWTH ** 2));
        continue;
      }
      at = next;
      if (keys.length < MOST_IN_BATCH / GROWTH ** 2) spanMs *= GROWTH;
      if (keys.length > 0) yield isForward ? keys : keys.reverse();
    }
    return undefined;
  }
}
