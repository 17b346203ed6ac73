import { type ErrorHandler, icsError } from "../../base/ics-error.js";
import { cut, oneLine } from "../../base/text.js";
import { lineNumbers } from "../../syntax/lines.js";
import type { Window } from "../../time/window.js";
import type { CalendarFile } from "../calendar-file.js";
import type { EventRecord } from "../event-record.js";
import { type Hole, holesOf, touches } from "./holes.js";

/** A calendar's further holes are counted, so that a file of junk does not flood an answer. */
const MOST_NAMED = 10;

function describe({ uid, findings }: Hole, line: number | undefined): string {
  const name = JSON.stringify(cut(oneLine(uid), 500));
  const cause = `may take time in this window, and cannot be placed. Line ${line}: ${findings[0]?.reason}`;
  if (uid === "") return `Some events ${cause} Mend the calendar.`;
  return `The event ${name} ${cause} Mend the event, or accept the gap with ignore: [${name}] on its calendar.`;
}

/**
 * Tells `onError` of each hole that may take time in the window. `accepts` says which events count. A hole of which
 * nothing is known counts too, except in a calendar that is never busy, where it does only with `countsFree`.
 */
export function reportHoles(
  files: readonly CalendarFile[],
  window: Window,
  onError: ErrorHandler | undefined,
  accepts: (record: EventRecord) => boolean = (record) => record.busy,
  countsFree = false,
): void {
  if (!onError) return;
  for (const file of files) {
    const { ignore, busy } = file.options;
    const holes = holesOf(file, window.zone).filter(
      (hole) =>
        touches(hole, window) &&
        !ignore?.includes(hole.uid) &&
        (hole.record ? accepts(hole.record) : countsFree || busy !== "never"),
    );
    const named = holes.slice(0, MOST_NAMED);
    const lines = lineNumbers(
      file.bytes,
      named.map(({ findings }) => findings[0]?.offset ?? 0),
    );
    const messages = named.map((hole, index) => describe(hole, lines[index]));
    if (holes.length > MOST_NAMED)
      messages.push(`${holes.length - MOST_NAMED} more events cannot be placed. The overview lists their problems.`);
    for (const message of messages) onError(icsError("unreadable_event", message, { calendarId: file.id }));
  }
}
