import type { ListedEvent } from "ics-operations";
import type { JSX } from "preact";
import { isWritable, listing } from "../data/calendars.js";
import { call } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { query } from "../data/query.js";
import { AnswerButtons } from "../events/details.js";
import { Problem, useAction } from "../parts/form.js";
import { answerEvent, readAsListed } from "../writes/event-writes.js";
import { EventRow } from "./event-row.js";
import { Panel } from "./panel.js";

const unanswered = query(
  () => (listing.value.data?.me ? { tz: chosenZone.value } : undefined),
  async ({ tz }) => {
    const { events } = await call("search_events", {
      response: "needs-action",
      series: true,
      start: "now",
      days: 365,
      tz,
    });
    return events.filter((event) => event.unanswered);
  },
);

export function InvitationsPanel(): JSX.Element | null {
  const { data: events = [], error } = unanswered.value;
  if (events.length === 0 && !error) return null;
  return (
    <Panel title="Invitations" count={events.length}>
      <Problem text={error?.message} />
      <ul class="stack">
        {events.map((event) => (
          <Invitation key={`${event.calendar_id} ${event.ref ?? event.uid}`} event={event} />
        ))}
      </ul>
      {events.some(isWritable) && <p class="note">Your answer goes to the organizer.</p>}
    </Panel>
  );
}

function Invitation({ event }: { event: ListedEvent }): JSX.Element {
  const { run, isBusy, problem } = useAction();
  return (
    <li class="invitation">
      <EventRow event={event} />
      {isWritable(event) && (
        <AnswerButtons
          event={event}
          isBusy={isBusy.value}
          onAnswer={(answer) => run(async () => answerEvent(await readAsListed(event), answer))}
        />
      )}
      <Problem text={problem.value} />
    </li>
  );
}
