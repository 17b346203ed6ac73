import { quote } from "../base/text.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { RepeatLine } from "../syntax/indexing/event-table.js";
import type { Findings } from "../syntax/indexing/outline.js";
import { readProperty, valueAt } from "../syntax/property.js";
import { isOffsetZone } from "../time/named-zones.js";
import { Recurrence } from "../time/rules/recurrence.js";
import { type Rule, readRule } from "../time/rules/rule.js";
import { parseTimeText } from "../time/values.js";
import type { CalendarFile } from "./calendar-file.js";
import { addRule, emptySchedule, MOST_RULES, type Schedule } from "./schedule.js";
import type { TimeReader } from "./time-reader.js";
import type { Timing } from "./timing.js";

/** Limits a calendar's rules that go by the second, because each holds a table of up to a day's seconds. */
const MOST_DENSE_RULES = 100;
const denseRuleCounts = new WeakMap<CalendarFile, number>();

/** A rule with a list that is cut short, or has a gap. */
const CUT_SHORT = /(?:;BY[A-Z]+=|,)$|[,=],|,;/i;

/** The lines of an event or a task that make up its schedule. */
interface ScheduleLines {
  file: CalendarFile;
  timing: Timing;
  /** The offset of the line that `timing` starts by. */
  startLine: number;
  lines: readonly RepeatLine[];
  /** Where its problems go. */
  findings: Findings;
}

/** Most series of a calendar have one of a few rules, so each text is read once. */
function ruleIn({ rulesByText }: CalendarFile, text: string): Rule | string {
  let rule = rulesByText.get(text);
  if (rule === undefined) {
    rule = readRule(text);
    rulesByText.set(text, rule);
  }
  return rule;
}

const isDense = (rule: Rule): boolean => rule.frequency === "SECONDLY" || (rule.bySecond?.length ?? 0) > 1;

/** Returns the rule, or the reason to ignore it when it would exceed a limit. */
function withinLimits(rule: Rule | string, file: CalendarFile, { rules, exclusionRules }: Schedule): Rule | string {
  if (typeof rule === "string") return rule;
  if (rules.length + exclusionRules.length >= MOST_RULES) return `the limit is ${MOST_RULES} rules in an event`;
  if (!isDense(rule)) return rule;
  const count = (denseRuleCounts.get(file) ?? 0) + 1;
  denseRuleCounts.set(file, count);
  return count > MOST_DENSE_RULES ? `the limit is ${MOST_DENSE_RULES} rules by the second in a calendar` : rule;
}

function usableRule(
  { file, findings }: ScheduleLines,
  schedule: Schedule,
  { name, nameEnd }: RepeatLine,
  text: string,
): Rule | undefined {
  const unread = name === Name.RRULE ? "rule" : "exclusions";
  if (text === "" && !readProperty(file.bytes, nameEnd))
    findings.add(nameEnd, "unreadable_rule", "onward", "The rule is ignored: it has no colon after its name.", {
      unread,
    });
  const rule = text === "" ? undefined : withinLimits(ruleIn(file, text), file, schedule);
  if (typeof rule === "string") {
    findings.add(nameEnd, "unreadable_rule", "onward", `The rule ${quote(text)} is ignored: ${rule}.`, { unread });
    return undefined;
  }
  if (rule?.ignored.length) {
    // Producers write a COUNT or INTERVAL of 0 for none. Any other part may have added instances.
    const isLoss = rule.ignored.some((part) => !/^(?:COUNT|INTERVAL)=/.test(part));
    const reason = `${quote(rule.ignored.join(";"))} in the rule is ignored.`;
    findings.add(nameEnd, "ignored_rule_part", isLoss ? "onward" : "event", reason, isLoss ? { unread } : {});
  } else if (rule && CUT_SHORT.test(text)) {
    findings.add(nameEnd, "ignored_rule_part", "onward", `The rule ${quote(text)} has a list that lacks a value.`, {
      unread,
    });
  }
  return rule;
}

const UNTIL = /;UNTIL=(\d{8}(?:T\d{6}Z?)?)(?=;|$)/;

/**
 * The UNTIL, as written, of a schedule that has one rule and perhaps EXDATEs, and in which `readSchedule` would find no
 * problem if the start is well before that. NaN for any other.
 */
export function plainUntil(file: CalendarFile, lines: readonly RepeatLine[], times: TimeReader): number {
  let ruleLine = 0;
  for (let index = 0; index < lines.length; index++) {
    const { name, nameEnd } = lines[index] as RepeatLine;
    if (name === Name.RRULE && ruleLine === 0) ruleLine = nameEnd;
    else if (name !== Name.EXDATE || Number.isNaN(times.plainWall(nameEnd))) return Number.NaN;
  }
  const text = valueAt(file.bytes, ruleLine).trim();
  const until = UNTIL.exec(text);
  if (!until || CUT_SHORT.test(text)) return Number.NaN;
  const rest = ruleIn(file, text.replace(until[0], ""));
  if (typeof rest === "string" || rest.until || rest.ignored.length > 0 || isDense(rest)) return Number.NaN;
  return parseTimeText(until[1] as string)?.wall ?? Number.NaN;
}

function hasUnknownZone({ timing, file, startLine }: ScheduleLines): boolean {
  if (timing.isDate || timing.zone) return false;
  return Boolean(readProperty(file.bytes, startLine)?.parameters.get("TZID"));
}

export function readSchedule(master: ScheduleLines, times: TimeReader): Schedule {
  const { file, startLine, findings } = master;
  const schedule = emptySchedule();
  const rules: Rule[] = [];
  if (master.timing.isDate) schedule.producer = times.producerZone(startLine);
  for (let index = 0; index < master.lines.length; index++) {
    const line = master.lines[index] as RepeatLine;
    const { name, nameEnd } = line;
    if (name === Name.EXDATE)
      for (const { start } of times.list(nameEnd, "exclusions")) schedule.excludedDates.push(start);
    else if (name === Name.RDATE) for (const time of times.list(nameEnd, "dates")) schedule.extraDates.push(time);
    else {
      const text = valueAt(file.bytes, nameEnd).trim();
      const rule = usableRule(master, schedule, line, text);
      if (!rule) continue;
      const recurrence = addRule(schedule, master.timing, rule, name === Name.EXRULE ? undefined : text);
      if (name === Name.EXRULE) continue;
      if (recurrence.endsBeforeStart) {
        findings.add(nameEnd, "until_before_start", "event", "The rule ends before it starts: it has no instances.");
      }
      rules.push(rule);
    }
  }
  if (schedule.rules.length > 0 && isOffsetZone(master.timing.zone)) {
    const reason = "The series has an offset in place of a zone, so it is read without summer time.";
    findings.add(startLine, "unknown_zone", "event", reason);
  }
  if (hasUnknownZone(master) && rules.some(({ until }) => until?.form === "utc")) {
    const { wall } = master.timing;
    schedule.rulesIn = (zone) => rules.map((rule) => new Recurrence(rule, { wall, zone, isDate: false }, true));
  }
  schedule.mayRepeat ||= schedule.extraDates.length > 0;
  return schedule;
}
