import type { EventJson } from "ics-core";
import type { getEventsOperation, ListedTask } from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import { eventCells, refOrUid, underDays, windowName } from "../../text/events.js";
import { type Cell, table } from "../../text/table.js";
import { incompleteLines, type View } from "../../text/view.js";
import { type Clock, clockTime, DAY_MINUTES, dayOf, lastDayOf, minutesOn, timeRange } from "../../text/wall-time.js";
import { dueDayAndTime, dueTime, taskCells } from "../tasks/text.js";

export type Agenda = Result<typeof getEventsOperation> & { tasks?: ListedTask[] };

export function agendaText(result: Agenda, view: View): string[] {
  const { events, window, tasks = [] } = result;
  const { colors, clock } = view;
  const heading = [...incompleteLines(result, "there may be more", view), windowName(window, result.timezone)];
  if (events.length + tasks.length === 0) return [...heading, "", "No events."];

  const cellsOf = eventCells(events, view);
  const showsUids = view.values.has("uids");
  const [firstShown, lastShown] = [dayOf(window.start), lastDayOf(window)];
  const today = dayOf(result.now);
  const entries = events
    .flatMap((event, row) => {
      const span = [dayOf(event.start), lastDayOf(event)] as const;
      const [first, last] = [Math.max(span[0], firstShown), Math.min(span[1], lastShown)];
      const days = Array.from({ length: Math.max(1, last - first + 1) }, (_, index) => first + index);
      return days.map((day) => ({ row, day, isAllDay: event.all_day, time: timeOn(day, event, span, clock) }));
    })
    .concat(
      tasks.map((task, index) => {
        const day = dayOf(task.due ?? "");
        const time = day < firstShown ? "overdue" : `due ${dueTime(task, clock)}`;
        return { row: events.length + index, day: day < firstShown ? today : day, isAllDay: false, time };
      }),
    )
    .sort((a, b) => a.day - b.day || Number(b.isAllDay) - Number(a.isAllDay));
  const timeWidth = entries.reduce((width, { time }) => Math.max(width, time.length), 0) + 2;
  const showsCalendars = new Set([...events, ...tasks].map((it) => it.calendar_id)).size > 1;
  // What follows the time is the same on each day of an event, and is laid out once.
  const rows = table(
    [
      ...events.map((event) => (showsUids ? cellsOf(event).with(-1, [refOrUid(event), colors.dim]) : cellsOf(event))),
      ...tasks.map((task): Cell[] => {
        const [title, level] = taskCells(task, view);
        const since = dayOf(task.due ?? "") < firstShown && `since ${dueDayAndTime(task, today, clock)}`;
        const calendar = showsCalendars ? task.calendar_id : "";
        return [
          title,
          [calendar, colors.dim],
          showsUids ? [task.uid, colors.dim] : since ? [since, colors.red] : level,
        ];
      }),
    ],
    // Lines are not shortened when they end in a uid, since the user needs all of it.
    showsUids ? undefined : view.maxLineWidth - 2 - timeWidth,
  );
  const days = entries.map(({ day }) => day);
  const lines = entries.map(({ time, row }) => time.padEnd(timeWidth) + rows[row]);
  return heading.concat(underDays(days, lines, result, view));
}

/** An event of several days is listed on each, with the part that falls on it. */
function timeOn(day: number, event: EventJson, [first, last]: readonly [number, number], clock: Clock): string {
  const days = last - first + 1;
  if (days === 1) return event.all_day ? "all day" : timeRange(event, clock);
  const [from, to] = day > first && day < last ? [0, DAY_MINUTES] : minutesOn(day, event);
  if (event.all_day || to - from === DAY_MINUTES) return `day ${day - first + 1} of ${days}`;
  return day === first ? `from ${clockTime(from, clock)}` : `until ${clockTime(to, clock)}`;
}
