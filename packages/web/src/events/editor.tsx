import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { destinations, isShown, nameOf, now, setShown, zone } from "../data/calendars.js";
import { CallError } from "../data/host.js";
import { date, shownDays } from "../data/place.js";
import { addMinutes, dayOf, type Span } from "../data/times.js";
import { Dialog } from "../parts/dialog.js";
import { Check, Choice, LongTextField, Problem, Submit, TextField, useAction } from "../parts/form.js";
import { createEvent, type FullEvent, readEvent, updateEvent } from "../writes/event-writes.js";
import { newUid } from "../writes/new-uid.js";
import { changesOf, type Draft, draftOf, fieldsOf, newDraft, startingAt } from "./draft.js";
import { otherZoneOf, ruleText } from "./rule-text.js";

/** What was typed is kept outside the form, so that it is still there after signing in again. */
interface Editing {
  first: Draft;
  draft: Signal<Draft>;
  calendarId: Signal<string>;
  /** For a new event. A second try after a lost answer then finds the event, and does not make another. */
  uid: string;
  /** Absent for a new event. */
  event: FullEvent | undefined;
}

export const editing = signal<Editing | undefined>(undefined);

function open(first: Draft, calendarId: string, event?: FullEvent): void {
  editing.value = { first, draft: signal(first), calendarId: signal(calendarId), uid: newUid(), event };
}

export function editEvent(event: FullEvent): void {
  open(draftOf(event), event.calendar_id, event);
}

/** Opens the form for a new event. Without a span, that is the next full hour, or the morning of the day on show. */
export function addEvent(span?: Span, given: Partial<Draft> = {}): void {
  const [destination] = destinations.value;
  if (!destination || !now.value) return;
  const start = isOnShow(now.value) ? addMinutes(`${now.value.slice(0, 13)}:00`, 60) : `${date.value}T09:00`;
  open({ ...newDraft(span ?? { start, end: addMinutes(start, 60) }), ...given }, destination.id);
}

function isOnShow(time: string): boolean {
  const days = shownDays.value;
  return days !== undefined && dayOf(time) >= days.start && dayOf(time) <= days.end;
}

function close(): void {
  editing.value = undefined;
}

export function Editor(): JSX.Element | null {
  return editing.value ? <EventForm {...editing.value} /> : null;
}

const CHANGED_ELSEWHERE =
  "This event was changed elsewhere while you were editing. Save again to make your changes to the new version.";

function EventForm({ first, draft, calendarId, uid, event }: Editing): JSX.Element {
  const stored = useSignal(event);
  const { run, isBusy, problem } = useAction();
  const set = (change: Partial<Draft>): void => {
    draft.value = { ...draft.value, ...change };
  };

  async function update(current: FullEvent): Promise<boolean> {
    const changes = changesOf(first, draft.value);
    if (Object.keys(changes).length === 0) return true;
    try {
      return await updateEvent(current, changes, { verb: "Save", done: "Saved" });
    } catch (error) {
      if (!(error instanceof CallError && error.isConflict)) throw error;
      stored.value = await readEvent(current);
      throw new Error(CHANGED_ELSEWHERE);
    }
  }

  async function save(): Promise<void> {
    const isSaved = await (stored.value
      ? update(stored.value)
      : createEvent(calendarId.value, { ...fieldsOf(draft.value), uid }));
    if (!isSaved) return;
    if (!isShown(calendarId.value)) setShown(calendarId.value, true);
    if (draft.value.start !== first.start && !isOnShow(draft.value.start)) date.value = dayOf(draft.value.start);
    close();
  }

  const { title, location, guests, description, busy } = draft.value;
  const isTooLong = event?.description_truncated === true;
  return (
    <Dialog title={event ? "Edit event" : "New event"} holdsTyping={draft.value !== first} onClose={close}>
      <form class="stack">
        <TextField
          label="Title"
          value={title}
          onChange={(title) => set({ title })}
          required={!event || first.title !== ""}
          data-first
        />
        <When draft={draft.value} set={set} event={event} />
        <Repeat draft={draft.value} set={set} event={event} />
        <div class="pair">
          <TextField label="Location" value={location} onChange={(location) => set({ location })} />
          {!event && <Destination calendarId={calendarId} />}
        </div>
        <TextField
          label="Guests"
          value={guests}
          onChange={(guests) => set({ guests })}
          placeholder="ana@example.com, ben@example.com"
        />
        <LongTextField
          label={isTooLong ? "Description (too long to change here)" : "Description"}
          value={description}
          readOnly={isTooLong}
          onChange={(description) => set({ description })}
        />
        <Problem text={problem.value} />
        <div class="buttons">
          <Check class="first" checked={busy} onChange={(busy) => set({ busy })}>
            Show as busy
          </Check>
          <button type="button" onClick={close}>
            Cancel
          </button>
          <Submit isBusy={isBusy.value} onSubmit={() => run(save)}>
            Save
          </Submit>
        </div>
      </form>
    </Dialog>
  );
}

/** It stands apart so that a refresh of the calendars does not draw the form again, which would reset a half-typed date. */
function Destination({ calendarId }: Pick<Editing, "calendarId">): JSX.Element {
  return (
    <Choice
      label="Calendar"
      value={calendarId.value}
      options={destinations.value.map(({ id }) => [id, nameOf(id)])}
      onChange={(id) => {
        calendarId.value = id;
      }}
    />
  );
}

interface PartProps {
  event: FullEvent | undefined;
  draft: Draft;
  set(change: Partial<Draft>): void;
}

function When({ draft, set, event }: PartProps): JSX.Element {
  const { isAllDay } = draft;
  // A new event blocks time when it has hours, even if it began as a click on a whole day.
  const setAllDay = (isAllDay: boolean): void => set(event ? { isAllDay } : { isAllDay, busy: !isAllDay });
  function fields(label: string, time: string, change: (time: string) => void): JSX.Element {
    const [day = "", clock = ""] = time.split("T");
    // A field that is half typed has no value. It is left alone until it has one, and the form cannot be saved so.
    return (
      <div class="moment">
        <TextField
          label={label}
          type="date"
          max="9999-12-31"
          required
          value={day}
          onChange={(to) => to && change(`${to}T${clock}`)}
        />
        {!isAllDay && (
          <TextField
            label={`${label} time`}
            isBare
            type="time"
            required
            value={clock}
            onChange={(to) => to && change(`${day}T${to}`)}
          />
        )}
      </div>
    );
  }
  return (
    <div>
      <div class="pair">
        {fields("Start", draft.start, (start) => set(startingAt(draft, start)))}
        {fields("End", draft.end, (end) => set({ end }))}
      </div>
      <div class="between">
        <Check checked={isAllDay} onChange={setAllDay}>
          All day
        </Check>
        {!isAllDay && <span class="note">{zone.value}</span>}
      </div>
    </div>
  );
}

const REPEATS: [string, string][] = [
  ["", "Does not repeat"],
  ["daily", "Every day"],
  ["every weekday", "Every weekday"],
  ["weekly", "Every week"],
  ["every 2 weeks", "Every 2 weeks"],
  ["monthly", "Every month"],
  ["yearly", "Every year"],
];
const OTHER = "other";

function Repeat({ draft, set, event }: PartProps): JSX.Element {
  const rule = event?.rrule;
  const ownZone = rule && otherZoneOf(event, zone.value);
  const isTyped = useSignal(false);
  const kept: [string, string][] = rule ? [[rule, `${ruleText(rule, draft.start, zone.value)} (as it is)`]] : [];
  function choose(repeat: string): void {
    isTyped.value = repeat === OTHER;
    set({ repeat: repeat === OTHER ? "" : repeat });
  }
  return (
    <>
      <div class="pair">
        <Choice
          label={ownZone ? `Repeat (by the days of ${ownZone})` : "Repeat"}
          value={isTyped.value ? OTHER : draft.repeat}
          options={[...kept, ...REPEATS, [OTHER, "Other…"]]}
          onChange={choose}
        />
        {(draft.repeat !== "" || isTyped.value) && (
          <TextField
            label="Until (optional)"
            type="date"
            max="9999-12-31"
            value={draft.until}
            onChange={(until) => set({ until })}
          />
        )}
      </div>
      {isTyped.value && (
        <TextField
          label="How often"
          required
          value={draft.repeat}
          onChange={(repeat) => set({ repeat })}
          placeholder="every 2 weeks on Mon, Thu"
        />
      )}
    </>
  );
}
