import { batch, computed, effect, signal } from "@preact/signals";
import { Calendar, type CalendarOptions, type EventApi, type EventInput } from "fullcalendar";
import dayGrid from "fullcalendar/daygrid";
import interaction from "fullcalendar/interaction";
import list from "fullcalendar/list";
import theme from "fullcalendar/themes/classic";
import timeGrid from "fullcalendar/timegrid";
import type { ListedEvent } from "ics-operations";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { agenda, destinations, isShown, now, titleOf } from "../data/calendars.js";
import { date, firstDay, shownDays, type View, view } from "../data/place.js";
import {
  addMinutes,
  dayOf,
  formatter,
  fromDate,
  isDay,
  LOCALE,
  minutesBetween,
  type Span,
  wallOf,
} from "../data/times.js";
import { opened } from "../events/details.js";
import { retiming, spanOfGrid } from "../events/draft.js";
import { addEvent, editing } from "../events/editor.js";
import { book, offer } from "../panels/free-time.js";
import { readAsListed, updateEvent } from "../writes/event-writes.js";
import { showFailure } from "../writes/write.js";
import { BlockText, eventBlock, meaningOf, slotBlocks } from "./blocks.js";

const VIEW_NAMES: Record<View, string> = {
  day: "timeGridDay",
  week: "timeGridWeek",
  month: "dayGridMonth",
  list: "listWeek",
};
const SLOT_MINUTES = 15;
const WEEKDAY = formatter({ weekday: "short" });

/** The days on which a drag is being written. Their blocks are left alone, so that the dragged one does not jump back. */
const heldDays = signal<Span | undefined>(undefined);
let lastDrag = Promise.resolve();
/** The block that last had the focus. Its element is replaced whenever the events change. */
let focused: { id: string; element: HTMLElement } | undefined;

function restoreFocus(): void {
  if (document.activeElement === document.body) focused?.element.focus({ preventScroll: true });
}

/** The blocks as a text, which stays the same when a refresh brings nothing new. */
const blocksJson = computed((): string => {
  const events = agenda.value.data?.events.filter((event) => isShown(event.calendar_id)) ?? [];
  return JSON.stringify([...events.map(eventBlock), ...(offer.value ? slotBlocks(offer.value, view.value) : [])]);
});

/** The span that a block has been dragged to. */
function spanOfBlock({ start, end, allDay }: EventApi): Span {
  const from = fromDate(start as Date);
  return spanOfGrid(from, end ? fromDate(end) : addMinutes(from, allDay ? 1440 : 60), allDay);
}

/** Writes a drag, after those before it. The same block may be dragged again before the first answer is in. */
function retime(
  { event: block, oldEvent }: { event: EventApi; oldEvent: EventApi },
  words: { verb: string; done: string },
): void {
  const event = meaningOf(block).event as ListedEvent;
  const [from, to] = [spanOfBlock(oldEvent), spanOfBlock(block)];
  block.setExtendedProp("event", { ...event, ...to });
  heldDays.value = shownDays.value;
  const drag = lastDrag
    .then(async () => updateEvent(await readAsListed(event), retiming(from, to), words))
    .catch((error) => showFailure(`“${titleOf(event)}” was put back.`, error))
    .then(() => {
      if (lastDrag === drag) heldDays.value = undefined;
    });
  lastDrag = drag;
}

/** The free time that the grid's step at this time lies in. */
function freeAt(time: string): Span | undefined {
  return offer.value?.slots.find(
    ({ start, end }) => wallOf(start) < addMinutes(time, SLOT_MINUTES) && time < wallOf(end),
  );
}

function select(span: Span): void {
  const isClick = !isDay(span.start) && minutesBetween(span.start, span.end) <= SLOT_MINUTES;
  const free = isClick && freeAt(span.start);
  if (free) book(free, span.start);
  else addEvent(isClick ? { ...span, end: addMinutes(span.start, 60) } : span);
}

function showDay(day: Date): void {
  batch(() => {
    date.value = dayOf(fromDate(day));
    view.value = "day";
  });
}

// The grid runs in UTC and is given wall times, so the browser's zone plays no part. It is given no rules either.
const OPTIONS: CalendarOptions = {
  plugins: [theme, dayGrid, timeGrid, list, interaction],
  timeZone: "UTC",
  locale: LOCALE,
  headerToolbar: false,
  borderless: true,
  height: "100%",
  expandRows: true,
  nowIndicator: true,
  fixedWeekCount: false,
  dayMaxEvents: true,
  views: {
    dayGridMonth: { navLinks: true },
    timeGrid: { displayEventTime: false, dayMaxEvents: 3, eventMaxStack: 4 },
    timeGridDay: { eventMaxStack: 12 },
  },
  // With slots longer than the steps of a drag, an event that is dragged straight sideways would slip by a step.
  slotDuration: { minutes: SLOT_MINUTES },
  slotHeaderInterval: "01:00",
  slotMinHeight: 12,
  slotEventOverlap: false,
  scrollTime: "07:00",
  scrollTimeReset: false,
  eventMinHeight: 18,
  eventShortHeight: 32,
  eventInteractive: true,
  eventResizableFromStart: true,
  selectMirror: true,
  unselectAuto: false,
  longPressDelay: 400,
  allDayText: "All day",
  noEventsText: "",
  eventColor: "var(--tint)",
  eventContrastColor: "var(--ink)",
  eventTimeFormat: { hour: "numeric", minute: "2-digit", meridiem: "short" },
  slotHeaderFormat: {
    hour: "numeric",
    minute: "2-digit",
    omitZeroMinute: formatter({ hour: "numeric" }).resolvedOptions().hour12 === true,
  },
  listDayFormat: { weekday: "long", day: "numeric", month: "long" },
  listDayAltFormat: false,

  eventClass: ({ isMirror, event }) => (isMirror && !event.id ? "event hue-0" : ""),
  blockEventClass: "block",
  listItemEventClass: "row",
  listItemEventBeforeClass: "row-dot",
  eventInnerClass: "event-text",
  eventContent: BlockText,
  columnEventInnerClass: ({ isShort }) => (isShort ? "short" : "tall"),
  slotLaneClass: ({ isMinor }) => (isMinor ? "minor" : ""),
  slotHeaderClass: "hour",
  slotHeaderInnerClass: "hour-text",
  allDayHeaderClass: "hour",
  allDayDividerClass: "divider",
  dayHeaderClass: ({ isToday }) => `day-head ${isToday ? "today" : ""}`,
  dayCellTopInnerClass: ({ isToday, isOther }) => `day-number ${isToday ? "today" : ""} ${isOther ? "other" : ""}`,
  listDayHeaderClass: ({ isToday }) => `list-day ${isToday ? "today" : ""}`,
  noEventsClass: "no-events",
  popoverClass: "popover",
  dayHeaderContent({ date: day, view: { type }, inPopover, text }) {
    if (inPopover || type === VIEW_NAMES.month) return text;
    return (
      <button type="button" class="plain" tabIndex={-1} title="Show this day" onClick={() => showDay(day)}>
        {WEEKDAY.format(day)} <b>{day.getUTCDate()}</b>
      </button>
    );
  },

  eventDidMount({ el: element, event: { id }, isMirror }) {
    if (!id || isMirror) return;
    element.addEventListener("focus", () => {
      focused = { id, element };
    });
    if (id !== focused?.id) return;
    focused = { id, element };
    restoreFocus();
  },
  eventClick({ event: block }) {
    const { event, slot } = meaningOf(block);
    if (event) opened.value = event;
    else if (slot) book(slot);
  },
  // A tap selects nothing, but it should book free time as a click does.
  dateClick({ date: time, allDay, jsEvent }) {
    const free = !allDay && jsEvent.type === "touchend" && freeAt(fromDate(time));
    if (!free) return;
    // The click that follows the tap would land on the form.
    jsEvent.preventDefault();
    book(free, fromDate(time));
  },
  navLinkDayClick: showDay,
  select: ({ start, end, allDay }) => select(spanOfGrid(fromDate(start), fromDate(end), allDay)),
  eventDrop: (drop) => retime(drop, { verb: "Move", done: "Moved" }),
  eventResize: (resize) => retime(resize, { verb: "Change", done: "Changed" }),
};

/** Makes the grid follow the view's state, and returns the functions that stop it. */
function follow(grid: Calendar): (() => void)[] {
  return [
    effect(() => grid.setOption("firstDay", firstDay.value)),
    effect(() => grid.changeView(VIEW_NAMES[view.value], date.value)),
    effect(() => grid.setOption("selectable", destinations.value.length > 0)),
    effect(() => {
      if (heldDays.value && heldDays.value === shownDays.value) return;
      const blocks: EventInput[] = JSON.parse(blocksJson.value);
      grid.batchRendering(() => {
        grid.removeAllEventSources();
        grid.addEventSource(blocks);
      });
    }),
    effect(() => {
      if (editing.value || opened.value) return;
      grid.unselect();
      // A closing dialog cannot give the focus back to an element that has been replaced.
      setTimeout(restoreFocus);
    }),
    effect(() => {
      if (scrollTarget.value) grid.scrollToTime(scrollTarget.value.clock);
    }),
  ];
}

const scrollTarget = signal<{ clock: string } | undefined>(undefined);

/** Goes to the day of a time, and scrolls to its hour. */
export function jumpTo(time: string): void {
  date.value = dayOf(time);
  if (!isDay(time))
    scrollTarget.value = { clock: `${Math.max(Number(time.slice(11, 13)) - 1, 0)}:00`.padStart(5, "0") };
}

/** The week, day, month or list. FullCalendar takes the time only once, so it is drawn anew for another zone. */
export function Grid(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const start = { initialView: VIEW_NAMES[view.peek()], initialDate: date.peek(), now: now.peek() };
    const grid = new Calendar(element.current as HTMLElement, { ...OPTIONS, ...start });
    grid.render();
    const stops = follow(grid);
    return () => {
      for (const stop of stops) stop();
      grid.destroy();
    };
  }, []);
  return <div ref={element} />;
}
