import ICAL from "ical.js";
import type { Component } from "../../syntax/component.js";
import { unfold } from "../../syntax/lines.js";
import type { Property } from "../../syntax/property.js";
import { formatBasic } from "../../time/format.js";
import { parseTimeText } from "../../time/values.js";
import { normalizeTzid } from "../../time/vtimezone/tzid.js";
import type { EventRecord } from "../event-record.js";

const TIME_PROPERTY = /^(?:DTSTART|DTEND|EXDATE|RDATE|RECURRENCE-ID|DTSTAMP|CREATED|LAST-MODIFIED)$/;

/** ical.js cuts a time into its fields by position, so dashes or an offset would give it a wrong one. */
function inBasicFormat(value: string): string {
  return value.replace(/[^,/]+/g, (text) => {
    const time = parseTimeText(text);
    return time ? formatBasic(time.wall, time.form) : text;
  });
}

function lineFor(bytes: Uint8Array, property: Property): string {
  const line = unfold(bytes, property.start, property.end);
  if (!TIME_PROPERTY.test(property.name)) return line;
  const value = inBasicFormat(property.value);
  // ical.js goes by VALUE where we go by the value's form, and would read a bare date as a broken date-time.
  if (/^\d{8}(?:,|$)/.test(value)) return `${property.name};VALUE=DATE:${value}`;
  return line.endsWith(property.value) ? line.slice(0, line.length - property.value.length) + value : line;
}

/** A line that ical.js rejects keeps its raw value, so that it does not cost the whole event. */
function toJcalProperty(bytes: Uint8Array, property: Property): unknown {
  try {
    return ICAL.parse.property(lineFor(bytes, property));
  } catch {
    const parameters = [...property.parameters].map(([name, value]) => [name.toLowerCase(), value]);
    return [property.name.toLowerCase(), Object.fromEntries(parameters), "unknown", property.value];
  }
}

function toJcal(bytes: Uint8Array, { name, properties, children }: Component): unknown[] {
  return [
    name.toLowerCase(),
    properties.map((property) => toJcalProperty(bytes, property)),
    children.map((child) => toJcal(bytes, child)),
  ];
}

/** A new ical.js VEVENT, inside a VCALENDAR that holds the zones which the file defines for it. */
export function toIcalComponent(record: EventRecord): ICAL.Component {
  const { file } = record;
  const event = record.decode();
  const tzids = new Set(event.properties.flatMap(({ parameters }) => parameters.get("TZID") ?? []));
  const zones = [...tzids].flatMap(
    (tzid) => file.zones.definitionOf(normalizeTzid(tzid), file.sectionOf(record)) ?? [],
  );
  const calendar = new ICAL.Component(["vcalendar", [], [event, ...zones].map((child) => toJcal(file.bytes, child))]);
  return calendar.getAllSubcomponents()[0] as ICAL.Component;
}
