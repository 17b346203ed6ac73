import type { EventJson } from "ics-core";
import { invalidArgument, oneLine, quote } from "ics-core/internal";
import type { getEventsOperation } from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import { titleOf } from "../../text/events.js";
import { unreadCalendarsText, type View } from "../../text/view.js";
import { type Clock, clockTime, dayName, dayOf, duration, lastDayOf, minuteOf } from "../../text/wall-time.js";

type NowResult = Result<typeof getEventsOperation>;

export function nowText(result: NowResult, { clock, values }: View): string[] {
  const [event] = result.events;
  const format = values.text("format");
  // A format is filled in even when there is no event, so that a mistake in it shows at once.
  const filledIn = filled(format ?? defaultFormat(result), fieldsOf(event, result.now, clock));
  const line = event || format === undefined ? filledIn : "";
  // A status bar cuts off the end of a line, so the note on missing calendars comes first.
  return [result.complete ? line : `[${unreadCalendarsText(result)}] ${line}`];
}

function defaultFormat({ events: [event], now, window }: NowResult): string {
  const [today, lastDay] = [dayOf(now), lastDayOf(window)];
  if (!event) return lastDay === today ? "Nothing more today" : `Nothing more through ${dayName(lastDay, today)}`;
  if (Date.parse(event.start) <= Date.parse(now)) return "Now: {title}, until {end} ({left} left) {url}";
  return dayOf(event.start) === today ? "Next: {title}, {start} ({in}) {url}" : "Next: {title}, {start} {url}";
}

function filled(format: string, fields: Record<string, string>): string {
  const line = format.replace(/\{(\w+)\}/g, (written, name: string) => {
    if (Object.hasOwn(fields, name)) return oneLine(fields[name] ?? "");
    const known = Object.keys(fields).map((key) => `{${key}}`);
    throw invalidArgument(`--format has no ${quote(written)}. Use ${known.join(" ")}.`);
  });
  return line.trim();
}

function fieldsOf(event: EventJson | undefined, now: string, clock: Clock): Record<string, string> {
  const { start = now, end = now, location = "", meeting_url: url = "", calendar_id: calendar = "" } = event ?? {};
  const distance = (time: string): string => duration(Math.ceil((Date.parse(time) - Date.parse(now)) / 60_000));
  const at = (time: string): string => {
    const days = dayOf(time) - dayOf(now);
    const day = days === 0 ? "" : days === 1 ? "tomorrow " : `${dayName(dayOf(time), dayOf(now))} `;
    return day + clockTime(minuteOf(time), clock);
  };
  const isRunning = Date.parse(start) <= Date.parse(now);
  return {
    title: event ? titleOf(event) : "",
    in: isRunning ? "now" : `in ${distance(start)}`,
    left: isRunning ? distance(end) : "",
    ...{ start: at(start), end: at(end), location, url, calendar },
  };
}
