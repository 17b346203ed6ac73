import { type ErrorHandler, IcsError, invalidArgument } from "../../base/ics-error.js";
import { oneLine } from "../../base/text.js";
import { minutesToMs } from "../../time/arguments.js";
import { type Interval, MINUTE } from "../../time/civil.js";
import { subtractIntervals } from "../../time/intervals.js";
import type { Window } from "../../time/window.js";
import { alignedStarts, bookablePart, prepareSearch } from "../free-time.js";
import type { MeetingQuery, MeetingTimes, Participant } from "./meeting.js";
import { rank, rate } from "./ranking.js";
import { BlockedSlot, SharedSlot, Timetable } from "./timetable.js";

const NEAR_MISSES = 3;

function checkParticipants(participants: readonly Participant[]): void {
  if (!Array.isArray(participants) || participants.some((participant) => typeof participant?.name !== "string"))
    throw invalidArgument('Expected a list of participants, such as [{ name: "ana", calendars: [ana] }].');
  if (participants.every(({ optional }) => optional))
    throw invalidArgument("A meeting needs somebody who is not optional. Add a required participant.");
}

function timetablesOf(
  participants: readonly Participant[],
  window: Window,
  bufferMs: number,
  onError: ErrorHandler | undefined,
): Timetable[] {
  return participants.flatMap((participant) => {
    try {
      return new Timetable(participant, window, bufferMs);
    } catch (error) {
      // Skipping only the series would show the participant as free, so an optional one is left out and a required one
      // fails the query.
      if (!(error instanceof IcsError && error.code === "too_many_instances" && participant.optional && onError))
        throw error;
      onError(error);
      return [];
    }
  });
}

function whyNoSlot(required: readonly Timetable[], window: Window, durationMs: number, stepMs: number): string {
  const away = required.filter(({ hours }) => hours.length === 0).map(({ name }) => oneLine(name));
  if (away.length === required.length) return "The window has no working hours left.";
  if (away.length > 0) return `The window has no working hours left for ${away.join(", ")}.`;
  const shared = required.reduce<Interval[]>(
    (kept, { hours }) => subtractIntervals(kept, subtractIntervals([window], hours)),
    [window],
  );
  const longestMs = shared.reduce((most, { startMs, endMs }) => Math.max(most, endMs - startMs), 0);
  const [longest, needed, step] = [longestMs, durationMs, stepMs].map((ms) => Math.floor(ms / MINUTE));
  if (longestMs === 0) return "The working hours do not overlap.";
  if (longestMs < durationMs) return `The working hours overlap for ${longest} minutes, and ${needed} are needed.`;
  if (shared.every((hours) => alignedStarts(hours, durationMs, stepMs, window.zone).length === 0))
    return `No start on the ${step}-minute step leaves room within the shared working hours. Try a smaller step.`;
  return "Somebody is busy at every time that the working hours allow.";
}

/**
 * The times at which every required participant is free and at work. Apple's travel time counts as busy.
 *
 * The best slot has the most optional participants, then the least awkward hour for the worst-off participant, then the
 * earliest start. The first slots are spread over the days, and at least an hour apart.
 *
 * @throws {@link IcsError} `window_too_long` beyond one year, and `too_many_instances`. Given `onError`, an optional
 * participant with such a series is left out instead.
 * @example
 * const { slots } = findMeetingTime(
 *   [
 *     { name: "me", calendars: [work] },
 *     { name: "ana", calendars: [ana], timeZone: "America/New_York", workingHours: "08:00-16:00" },
 *   ],
 *   { start: "2027-03-08", days: 5, timeZone: "Europe/Berlin", durationMinutes: 45, limit: 3 },
 * );
 */
export function findMeetingTime(participants: readonly Participant[], query: MeetingQuery): MeetingTimes {
  checkParticipants(participants);
  const { window: asked, durationMs, bufferMs, noticeMs } = prepareSearch([], query);
  const { stepMinutes = 15, limit, onError } = query;
  const stepMs = minutesToMs("step", stepMinutes, 1);
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1))
    throw invalidArgument("limit must be a whole number, 1 or more.");
  const window = bookablePart(asked, noticeMs);
  const { zone } = window;
  const timetables = timetablesOf(participants, window, bufferMs, onError);
  const candidates = alignedStarts(window, durationMs, stepMs, zone).map((startMs) =>
    rate({ startMs, endMs: startMs + durationMs }, timetables),
  );

  const fitting = candidates.filter(({ blockers }) => blockers === 0);
  if (fitting.length > 0) {
    const { apart, crowded } = rank(fitting, zone);
    const best = apart.concat(crowded).slice(0, limit);
    return { slots: best.map((slot) => new SharedSlot(slot, zone, timetables)), nearMisses: [] };
  }
  const required = timetables.filter(({ optional }) => !optional);
  const closest = rank(candidates, zone).apart.slice(0, NEAR_MISSES);
  return {
    slots: [],
    nearMisses: closest.map((slot) => new BlockedSlot(slot, zone, timetables)),
    reason: whyNoSlot(required, window, durationMs, stepMs),
  };
}
