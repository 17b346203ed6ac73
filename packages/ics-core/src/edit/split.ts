import type { EventRecord } from "../model/event-record.js";
import { contentOf } from "../model/identity.js";
import { nearestInstances } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import type { Series } from "../model/series.js";
import type { ListedTime } from "../model/time-reader.js";
import type { Recurrence } from "../time/rules/recurrence.js";
import { rulePartsOf, textOfParts } from "../time/rules/rule.js";
import { type Draft, newLine } from "./draft.js";
import type { EventEdit } from "./event-edit.js";
import { restateRange } from "./one-occurrence.js";
import { endRule, lastWallOf, recurrenceOf, ruleFrom, ruleOf, wallsOf } from "./rule-text.js";
import { keyOfOverride, visibleOverrides, wallOfKey } from "./target.js";
import { reviseDates, startingAt } from "./time-style.js";
import { freshUid, setUid } from "./uid.js";

/** A series, and the key of the first instance after the cut. */
interface Cut {
  edit: EventEdit;
  series: Series;
  key: number;
}

function keyOfDate({ edit, series }: Cut, { start }: ListedTime): number {
  return series.startsFrom(edit.context.zone).keyOf(start);
}

/** Whether an occurrence that is in view comes before the one with this key, by their original starts. */
export function hasEarlier(edit: EventEdit, key: number): boolean {
  const { master, context } = edit;
  if ([...visibleOverrides(edit)].some(([record, other]) => other < key && !record.cancelled)) return true;
  const segments = master?.series?.overridesFrom(context.zone).segments ?? [];
  if (segments.some(({ afterKey, record }) => record !== master && afterKey < key && !record.cancelled)) return true;
  if (!master) return false;
  // A later range may have moved its instances ahead of the master's own, so it is left out.
  const accepts = (record: EventRecord): boolean => record === master;
  const walk = { zone: context.zone, fromMs: Number.NEGATIVE_INFINITY, count: 1, accepts };
  const [first] = nearestInstances([master], { ...walk, direction: "forward" });
  return first !== undefined && (Instance.keyOf(first) ?? first.startMs) < key;
}

/** Makes a master's draft start at another of its instances. */
function rebase({ edit, series }: Cut, draft: Draft, wall: number): void {
  const times = edit.ruleTimesOf(series.master);
  if (wall !== times.wall) edit.retime(series.master, startingAt(times, wall), true, draft);
}

/** Leaves the master only its instances before the cut. */
function keepHead(cut: Cut, draft: Draft): void {
  const { edit, series, key } = cut;
  const { master } = series;
  const starts = series.startsFrom(edit.context.zone);
  const [times, wall] = [edit.ruleTimesOf(master), wallOfKey(starts, key)];
  const [firstExtra] = starts.extraKeys;
  if (wall <= times.wall) {
    draft.remove("RRULE");
    // Only RDATEs or overrides come before DTSTART. The earliest takes its place.
    const overrideKeys = [...visibleOverrides(edit).values()];
    rebase(
      cut,
      draft,
      wallOfKey(
        starts,
        overrideKeys.reduce((a, b) => Math.min(a, b), firstExtra ?? key),
      ),
    );
  }
  for (const line of draft.all("RRULE")) {
    const rule = ruleOf(line.value);
    const recurrence = rule && recurrenceOf(rule, times);
    const [next] = recurrence ? wallsOf(recurrence, wall, 1) : [];
    if (!recurrence || next === undefined) continue;
    const parts = rulePartsOf(line.value);
    endRule(parts, times.style, lastWallOf(recurrence, times.wall, wall - 1) ?? times.wall, next);
    draft.replace(line, newLine("RRULE", {}, textOfParts(parts)));
  }
  for (const name of ["EXDATE", "RDATE"] as const)
    reviseDates(draft, master, name, (time) => (keyOfDate(cut, time) < key ? "keep" : "drop"));
}

function countBetween(recurrence: Recurrence, fromWall: number, toWall: number): number {
  let count = 0;
  recurrence.forEach(fromWall, toWall, () => ++count > 0);
  return count;
}

/** Leaves a master's draft only its instances from the cut on. Excluded instances use up COUNT like any other. */
function keepTail(cut: Cut, draft: Draft): void {
  const { edit, series, key } = cut;
  const { master } = series;
  const [times, wall] = [edit.ruleTimesOf(master), wallOfKey(series.startsFrom(edit.context.zone), key)];
  const nexts = series.startsFrom(edit.context.zone).rules.flatMap((recurrence) => wallsOf(recurrence, wall, 1));
  const startWall = wall <= times.wall ? times.wall : nexts.length > 0 ? Math.min(...nexts) : wall;
  for (const line of startWall === times.wall ? [] : [...draft.all("RRULE"), ...draft.all("EXRULE")]) {
    const rule = ruleOf(line.value);
    if (!rule) continue;
    const startCounts = line.name === "RRULE";
    const recurrence = recurrenceOf(rule, times, startCounts);
    const goesOn = wallsOf(recurrence, startWall, 1).length > 0;
    let text = goesOn ? ruleFrom(line.value, times, startWall) : undefined;
    if (text && rule.count !== undefined) {
      const used = startCounts
        ? countBetween(recurrence, times.wall + 1, startWall)
        : countBetween(recurrence, times.wall, startWall - 1);
      text = textOfParts(rulePartsOf(text).set("COUNT", `${rule.count - used}`));
    }
    if (!text) draft.replace(line);
    else if (text !== line.value) draft.replace(line, newLine(line.name, {}, text));
  }
  rebase(cut, draft, startWall);
  for (const name of ["EXDATE", "RDATE"] as const)
    reviseDates(draft, master, name, (time) => (keyOfDate(cut, time) >= key ? "keep" : "drop"));
}

/** Removes the occurrence with this key and the later ones. Some earlier one must stay. */
export function dropFollowing(edit: EventEdit, key: number): void {
  const series = edit.master?.series;
  for (const record of edit.overrides) if (keyOfOverride(record, edit.context.zone) >= key) edit.remove(record.row);
  if (series) keepHead({ edit, series, key }, edit.draftOf(series.master));
}

/**
 * Makes a series of its own from the occurrence with this key and the later ones, and gives its uid. No occurrence
 * changes. When no earlier one is in view, the series keeps its uid and merely begins later.
 */
export function splitSeries(edit: EventEdit, series: Series, key: number): string {
  const { context } = edit;
  const cut = { edit, series, key };
  const head = edit.draftOf(series.master);
  const isLater = (record: EventRecord): boolean => keyOfOverride(record, context.zone) >= key;
  const range = restateRange(edit, series, key);
  if (!hasEarlier(edit, key)) {
    for (const record of edit.overrides) if (!isLater(record)) edit.remove(record.row);
    keepTail(cut, head);
    return edit.uid;
  }

  // The uid depends on the old master, so a retry of a half-done split finds the series that it made, and a later split
  // gets another uid.
  const uid = freshUid(edit, `${contentOf(series.master)} ${key}`);
  const tail = head.copy();
  keepTail(cut, tail);
  keepHead(cut, head);
  edit.add(tail, series.master.row);
  const later = edit.overrides.filter(isLater);
  const { byKey } = series.overridesFrom(context.zone);
  const current = new Set(byKey.values());
  for (const record of later) if (!current.has(record)) edit.remove(record.row);
  const moved = later.filter((record) => current.has(record)).map((record) => edit.draftOf(record));
  for (const draft of [tail, ...moved, ...(range ? [range] : [])]) setUid(draft, uid);
  return uid;
}
