import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import type { Calendar } from "../model/calendar.js";
import { keepFromReplying, meetingWarnings } from "./attendees.js";
import { Draft } from "./draft.js";
import { contextOf, EventEdit } from "./event-edit.js";
import { excludeOne } from "./one-occurrence.js";
import type { DeleteEventOptions, EditResult, ExcludeOccurrenceOptions } from "./options.js";
import { restoreOccurrence } from "./restore.js";
import { dropFollowing, hasEarlier } from "./split.js";
import { findTarget, firstInstances, isSeries, scopeOf } from "./target.js";

function remove(edit: EventEdit, options: DeleteEventOptions): EditResult {
  const { context, sender, master, found } = edit;
  const scope = scopeOf(edit, options, "delete");
  const target =
    options.occurrence === undefined
      ? undefined
      : findTarget(edit, options.occurrence, scope === "this" ? "accept" : "refuse");
  if (target?.isSkipped) {
    context.warnings.push("That occurrence had been removed already.");
    return edit.save();
  }

  context.warnings.push(...meetingWarnings(Draft.of(edit.file.bytes, found.main.decode()), sender));
  if (!target || scope === "all") edit.removeAll();
  else if (scope === "this" ? firstInstances(edit, 2).length < 2 : !hasEarlier(edit, target.key)) {
    // Servers refuse a series without an occurrence.
    context.warnings.push("No occurrence was left, so the whole series is removed.");
    edit.removeAll();
  } else {
    if (scope === "this") excludeOne(edit, target);
    else dropFollowing(edit, target.key);
    if (master && !sender.notifies) keepFromReplying(edit.draftOf(master), sender);
  }
  return edit.save();
}

/**
 * Deletes an event, one occurrence of a series, that and the following ones, or with `scope: "all"` the whole series.
 *
 * @throws {@link IcsError} `not_found`, `occurrence_not_found`, `scope_required`, and `version_mismatch` with class
 * `conflict`.
 */
export function deleteEvent(calendar: Calendar, options: DeleteEventOptions): EditResult {
  const context = contextOf(options);
  return remove(new EventEdit(calendar, options.uid, options, context), options);
}

/**
 * Takes one occurrence out of a series, or with `restore: true` brings a skipped one back. Doing either again changes
 * nothing.
 *
 * @throws {@link IcsError} as {@link deleteEvent} does, and `not_editable` for an occurrence that cannot be restored.
 */
export function excludeOccurrence(calendar: Calendar, options: ExcludeOccurrenceOptions): EditResult {
  const context = contextOf(options);
  const edit = new EventEdit(calendar, options.uid, options, context);
  const { occurrence, restore = false } = options;
  if (typeof restore !== "boolean") throw invalidArgument("restore must be true or false.");
  if (occurrence === undefined)
    throw invalidArgument(`Give the occurrence to ${restore ? "restore" : "exclude"}, such as 2027-03-08.`);
  if (restore) return restoreOccurrence(edit, occurrence);
  if (edit.master && !isSeries(edit))
    throw invalidArgument(
      `${quote(edit.master.title)} does not repeat, so it has no occurrence to exclude. Delete it instead.`,
    );
  return remove(edit, { ...options, scope: "this" });
}
