import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { destinations, listing, nameOf, zone } from "../data/calendars.js";
import { call, type Result } from "../data/host.js";
import { chosenZone, shownDays } from "../data/place.js";
import { callForAll, query } from "../data/query.js";
import { addMinutes, clocksText, dayOf, dayText, type Span, spanText, wallOf } from "../data/times.js";
import { addEvent } from "../events/editor.js";
import { Check, Choice, LongTextField, Problem } from "../parts/form.js";
import { showToast } from "../parts/toasts.js";
import { Panel } from "./panel.js";

const LENGTHS = [15, 30, 45, 60, 90, 120, 180, 240];

const isOpen = signal(false);
const minutes = signal(30);
/** The names of the people to meet. Without any, my own free time is looked for. */
const people = signal<string[]>([]);

const found = query(
  () => {
    if (!isOpen.value || !shownDays.value) return undefined;
    return { ...shownDays.value, duration_minutes: minutes.value, people: people.value, tz: chosenZone.value };
  },
  ({ people, ...input }): Promise<Result<"find_free_time"> | Result<"find_meeting_time">> =>
    people.length > 0 ? call("find_meeting_time", { ...input, people }) : callForAll("find_free_time", "slots", input),
);

/** The times to draw on the grid. */
export interface Offer {
  slots: Span[];
  isMeeting: boolean;
  /** False when a calendar could not be read, or the search could not be repeated. */
  isSure: boolean;
}

export const offer = computed((): Offer | undefined => {
  const { data, error } = found.value;
  return data && { slots: data.slots, isMeeting: people.value.length > 0, isSure: data.complete && !error };
});

/** Opens the form for an event of the chosen length, as near to `wanted` as fits in the slot. */
export function book(slot: Span, wanted = wallOf(slot.start)): void {
  const [first, last] = [wallOf(slot.start), addMinutes(slot.end, -minutes.value)];
  const start = last < first ? first : ([first, wanted, last].sort()[1] as string);
  const guests = listing.value.data?.people.filter(({ name }) => people.value.includes(name)) ?? [];
  addEvent(
    { start, end: addMinutes(start, minutes.value) },
    {
      title: guests.length > 0 ? `Meeting with ${guests.map(({ name }) => name).join(", ")}` : "",
      guests: guests.flatMap(({ emails = [] }) => emails.slice(0, 1)).join(", "),
    },
  );
}

/** The times as lines to paste into a mail. */
function textOf({ slots, isMeeting, isSure }: Offer): string {
  const days = [...new Set(slots.map(({ start }) => dayOf(start)))].sort();
  const lines = days.map((day) => {
    const ofDay = slots.filter(({ start }) => dayOf(start) === day).sort((a, b) => a.start.localeCompare(b.start));
    return `${dayText(day)}: ${ofDay.map(clocksText).join(", ")}`;
  });
  const doubt = isSure ? [] : ["These times are unsure: a calendar could not be read."];
  return [`${isMeeting ? "Times to meet" : "Free times"} (${zone.value}):`, ...lines, ...doubt].join("\n");
}

export function FreeTimePanel(): JSX.Element {
  const known = listing.value.data?.people ?? [];
  function choose(name: string, isChosen: boolean): void {
    people.value = isChosen ? [...people.value, name] : people.value.filter((other) => other !== name);
  }
  return (
    <Panel title="Find a time" isOpen={isOpen}>
      <Choice
        label="Length"
        value={`${minutes.value}`}
        options={LENGTHS.map((one) => [`${one}`, one < 120 ? `${one} minutes` : `${one / 60} hours`])}
        onChange={(value) => {
          minutes.value = Number(value);
        }}
      />
      {known.length > 0 && (
        <fieldset class="wrapped">
          <legend class="label">With</legend>
          {known.map(({ name }) => (
            <Check key={name} checked={people.value.includes(name)} onChange={(isChosen) => choose(name, isChosen)}>
              {name}
            </Check>
          ))}
        </fieldset>
      )}
      <Slots />
    </Panel>
  );
}

function Slots(): JSX.Element {
  const { data, error, isLoading } = found.value;
  const uncopied = useSignal<Offer | undefined>(undefined);
  const shown = offer.value;
  const unread = [...new Set(data?.errors.map(({ calendar_id }) => nameOf(calendar_id)))];

  async function copy(times: Offer): Promise<void> {
    try {
      await navigator.clipboard.writeText(textOf(times));
      showToast({ text: "Copied the times." });
    } catch {
      // A page on plain HTTP has no clipboard, and a host may withhold it.
      uncopied.value = times;
    }
  }

  return (
    <>
      {isLoading && <p class="note">Looking…</p>}
      <Problem text={error?.message} />
      {unread.length > 0 && (
        <Problem text={`These times are unsure: ${unread.join(", ")} could not be read in full.`} />
      )}
      {data?.warnings?.map((warning) => (
        <p key={warning} class="note">
          {warning}
        </p>
      ))}
      {data?.slots.length === 0 && <p class="note">{data.reason ?? "No time is free on these days."}</p>}
      {shown && shown.slots.length > 0 && (
        <>
          <ol class={shown.isSure ? "slots" : "slots unsure"} aria-label="Times">
            {shown.slots.map((slot, index) => (
              <li key={slot.start}>
                <button
                  type="button"
                  title="Book"
                  disabled={destinations.value.length === 0}
                  onClick={() => book(slot)}
                >
                  {shown.isMeeting && <b>{index + 1}</b>}
                  {spanText(slot)}
                </button>
              </li>
            ))}
          </ol>
          <button type="button" onClick={() => copy(shown)}>
            Copy as text
          </button>
          {uncopied.value && (
            <LongTextField label="Select and copy this" value={textOf(shown)} readOnly onChange={() => {}} />
          )}
        </>
      )}
    </>
  );
}
