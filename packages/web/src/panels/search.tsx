import { signal } from "@preact/signals";
import type { ListedEvent } from "ics-operations";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { keyOf } from "../data/calendars.js";
import { call, type Input, type Result } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { query } from "../data/query.js";
import { Problem } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { EventRow } from "./event-row.js";

const MOST_SHOWN = 30;
const MOST_READ = 300;
const COMING_DAYS = 730;
const TYPING_PAUSE_MS = 250;

const words = signal("");

/** The coming events that match, and after them the past ones, the latest first. */
async function search(terms: Input<"search_events">): Promise<Result<"search_events">> {
  const [coming, all] = await Promise.all([
    call("search_events", { ...terms, series: true, start: "today", days: COMING_DAYS, limit: MOST_SHOWN }),
    call("search_events", { ...terms, series: true, limit: MOST_READ }),
  ]);
  const itemOf = (event: ListedEvent): string => keyOf({ ...event, occurrence: undefined });
  const listed = new Set(coming.events.map(itemOf));
  const others = all.events.filter((event) => !listed.has(itemOf(event))).reverse();
  return { ...all, events: [...coming.events, ...others].slice(0, MOST_SHOWN) };
}

const found = query(
  () => (words.value ? { words: words.value, tz: chosenZone.value } : undefined),
  async ({ words, tz }) => {
    const inTexts = await search({ query: words, tz });
    return inTexts.total > 0 ? inTexts : search({ attendee: words, tz });
  },
);

export function Search(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();

  function takeWords(): void {
    clearTimeout(timer.current);
    words.value = field.current?.value.trim() ?? "";
  }
  function clear(): void {
    if (field.current) field.current.value = "";
    takeWords();
  }
  function onKeyDown(key: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const stops = [...key.currentTarget.querySelectorAll<HTMLElement>("input, button")];
    const at = stops.indexOf(key.target as HTMLElement);
    if (key.key === "Escape") clear();
    else if (key.key === "Enter" && at === 0) takeWords();
    else if (key.key === "ArrowDown" || key.key === "ArrowUp") stops[at + (key.key === "ArrowUp" ? -1 : 1)]?.focus();
    else return;
    key.preventDefault();
  }

  const { data, error, isLoading } = found.value;
  return (
    <search class="search" onKeyDown={onKeyDown}>
      <Icon name="search" />
      <input
        ref={field}
        type="search"
        aria-label="Search events"
        placeholder="Search"
        onInput={() => {
          clearTimeout(timer.current);
          timer.current = setTimeout(takeWords, TYPING_PAUSE_MS);
        }}
      />
      {words.value && (
        <div class="results" tabIndex={-1}>
          <Problem
            text={error?.message ?? (data?.complete === false ? "A calendar could not be searched." : undefined)}
          />
          <ul aria-label="Results">
            {data?.events.map((event) => (
              <li key={keyOf(event)}>
                <EventRow event={event} onOpen={clear} />
              </li>
            ))}
          </ul>
          <p class="note" aria-live="polite">
            {isLoading && "Searching…"}
            {data?.total === 0 && "No event matches."}
            {data &&
              data.total > data.events.length &&
              `These are ${data.events.length} of ${data.total}. Add a word to narrow them down.`}
          </p>
        </div>
      )}
    </search>
  );
}
