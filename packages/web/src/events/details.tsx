import { signal } from "@preact/signals";
import type { ListedEvent } from "ics-operations";
import type { ComponentChildren, JSX } from "preact";
import { hueOf, isEditable, isInvitation, isMe, isWritable, nameOf, titleOf, zone } from "../data/calendars.js";
import { call } from "../data/host.js";
import { query } from "../data/query.js";
import { spanText } from "../data/times.js";
import { Dialog } from "../parts/dialog.js";
import { Problem, useAction } from "../parts/form.js";
import { Icon, type IconName } from "../parts/icon.js";
import { Link, LinkedText } from "../parts/links.js";
import { ANSWERS, type Answer, answerEvent, deleteEvent, type FullEvent, readInput } from "../writes/event-writes.js";
import { editEvent } from "./editor.js";
import { otherZoneOf, ruleText } from "./rule-text.js";

/** The event whose details are on show, as a list gave it. */
export const opened = signal<ListedEvent | undefined>(undefined);

const full = query(
  () => opened.value && readInput(opened.value),
  (input) => call("read_event", input),
);

function close(): void {
  opened.value = undefined;
}

export function Details(): JSX.Element | null {
  return opened.value ? <DetailsDialog listed={opened.value} /> : null;
}

function DetailsDialog({ listed }: { listed: ListedEvent }): JSX.Element {
  const { data, error } = full.value;
  const stored = data?.event;
  const event: ListedEvent & Partial<FullEvent> = stored ?? listed;
  const { run, isBusy, problem } = useAction();
  const isWaiting = !stored || isBusy.value;

  /** Runs a write on the event as it was read in full, and closes the dialog if that went through. */
  const act = (work: (event: FullEvent) => Promise<boolean>): void => {
    if (stored) void run(async () => (await work(stored)) && close());
  };
  async function edit(event: FullEvent): Promise<boolean> {
    close();
    editEvent(event);
    return true;
  }

  const reminders = event.alarms?.flatMap(({ minutes_before }) => minutes_before ?? []) ?? [];
  const ownZone = otherZoneOf(event, zone.value);
  const marks = [!event.busy && "free", event.status === "tentative" && "tentative", event.done && "done"];
  return (
    <Dialog title={titleOf(event)} class={`details ${hueOf(event.calendar_id)}`} isLight onClose={close}>
      <div class="facts" aria-busy={!stored && !error}>
        <Fact icon="clock">{spanText(event, { withYear: true })}</Fact>
        {event.rrule && (
          <Fact icon="repeat">
            {ruleText(event.rrule, event.start, zone.value)}
            {ownZone && <span class="note"> · in {ownZone}</span>}
          </Fact>
        )}
        {event.meeting_url && (
          <Fact icon="video">
            <Link href={event.meeting_url}>Join: {event.meeting_url}</Link>
          </Fact>
        )}
        {event.location && (
          <Fact icon="place">
            <LinkedText text={event.location} />
          </Fact>
        )}
        {(event.organizer || event.attendees) && (
          <Fact icon="people">
            <Guests event={event} />
          </Fact>
        )}
        {event.description && (
          <Fact icon="text">
            <LinkedText text={event.description} />
          </Fact>
        )}
        {event.url && event.url !== event.meeting_url && (
          <Fact icon="link">
            <Link href={event.url}>{event.url}</Link>
          </Fact>
        )}
        {event.categories && <Fact icon="tag">{event.categories.join(", ")}</Fact>}
        {reminders.length > 0 && <Fact icon="bell">{reminders.join(", ")} minutes before</Fact>}
        <div class="fact">
          <span class="dot" />
          <span>
            <bdi>{nameOf(event.calendar_id)}</bdi>
            <span class="note">
              {[...marks, !isWritable(event) && "read-only"].map((mark) => mark && ` · ${mark}`)}
            </span>
          </span>
        </div>
      </div>
      <Problem text={problem.value ?? (isBusy.value ? undefined : error?.message)} />
      {isWritable(event) && (
        <div class="buttons">
          <button type="button" class="plain danger first" aria-disabled={isWaiting} onClick={() => act(deleteEvent)}>
            Delete
          </button>
          {isInvitation(event) && (
            <AnswerButtons
              event={event}
              isBusy={isWaiting}
              onAnswer={(answer) => act((one) => answerEvent(one, answer))}
            />
          )}
          {isEditable(event) && (
            <button type="button" class="primary" aria-disabled={isWaiting} onClick={() => act(edit)}>
              Edit
            </button>
          )}
        </div>
      )}
      {isWritable(event) && isInvitation(event) && <p class="note last">Your answer goes to the organizer.</p>}
    </Dialog>
  );
}

function Fact({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <div class="fact">
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

const RESPONSES = {
  accepted: "Yes",
  declined: "No",
  tentative: "Maybe",
  delegated: "Delegated",
  "needs-action": "No answer",
};

function Guests({ event }: { event: ListedEvent }): JSX.Element {
  const { organizer, attendees = [], attendees_total = attendees.length } = event;
  const isOrganizer = (email: string): boolean => email.toLowerCase() === organizer?.email.toLowerCase();
  const people =
    organizer && !attendees.some(({ email }) => isOrganizer(email)) ? [organizer, ...attendees] : attendees;
  return (
    <ul class="guests" aria-label="Guests">
      {people.map(({ email, name, response, optional, comment }, index) => (
        <li key={index}>
          <span>
            <Link href={email.includes("@") ? `mailto:${encodeURIComponent(email).replace("%40", "@")}` : ""}>
              <bdi>{name ?? email}</bdi>
            </Link>
            <span class="note">
              {[isMe(email) && "you", isOrganizer(email) && "organizer", optional && "optional"].map(
                (mark) => mark && ` · ${mark}`,
              )}
              {comment && <q dir="auto">{comment}</q>}
            </span>
          </span>
          {response && <span class={`badge ${response}`}>{RESPONSES[response]}</span>}
        </li>
      ))}
      {attendees_total > attendees.length && <li class="note">and {attendees_total - attendees.length} more</li>}
    </ul>
  );
}

export function AnswerButtons(props: {
  event: ListedEvent;
  isBusy: boolean;
  onAnswer(answer: Answer): void;
}): JSX.Element {
  const { event, isBusy, onAnswer } = props;
  return (
    <fieldset class="segments" aria-label={`Answer ${titleOf(event)}`}>
      {(Object.keys(ANSWERS) as Answer[]).map((answer) => (
        <button
          key={answer}
          type="button"
          aria-pressed={event.response === answer}
          aria-disabled={isBusy}
          onClick={() => onAnswer(answer)}
        >
          {ANSWERS[answer].verb}
        </button>
      ))}
    </fieldset>
  );
}
