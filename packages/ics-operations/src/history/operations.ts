import * as z from "zod";
import { pagingArguments, zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { hasWritableCalendars, inTurn } from "../commit/writable-calendar.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { boundedPatch, boundedTold, changeIdField, patchFields, toldFields } from "../writing/write-result.js";
import type { PastCommit } from "./history.js";

function commitSchema() {
  return z.object({
    change_id: z.string(),
    time: z.string(),
    operation: z.string(),
    calendar_id: z.string(),
    calendar_ids: z.array(z.string()).optional().describe("When it changed several"),
    summary: z.string(),
    undone: z.boolean(),
    undoes: z.string().optional(),
    unfinished: z.literal(true).optional().describe("It stopped, and may be written in part"),
  });
}

function listed(commit: PastCommit, answer: Answer): z.infer<ReturnType<typeof commitSchema>> {
  const { id, timeMs, operation, calendarIds, summary, isUndone, undoes, isFinished } = commit;
  return {
    change_id: id,
    time: answer.time(timeMs),
    operation,
    calendar_id: calendarIds[0] ?? "",
    calendar_ids: calendarIds.length > 1 ? calendarIds : undefined,
    summary,
    undone: isUndone,
    undoes,
    unfinished: isFinished ? undefined : true,
  };
}

/** What ics has changed in the configured calendars. */
export const listHistoryOperation = defineOperation({
  name: "list_history",
  title: "List recent changes",
  description: "Changes that ics made in the last 30 days, newest first.",
  writes: "never",
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({ calendar_ids: z.array(z.string()).optional(), ...zoneArgument(), ...pagingArguments() }),
  output: () => resultSchema({ history: z.array(commitSchema()), ...pageFields() }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const history = await (await import("./history.js")).History.read(context);
    for (const { message } of history.unreadable.slice(0, 10)) answer.warn(message);
    const { items, ...paging } = answer.page(
      history.to(input.calendar_ids),
      input,
      (commit) => listed(commit, answer),
      { noun: "changes" },
    );
    return answer.finish({ history: items, ...paging });
  },
});

/** Takes a change back, unless its items have changed since. */
export const undoChangeOperation = defineOperation({
  name: "undo_change",
  title: "Undo a change",
  description: "Take back a change. Default: the newest that is neither undone nor an undo.",
  writes: "changes",
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      change_id: z.string().optional(),
      calendar_id: z.string().optional(),
      dry_run: z.boolean().optional(),
      notify_attendees: z.boolean().optional().describe("Invite or tell them"),
      in_place: z.boolean().optional().describe("Default: true"),
      ...zoneArgument(),
    }),
  output: () =>
    resultSchema({
      applied: z.boolean().describe("Whether a calendar changed"),
      changed: z.boolean().describe("False when there was nothing to take back"),
      dry_run: z.literal(true).optional(),
      change_id: changeIdField(),
      undid: commitSchema(),
      written_to: z.string().optional(),
      ...toldFields(),
      ...patchFields(),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const { dry_run: dryRun } = input;
    const [{ History }, { chooseCommit, undo }] = await Promise.all([import("./history.js"), import("./undo.js")]);
    return inTurn(context.workspace.sources, async () => {
      const history = await History.read(context);
      const past = chooseCommit(history, input.change_id?.trim() || undefined, input.calendar_id || undefined);
      const copy =
        input.in_place === false && past.places.some((place) => history.locate(place).source.disk) ? {} : undefined;
      // An organizer who has heard an answer must hear that it is taken back.
      const notifyAttendees = input.notify_attendees ?? (past.operation === "respond_to_event" && past.notified);
      const undone = await undo(past, history, { dryRun, notifyAttendees, copy }, context);
      const { applied, changeId, writtenTo, warnings, patch, changed } = undone;
      for (const warning of warnings) answer.warn(warning);
      if (!changed) answer.warn("The calendar already was as before that change, so nothing was written.");
      if (past.notified && !notifyAttendees && !undone.told?.notified.length) {
        answer.warn(
          "That change was made with notify_attendees and this undo without, so its guests may not hear of it.",
        );
      }
      return answer.finish({
        applied,
        changed,
        ...(dryRun && { dry_run: true as const }),
        change_id: applied ? changeId : undefined,
        undid: listed({ ...past, isUndone: !dryRun && !copy }, answer),
        written_to: copy && writtenTo,
        ...boundedTold(undone, answer),
        ...boundedPatch(patch, context),
      });
    });
  },
});
