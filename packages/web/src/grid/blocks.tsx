import type { EventApi, EventDisplayInfo, EventInput } from "fullcalendar";
import type { ListedEvent } from "ics-operations";
import type { JSX } from "preact";
import { hueOf, isEditable, keyOf, titleOf } from "../data/calendars.js";
import type { View } from "../data/place.js";
import { addDays, addMinutes, clockText, fromDate, isDay, type Span, spanText, wallOf } from "../data/times.js";
import type { Offer } from "../panels/free-time.js";

/** What a block on the grid stands for. */
export type Meaning = { event: ListedEvent; slot?: undefined } | { slot: Span; event?: undefined };

export const meaningOf = (block: EventApi): Partial<Meaning> => block.extendedProps;

function timesOf({ start, end }: Span): EventInput {
  if (isDay(start)) return { start, end: addDays(end, 1), allDay: true };
  // An event of no length, or one in the hour that the clocks repeat, does not end after its start on the wall.
  const minutes = Math.max((Date.parse(end) - Date.parse(start)) / 60_000, 1);
  return { start: wallOf(start), end: wallOf(end) > wallOf(start) ? wallOf(end) : addMinutes(start, minutes) };
}

export function eventBlock(event: ListedEvent): EventInput {
  const editable = isEditable(event);
  const looks = {
    editable,
    declined: event.response === "declined",
    unanswered: event.unanswered,
    tentative: event.response === "tentative" || event.status === "tentative",
  };
  const classes = Object.entries(looks).flatMap(([name, holds]) => (holds ? name : []));
  return {
    id: keyOf(event),
    title: `${event.done ? "✓ " : ""}${titleOf(event)}`,
    ...timesOf(event),
    editable,
    className: ["event", hueOf(event.calendar_id), ...classes].join(" "),
    extendedProps: { event } satisfies Meaning,
  };
}

/** Free time lies behind the hours, where it can be dragged over. A meeting time, or a view without hours, needs a block. */
export function slotBlocks({ slots, isMeeting, isSure }: Offer, view: View): EventInput[] {
  const isBehind = !isMeeting && (view === "day" || view === "week");
  return slots.map((slot, index) => ({
    title: `${isMeeting ? `Option ${index + 1}` : "Free"}${isSure ? "" : " (unsure)"}`,
    ...timesOf(slot),
    editable: false,
    display: isBehind ? "background" : "auto",
    className: `slot ${isBehind ? "behind" : "event"} ${isSure ? "" : "unsure"}`,
    extendedProps: { slot } satisfies Meaning,
  }));
}

/** FullCalendar's own text for this takes a tenth of the time that a crowded week does. */
function hoursOf({ start, end, allDay }: EventApi): string {
  return allDay || !start || !end ? "" : `${clockText(fromDate(start))}–${clockText(fromDate(end))}`;
}

/** What a block says. A screen reader cannot see which column it is in, and so is told the day too. */
export function BlockText({ event: block, timeText }: EventDisplayInfo): JSX.Element {
  const { event, slot } = meaningOf(block);
  const span = event ?? slot;
  const state = event?.unanswered ? ", not answered" : event?.response === "declined" ? ", declined" : "";
  const more = span ? `, ${spanText(span)}${state}` : "";
  return (
    <>
      <span class="event-title" title={block.title + more}>
        {block.title}
        <span class="event-spoken">{more}</span>
      </span>
      <span class="event-time" aria-hidden="true">
        {timeText || hoursOf(block)}
      </span>
      {event?.location && <span class="event-place">{event.location}</span>}
    </>
  );
}
