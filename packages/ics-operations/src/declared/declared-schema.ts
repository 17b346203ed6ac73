import { resolveInstant } from "ics-core/internal";
import * as z from "zod";
import { yamlBoolean, yamlList } from "../configuration/yaml-values.js";

const ABSOLUTE_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d?:\d\d(?::\d\d)? ?(?:Z|[+-]\d\d:?\d\d)?)?$/;
const EVENT_ID = /^[a-z0-9][a-z0-9._-]{0,99}$/;

const words = (): z.ZodString => z.string().regex(/\S/, "must not be empty.");
// A relative time such as "friday" would make every plan a different one.
const time = (): z.ZodString =>
  z
    .string()
    .regex(ABSOLUTE_TIME, "must be a date such as 2027-03-08, or a time such as 2027-03-08T09:30.")
    .refine(exists, "is no date or time that exists.");

/** Checked here, since the reader of times would go on to suggest relative ones. */
function exists(text: string): boolean {
  try {
    return Number.isFinite(resolveInstant(text, {}));
  } catch {
    return false;
  }
}

function fields() {
  return {
    end: time().optional().describe("Of an all-day event, its last day."),
    duration: z.string().optional().describe("In place of end, such as 15m, 1h30m or 2d. Defaults to 1h, or one day."),
    location: z.string().optional(),
    description: z.string().optional(),
    attendees: yamlList(z.string()).optional().describe("Each is ana@example.com or Ana <ana@example.com>."),
    busy: yamlBoolean().optional().describe("Defaults to true, and for an all-day event to false."),
    reminders: yamlList(z.string()).optional().describe("How long before the start, such as 10m or 1d."),
  };
}

function eventSchema() {
  return z.strictObject({
    id: z
      .string()
      .regex(EVENT_ID, "must be up to 100 lower-case letters, digits and . - _, and begin with a letter or digit.")
      .describe("Stays the same when the event changes."),
    title: words(),
    start: time().describe("A date makes an all-day event."),
    ...fields(),
    timezone: words().optional().describe("In place of the file's."),
    rrule: words().optional().describe("Such as FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10."),
    except: yamlList(time()).optional().describe("Occurrences to leave out."),
    overrides: z
      .array(
        z.strictObject({
          occurrence: time().describe("Its date, or its start in the series."),
          title: words().optional(),
          start: time().optional().describe("A date keeps the time of day."),
          ...fields(),
        }),
      )
      .optional()
      .describe("Occurrences that differ from the series."),
  });
}

/** The contents of a file in calendars/. */
export function declaredSchema() {
  return z.strictObject({
    target: words().describe("The id of a writable calendar in ics.yaml."),
    timezone: words().optional().describe("An IANA zone, such as Europe/Berlin. Defaults to that of ics.yaml."),
    project: words()
      .max(100)
      .optional()
      .describe("Tells projects that share a target apart. Defaults to the folder's name."),
    events: z.array(eventSchema()),
  });
}
