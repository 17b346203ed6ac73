import type { IcsError } from "../../base/ics-error.js";
import { quote } from "../../base/text.js";
import { budgeted } from "../../model/allowance.js";
import { fileOf } from "../../model/calendar.js";
import { differingKeys, essentialsOf, type Meaning, meaningOf } from "../../model/meaning.js";
import { sealOf } from "../marks.js";
import type { DeclaredEvent } from "./declaration.js";
import {
  findOwned,
  markFor,
  type Origin,
  type OwnedEvent,
  type Recorded,
  type RecordedEvent,
  readMark,
  uidFor,
  type Views,
} from "./ownership.js";
import type { Action } from "./write-declared.js";

/** One field that differs. A side that lacks the field is left out. */
export interface Difference {
  field: string;
  /** The original start of the occurrence that it is about. */
  occurrence?: string | undefined;
  before?: string | undefined;
  after?: string | undefined;
  /** Somebody changed this field on the live side since it was recorded. */
  drifted?: true | undefined;
}

const ORDER = ["file", "project", "title", "start", "end", "timezone", "rrule", "location", "description"];

function compareKeys(a: string, b: string): number {
  const sortable = (key: string): string => {
    const [field = "", at = ""] = key.split("@");
    const group = at === "" ? 0 : field === "except" ? 1 : 2;
    return `${group} ${at} ${ORDER.includes(field) ? ORDER.indexOf(field) : field}`;
  };
  return sortable(a) < sortable(b) ? -1 : 1;
}

/** The series' own fields first, then its exceptions by date. With `recorded`, `before` is the live side. */
export function differencesOf(before: Meaning = {}, after: Meaning = {}, recorded?: Meaning): Difference[] {
  const keys = differingKeys(before, after);
  return keys.sort(compareKeys).map((key) => {
    const [field = "", at] = key.split("@");
    const drifted = recorded && recorded[key] !== before[key] ? true : undefined;
    return { field, occurrence: field === "except" ? undefined : at, before: before[key], after: after[key], drifted };
  });
}

/** One thing that an apply does to one uid. */
export interface PlannedAction extends Action {
  origin: Origin;
  title: string;
  /** From the live side to the declared. */
  differences: Difference[];
}

/** What somebody did to a recorded event on the live side. */
export interface Drift {
  kind: "changed" | "deleted";
  uid: string;
  origin: Origin;
  title: string;
  /** From the record to the live side. */
  differences: Difference[];
}

export interface TargetPlan {
  /** Deletes come last, so that a failure halfway leaves too much rather than too little. */
  actions: PlannedAction[];
  drift: Drift[];
  /** The record of the live side as it is. */
  observed: Recorded;
  /** The record once every action is done. */
  settled: Recorded;
  /** One for each of our events that cannot be read. It gets no action, is no drift, and stays recorded as it was. */
  errors: IcsError[];
  warnings: string[];
}

interface WantedEvent {
  origin: Origin;
  event: DeclaredEvent;
  meaning: Meaning;
  match?: OwnedEvent | undefined;
}

const bareOrigin = ({ project, calendar, id }: Origin): Origin => ({ project, calendar, id });

/**
 * Pairs declared events with live ones, and returns the live ones that are left. An id that moved to another file keeps
 * its event.
 */
function pair(wanted: readonly WantedEvent[], owned: readonly OwnedEvent[]): OwnedEvent[] {
  const left = new Set(owned);
  for (const keyOf of [({ calendar, id }: Origin) => `${calendar}/${id}`, ({ id }: Origin) => id]) {
    const byKey = new Map([...left].map((event) => [keyOf(event), event]));
    for (const one of wanted.filter(({ match }) => !match)) {
      const match = byKey.get(keyOf(one.origin));
      if (match && left.delete(match)) one.match = match;
    }
  }
  return [...left];
}

function unusedUid(origin: Origin, { live }: Views): string {
  let generation = 0;
  while (fileOf(live).rowsByUid.has(uidFor(origin, generation))) generation++;
  return uidFor(origin, generation);
}

function differencesFor({ origin, meaning, match }: WantedEvent, recorded: Meaning | undefined): Difference[] {
  if (!match) return differencesOf(undefined, meaning);
  const place = ({ calendar, project }: Origin): Meaning => ({ file: calendar, project });
  return [...differencesOf(place(match), place(origin)), ...differencesOf(match.meaning, meaning, recorded)];
}

function driftOf(recorded: Recorded, observed: Recorded): Drift[] {
  return Object.entries(recorded).flatMap(([uid, { meaning, ...origin }]): Drift[] => {
    if (!meaning) return [];
    const live = observed[uid]?.meaning;
    const differences = live ? differencesOf(meaning, live) : [];
    if (live && differences.length === 0) return [];
    return [{ kind: live ? "changed" : "deleted", uid, origin, title: meaning.title ?? "", differences }];
  });
}

/**
 * Warns when an app's "this and following" has split a declared series. Restoring its rule would then duplicate the
 * copy's occurrences.
 */
function splitWarnings(actions: readonly PlannedAction[], { live }: Views): string[] {
  const restored = actions.filter(
    ({ live: now, differences }) => now && differences.some((it) => it.field === "rrule"),
  );
  if (restored.length === 0) return [];
  const bySeal = new Map(restored.map((action) => [sealOf(action.uid), action]));
  return fileOf(live).records.flatMap((record) => {
    const original = record.series?.master === record ? bySeal.get(readMark(record.decode())?.seal ?? "") : undefined;
    if (!original || original.uid === record.uid) return [];
    return `The series ${quote(record.uid)} in ${quote(live.id)} is a copy of ${quote(original.origin.id)}, and is left alone. Delete it if it doubles the declared one.`;
  });
}

/** Compares the declared, the recorded and the live side of one target. It decides, and changes nothing. */
export function planTarget(views: Views): TargetPlan {
  return budgeted([views.live, ...views.declared.map(({ view }) => view)], undefined, () => planOf(views));
}

function planOf(views: Views): TargetPlan {
  const { owned, errors, projects, warnings } = findOwned(views);
  const wanted = views.declared.flatMap(({ name, events, view }) =>
    events.map((event): WantedEvent => {
      const origin = { project: projects.get(name) as string, calendar: name, id: event.id };
      return { origin, event, meaning: essentialsOf(meaningOf(view, event.id)) as Meaning };
    }),
  );
  const unreadable = new Set(owned.flatMap(({ uid, meaning }) => (meaning ? [] : uid)));
  const unwanted = pair(wanted, owned);
  const actions: PlannedAction[] = [];
  const recordOf = (it: OwnedEvent): RecordedEvent =>
    (unreadable.has(it.uid) && views.recorded[it.uid]) || {
      ...bareOrigin(it),
      ...(it.meaning && { meaning: it.meaning }),
    };
  const observed = Object.fromEntries(owned.map((it) => [it.uid, recordOf(it)]));
  const settled = Object.fromEntries(Object.entries(observed).filter(([uid]) => unreadable.has(uid)));
  for (const one of wanted) {
    const { origin, event, meaning, match } = one;
    if (match && unreadable.has(match.uid)) continue;
    const uid = match?.uid ?? unusedUid(origin, views);
    const differences = differencesFor(one, views.recorded[uid]?.meaning);
    settled[uid] = { ...origin, meaning };
    if (differences.length === 0) continue;
    const kind = match ? "update" : "create";
    const [title, mark] = [meaning.title ?? "", markFor(origin, uid)];
    actions.push({ kind, uid, origin, title, differences, live: match?.meaning, event, mark });
  }
  for (const { uid, meaning, ...origin } of unwanted) {
    if (!meaning) continue;
    const differences = differencesOf(meaning, undefined, views.recorded[uid]?.meaning);
    const title = meaning.title ?? "";
    actions.push({ kind: "delete", uid, origin, title, differences, live: meaning });
  }
  const drift = driftOf(views.recorded, observed);
  return { actions, drift, observed, settled, errors, warnings: [...warnings, ...splitWarnings(actions, views)] };
}
