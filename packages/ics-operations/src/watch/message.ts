import { type EventChange, oneLine, quote } from "ics-core/internal";
import type { FaultNews, FaultPlace } from "./faults.js";

/** Keeps a message fit for a notification. */
const MAX_LINES = 20;

const LABELS = { new: "New", moved: "Moved", cancelled: "Cancelled" } as const;

const RECOVERIES: Readonly<Record<FaultPlace["area"], string>> = {
  read: "It can be read again.",
  state: "Its memory can be used again.",
  events: "All of its coming events can be read again.",
};

/** `Mon 8 Mar 2027`, of a date or of a time with its offset. */
function dayOf(time: string): string {
  const [weekday, day, month, year] = new Date(time.slice(0, 10)).toUTCString().replace(",", "").split(" ");
  return `${weekday} ${Number(day)} ${month} ${year}`;
}

function momentOf(time: string): string {
  return `${dayOf(time)} ${time.slice(11, 16)}`.trim();
}

function spanOf(start: string, end: string): string {
  if (start === end) return momentOf(start);
  if (dayOf(start) === dayOf(end)) return `${momentOf(start)}–${end.slice(11, 16)}`;
  return `${momentOf(start)} – ${momentOf(end)}`;
}

function changeLine(change: EventChange): string {
  const { kind, calendar_id, title, start, end, old_start = start, old_end = end, rrule } = change;
  const time = spanOf(start, end);
  const when = kind === "moved" ? `from ${spanOf(old_start, old_end)} to ${time}` : time;
  const name = title.trim() ? quote(title) : "(no title)";
  return `${LABELS[kind]} in ${calendar_id}: ${name}, ${when}${kind === "new" && rrule ? ", repeating" : ""}`;
}

function faultLine(news: FaultNews, formatTime: (epochMs: number) => string): string {
  if (news.kind === "recovery") return `Recovered in ${news.place.calendarId}: ${RECOVERIES[news.place.area]}`;
  const { calendarId, error } = news.fault;
  const since = news.kind === "reminder" ? ` since ${momentOf(formatTime(news.sinceMs))}` : "";
  return `Problem${calendarId && ` in ${calendarId}`}${since}: ${error.message}`;
}

function capped<Item>(items: readonly Item[], lineOf: (item: Item) => string, noun: string): string[] {
  // Every line begins with our own words, and event text cannot add a line break or a terminal's control characters.
  const lines = items.slice(0, MAX_LINES).map((item) => oneLine(lineOf(item)));
  return items.length > MAX_LINES ? [...lines, `More ${noun}: ${items.length - MAX_LINES}`] : lines;
}

/** Writes the news as plain text, with a line for each change or fault. Without news, the text is empty. */
export function messageOf(
  changes: readonly EventChange[],
  faults: readonly FaultNews[],
  formatTime: (epochMs: number) => string,
): string {
  const faultLines = capped(faults, (news) => faultLine(news, formatTime), "problems and recoveries");
  return [...faultLines, ...capped(changes, changeLine, "changes")].join("\n");
}
