import {
  type Action,
  BLANK_CALENDAR,
  changesBetween,
  type DeclaredWriteOptions,
  firstOutdated,
  icsError,
  writeDeclared,
} from "ics-core/internal";
import { createNewFile } from "ics-sources/internal";
import type { ItemChanges } from "../commit/steps.js";
import type { WritableCalendar } from "../commit/writable-calendar.js";

/** What a plan or a mirror has decided for one calendar. */
interface Decided<One extends Action> {
  calendar: WritableCalendar;
  /** The path of a calendar file that has to be made first. */
  missingPath: string | undefined;
  actions: readonly One[];
}

interface ActionOptions<One extends Action> extends DeclaredWriteOptions {
  /** Identifies the sync that the actions were decided from. */
  call: object;
  /** The message for an action whose item somebody has changed since. */
  racedMessage(action: One): string;
}

/** The changes that carry out the actions. */
export async function changesOf<One extends Action>(
  { calendar, missingPath, actions }: Decided<One>,
  { call, racedMessage, ...options }: ActionOptions<One>,
): Promise<ItemChanges & { warnings: string[] }> {
  if (missingPath) await createNewFile(missingPath, BLANK_CALENDAR);
  const writer = await calendar.open({ call });
  // A file takes all of its actions in one edit, and each item on a server has a text of its own.
  const edits = (writer.file ? [actions] : actions.map((action) => [action])).map((group) => {
    const before = writer.textFor(group[0]?.uid ?? "").calendar;
    const raced = firstOutdated(group, before);
    if (raced) throw icsError("conflict", racedMessage(raced), { calendarId: calendar.id });
    const edit = writeDeclared(before, group, options);
    return { ...edit, changes: changesBetween(before, edit.calendar) };
  });
  const warnings = edits.flatMap((edit) => edit.warnings).map((warning) => `${calendar.id}: ${warning}`);
  return { calendar, writer, changes: edits.flatMap(({ changes }) => changes), file: edits[0], warnings };
}
