import type { Attendee, EventJson } from "ics-core";
import { oneLine, shortRef } from "ics-core/internal";
import type { Envelope, ListedEvent } from "ics-operations";
import type { Colors } from "../terminal/colors.js";
import { type Cell, indented } from "./table.js";
import type { View } from "./view.js";
import { dayName, dayOf, dayRange, lastDayOf, type Span } from "./wall-time.js";

export const SERIES_MARK = "↻";

const CALENDAR_COLORS = ["cyan", "yellow", "magenta", "green", "blue", "white"] as const;

export function titleOf(event: Pick<EventJson, "title">): string {
  return oneLine(event.title) || "(no title)";
}

export function personName({ name, email }: Attendee): string {
  return name && email ? `${name} <${email}>` : name || email;
}

/** The notes beside a title, such as `declined`, or `free` for a timed event that blocks no time. */
export function statesOf(event: EventJson): string[] {
  if (event.status === "cancelled") return ["cancelled"];
  if (event.response === "declined") return ["declined"];
  const states = [];
  if (event.done) states.push("done");
  if (event.unanswered) states.push("unanswered");
  if (event.response === "tentative" || event.status === "tentative") states.push("tentative");
  if (event.busy === event.all_day) states.push(event.busy ? "busy" : "free");
  return states;
}

/** The calendars that the events are in. */
export function calendarsOf(events: readonly EventJson[]): string[] {
  return [...new Set(events.map((event) => event.calendar_id))].sort();
}

/** The number that gives each calendar its colour and symbol, whichever events it has. */
export function calendarIndexes(calendars: readonly string[], { calendarIds = [] }: View): (id: string) => number {
  const indexes = new Map([...new Set([...calendarIds, ...calendars])].map((id, index) => [id, index]));
  return (id) => indexes.get(id) ?? 0;
}

export function calendarColor(index: number, colors: Colors): (text: string) => string {
  return colors[CALENDAR_COLORS[index % CALENDAR_COLORS.length] ?? "cyan"];
}

/** The cells that follow an event's time in any list: title, calendar when there are several, and place. */
export function eventCells(events: readonly EventJson[], view: View): (event: ListedEvent) => Cell[] {
  const { colors } = view;
  const calendars = calendarsOf(events);
  const indexOf = calendarIndexes(calendars, view);
  return (event) => {
    const states = statesOf(event);
    const isOff = states.some((state) => ["cancelled", "declined", "done"].includes(state));
    const title = [
      titleOf(event),
      ...(event.occurrence || event.rrule ? [SERIES_MARK] : []),
      ...(states.length > 0 ? [`(${states.join(", ")})`] : []),
    ].join(" ");
    return [
      isOff ? [title, colors.dim] : title,
      [calendars.length > 1 ? event.calendar_id : "", calendarColor(indexOf(event.calendar_id), colors)],
      [event.location ?? "", colors.dim],
    ];
  };
}

/** What `ics show` and the other commands take to name the event. */
export function refOrUid(event: { uid: string; ref?: string | undefined }): string {
  return event.ref ?? event.uid;
}

const LONGEST_SHOWN_UID = 24;

/** What to type to name the event. A terminal gets a short ref in place of a long uid, which would wrap there. */
export function nameToType(event: { uid: string; ref?: string | undefined }, { maxLineWidth }: View): string {
  const name = refOrUid(event);
  return Number.isFinite(maxLineWidth) && name.length > LONGEST_SHOWN_UID ? shortRef(event) : name;
}

const RELATIVE_DAYS: Readonly<Record<number, string>> = { [-1]: "yesterday", 0: "today", 1: "tomorrow" };

/** `Mon 8 Mar – Sun 14 Mar 2027 (Europe/Berlin)`. */
export function windowName(window: Span, timezone: string): string {
  return `${dayRange(dayOf(window.start), lastDayOf(window))} (${timezone})`;
}

/** Puts each line under the heading of its day. `days` has one for each line, in order. */
export function underDays(days: readonly number[], lines: readonly string[], { now }: Envelope, view: View): string[] {
  const today = dayOf(now);
  return indented(lines).flatMap((line, index) => {
    const day = days[index];
    if (day === undefined || day === days[index - 1]) return [line];
    return ["", dayHeading(day, today, view), line];
  });
}

export function dayHeading(day: number, today: number, { colors }: View): string {
  const relative = RELATIVE_DAYS[day - today];
  return colors.bold(dayName(day, today)) + (relative ? colors.dim(` (${relative})`) : "");
}
