import { type EventJson, getOccurrences, getTasks, searchEvents } from "ics-core";
import { hasEvent, hasTask, shortRef, titleTest } from "ics-core/internal";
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

const orAll = <Each>(some: Each[], all: Each[]): Each[] => (some.length > 0 ? some : all);

/**
 * What the words of a title may mean, the nearest first. Undefined when they are a uid or a ref, or when a calendar could not
 * be read, since a single match would then be a guess. Only the shell uses it: tools stay exact.
 */
export async function findByTitle(request: TitleRequest, context: CallContext): Promise<Candidate[] | undefined> {
  const { words, holding, occurrence, isDone = false } = request;
  const answer = new Answer(context, request.tz);
  const calendars = await answer.read(request.calendarIds, undefined, holding);
  const isExact = calendars.some(
    (it) => hasTask(it, words) || hasEvent(it, words) || it.problems.some(({ uid }) => uid === words),
  );
  if (isExact || words.trim() === "") return undefined;
  const fits = titleTest(words);
  const query = { ...answer.query, query: words };
  const candidates = answer.work((): Candidate[] => {
    if (holding === "tasks") {
      const tasks = getTasks(calendars, { ...query, status: "all" }).filter(({ title }) => fits(title));
      return orAll(
        tasks.filter(({ done }) => done === isDone),
        tasks,
      ).map(({ uid, title, calendar_id, due, rrule }) => ({
        ...{ uid, ref: uid, title, calendarId: calendar_id, time: due, repeats: rrule !== undefined },
      }));
    }
    const found = searchEvents(calendars, { ...query, series: true }).filter(({ title }) => fits(title));
    const nameOf = ({ uid, ref }: Pick<EventJson, "uid"> & { ref?: string | undefined }): string => ref ?? uid;
    const onDay = new Set(
      occurrence && found.length > 1
        ? getOccurrences(calendars, { ...query, start: occurrence, days: 1 }).map(nameOf)
        : [],
    );
    const events = orAll(
      found.filter((it) => onDay.has(nameOf(it))),
      found,
    );
    const isComing = ({ endMs }: { endMs: number }): boolean => endMs > context.nowMs;
    return [...events.filter(isComing), ...events.filter((it) => !isComing(it)).reverse()].map((event) => ({
      uid: nameOf(event),
      ref: shortRef(event),
      title: event.title,
      calendarId: event.calendarId,
      time: event.toJSON().start,
      repeats: event.rrule !== undefined,
    }));
  });
  // The same event in several calendars is one candidate. The operation decides which copy it takes.
  const distinct = candidates.filter(({ uid }, index) => uid !== candidates[index - 1]?.uid);
  return answer.errors.length > 0 ? undefined : distinct;
}
