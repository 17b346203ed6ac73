import type { EventJson } from "ics-core";
import { invalidArgument, oneLine, quote } from "ics-core/internal";
import type { getEventsOperation } from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import { titleOf } from "../../text/events.js";
import { unreadCalendarsText, type View } from "../../text/view.js";
import { type Clock, clockTime, dayName, dayOf, duration, lastDayOf, minuteOf } from "../../text/wall-time.js";

export function nowText(result: Result<typeof getEventsOperation>, { clock, values }: View): string[] {
  const { events, now, window } = result;
  const [event] = events;
  const fields = fieldsOf(event, now, clock);
  const format = values.text("format");
  const until = lastDayOf(window) === dayOf(now) ? "today" : `through ${dayName(lastDayOf(window), dayOf(now))}`;
  let line = format === undefined ? `Nothing more ${until}` : filled(format, fields);
  if (!event && format !== undefined) line = "";
  else if (event && format === undefined) {
    const soon = dayOf(event.start) === dayOf(now) ? " ({in})" : "";
    line = filled(
      fields.left ? "Now: {title}, until {end} ({left} left) {url}" : `Next: {title}, {start}${soon} {url}`,
      fields,
    );
  }
  // A status bar cuts off the end of a line, so the note on missing calendars comes first.
  return [result.complete ? line : `[${unreadCalendarsText(result)}] ${line}`];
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
