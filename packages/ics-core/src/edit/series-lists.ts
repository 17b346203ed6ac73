import { IcsError, invalidArgument } from "../base/ics-error.js";
import { EVENT_NAMES } from "../base/option-names.js";
import type { Calendar } from "../model/calendar.js";
import { getEvent } from "../query/event.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { midnightOf } from "../time/civil.js";
import { checkedList } from "./checks.js";
import { excludeOccurrence } from "./delete-event.js";
import { at, checkedOverride } from "./new-item.js";
import { isReadException } from "./new-series.js";
import type { EditResult, UpdateEventOptions } from "./options.js";
import { contextOf } from "./requested-times.js";

type Update = (calendar: Calendar, options: UpdateEventOptions) => EditResult;

/** The exceptions that an update sets. Those that `getEvent` gave say what the series has, and move along with it. */
function exceptionsIn({ exceptions }: UpdateEventOptions): readonly TimeInput[] | undefined {
  const list = exceptions ? checkedList("exceptions", exceptions, '"2027-03-15"') : undefined;
  const read = list?.filter(isReadException) ?? [];
  if (read.length === 0) return list as readonly TimeInput[] | undefined;
  if (read.length === list?.length) return undefined;
  return list?.flatMap((one) => (!isReadException(one) ? [one] : one.kind === "changed" ? [] : [one.occurrence]));
}

export function hasSeriesLists(options: UpdateEventOptions): boolean {
  return exceptionsIn(options) !== undefined || Boolean(options.overrides);
}

/** Applies an update's `exceptions` and `overrides` to its result, each as an edit of one occurrence. */
export function withSeriesLists(first: EditResult, options: UpdateEventOptions, update: Update): EditResult {
  const { now, timeZone, notifyAttendees, occurrence, scope } = options;
  if (occurrence !== undefined && (scope ?? "this") === "this")
    throw invalidArgument("Exceptions and overrides are for a whole series. Leave out the occurrence.");
  const target = { uid: first.uid, now, timeZone, notifyAttendees };
  const context = contextOf(options);
  let result = first;
  const apply = (edit: (calendar: Calendar) => EditResult, mayBeAbsent: boolean): void => {
    try {
      const next = edit(result.calendar);
      if (next.changed) result = { ...next, assumed: result.assumed, warnings: [...result.warnings, ...next.warnings] };
    } catch (error) {
      if (!(mayBeAbsent && error instanceof IcsError && error.code === "occurrence_not_found")) throw error;
    }
  };

  const exceptions = exceptionsIn(options);
  const wanted = (exceptions ?? []).map((time) => ({ time, ...readMoment(time, context) }));
  for (const { occurrence, kind } of (exceptions && getEvent([first.calendar], target).exceptions) ?? []) {
    const { ms, wall, days } = readMoment(occurrence, context);
    const stays = wanted.some((one) =>
      days + one.days > 0 ? midnightOf(one.wall) === midnightOf(wall) : one.ms === ms,
    );
    if (kind !== "changed" && !stays)
      apply((calendar) => excludeOccurrence(calendar, { ...target, occurrence, restore: true }), true);
  }
  for (const { time, days } of wanted)
    apply((calendar) => excludeOccurrence(calendar, { ...target, occurrence: time }), days > 0);
  checkedList("overrides", options.overrides ?? [], '{ occurrence: "2027-03-15" }').forEach((override, index) => {
    const edit = (calendar: Calendar): EditResult =>
      update(calendar, { ...checkedOverride(override, EVENT_NAMES, context), ...target, scope: "this" });
    at(
      () => `overrides[${index}]`,
      () => apply(edit, false),
    );
  });
  return { ...result, warnings: [...new Set(result.warnings)] };
}
