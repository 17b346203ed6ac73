import type { IcsError } from "../../base/ics-error.js";
import { groupBy } from "../../base/lists.js";
import { quote } from "../../base/text.js";
import { budgeted } from "../../model/allowance.js";
import { type Calendar, fileOf, filesOf } from "../../model/calendar.js";
import { copyUid, isCopyBy, mirrorHash, readCopyUid } from "../../model/copy-uid.js";
import { saysBusy } from "../../model/event-record.js";
import { essentialsOf, isSameMeaning, type Meaning, meaningOf } from "../../model/meaning.js";
import { ALL_TIME } from "../../time/civil.js";
import { resolveWindow, type Window } from "../../time/window.js";
import { Flaws, isUnreadable } from "../flaws.js";
import { markLine } from "../marks.js";
import { type Action, declaredView } from "../plan/write-declared.js";
import { type MirrorSettings, type Placement, type WantedCopy, wantedCopies } from "./wanted-copies.js";

/** Its one part is the hash of the mirror's id. Some apps drop it, so a copy is recognised by its uid. */
const MARK = "X-ICS-MIRROR";

/** The calendars of one mirror, as they are now. */
export interface MirrorSides {
  sources: readonly Calendar[];
  target: Calendar;
  /** Set when a source is missing from `sources`, in whole or in part. */
  isPartial: boolean;
}

/** One thing that a mirror does to one copy. */
export interface MirrorAction extends Action {
  /** The copy as it will be, or as it was before a delete. */
  meaning: Meaning;
}

export interface MirrorPlan {
  actions: MirrorAction[];
  /** Events that could not be read or worked out. */
  errors: IcsError[];
  /** How many copies look out of date, and stay because the sources are not whole. */
  spared: number;
}

/** A copy in the target that has not ended. */
interface LiveCopy extends Placement {
  uid: string;
  meaning: Meaning;
}

/** The mirror's coming and running copies, and an error for each of its copies that cannot be read. */
function liveCopies(mirrorId: string, target: Calendar, window: Window): { copies: LiveCopy[]; errors: IcsError[] } {
  const [file, isOurs] = [fileOf(target), isCopyBy([mirrorId])];
  const coming = { startMs: window.startMs, endMs: ALL_TIME.endMs };
  const flaws = new Flaws(file, coming);
  const errors = flaws.uids.filter(isOurs).flatMap((uid) => {
    const problem = flaws.isAccepted(uid) ? undefined : flaws.of(uid).find(isUnreadable);
    return problem ? flaws.errorFor(problem, `The copy ${quote(uid)} cannot be read, and is left alone.`) : [];
  });
  const copies = [...file.rowsByUid.keys()].filter(isOurs).flatMap((uid) => {
    const records = file.byUid.find(uid);
    const record = records.find(({ recurrenceId }) => !recurrenceId) ?? records[0];
    if (!record || flaws.of(uid).some(isUnreadable)) return [];
    const { startMs, endMs } = record.timing.intervalFrom(window.zone);
    if (startMs < coming.startMs && endMs <= coming.startMs) return [];
    const meaning = essentialsOf(meaningOf(target, uid)) as Meaning;
    return { uid, meaning, startMs, endMs, allDay: record.timing.isDate, busy: saysBusy(record) && !record.cancelled };
  });
  return { copies, errors };
}

/** Whether `outer` takes all the time that `inner` does. */
function covers(outer: Placement, inner: Placement): boolean {
  return outer.startMs <= inner.startMs && outer.endMs >= inner.endMs && (outer.busy || !inner.busy);
}

/**
 * Finds the live copy that each wanted one is to replace. An original has several only while sources disagree on its
 * times, or after it has moved while they were not whole.
 */
function pair(wanted: readonly WantedCopy[], live: readonly LiveCopy[], isWhole: boolean): Map<WantedCopy, LiveCopy> {
  const free = groupBy(live, ({ uid }) => readCopyUid(uid)?.occurrence);
  const pairs = new Map<WantedCopy, LiveCopy>();
  const fits: ((want: Placement, copy: Placement) => boolean)[] = [
    (want, copy) => covers(want, copy) && covers(copy, want),
    (want, copy) => isWhole || covers(want, copy) || covers(copy, want),
  ];
  for (const fit of fits) {
    for (const want of wanted.filter((one) => !pairs.has(one))) {
      const candidates = free.get(want.name.occurrence) ?? [];
      const index = candidates.findIndex((copy) => fit(want, copy));
      if (index !== -1) pairs.set(want, candidates.splice(index, 1)[0] as LiveCopy);
    }
  }
  return pairs;
}

/**
 * Compares the sources of a mirror with its copies, from now to the end of its days. It decides, and changes nothing.
 * Unless the sources are whole, no action frees any time.
 */
export function planMirror(
  mirror: MirrorSettings,
  sides: MirrorSides,
  { nowMs, timeZone }: { nowMs: number; timeZone: string },
): MirrorPlan {
  const window = resolveWindow({ start: new Date(nowMs), days: mirror.days, timeZone });
  return budgeted([...sides.sources, sides.target], window, () => planOf(mirror, sides, window));
}

function planOf(mirror: MirrorSettings, { sources, target, isPartial }: MirrorSides, window: Window): MirrorPlan {
  const gaps: IcsError[] = [];
  const files = { sources: filesOf(sources), target: fileOf(target) };
  const wanted = wantedCopies(mirror, files, window, (error) => gaps.push(error));
  const isWhole = !isPartial && gaps.length === 0;
  const { copies, errors } = liveCopies(mirror.id, target, window);
  const pairs = pair(wanted, copies, isWhole);
  const events = wanted.map(({ event }) => event);
  const view = declaredView(events, {});

  const owner = mirrorHash(mirror.id);
  const chosen = new Set<string>();
  // The first uid may be taken by a copy that has ended, if its original was then put off to a later day.
  const unusedUid = ({ name }: WantedCopy): string => {
    for (let generation = 0; ; generation++) {
      const uid = copyUid({ ...name, mirror: owner }, generation);
      if (!files.target.rowsByUid.has(uid) && chosen.size < chosen.add(uid).size) return uid;
    }
  };

  const actions: MirrorAction[] = [];
  let spared = 0;
  for (const want of wanted) {
    const { event } = want;
    const [copy, meaning] = [pairs.get(want), essentialsOf(meaningOf(view, event.id)) as Meaning];
    if (isSameMeaning(copy?.meaning, meaning)) continue;
    if (copy && !isWhole && !covers(want, copy)) {
      spared++;
      continue;
    }
    const uid = copy?.uid ?? unusedUid(want);
    const mark = markLine(MARK, [owner], uid);
    actions.push({ kind: copy ? "update" : "create", uid, live: copy?.meaning, event, mark, meaning });
  }
  const paired = new Set(pairs.values());
  for (const { uid, meaning } of copies.filter((copy) => !paired.has(copy))) {
    if (isWhole) actions.push({ kind: "delete", uid, live: meaning, meaning });
    else spared++;
  }
  return { actions, errors: [...gaps, ...errors], spared };
}
