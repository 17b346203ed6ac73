import type { SlotJson } from "ics-core";
import { formatInstant, groupBy, namedZone, oneLine } from "ics-core/internal";
import { findFreeTimeOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { minutesFlag, WHEN, WINDOW_FLAGS, wholeNumber, withWhen } from "../frame/shared-flags.js";
import { underDays, windowName } from "../text/events.js";
import { type Cell, table } from "../text/table.js";
import { incompleteLines, type View } from "../text/view.js";
import { dateAndTime, dayName, dayOf, duration, type Span, timeRange, timeRangeElsewhere } from "../text/wall-time.js";

export const freeCommand = operationCommand({
  operation: findFreeTimeOperation,
  details: "The default is 7 days from now, within your working hours.",
  positionals: [WHEN],
  flags: [
    ...WINDOW_FLAGS,
    minutesFlag("duration", "duration_minutes", "The shortest useful slot (default: 30m)"),
    { name: "hours", value: "HOURS", input: "working_hours", help: "Working hours, such as 09:00-12:00,13:00-17:00" },
    { name: "weekdays", value: "DAYS", input: "working_days", help: "Working days, such as mon-fri or sat,sun" },
    minutesFlag("buffer", "buffer_minutes", "Keep this much clear around events"),
    minutesFlag("notice", "min_notice_minutes", "Offer nothing sooner than this from now"),
    minutesFlag("step", "step_minutes", "List each start on a multiple of this, instead of whole blocks"),
    { name: "travel", input: "include_travel", help: "Count an event's travel time as busy" },
    { name: "limit", short: "n", value: "N", input: "limit", read: wholeNumber, help: "Only the first so many" },
    {
      name: "show-tz",
      value: "ZONE",
      repeatable: true,
      complete: "zones",
      help: "Add another zone's times (repeatable)",
    },
    { name: "format", value: "list|text", choices: ["list", "text"], help: "text is a few lines fit for an email" },
  ],
  examples: [
    "ics free --days 3",
    "ics free next week --duration 1h30m --buffer 10m",
    "ics free --days 3 --show-tz America/New_York --format text",
  ],
  prepare(input, values, context) {
    // A mistyped zone is refused before any download.
    for (const name of values.list("show-tz")) namedZone(name);
    return withWhen(input, values, context);
  },
  text: freeText,
});

type FreeTime = Result<typeof findFreeTimeOperation>;

/** Another zone that the slots are shown in. */
interface OtherZone {
  id: string;
  convert(slot: Span): Span;
}

function freeText(result: FreeTime, view: View): string[] {
  const zones = view.values.list("show-tz").map(otherZone);
  const format = view.values.text("format") === "text" ? emailLines : listLines;
  return [
    ...incompleteLines(result, "time shown as free may be taken", view),
    ...(result.slots.length > 0 ? format(result, zones, view) : noSlotLines(result, zones, view)),
  ];
}

function otherZone(name: string): OtherZone {
  const zone = namedZone(name);
  const there = (time: string): string => formatInstant(Date.parse(time), zone);
  return { id: zone.id, convert: ({ start, end }) => ({ start: there(start), end: there(end) }) };
}

function listLines(result: FreeTime, zones: readonly OtherZone[], view: View): string[] {
  const { slots, window, timezone } = result;
  const rows = slots.map((slot): Cell[] => [
    [timeRange(slot, view.clock), view.colors.green],
    duration(slot.minutes),
    ...zones.map((zone): Cell => [timeThere(slot, zone, view), view.colors.dim]),
  ]);
  return [
    `Free for ${duration(result.duration_minutes)}${view.values.has("step") ? "" : " or more"}, ${windowName(window, timezone)}`,
    ...underDays(
      slots.map(({ start }) => dayOf(start)),
      table(rows),
      result,
      view,
    ),
  ];
}

function timeThere(slot: SlotJson, zone: OtherZone, { clock }: View): string {
  return `${timeRangeElsewhere(zone.convert(slot), slot, clock)} ${zone.id}`;
}

function emailLines({ slots, timezone, now }: FreeTime, zones: readonly OtherZone[], { clock }: View): string[] {
  const byDay = (spans: readonly Span[]): string[] =>
    [...groupBy(spans, ({ start }) => dayOf(start))].map(
      ([day, ofDay]) => `- ${dayName(day, dayOf(now))}: ${ofDay.map((span) => timeRange(span, clock)).join(", ")}`,
    );
  return [
    `I am free at these times (${timezone}):`,
    ...byDay(slots),
    ...zones.flatMap(({ id, convert }) => ["", `The same times in ${id}:`, ...byDay(slots.map(convert))]),
  ];
}

function noSlotLines(result: FreeTime, zones: readonly OtherZone[], view: View): string[] {
  const { next_slot: next, reason, window, timezone } = result;
  const lines = [`No free slot of ${duration(result.duration_minutes)}, ${windowName(window, timezone)}`];
  if (reason) lines.push(oneLine(reason));
  if (!next) return lines;
  const elsewhere = zones.map((zone) => `, ${timeThere(next, zone, view)}`).join("");
  return [
    ...lines,
    "",
    `Next free: ${view.colors.green(dateAndTime(next, view.clock))} (${duration(next.minutes)})${elsewhere}`,
  ];
}
