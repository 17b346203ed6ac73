import { computed } from "@preact/signals";
import type { CalendarError } from "ics-operations";
import type { JSX } from "preact";
import { agenda, calendarOf, isMine, isShown, listing, nameOf } from "../data/calendars.js";
import { CallError } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { refresh } from "../data/query.js";
import { spanText } from "../data/times.js";
import { Icon } from "../parts/icon.js";

/** What could not be read. Somebody else's calendar counts only while it is on show. */
const errors = computed((): CalendarError[] => {
  const all = agenda.value.data && !agenda.value.error ? agenda.value.data.errors : (listing.value.data?.errors ?? []);
  return all.filter(({ calendar_id: id }) => isMine(calendarOf(id) ?? { owner: "me" }) || isShown(id));
});

const failure = computed((): Error | undefined => listing.value.error ?? agenda.value.error);

/** Whether time that looks empty on the grid may be taken. */
export const isUnsure = computed((): boolean => errors.value.length > 0 || failure.value !== undefined);

function headline({ calendar_id, code, stale_since }: CalendarError): string {
  const name = nameOf(calendar_id);
  if (stale_since) return `${name} is shown as it was on ${spanText({ start: stale_since, end: stale_since })}.`;
  return code === "unreadable_event" ? `${name} has an event that cannot be placed.` : `${name} cannot be read.`;
}

function forgetZone(): void {
  chosenZone.value = undefined;
}

export function Banner(): JSX.Element {
  const warnings = agenda.value.data?.warnings ?? [];
  const isExplained = errors.value.length > 0 && !listing.value.error;
  const isBadZone = failure.value instanceof CallError && failure.value.code === "unknown_zone";
  return (
    <div class="banners">
      {isUnsure.value && (
        <div class="banner" role="alert">
          <Icon name="warning" />
          <div>
            {!isExplained && (
              <p>
                <b>{agenda.value.data ? "The calendar may be out of date." : "The calendar cannot be shown."}</b>{" "}
                {failure.value?.message}
              </p>
            )}
            {errors.value.map((error) => (
              <p key={error.calendar_id + error.message}>
                <b>{headline(error)}</b> {error.message}
              </p>
            ))}
            <p>Time that looks free may not be.</p>
          </div>
          <button type="button" onClick={isBadZone ? forgetZone : refresh}>
            {isBadZone ? "Use the configured zone" : "Try again"}
          </button>
        </div>
      )}
      {warnings.length > 0 && (
        <details class="warnings">
          <summary>{warnings.length === 1 ? "A note" : `${warnings.length} notes`} on how these days were read</summary>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </details>
      )}
    </div>
  );
}
