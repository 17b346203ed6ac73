import { withinBudget, withinShare } from "../../base/budget.js";
import { icsError } from "../../base/ics-error.js";
import { ALL_TIME, type Interval } from "../../time/civil.js";
import type { Window } from "../../time/window.js";
import { allowanceOf, DEFAULT_SEARCH_DAYS } from "../allowance.js";
import { type Calendar, fileOf } from "../calendar.js";
import type { CalendarFile } from "../calendar-file.js";
import type { EventRecord } from "../event-record.js";
import { instancesOf } from "../occurrences/collect.js";
import { type LocatedProblem, locatedIn, mayAffect, type Problem, problemsOf } from "../problems.js";
import { holesOf, touches } from "./holes.js";

/** Tells whether a hidden event lies in the window at a time at which nothing with its uid is shown. */
function hiddenTimeTest(file: CalendarFile, window: Window): (hidden: EventRecord) => boolean {
  // A series with too many instances is reported by the query itself.
  const onError = (): void => {};
  const timesOf = (instances: readonly Interval[]): string[] => instances.map((it) => `${it.startMs} ${it.endMs}`);
  const shownByUid = new Map<string, Set<string>>();
  return (hidden) => {
    if (hidden.cancelled) return false;
    const own = hidden.recurrenceId
      ? [hidden.timing.intervalFrom(window.zone)].filter(
          (it) => it.startMs < window.endMs && it.endMs >= window.startMs,
        )
      : instancesOf([hidden], window, { onError });
    if (own.length === 0) return false;
    let shown = shownByUid.get(hidden.uid);
    if (!shown) {
      // An event that was cancelled at its own time has not vanished by accident.
      shown = new Set(timesOf(instancesOf(file.byUid.find(hidden.uid), window, { accepts: () => true, onError })));
      shownByUid.set(hidden.uid, shown);
    }
    return timesOf(own).some((time) => !shown.has(time));
  };
}

function problemsNear(file: CalendarFile, window: Window): Problem[] {
  // Hidden events are found when the events of a uid are first needed.
  file.recordsNear(window);
  if (file.outline.findings.list.every(({ reach, code }) => reach === "nothing" && code !== "unreadable_line"))
    return [];
  const holeOf = new Map(holesOf(file, window.zone).flatMap((hole) => hole.findings.map((it) => [it, hole] as const)));
  const hidesTime = hiddenTimeTest(file, window);
  const isNear = (one: LocatedProblem): boolean => {
    const hole = holeOf.get(one.finding);
    if (hole) return touches(hole, window) && !file.options.ignore?.includes(hole.uid);
    return mayAffect(one, window) && (one.problem.code !== "superseded" || !one.record || hidesTime(one.record));
  };
  return locatedIn(file).flatMap((one) => (isNear(one) ? one.problem : []));
}

/** The problems that may make some time of an event wrong, whenever it is. No series is expanded to find them. */
export function problemsWithTimes(calendar: Calendar): Problem[] {
  return problemsOf(fileOf(calendar), ALL_TIME).filter(({ code }) => code !== "superseded");
}

/** The problems that an answer for this window should warn of. Those of a hole that the calendar ignores are left out. */
export function problemsTouching(calendar: Calendar, window: Window): Problem[] {
  let problems: Problem[] = [];
  // The query shares this budget, so the warnings must neither raise it for a default window nor use all of it.
  const isDone = withinBudget(allowanceOf([calendar], window, DEFAULT_SEARCH_DAYS), () =>
    withinShare(1 / 2, () => {
      problems = problemsNear(fileOf(calendar), window);
    }),
  );
  if (isDone) return problems;
  const message = "The calendar's problems take too much work to check. Mend those that the overview lists.";
  throw icsError("too_much_work", message, { calendarId: calendar.id });
}
