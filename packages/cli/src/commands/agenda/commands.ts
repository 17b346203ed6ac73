import { quote } from "ics-core/internal";
import { getEventsOperation, type ListedEvent, openWorkspace, resolveTime } from "ics-operations";
import type { ExitCode, Values } from "../../frame/command.js";
import { HOW_TO_ADD, workspaceOptions } from "../../frame/context.js";
import { operationCommand } from "../../frame/operation-command.js";
import { VIEW_FLAG, WHEN, WINDOW_FLAGS, withWhen } from "../../frame/shared-flags.js";
import { printLines } from "../../terminal/output.js";
import { dayOf, isoDate, mondayOf } from "../../text/wall-time.js";

export const agendaCommand = operationCommand({
  operation: getEventsOperation,
  details: "The default is 7 days from today. ↻ marks a series.",
  positionals: [WHEN],
  flags: [
    ...WINDOW_FLAGS,
    { name: "uids", help: "Show each event's uid, which other commands take" },
    { name: "tasks", help: "Show the open tasks that are due, too" },
    VIEW_FLAG,
  ],
  examples: [
    "ics agenda tomorrow",
    "ics agenda --from monday --days 14 --calendar work",
    "ics agenda --from 2027-03-08 --to 2027-03-14 --tz America/New_York --json",
  ],
  prepare: withWhen,
  refine: async (result, values, input, context) =>
    values.has("tasks") ? (await import("./due-tasks.js")).withDueTasks(result, input, context) : result,
  text: async (result, view) => (await import("./text.js")).agendaText(result, view),
});

/** `ics` without a command shows the agenda, or tells a newcomer how to add a calendar. */
export async function welcome(values: Values): Promise<ExitCode> {
  const { sources } = await openWorkspace(workspaceOptions(values));
  if (sources.length > 0 || values.has("json")) return agendaCommand.run(values);
  printLines(HOW_TO_ADD);
  return 0;
}

const SHORTHANDS = new Map([
  ["this", "today"],
  ["next", "+1w"],
  ["last", "-1w"],
]);

export const weekCommand = operationCommand({
  operation: getEventsOperation,
  details: "It runs from Monday to Sunday, unless --from, --to or --days say otherwise.",
  positionals: [{ ...WHEN, help: "next, last, or any day of the week to draw" }],
  flags: WINDOW_FLAGS,
  examples: ["ics week", "ics week next", "ics week 2027-03-10 --calendar work", "ics week --from today --days 3"],
  async prepare(input, values, context) {
    if (values.has("from")) return withWhen(input, values, context);
    const when = values.text("when") ?? "today";
    const { resolved, assumed } = await resolveTime(SHORTHANDS.get(when) ?? when, values.text("tz"), context);
    context.assumed.push(...assumed.filter((it) => it.startsWith(quote(when))));
    const day = dayOf(resolved);
    return { ...input, start: isoDate(values.has("to") || values.has("days") ? day : mondayOf(day)) };
  },
  text: async (result, view) => (await import("./week-grid.js")).weekText(result, view),
});

const DAY_MS = 86_400_000;

/**
 * The running event that began last, else the next one. A running event of a day or more is chosen only when there is
 * no other, since it would hide all the rest.
 */
function currentOrNext(events: readonly ListedEvent[], nowMs: number): ListedEvent | undefined {
  const timed = events.filter((event) => !event.all_day && event.response !== "declined" && !event.done);
  const running = timed.filter((event) => Date.parse(event.start) <= nowMs);
  const meetings = running.filter((event) => Date.parse(event.end) - Date.parse(event.start) < DAY_MS);
  return (
    meetings.findLast((event) => event.busy) ??
    meetings.at(-1) ??
    timed.find((event) => !running.includes(event)) ??
    running.at(-1)
  );
}

export const nowCommand = operationCommand({
  operation: getEventsOperation,
  details: "It suits a status bar. It looks 7 days ahead, and passes over all-day, declined and done events.",
  flags: [
    ...WINDOW_FLAGS.filter(({ name }) => name === "days"),
    {
      name: "format",
      value: "TEXT",
      help: "Your own line, with {title} {in} {left} {start} {end} {location} {url} {calendar}",
    },
  ],
  examples: ["ics now", "ics now --days 1 --calendar work", "ics now --format '{title} {in}'"],
  prepare: (input) => ({ ...input, start: "now" }),
  refine(result) {
    const event = currentOrNext(result.events, Date.parse(result.now));
    return { ...result, events: event ? [event] : [], total: event ? 1 : 0 };
  },
  text: async (result, view) => (await import("./now-text.js")).nowText(result, view),
});
