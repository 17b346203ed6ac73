import { type IcsError, icsError, invalidArgument } from "../../base/ics-error.js";
import { quote } from "../../base/text.js";
import { MOST_RULES } from "../../model/schedule.js";
import { type Property, readProperty } from "../../syntax/property.js";
import { offsetZoneIn, readMoment, type TimeContext, type TimeInput, zoneNamedIn } from "../../time/arguments.js";
import { modulo, SECOND } from "../../time/civil.js";
import { formatBasic } from "../../time/format.js";
import { namedZone, offsetZone, tzidOf } from "../../time/named-zones.js";
import { type RuleParts, readRule, rulePartsOf, textOfParts } from "../../time/rules/rule.js";
import { ruleFromWords } from "../../time/rules/words.js";
import { parseTimeText, type TimeValue } from "../../time/values.js";
import { normalizeTzid, resolveTzid } from "../../time/vtimezone/tzid.js";
import type { ViewQuery } from "../../time/window.js";
import { UTC } from "../../time/zone.js";

/** The arguments of `parseRule`. */
export interface RuleOptions extends ViewQuery {
  /** For a rule without a DTSTART line. A date makes an all-day rule. */
  start?: TimeInput | undefined;
  /** The zone of the results and of times without an offset. Defaults to that of the start, else to UTC. */
  timeZone?: string | undefined;
  /**
   * Whether the start is an instance, and uses up one of COUNT, even when the rule does not generate it. That is so for a
   * DTSTART line, as in a calendar, and not for `start`.
   */
  includeStart?: boolean | undefined;
}

/** What the lines of a rule say. */
export interface RuleLines {
  start: TimeValue;
  includesStart: boolean;
  RRULE: RuleParts[];
  EXRULE: RuleParts[];
  RDATE: TimeValue[];
  EXDATE: TimeValue[];
}

const invalid = (message: string): IcsError => icsError("invalid_rule", message);

/** A calendar would skip what it cannot read and note a problem. Here there is no list of problems, so it is refused. */
function partsOf(text: string): RuleParts {
  const rule = readRule(text);
  const unknown = typeof rule === "string" ? [] : rule.ignored;
  if (typeof rule !== "string" && unknown.length === 0) return rulePartsOf(text);
  const why = typeof rule === "string" ? rule : `${quote(unknown.join(";"))} is not understood`;
  throw invalid(`The rule ${quote(text)} cannot be read: ${why}. Use a rule such as FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10.`);
}

function timesOf({ name, parameters, value }: Pick<Property, "name" | "parameters" | "value">): TimeValue[] {
  const tzid = normalizeTzid(parameters.get("TZID") ?? "");
  return (value.match(/[^\\,]+/g) ?? []).map((item) => {
    // Of a period, only the start counts.
    const time = parseTimeText(item.replace(/\/.*/, ""));
    if (!time) throw invalid(`${quote(item)} in ${name} is no date or time. Write it as 20270308 or 20270308T140000.`);
    const { wall, form, offsetMs = 0 } = time;
    if (form === "date") return { wall, zone: undefined, isDate: true };
    if (form === "utc" && time.offsetMs === undefined) return { wall, zone: UTC, isDate: false };
    const named = tzid ? (resolveTzid(tzid).zone ?? namedZone(tzid)) : undefined;
    const agrees = form === "local" || named?.toInstant(wall + offsetMs) === wall;
    return { wall: wall + offsetMs, zone: agrees ? named : offsetZone(offsetMs), isDate: false };
  });
}

/** The lines of a block, however it is indented. A line that names no property continues the one before it. */
function propertiesOf(text: string): Pick<Property, "name" | "parameters" | "value">[] {
  const lines = text
    .replace(/[\r\n]+[ \t](?!\s*(?:[A-Z-]+:|(?:DTSTART|RDATE|EXDATE);))/gi, "")
    .split(/[\r\n]+|[ \t](?=(?:DTSTART|RRULE|EXRULE|RDATE|EXDATE)[:;])/i)
    .map((line) => line.trim());
  return lines.filter(Boolean).flatMap((line) => {
    const isBare = /^[A-Z]+=/i.test(line);
    const property = readProperty(new TextEncoder().encode(isBare ? `RRULE:${line}` : line), 0);
    if (!property) throw invalid(`${quote(line)} is no DTSTART, RRULE, RDATE or EXDATE line. Remove it.`);
    if (property.name !== "RRULE" || !/DTSTART=/i.test(property.value)) return property;
    // Older versions of rrule wrote the start and its zone among the parts of the rule.
    const parts = rulePartsOf(property.value);
    const [value = "", tzid = ""] = [parts.get("DTSTART"), /TZID=([^;]*)/i.exec(property.value)?.[1]];
    for (const name of ["DTSTART", "TZID"]) parts.delete(name);
    const start = { name: "DTSTART", parameters: new Map([["TZID", tzid]]), value };
    return [start, { ...property, value: textOfParts(parts) }];
  });
}

function startOf(input: TimeInput, { timeZone }: RuleOptions, view: TimeContext): TimeValue {
  const zone = zoneNamedIn(input) ?? (timeZone === undefined ? offsetZoneIn(input) : undefined) ?? view.zone;
  const { wall, days } = readMoment(input, { ...view, zone });
  return { wall: wall - modulo(wall, SECOND), zone: days > 0 ? undefined : zone, isDate: days > 0 };
}

/** Reads a bare rule, a rule in words, or a block of lines. */
export function readRuleLines(text: string, options: RuleOptions, view: TimeContext): RuleLines {
  if (typeof text !== "string")
    throw invalidArgument('parseRule takes text, such as "FREQ=WEEKLY;BYDAY=MO". Of an RRule, pass its toString().');
  const lines: Omit<RuleLines, "start" | "includesStart"> = { RRULE: [], EXRULE: [], RDATE: [], EXDATE: [] };
  const starts: TimeValue[] = [];
  for (const property of propertiesOf(/[:=]/.test(text) ? text : ruleFromWords(text))) {
    const { name, value } = property;
    if (name === "RRULE" || name === "EXRULE") lines[name].push(partsOf(value));
    else if (name === "RDATE" || name === "EXDATE") for (const time of timesOf(property)) lines[name].push(time);
    else if (name === "DTSTART") for (const time of timesOf(property)) starts.push(time);
    else if (name !== "DTEND" && name !== "DURATION")
      throw invalid(
        `${quote(name)} is no DTSTART, RRULE, RDATE or EXDATE line. For a whole calendar, use parseCalendar.`,
      );
  }
  if (lines.RRULE.length + lines.EXRULE.length > MOST_RULES)
    throw invalid(`There are over ${MOST_RULES} rules, which is the limit. Parse them in groups.`);
  const { start: input, includeStart = input === undefined } = options;
  if (input !== undefined) starts.push(startOf(input, options, view));
  // rrule writes a set of dates without a DTSTART.
  const [start = lines.RRULE.length === 0 ? lines.RDATE[0] : undefined] = starts;
  if (!start) throw invalidArgument('The rule has no start. Pass one, such as { start: "2027-03-08T18:00" }.');
  // rrule repeats the DTSTART before each rule of a set.
  if (new Set(starts.map((time) => timeLine("DTSTART", time))).size > 1)
    throw invalidArgument("The rule has two starts. Give one DTSTART line or the option start, not both.");
  return { ...lines, start, includesStart: includeStart };
}

function timeLine(name: string, { wall, zone, isDate }: TimeValue): string {
  if (isDate) return `${name};VALUE=DATE:${formatBasic(wall, "date")}`;
  if (zone === UTC) return `${name}:${formatBasic(wall, "utc")}`;
  return `${name}${zone ? `;TZID=${tzidOf(zone)}` : ""}:${formatBasic(wall, "local")}`;
}

/** The lines as rrule's users store them: unfolded, and with line feeds. */
export function writeRuleLines(lines: RuleLines): string {
  return [
    timeLine("DTSTART", lines.start),
    ...(["RRULE", "EXRULE"] as const).flatMap((name) => lines[name].map((parts) => `${name}:${textOfParts(parts)}`)),
    ...(["RDATE", "EXDATE"] as const).flatMap((name) => lines[name].map((time) => timeLine(name, time))),
  ].join("\n");
}
