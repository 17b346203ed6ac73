import { spend } from "../../base/budget.js";
import { type ErrorHandler, IcsError, invalidArgument } from "../../base/ics-error.js";
import { checkNames } from "../../base/misnomers.js";
import {
  HOURS_NAMES,
  MEETING_NAMES,
  PARTICIPANT_NAMES,
  SLOT_NAMES,
  VIEW_NAMES,
  WINDOW_NAMES,
} from "../../base/option-names.js";
import { oneLine } from "../../base/text.js";
import { budgeted } from "../../model/allowance.js";
import { filesOf } from "../../model/calendar.js";
import { reportHoles } from "../../model/holes/report.js";
import { minutesToMs } from "../../time/arguments.js";
import { DAY, dayOfWall, HOUR, type Interval, MINUTE, modulo } from "../../time/civil.js";
import { subtractIntervals } from "../../time/intervals.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";
import { alignedStarts, bookablePart, prepareSearch, type Search } from "../free-time.js";
import type { MeetingQuery, MeetingTimes, Participant } from "./meeting.js";
import { BlockedSlot, SharedSlot, Timetable } from "./timetable.js";

/** The part of anybody's day that is not awkward at all. */
const EASY_FROM_MS = 10 * HOUR;
const EASY_UNTIL_MS = 16 * HOUR;
const LEAST_SPACING_MS = HOUR;

/** A possible start, with its drawbacks. In every field, a smaller number is better. */
export interface Candidate extends Interval {
  /** The required participants who cannot come. */
  blockers: number;
  /** The total time within the slot for which those participants are not available. */
  shortfallMs: number;
  /** The optional participants who cannot come. */
  absent: number;
  /** For the worst-off participant, by how many hours or parts of one it reaches out of the easy part of the day. */
  awkwardHours: number;
}

function rate(slot: Interval, timetables: readonly Timetable[]): Candidate {
  const { startMs, endMs } = slot;
  spend(10 + 1.5 * timetables.length);
  const candidate = { startMs, endMs, blockers: 0, shortfallMs: 0, absent: 0, awkwardHours: 0 };
  for (const timetable of timetables) {
    const shortfallMs = timetable.shortfallMs(slot);
    if (shortfallMs > 0 && timetable.optional) {
      candidate.absent++;
      continue;
    }
    if (shortfallMs > 0) candidate.blockers++;
    candidate.shortfallMs += shortfallMs;
    const fromMs = modulo(timetable.zone.toWall(startMs), DAY);
    const outsideMs = Math.max(EASY_FROM_MS - fromMs, fromMs + endMs - startMs - EASY_UNTIL_MS);
    candidate.awkwardHours = Math.max(candidate.awkwardHours, Math.ceil(outsideMs / HOUR));
  }
  return candidate;
}

const byAttendance = (a: Candidate, b: Candidate): number =>
  a.blockers - b.blockers || a.shortfallMs - b.shortfallMs || a.absent - b.absent;

/** Splits ranked candidates into those that keep their distance from every better one that did, and the rest. */
function separateCrowded(ranked: readonly Candidate[]): { apart: Candidate[]; crowded: Candidate[] } {
  const [apart, crowded]: [Candidate[], Candidate[]] = [[], []];
  // Each stretch as long as the spacing holds at most one start that is apart.
  const starts = new Map<number, number>();
  for (const candidate of ranked) {
    const { startMs, endMs } = candidate;
    const spacingMs = Math.max(endMs - startMs, LEAST_SPACING_MS);
    const stretch = Math.floor(startMs / spacingMs);
    const isNear = (step: number): boolean => Math.abs((starts.get(stretch + step) ?? Infinity) - startMs) < spacingMs;
    const isCrowded = isNear(-1) || isNear(0) || isNear(1);
    if (!isCrowded) starts.set(stretch, startMs);
    (isCrowded ? crowded : apart).push(candidate);
  }
  return { apart, crowded };
}

/** Among ranked candidates that equally many can come to, every day's best goes before any day's second best. */
function spreadOverDays(ranked: readonly Candidate[], zone: Zone): Candidate[] {
  let counts = new Map<number, number>();
  const turns = ranked.map((candidate, index) => {
    if (byAttendance(candidate, ranked[index - 1] ?? candidate) !== 0) counts = new Map();
    const day = dayOfWall(zone.toWall(candidate.startMs));
    const turn = counts.get(day) ?? 0;
    counts.set(day, turn + 1);
    return { candidate, turn };
  });
  return turns.sort((a, b) => byAttendance(a.candidate, b.candidate) || a.turn - b.turn).map((it) => it.candidate);
}

/** Best first: by who can come, then by awkwardness, then by time. The first are spread over the days of `zone`. */
function rank(candidates: readonly Candidate[], zone: Zone): { apart: Candidate[]; crowded: Candidate[] } {
  const { apart, crowded } = separateCrowded(
    candidates.toSorted((a, b) => byAttendance(a, b) || a.awkwardHours - b.awkwardHours || a.startMs - b.startMs),
  );
  return { apart: spreadOverDays(apart, zone), crowded };
}

const NEAR_MISSES = 3;

function checkParticipants(participants: readonly Participant[]): void {
  if (!Array.isArray(participants) || participants.some((participant) => typeof participant?.name !== "string"))
    throw invalidArgument('Expected a list of participants, such as [{ name: "ana", calendars: [ana] }].');
  for (const participant of participants) checkNames(participant, VIEW_NAMES, HOURS_NAMES, PARTICIPANT_NAMES);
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
      const timetable = new Timetable(participant, window, bufferMs);
      const around = { zone: timetable.zone, startMs: window.startMs - bufferMs, endMs: window.endMs + bufferMs };
      reportHoles(filesOf(participant.calendars ?? []), around, onError);
      return timetable;
    } catch (error) {
      // Skipping only the series would show the participant as free, so an optional one is left out and a required one
      // fails the query.
      const isOneSeries = error instanceof IcsError && error.calendarId !== undefined;
      if (!(isOneSeries && participant.optional && onError)) throw error;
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
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, SLOT_NAMES, MEETING_NAMES);
  checkParticipants(participants);
  const search = prepareSearch([], query);
  const everybodys = participants.flatMap(({ calendars = [] }) => calendars);
  return budgeted(everybodys, search.window, () => meetingTimes(participants, search, query));
}

function meetingTimes(participants: readonly Participant[], search: Search, query: MeetingQuery): MeetingTimes {
  const { window: asked, durationMs, bufferMs, noticeMs } = search;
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
