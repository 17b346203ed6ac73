import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { keyOf } from "../data/calendars.js";
import { call } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { query } from "../data/query.js";
import { Problem } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { EventRow } from "./event-row.js";

const MOST_SHOWN = 30;
const TYPING_PAUSE_MS = 250;

const words = signal("");

const found = query(
  () => (words.value ? { words: words.value, tz: chosenZone.value } : undefined),
  async ({ words, tz }) => {
    const shared = { series: true, limit: MOST_SHOWN, tz };
    const inTexts = await call("search_events", { query: words, ...shared });
    return inTexts.total > 0 ? inTexts : call("search_events", { attendee: words, ...shared });
  },
);

export function Search(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();

  function search(): void {
    clearTimeout(timer.current);
    words.value = field.current?.value.trim() ?? "";
  }
  function clear(): void {
    if (field.current) field.current.value = "";
    search();
  }
  function onKeyDown(key: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const stops = [...key.currentTarget.querySelectorAll<HTMLElement>("input, button")];
    const at = stops.indexOf(key.target as HTMLElement);
    if (key.key === "Escape") clear();
    else if (key.key === "Enter" && at === 0) search();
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
          timer.current = setTimeout(search, TYPING_PAUSE_MS);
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
            {data?.next_cursor && `These are ${data.events.length} of ${data.total}. Add a word to narrow them down.`}
          </p>
        </div>
      )}
    </search>
  );
}
