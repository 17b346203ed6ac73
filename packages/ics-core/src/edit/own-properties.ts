import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { escapeText } from "../syntax/content-line.js";
import { checkedObject, checkedText, isGiven } from "./checks.js";
import { type Draft, type Line, newLine } from "./draft.js";
import type { FieldUpdate } from "./fields.js";
import type { Properties, PropertyValue } from "./options.js";

/** For each property that cannot be set by its name, what sets it. These lines must agree with one another. */
export type Reserved = Readonly<Record<string, string>>;

const OF_ITEMS: Reserved = {
  UID: "uid",
  DTSTAMP: "now",
  SEQUENCE: "sequence",
  DTSTART: "start",
  DTEND: "end",
  DUE: "due",
  DURATION: "durationMinutes",
  RRULE: "rrule",
  RDATE: "rrule and overrides",
  EXRULE: "exceptions",
  EXDATE: "exceptions",
  "RECURRENCE-ID": "overrides",
  SUMMARY: "title",
  DESCRIPTION: "description",
  LOCATION: "location",
  ORGANIZER: "organizer",
  ATTENDEE: "attendees",
  STATUS: "status",
  TRANSP: "busy",
  CATEGORIES: "categories",
  URL: "url",
  VALARM: "alarms",
};

const UTC_TIME = [/^\d{8}T\d{6}Z$/, "20270308T140000Z"] as const;
const LINK = [/^\S+$/, "https://example.com/a"] as const;

/** The standard's properties whose values are not text, each with its form and an example. */
const FORMS: Readonly<Record<string, readonly [RegExp, string]>> = {
  GEO: [/^-?\d+(?:\.\d+)?;-?\d+(?:\.\d+)?$/, "52.52;13.405"],
  PRIORITY: [/^\d$/, "1"],
  "PERCENT-COMPLETE": [/^(?:100|\d\d?)$/, "50"],
  "REQUEST-STATUS": [/^\d[\d.]+;.*$/, "2.0;Success"],
  CREATED: UTC_TIME,
  "LAST-MODIFIED": UTC_TIME,
  COMPLETED: UTC_TIME,
  ATTACH: LINK,
  CONFERENCE: LINK,
  IMAGE: LINK,
  SOURCE: LINK,
};

function lineOf(name: string, input: PropertyValue): Line {
  const { value, parameters: given = {} } = typeof input === "object" && input !== null ? input : { value: input };
  const text = checkedText(`value of ${name}`, typeof value === "number" ? `${value}` : value);
  const parameters: Record<string, string> = {};
  for (const [key, one] of Object.entries(checkedObject(`The parameters of ${name}`, given, 'LABEL: "Call"')))
    parameters[key.toUpperCase()] = checkedText(`parameter ${quote(key)}`, one);
  const [form, example] = FORMS[name] ?? [];
  if (form && !form.test(text)) throw invalidArgument(`${name} cannot be ${quote(text)}. Write it as ${example}.`);
  const isText = !form && (parameters.VALUE ?? "TEXT").toUpperCase() === "TEXT";
  return newLine(name, parameters, isText ? escapeText(text) : text);
}

const textOf = (lines: readonly Line[]): string =>
  JSON.stringify(lines.map(({ parameters, value }) => [[...parameters].sort(), value]));

/** Sets properties by their names. Each takes the place of all the lines of its name, and `""` or `[]` removes them. */
export function propertyUpdates(properties: Properties, reserved = OF_ITEMS): FieldUpdate[] {
  const entries = Object.entries(checkedObject("properties", properties, '"X-ROOM": "4"'));
  return entries
    .filter(([, input]) => isGiven(input))
    .map(([key, input]) => {
      const name = key.toUpperCase();
      if (!/^(?!BEGIN$|END$)[A-Z][A-Z\d-]*$/.test(name))
        throw invalidArgument(`${quote(key)} is no property's name. Use letters, digits and hyphens, as in X-ROOM.`);
      if (reserved[name]) throw invalidArgument(`${name} cannot be among the properties. Use ${reserved[name]}.`);
      const values = (Array.isArray(input) ? input : input === "" ? [] : [input]) as PropertyValue[];
      const lines = values.map((value) => lineOf(name, value));
      const read = (draft: Draft): string => textOf(draft.all(name));
      const write = (draft: Draft): void => {
        if (draft.first(name) && read(draft) === textOf(lines)) return;
        draft.remove(name);
        for (const line of lines) draft.add(line);
      };
      return { name, lines: [name], read, write };
    });
}
