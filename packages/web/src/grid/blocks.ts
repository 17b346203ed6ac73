import type { EventInput } from "fullcalendar";
import type { ListedEvent } from "ics-operations";
import { hueOf, isEditable, keyOf, titleOf } from "../data/calendars.js";
import type { View } from "../data/place.js";
import { addDays, addMinutes, isDay, type Span, wallOf } from "../data/times.js";
import type { Offer } from "../panels/free-time.js";

/** What a block on the grid stands for. */
export type Meaning = { event: ListedEvent; slot?: undefined } | { slot: Span; event?: undefined };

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
