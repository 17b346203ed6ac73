import type { ListedEvent } from "ics-operations";
import type { JSX } from "preact";
import { hueOf, now, setShown, titleOf } from "../data/calendars.js";
import { spanText } from "../data/times.js";
import { opened } from "../events/details.js";
import { jumpTo } from "../grid/grid.js";
import { Icon } from "../parts/icon.js";

/** An event in a list. A click goes to its day and opens it. */
export function EventRow({ event, onOpen }: { event: ListedEvent; onOpen?(): void }): JSX.Element {
  function open(): void {
    onOpen?.();
    setShown(event.calendar_id, true);
    jumpTo(event.start);
    opened.value = event;
  }
  return (
    <button type="button" class={`plain event-row ${hueOf(event.calendar_id)}`} onClick={open}>
      <span class="dot" />
      <bdi class="clipped">{titleOf(event)}</bdi>
      {event.rrule && <Icon name="repeat" label="repeats" />}
      <span class="note">{spanText(event, { withYear: event.start.slice(0, 4) !== now.value?.slice(0, 4) })}</span>
    </button>
  );
}
