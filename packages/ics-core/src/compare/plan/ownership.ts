import { type IcsError, icsError } from "../../base/ics-error.js";
import { quote, shortHash } from "../../base/text.js";
import type { Line } from "../../edit/draft.js";
import { type Calendar, fileOf } from "../../model/calendar.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import { essentialsOf, isSameMeaning, type Meaning, meaningOf } from "../../model/meaning.js";
import type { Component } from "../../syntax/component.js";
import { decodeText } from "../../syntax/encoding.js";
import { Flaws, isUnreadable } from "../flaws.js";
import { markLine, markParts, sealOf } from "../marks.js";
import type { DeclaredEvent } from "./declaration.js";

/** Its parts are the project, the calendar and the id. */
const MARK = "X-ICS-DECLARED";
const UID_ENDING = "@declared.ics";

/** Who declared an event. */
export interface Origin {
  project: string;
  calendar: string;
  id: string;
}

const partsOf = ({ project, calendar, id }: Origin): string =>
  [project, calendar, id].map(encodeURIComponent).join("/");

/**
 * The uid of a declared event. It is the same on every machine and in every attempt, so that a repeated create makes no
 * second event.
 */
export function uidFor(origin: Origin, generation = 0): string {
  return `${origin.id}-${shortHash(`${partsOf(origin)}/${generation}`)}${UID_ENDING}`;
}

const isDeclaredUid = (uid: string): boolean => uid.endsWith(UID_ENDING);

export function markFor({ project, calendar, id }: Origin, uid: string): Line {
  return markLine(MARK, [project, calendar, id], uid);
}

/** The mark on an event, whether or not it was made for that event. */
export function readMark(event: Component): { origin: Origin; seal: string } | undefined {
  const parts = markParts(event, MARK);
  const [project = "", calendar = "", id = "", seal = ""] = parts;
  return parts.length === 4 ? { origin: { project, calendar, id }, seal } : undefined;
}

/** Who declared the item with this uid, if one of its events has a mark that was made for it. */
function originOf(file: CalendarFile, uid: string): Origin | undefined {
  const records = file.byUid.find(uid);
  const mastersFirst = records.toSorted((a, b) => Number(Boolean(a.recurrenceId)) - Number(Boolean(b.recurrenceId)));
  const events = [...mastersFirst.map((record) => record.decode()), ...file.unplaced(uid)];
  return events.map(readMark).find((mark) => mark?.seal === sealOf(uid))?.origin;
}

/** The uids of declared events that stand in the file's text, although damage keeps them out of its index. */
function swallowedUids(file: CalendarFile, flaws: Flaws, candidates: readonly string[]): string[] {
  const absent = candidates.filter((uid) => !file.rowsByUid.has(uid));
  if (absent.length === 0 || flaws.of().length === 0) return [];
  const text = decodeText(file.bytes).replace(/[\r\n]+[ \t]+/g, "");
  return [...new Set(absent)].filter((uid) => text.includes(uid));
}

/** One file of declarations. */
export interface DeclaredCalendar {
  name: string;
  /** The file's path, for messages. */
  file: string;
  /** Absent unless the file states it. */
  project: string | undefined;
  events: readonly DeclaredEvent[];
  /** The `declaredView` of the events. */
  view: Calendar;
}

/** What was last applied to one uid, or last seen there by a refresh. */
export interface RecordedEvent extends Origin {
  /** Absent while a write is under way, because its outcome is not known yet. */
  meaning?: Meaning | undefined;
}

export type Recorded = Readonly<Record<string, RecordedEvent>>;

/** The three views of one target. */
export interface Views {
  declared: readonly DeclaredCalendar[];
  recorded: Recorded;
  live: Calendar;
  /** The project of a file that states none and has no history. */
  defaultProject: string;
}

/** A live event that this project made. */
export interface OwnedEvent extends Origin {
  uid: string;
  /** Absent when the event cannot be read. */
  meaning: Meaning | undefined;
}

export interface Ownership {
  owned: OwnedEvent[];
  /** Why some of them cannot be read. */
  errors: IcsError[];
  /** The project of each declared calendar, by its name. */
  projects: Map<string, string>;
  warnings: string[];
}

type Marked = Origin & { uid: string };

/** The marked live events: this project's, and those of others. */
interface Sides {
  owned: readonly Marked[];
  others: readonly Marked[];
}

const declares = ({ events }: DeclaredCalendar, { id }: Origin): boolean => events.some((event) => event.id === id);

/**
 * The project of each file, by its name. A checkout may have another folder name and no record. Its project is then
 * guessed from a live event that matches a declared one, or from its other files, unless that would delete an event.
 */
function projectsOf(marked: readonly Marked[], views: Views): Map<string, string> {
  const { declared, recorded, live, defaultProject } = views;
  const namesakesOf = ({ name }: DeclaredCalendar): Marked[] => marked.filter((it) => it.calendar === name);
  const firstWithoutDeletes = (calendar: DeclaredCalendar, guesses: readonly string[]): string | undefined =>
    [...new Set(guesses)].find((guess) =>
      namesakesOf(calendar).every((it) => it.project !== guess || declares(calendar, it)),
    );
  const evident = declared.map((calendar) => {
    const known = calendar.project ?? Object.values(recorded).find((it) => it.calendar === calendar.name)?.project;
    if (known !== undefined) return known;
    const namesakes = namesakesOf(calendar);
    if (namesakes.some(({ project }) => project === defaultProject)) return defaultProject;
    const matching = namesakes.filter(({ uid, id }) =>
      isSameMeaning(essentialsOf(meaningOf(live, uid)), essentialsOf(meaningOf(calendar.view, id))),
    );
    const guesses = matching.map(({ project }) => project);
    return firstWithoutDeletes(calendar, guesses);
  });
  const ofOtherFiles = evident.flatMap((it, index) => (declared[index]?.project === undefined ? (it ?? []) : []));
  return new Map(
    declared.map((it, index) => [it.name, evident[index] ?? firstWithoutDeletes(it, ofOtherFiles) ?? defaultProject]),
  );
}

/**
 * Warns or fails when another project has events from a file of this name. They may be this project's, under a former
 * name.
 */
function checkSameFileName(calendar: DeclaredCalendar, sides: Sides, { recorded, live }: Views): string[] {
  const isOfFile = (it: Origin): boolean => it.calendar === calendar.name;
  const [owned, namesakes] = [sides.owned.filter(isOfFile), sides.others.filter(isOfFile)];
  const isUndecided = calendar.project === undefined && ![...owned, ...Object.values(recorded)].some(isOfFile);
  const clash = namesakes.find((it) => declares(calendar, it) && !owned.some(({ id }) => id === it.id));
  const other = clash ?? (isUndecided ? namesakes[0] : undefined);
  if (!other) return [];
  const fact = `${quote(live.id)} has events that the project ${quote(other.project)} declared in a file named like ${calendar.file}.`;
  const advice = `If that is this project, add the line project: ${quote(other.project)} to the file.`;
  if (!clash) return [`${fact} They are left alone. ${advice}`];
  if (!isUndecided) return [`${fact} They are left alone, so ${quote(clash.id)} will be there twice. ${advice}`];
  // Going on would either change another project's events or double this one's.
  throw icsError("declared_elsewhere", `${fact} ${advice} If it is not, add that line with another name.`);
}

/** Tells this project's live events from everybody else's, by their marks and by the record. */
export function findOwned(views: Views): Ownership {
  const { declared, recorded, live, defaultProject } = views;
  const file = fileOf(live);
  const uids = [...file.rowsByUid.keys()].filter(isDeclaredUid).sort();
  const marks = new Map(uids.map((uid) => [uid, originOf(file, uid)]));
  const marked = [...marks].flatMap(([uid, origin]) => (origin ? { ...origin, uid } : []));
  const projects = projectsOf(marked, views);
  const expected = new Map<string, Origin>();
  for (const { name, events } of declared) {
    const origins = events.map(({ id }) => ({ project: projects.get(name) as string, calendar: name, id }));
    for (const origin of origins) expected.set(uidFor(origin), origin);
  }

  const flaws = new Flaws(file);
  for (const uid of swallowedUids(file, flaws, [...Object.keys(recorded), ...expected.keys()]))
    marks.set(uid, undefined);

  const owned: OwnedEvent[] = [];
  const errors: IcsError[] = [];
  const warnings: string[] = [];
  const others: Marked[] = [];
  for (const [uid, mark] of marks) {
    // Some apps drop the properties that they do not know, and the uid is then all there is to go by.
    const origin = mark ?? recorded[uid] ?? expected.get(uid);
    if (!origin) continue;
    const { project, calendar, id } = origin;
    if (project !== recorded[uid]?.project && project !== projects.get(calendar)) {
      others.push({ ...origin, uid });
      continue;
    }
    const problem = file.rowsByUid.has(uid) ? flaws.of(uid).find(isUnreadable) : flaws.of()[0];
    const sentence = `The declared event ${quote(`${calendar}/${id}`)} cannot be read, and is left alone.`;
    if (problem && flaws.isAccepted(uid)) warnings.push(sentence);
    else if (problem) errors.push(flaws.errorFor(problem, sentence));
    owned.push({ project, calendar, id, uid, meaning: problem ? undefined : essentialsOf(meaningOf(live, uid)) });
  }

  for (const calendar of declared) warnings.push(...checkSameFileName(calendar, { owned, others }, views));
  const ours = new Set([defaultProject, ...projects.values()]);
  const undeclared = others.filter(({ project, calendar }) => ours.has(project) && !projects.has(calendar));
  for (const name of new Set(undeclared.map(({ calendar }) => calendar))) {
    warnings.push(
      `${quote(live.id)} has events from a file ${quote(`${name}.yaml`)} that is neither declared for it nor recorded here. ` +
        "They are left alone. To delete them, apply a file of that name with this target and no events.",
    );
  }
  return { owned, errors, projects, warnings };
}
