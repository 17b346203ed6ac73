import { countOtherEntries, icsError, invalidArgument, namedZone, quote, summarizeCalendar } from "ics-core/internal";
import { calendarSlug, type Store } from "ics-sources/internal";
import * as z from "zod";
import { zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { commit } from "../commit/commit.js";
import { deletingCalendar, makingCalendar } from "../commit/steps.js";
import {
  inTurn,
  mayBeWritable,
  refuseReadOnlySource,
  requireWritable,
  type WritableCalendar,
} from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import { resultSchema } from "../results/envelope.js";
import { listIds, unknownCalendar } from "../workspace/choose-calendars.js";
import type { ConfiguredSource } from "../workspace/source.js";
import type { Workspace } from "../workspace/workspace.js";
import { changeIdField, toldFields } from "./write-result.js";

const HOW_TO_ADD = 'Add a folder with "ics add ID FOLDER", name one with --dir, or configure a CalDAV account.';

/** Whether calendars can be made in it: a writable folder or account. */
function isAccount(source: ConfiguredSource): boolean {
  return mayBeWritable(source) && source.calendars !== undefined;
}

/** A new, empty calendar in a folder or an account. */
export const createCalendarOperation = defineOperation({
  name: "create_calendar",
  title: "Create a calendar",
  description: "Make an empty calendar in a folder or account.",
  writes: "adds",
  supported: ({ sources }) => sources.some(isAccount),
  input: () =>
    z.strictObject({
      name: z.string().trim().min(1),
      account: z.string().optional().describe("The ID of ID/NAME"),
      tasks: z.boolean().optional().describe("Make a task list"),
      ...zoneArgument(),
    }),
  output: () =>
    resultSchema({
      applied: z.boolean(),
      change_id: changeIdField(),
      calendar_id: z.string(),
      name: z.string(),
      account: z.string(),
    }),
  async handler({ name, account, tasks, tz }, context) {
    const answer = new Answer(context, tz);
    const source = chooseAccount(context.workspace, account || undefined);
    const { calendars } = source;
    if (!calendars) {
      throw icsError("not_an_account", `${quoteId(source.id)} is one calendar and cannot hold others. ${HOW_TO_ADD}`);
    }
    let store: Store | undefined;
    const step = makingCalendar(
      `${source.id}/${calendarSlug(name)}`,
      source,
      context.workspace.config,
      async () => (store = await calendars.create(name, tasks ? "tasks" : "events")),
    );
    const summary = `Created the ${tasks ? "task list" : "calendar"} ${quote(name)}`;
    const { changeId, warnings } = await inTurn([source], () =>
      commit({ operation: "create_calendar", summary, calendars: [step] }, context),
    );
    answer.warn(...warnings);
    return answer.finish({
      applied: true,
      change_id: changeId,
      calendar_id: step.record.place.id,
      name: store?.name ?? name,
      account: source.id,
    });
  },
});

function chooseAccount(workspace: Workspace, id: string | undefined): ConfiguredSource {
  const { sources } = workspace;
  if (id !== undefined) {
    const named = sources.find((source) => source.id === id);
    if (!named)
      throw unknownCalendar(
        id,
        sources.filter(isAccount).map((source) => source.id),
      );
    refuseReadOnlySource(workspace, id);
    return named;
  }
  const mine = sources.filter((source) => !source.owners.has(source.id));
  const accounts = mine.filter(isAccount);
  const [only] = accounts;
  if (only && accounts.length === 1) return only;
  if (only) {
    const ids = listIds(accounts);
    throw icsError(
      "ambiguous_calendar",
      (nameOf) => `${nameOf("account")} is required, since several can take a calendar: ${ids}.`,
    );
  }
  const code = mine.length > 0 && !mine.some(mayBeWritable) ? "read_only" : "not_an_account";
  throw icsError(code, `No writable folder or account of yours is configured. ${HOW_TO_ADD}`);
}

/** Deletes a whole calendar from a folder or an account. */
export const deleteCalendarOperation = defineOperation({
  name: "delete_calendar",
  title: "Delete a calendar",
  description: "Delete a calendar and all its events. Without confirm it only counts them: ask the user.",
  writes: "changes",
  idempotent: true,
  supported: ({ sources }) => sources.some(isAccount),
  input: () => z.strictObject({ calendar_id: z.string().min(1), confirm: z.boolean().optional(), ...zoneArgument() }),
  output: () =>
    resultSchema({
      applied: z.boolean(),
      change_id: changeIdField(),
      calendar_id: z.string(),
      events_deleted: z.number().describe("A series counts once"),
      notified: toldFields().notified,
    }),
  async handler({ calendar_id: id, confirm, tz }, context) {
    const answer = new Answer(context, tz);
    const { workspace } = context;
    const calendar = await calendarToDelete(workspace, id, answer);
    const { source } = calendar;
    const { events, changeId, told } = await inTurn([source], async () => {
      const step = await deletingCalendar(calendar, await calendar.open({ call: answer }), workspace.config);
      const { calendar: contents, error } = await calendar.store.read({ fresh: true, call: answer });
      // A calendar that cannot be read in full is not deleted, because the user cannot be told how many events would
      // go.
      if (error) throw error;
      const { events } = summarizeCalendar(contents, namedZone("UTC"), () => {});
      const others = countOtherEntries(contents);
      const alsoGone = others === 1 ? "1 task or note" : `${others} tasks or notes`;
      const what = `${quoteId(id)} and its ${events} ${events === 1 ? "event" : "events"}`;
      if (!confirm) {
        const all = others > 0 ? `${what}, with ${alsoGone}` : what;
        const outcome = ["Nothing was deleted.", ...(step.telling?.warnings ?? [])].join(" ");
        throw icsError(
          "confirmation_required",
          (nameOf) => `${nameOf("confirm")} is required to delete ${all}. ${outcome}`,
        );
      }
      const summary = `Deleted the calendar ${what}`;
      const { changeId, warnings, told } = await commit(
        { operation: "delete_calendar", summary, calendars: [step] },
        context,
      );
      answer.warn(...warnings);
      if (others > 0) answer.warn(`The calendar also held ${alsoGone}, which went with it.`);
      return { events, changeId, told };
    });
    const { defaultCalendar, people, feeds, mirrors } = workspace.config;
    const named = [source.id, defaultCalendar, ...[...people, ...feeds].flatMap(({ calendars }) => calendars)];
    named.push(...mirrors.flatMap(({ from, to }) => [...from, to]));
    if (named.includes(id)) answer.warn(`The configuration still names ${quoteId(id)}. Take it out there.`);
    return answer.finish({
      applied: true,
      change_id: changeId,
      calendar_id: id,
      events_deleted: events,
      notified: told?.notified,
    });
  },
});

/**
 * Finds the calendar with exactly this id. In other operations a folder's or account's id stands for its calendars, but
 * here that would delete a calendar that was never named.
 */
async function calendarToDelete(workspace: Workspace, id: string, call: object): Promise<WritableCalendar> {
  refuseReadOnlySource(workspace, id);
  const calendars = await workspace.choose([id], { call, holding: "any" });
  const chosen = calendars.find((candidate) => candidate.id === id);
  if (chosen) return requireWritable(chosen);
  throw invalidArgument(`${quoteId(id)} is a folder or account. Name one calendar in it: ${listIds(calendars)}.`);
}
