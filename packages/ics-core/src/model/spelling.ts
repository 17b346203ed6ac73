import { groupBy } from "../base/lists.js";
import type { Component } from "../syntax/component.js";
import { escapeText } from "../syntax/content-line.js";
import { keywordOf, type Property, splitTextList, unescapeText } from "../syntax/property.js";
import { rulePartsOf, WEEKDAY_CODES } from "../time/rules/rule.js";
import { GREGORIAN, scaleNamed } from "../time/rules/scale.js";
import { readAlarm, triggerText } from "./alarm.js";
import { emailOf } from "./attendee.js";

// Servers and apps write the same event in many ways. These functions give its lines one spelling, for comparing.

/** Properties that servers, apps and our own edits rewrite although nobody changed the event. */
const BOOKKEEPING = new Set([
  ...["UID", "DTSTAMP", "SEQUENCE", "CREATED", "LAST-MODIFIED", "REQUEST-STATUS", "ACKNOWLEDGED", "X-WR-ALARMUID"],
  ...["X-MOZ-GENERATION", "X-MOZ-LASTACK", "X-MICROSOFT-CDO-APPT-SEQUENCE", "X-LIC-ERROR", "X-RADICALE-NAME"],
  "X-ICS-IMPORTED",
]);
const BOOKKEEPING_PREFIX = /^X-(?:MOZ-SNOOZE-TIME|MOZ-RECEIVED-|EVOLUTION-(?:CALDAV|ALARM)-)/;
/** Parameters that say how a value is written, or how an invitation is delivered. */
const BOOKKEEPING_PARAMETER = /^(?:VALUE|CHARSET|RSVP|EMAIL|SCHEDULE-.*|RECEIVED-.*|X-DTSTAMP|X-SEQUENCE)$/;

/** The properties and parameters whose values are keywords, each with the value that goes without saying. */
const DEFAULTS = new Map(
  Object.entries({
    STATUS: "CONFIRMED",
    CLASS: "PUBLIC",
    PRIORITY: "0",
    TRANSP: "OPAQUE",
    ACTION: "DISPLAY",
    "X-APPLE-TRAVEL-ADVISORY-BEHAVIOR": "AUTOMATIC",
    CUTYPE: "INDIVIDUAL",
    ROLE: "REQ-PARTICIPANT",
    PARTSTAT: "NEEDS-ACTION",
    "X-NUM-GUESTS": "0",
  }),
);

const DEFAULT_RULE_PARTS = ["INTERVAL=1", "WKST=MO"];

/** A rule with its parts and lists sorted, and without the parts that state a default. */
export function plainRule(text: string): string {
  const rank = (item: string): number => WEEKDAY_CODES.indexOf(item.slice(-2));
  const inOrder = (a: string, b: string): number =>
    rank(a) - rank(b) || Number.parseInt(a, 10) - Number.parseInt(b, 10) || a.length - b.length;
  const parts = rulePartsOf(text);
  const scaleName = parts.get("RSCALE") ?? GREGORIAN.name;
  // Plan state holds Gregorian rules in the spelling that they have had, so only the others can lose a default.
  if (scaleName !== GREGORIAN.name) {
    parts.set("RSCALE", scaleNamed(scaleName)?.name ?? scaleName);
    if (parts.get("SKIP") === "OMIT") parts.delete("SKIP");
  }
  const [frequency, ...others] = [...parts].map(
    ([name, list]) => `${name}=${list.replaceAll("+", "").split(",").sort(inOrder).join()}`,
  );
  return [frequency, ...others.filter((part) => !DEFAULT_RULE_PARTS.includes(part)).sort()].join(";");
}

/** Empty when the value is the default. */
function plainValue(name: string, value: string): string {
  if (!DEFAULTS.has(name)) return escapeText(unescapeText(value).trim());
  return keywordOf(value) === DEFAULTS.get(name) ? "" : keywordOf(value);
}

/** The parameters that matter, sorted, as in `;CN=Ana;PARTSTAT=ACCEPTED`. */
export function plainParameters(line: Property): string {
  const parameters = [...line.parameters].flatMap(([name, written]) => {
    const repeatsAddress = name === "CN" && written.toLowerCase() === emailOf(line).toLowerCase();
    const value = repeatsAddress || BOOKKEEPING_PARAMETER.test(name) ? "" : plainValue(name, written);
    return value === "" ? [] : `;${name}=${value}`;
  });
  return parameters.sort().join("");
}

/** What follows the name of a line. A line that says nothing gives no text, and a list of categories gives several. */
function plainLine(line: Property): string[] {
  const { name, value } = line;
  if (BOOKKEEPING.has(name) || BOOKKEEPING_PREFIX.test(name)) return [];
  const isPerson = name === "ATTENDEE" || name === "ORGANIZER";
  const values =
    name === "CATEGORIES"
      ? splitTextList(value).map(escapeText)
      : [isPerson ? emailOf(line).toLowerCase() : plainValue(name, value)];
  const parameters = plainParameters(line);
  return values.flatMap((text) => (text === "" && parameters === "" ? [] : `${parameters}:${text}`));
}

/** The lines and the child components of a component, by their names. Those with one name are sorted. */
export function plainLines(component: Component): Record<string, string> {
  const alarm = component.name === "VALARM" ? readAlarm(component) : undefined;
  const entries: [name: string, text: string][] = [];
  for (const line of component.properties) {
    const texts = alarm && line.name === "TRIGGER" ? [`:${triggerText(alarm).trim()}`] : plainLine(line);
    for (const text of texts) entries.push([line.name, line.name + text]);
  }
  for (const child of component.children) {
    if (child.name !== "VALARM" || !readAlarm(child).isAppDefault) entries.push([child.name, plainComponent(child)]);
  }
  const groups = [...groupBy(entries, ([name]) => name)];
  return Object.fromEntries(groups.map(([name, group]) => [name, sortedLines(group.map(([, text]) => text))]));
}

export const sortedLines = (lines: readonly string[]): string => [...new Set(lines)].sort().join("\n");

export function plainComponent(component: Component): string {
  return `BEGIN:${component.name}\n${sortedLines(Object.values(plainLines(component)))}\nEND:${component.name}`;
}
