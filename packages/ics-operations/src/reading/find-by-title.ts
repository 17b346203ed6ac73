import { type Calendar, getOccurrences, getTasks, type Occurrence, searchEvents } from "ics-core";
import { DAY, groupBy, hasEvent, hasTask, quote, shortRef, titleTest } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";

/** An event or a task that some words may mean. */
export interface Candidate {
  /** What the operations take. */
  uid: string;
  /** The shortest exact name to type. */
  ref: string;
  title: string;
  calendarId: string;
  /** Its next start, else its last. Of a task, its due time. */
  time: string | undefined;
  repeats: boolean;
}

export interface TitleRequest {
  words: string;
  holding: "events" | "tasks";
  calendarIds: readonly string[] | undefined;
  tz: string | undefined;
  /** Only events that have an occurrence on this day are meant, if there are any. */
  occurrence?: string | undefined;
  /** Of tasks, those that are open or done are meant, if there are any. */
  isDone?: boolean | undefined;
}

/** What some words may mean. */
export interface TitleMatches {
  /** The nearest first. */
  candidates: Candidate[];
  /** Says which event was taken, when others match too but ended long ago. */
  assumed?: string;
}

/** An event that ended more than this many days ago gives way to the only match that is still to come. */
const RECENT_DAYS = 30;

const orAll = <Each>(some: Each[], all: Each[]): Each[] => (some.length > 0 ? some : all);
const nameOf = ({ uid, ref }: Occurrence): string => ref ?? uid;

/** The same item in several calendars is one candidate. The operation decides which copy it takes. */
function firstOfEach<Each>(all: Each[], keyOf: (each: Each) => string): Each[] {
  return [...groupBy(all, keyOf).values()].flatMap((copies) => copies.slice(0, 1));
}

function tasksByTitle(calendars: Calendar[], { words, isDone = false }: TitleRequest, answer: Answer): TitleMatches {
  const fits = titleTest(words);
  const found = getTasks(calendars, { ...answer.query, query: words, status: "all" }).filter(({ title }) =>
    fits(title),
  );
  const tasks = orAll(
    found.filter(({ done }) => done === isDone),
    found,
  );
  const candidates = firstOfEach(tasks, ({ uid }) => uid).map(({ uid, title, calendar_id, due, rrule }) => ({
    uid,
    ref: uid,
    title,
    calendarId: calendar_id,
    time: due,
    repeats: rrule !== undefined,
  }));
  return { candidates };
}

function candidateOf(event: Occurrence): Candidate {
  const { title, calendarId, rrule } = event;
  return {
    uid: nameOf(event),
    ref: shortRef(event),
    title,
    calendarId,
    time: event.toJSON().start,
    repeats: rrule !== undefined,
  };
}

function eventsByTitle(
  calendars: Calendar[],
  { words, occurrence }: TitleRequest,
  answer: Answer,
  nowMs: number,
): TitleMatches {
  const fits = titleTest(words);
  const query = { ...answer.query, query: words };
  const found = searchEvents(calendars, { ...query, series: true }).filter(({ title }) => fits(title));
  const onDay = new Set(
    occurrence && found.length > 1
      ? getOccurrences(calendars, { ...query, start: occurrence, days: 1 }).map(nameOf)
      : [],
  );
  const narrowed = found.filter((it) => onDay.has(nameOf(it)));
  const events = orAll(narrowed, found);
  const isComing = ({ endMs }: Occurrence): boolean => endMs > nowMs;
  const nearestFirst = firstOfEach(
    [...events.filter(isComing), ...events.filter((it) => !isComing(it)).reverse()],
    nameOf,
  );
  const [first, ...others] = nearestFirst;
  // Whoever names a day may well mean one that is long past.
  const isPlain = narrowed.length === 0 && others.every(({ endMs }) => endMs < nowMs - RECENT_DAYS * DAY);
  if (!first || others.length === 0 || !isComing(first) || !isPlain)
    return { candidates: nearestFirst.map(candidateOf) };
  const taken = candidateOf(first);
  const rest = others.length === 1 ? "the other match" : `the ${others.length} other matches`;
  const assumed = `${quote(words)} is ${quote(taken.title)} on ${taken.time?.slice(0, 10)}, since ${rest} ended over ${RECENT_DAYS} days ago`;
  return { candidates: [taken], assumed };
}

/**
 * What the words of a title may mean. Undefined when they are a uid or a ref, or when a calendar could not be read, since a
 * single match would then be a guess. Only the shell uses it: tools stay exact.
 */
export async function findByTitle(request: TitleRequest, context: CallContext): Promise<TitleMatches | undefined> {
  const { words, holding } = request;
  const answer = new Answer(context, request.tz);
  const calendars = await answer.read(request.calendarIds, undefined, holding);
  const isExact = calendars.some(
    (it) => hasTask(it, words) || hasEvent(it, words) || it.problems.some(({ uid }) => uid === words),
  );
  if (isExact || words.trim() === "") return undefined;
  const find = holding === "tasks" ? tasksByTitle : eventsByTitle;
  const matches = answer.work(() => find(calendars, request, answer, context.nowMs));
  return answer.errors.length > 0 ? undefined : matches;
}
