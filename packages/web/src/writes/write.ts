import type { WriteResult } from "ics-operations";
import { calendarOf, titleOf } from "../data/calendars.js";
import { call, host, type Input, messageOf, type OperationName } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { refresh } from "../data/query.js";
import { spanText } from "../data/times.js";
import { showToast, type Toast } from "../parts/toasts.js";
import { ask, type Decision, type Scope } from "./question.js";

/** What the result of any write may hold. */
export type Written = Pick<WriteResult, "applied" | "change_id" | "warnings" | "notified" | "messages"> &
  Partial<Pick<WriteResult, "conflicts">>;

/** One write, with the words for asking about it and for reporting it. */
export interface Write<Name extends OperationName> {
  operation: Name;
  input(decision: Decision): Input<Name>;
  calendarId: string;
  /** Such as `Move`. */
  verb: string;
  /** Such as `Moved`. */
  done: string;
  /** The title of the event or task, or the name of the file. */
  title: string;
  /** For an occurrence of a series: what the user may choose from. */
  scopes?: readonly Scope[] | undefined;
  /** What to know before choosing more than this event. */
  caution?: string | undefined;
  /** Who could hear of it, if the user has yet to say whether they should. */
  audience?: "the guests" | "the organizer" | undefined;
}

/** The files that the user has allowed to be changed in place, although they are set to take changes as a copy. */
const allowedInPlace = new Set<string>();

/**
 * Asks what is still open, writes, and offers Undo. Resolves to false when the user backs out. It rejects when the write
 * fails, and the caller shows why.
 */
export async function write<Name extends OperationName>(request: Write<Name>): Promise<boolean> {
  const { calendarId, verb, scopes = [], caution, audience } = request;
  const subject = `“${titleOf(request)}”`;
  const in_place = calendarOf(calendarId)?.writes_copy;
  function run(decision: Decision, dry_run?: true): Promise<Written> {
    const input = { ...request.input(decision), calendar_id: calendarId, tz: chosenZone.value, in_place, dry_run };
    return call(request.operation, input) as Promise<Written>;
  }

  const copyOf = in_place && !allowedInPlace.has(calendarId) ? calendarId : undefined;
  const decision =
    scopes.length > 0 || audience || copyOf
      ? await ask({ verb, subject, scopes, caution, audience, copyOf, preview: (chosen) => run(chosen, true) })
      : {};
  if (!decision) return false;
  allowedInPlace.add(calendarId);
  try {
    report(await run(decision), `${request.done} ${subject}`, decision);
  } finally {
    // A write that failed may have met a change from elsewhere, which should come into view too.
    await refresh();
  }
  return true;
}

let undoNewest: (() => void) | undefined;

/** Takes back the newest write of this page, once. One that was mailed needs its button, which says that it mails again. */
export function undo(): void {
  undoNewest?.();
}

function report(result: Written, text: string, { notifies }: Decision): void {
  const { change_id, applied } = result;
  if (!applied || !change_id) {
    showToast({ text: applied ? text : "Nothing needed changing.", notes: notesOf(result) });
    return;
  }
  function takeBack(): void {
    dismiss();
    if (undoNewest === takeBack) undoNewest = undefined;
    call("undo_change", { change_id, notify_attendees: notifies || undefined, tz: chosenZone.value })
      .then(
        (undone) => showToast({ text: `Undone: ${text}`, notes: notesOf(undone), actions: savingOf(undone) }),
        (error) => {
          dismiss = showFailure("The change could not be undone.", error, [{ label, run: takeBack }]);
        },
      )
      .finally(refresh);
  }
  const wasMailed = Boolean(result.notified?.length);
  const label = wasMailed ? "Undo and tell them" : "Undo";
  let dismiss = showToast({ text, notes: notesOf(result), actions: [{ label, run: takeBack }, ...savingOf(result)] });
  undoNewest = wasMailed ? undefined : takeBack;
}

const MOST_CONFLICTS = 3;

/** A sentence for each of the first overlaps with other events. */
export function conflictsOf({ conflicts = [] }: Pick<Written, "conflicts">): string[] {
  const sentences = conflicts.slice(0, MOST_CONFLICTS).flatMap(({ events }) => events.slice(1));
  const more = conflicts.length > MOST_CONFLICTS ? ["There are more overlaps."] : [];
  return [...new Set(sentences.map((other) => `Overlaps “${titleOf(other)}”, ${spanText(other)}.`)), ...more];
}

function notesOf(result: Written): string[] {
  const { notified = [], warnings = [] } = result;
  return [...conflictsOf(result), ...(notified.length > 0 ? [`Told ${notified.join(", ")}.`] : []), ...warnings];
}

/** Offers the messages that nobody has sent as files, to be attached to a mail. */
function savingOf({ messages = [] }: Written): NonNullable<Toast["actions"]> {
  const save = host.value?.saveFile;
  if (!save || messages.length === 0) return [];
  function run(): void {
    for (const { method, text } of messages) save?.(`${method.toLowerCase()}.ics`, text);
  }
  return [{ label: "Save the message", run }];
}

export function showFailure(text: string, error: unknown, actions: Toast["actions"] = []): () => void {
  return showToast({ text, notes: [messageOf(error)], isFailure: true, actions });
}
