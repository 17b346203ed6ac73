import { invalidArgument, parseMinutes } from "ics-core/internal";
import type { Flag, Values } from "./command.js";
import type { Input } from "./input.js";
import { minutesFlag } from "./shared-flags.js";

/** What `create` and `update` can say about an event. They go with {@link withEventFields}. */
// biome-ignore format: a line for each flag
export const EVENT_FLAGS: readonly Flag[] = [
  { name: "title", value: "TEXT", input: "title", help: "What it is called" },
  { name: "start", value: "TIME", input: "start", complete: "times", help: "When it starts; a date makes it all-day" },
  { name: "end", value: "TIME", input: "end", complete: "times", help: "When it ends; of an all-day event, its last day" },
  minutesFlag("duration", "duration_minutes", "Instead of --end, such as 45m or 1h30m"),
  { name: "description", value: "TEXT", input: "description", help: "Notes" },
  { name: "location", value: "TEXT", input: "location", help: "Where it is" },
  { name: "attendee", value: "EMAIL", input: "attendees", repeatable: true, help: "A guest (repeatable)" },
  { name: "rrule", value: "RULE", input: "rrule", help: "How it repeats, such as 'FREQ=WEEKLY;BYDAY=MO,WE'" },
  { name: "busy", input: "busy", help: "It blocks time" },
  { name: "free", help: "It does not block time" },
  { name: "reminder", value: "LENGTH", input: "reminder_minutes", repeatable: true, read: (text) => text && parseMinutes(text), help: "A reminder this long before it (repeatable)" },
];

/** The `prepare` that reads `--free`, and `""` as an empty list. */
export function withEventFields(input: Input, values: Values): Input {
  if (values.has("busy") && values.has("free")) throw invalidArgument("Give --busy or --free, not both.");
  const list = (value: unknown): unknown => (Array.isArray(value) ? value.filter((item) => item !== "") : value);
  return {
    ...input,
    attendees: list(input.attendees),
    reminder_minutes: list(input.reminder_minutes),
    busy: values.has("free") ? false : input.busy,
  };
}
