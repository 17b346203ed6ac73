import { changedFields, type EventContent, type ItemContent } from "ics-core/internal";
import { googlePatchOf, recurrenceToSend, withPrivate } from "./bodies.js";
import { type GoogleBody, type GoogleCalendar, type GoogleEvent, isLive, type OriginalStart } from "./event.js";
import { cannotStore, storedContent } from "./from-icalendar.js";
import { PLAIN_KEY } from "./private-properties.js";
import { type GoogleSeries, hasLiveException } from "./series.js";
import { isMarkedPlain } from "./to-icalendar.js";

/** What has to happen to a stored series' own event. */
export interface MasterPatch {
  /** Undefined when the event needs no change. */
  patch: GoogleBody | undefined;
  /** The fields that change. Google may copy them to the exceptions. */
  fields: (keyof EventContent)[];
  /** Whether the times or the rules change, upon which Google may cancel exceptions. */
  reschedules: boolean;
}

const NO_PATCH: MasterPatch = { patch: undefined, fields: [], reschedules: false };

/** One new exclusion is a cancelled instance, as Google's own apps make it. Anything more goes into `recurrence`. */
function needsNewRecurrence(
  have: ItemContent,
  want: ItemContent,
  { exceptions }: GoogleSeries,
  isRetimed: boolean,
): boolean {
  if (have.rules.join("\n") !== want.rules.join("\n")) return true;
  if ([...have.excluded].some((start) => !want.excluded.has(start) && !hasLiveException(exceptions, start)))
    return true;
  const unwritten = want.rules.length > 0 ? [...want.excluded].filter((start) => !have.excluded.has(start)) : [];
  const fresh = unwritten.filter((start) => !exceptions.has(start) || hasLiveException(exceptions, start));
  return (isRetimed && unwritten.length > 0) || fresh.length > 1 || fresh.some((start) => !want.generates(start));
}

/** Refuses an override that matches no instance of the series. */
export function checkGoogleOverrides(want: ItemContent, stored?: GoogleSeries): void {
  for (const start of want.overrides.keys()) {
    if (want.generates(start) || (stored && hasLiveException(stored.exceptions, start))) continue;
    throw cannotStore(
      `an override for ${start}, which is no occurrence of the series`,
      "Remove it, or change the rule.",
    );
  }
}

export function planMasterPatch(stored: GoogleSeries, want: ItemContent, calendar: GoogleCalendar): MasterPatch {
  const { master } = stored;
  if (Boolean(master) !== Boolean(want.master)) {
    throw cannotStore("a series apart from its overrides", "Delete the event and create it again.");
  }
  if (!master || !want.master) return NO_PATCH;
  const have = storedContent(master, calendar);
  const fields = changedFields(have.master, want.master);
  const isRetimed = fields.includes("start") || fields.includes("end");
  const rewritesRules = needsNewRecurrence(have, want, stored, isRetimed);
  // Google requires a zone on a series, and a single event that gets a rule may have none.
  const zoneless = rewritesRules ? (["start", "end"] as const).filter((field) => lacksZone(master, field)) : [];
  const patch = googlePatchOf([...fields, ...zoneless], want.master, master);
  if (rewritesRules) patch.recurrence = recurrenceToSend(want);
  return { patch: Object.keys(patch).length > 0 ? patch : undefined, fields, reschedules: isRetimed || rewritesRules };
}

function lacksZone(event: GoogleEvent, field: "start" | "end"): boolean {
  return event[field]?.dateTime !== undefined && !event[field].timeZone;
}

/** What has to happen to one instance. */
export interface InstancePatch {
  start: OriginalStart;
  /** Absent when the instance is no exception yet. */
  exception: GoogleEvent | undefined;
  /** Somebody else changed the instance while the series was being written. */
  isContested: boolean;
  /**
   * Gives the patch for the instance as Google has it, which is empty when it is as wanted. When this is undefined, the
   * instance is cancelled.
   */
  patchFor: ((instance: GoogleEvent) => GoogleBody) | undefined;
}

/** A series after its master was written. */
export interface WrittenSeries extends Pick<GoogleSeries, "master" | "exceptions"> {
  /** The exceptions as they were before the master was written. */
  earlier: GoogleSeries["exceptions"];
  /** Absent for a new series. */
  change?: MasterPatch;
}

/** `only` limits the patch to fields that this write has a reason to touch. */
function patcher(
  want: ItemContent,
  start: OriginalStart,
  content: EventContent,
  calendar: GoogleCalendar,
  only?: readonly (keyof EventContent)[],
): (instance: GoogleEvent) => GoogleBody {
  const isOverride = want.overrides.has(start);
  const looksPlain = changedFields(want.plainInstance(start), content).length === 0;
  return (instance) => {
    const differing = changedFields(storedContent(instance, calendar).master, content);
    const patch = googlePatchOf(
      only ? differing.filter((field) => only.includes(field)) : differing,
      content,
      instance,
    );
    if (!isLive(instance)) patch.status = content.status;
    // A birthday takes no private properties.
    if (!looksPlain || isOverride !== isMarkedPlain(instance) || instance.eventType === "birthday") return patch;
    return withPrivate(patch, { [PLAIN_KEY]: isOverride ? null : "1" });
  };
}

/** The calls that give each instance what `want` asks for, whatever Google did to it along with the master. */
export function planInstancePatches(
  written: WrittenSeries,
  want: ItemContent,
  calendar: GoogleCalendar,
): InstancePatch[] {
  const { master, exceptions, earlier, change } = written;
  const inRecurrence = master && want.excluded.size > 0 ? storedContent(master, calendar).excluded : undefined;

  function patchAt(start: OriginalStart): InstancePatch | undefined {
    const [was, exception] = [earlier.get(start), exceptions.get(start)];
    const isShown = want.generates(start) && !want.excluded.has(start);
    const override = want.overrides.get(start);
    const content = override ?? (isShown ? want.plainInstance(start) : undefined);
    const isForeign = exception !== undefined && (!was || (isLive(was) !== isLive(exception) && !change?.reschedules));
    const base = { start, exception, isContested: isForeign };
    if (!content) {
      const isThere = exception ? isLive(exception) : want.generates(start) && !inRecurrence?.has(start);
      return isThere ? { ...base, patchFor: undefined } : undefined;
    }
    if (!override && (!exception || isForeign)) return undefined;
    if (!exception || !was || !isLive(exception) || !isLive(was)) {
      // An override of an instance that the series no longer has cannot come back.
      if (!isShown && !(exception && isLive(exception))) return undefined;
      return { ...base, patchFor: patcher(want, start, content, calendar) };
    }
    const only = [...changedFields(storedContent(was, calendar).master, content), ...(change?.fields ?? [])];
    const patchFor = patcher(want, start, content, calendar, only);
    return Object.keys(patchFor(exception)).length > 0 ? { ...base, patchFor } : undefined;
  }

  const starts = [...new Set([...exceptions.keys(), ...want.overrides.keys(), ...want.excluded])].sort();
  const changes = starts.flatMap((start) => patchAt(start) ?? []);
  // Cancelling comes last, so that a failure halfway leaves too much rather than too little.
  return [...changes.filter(({ patchFor }) => patchFor), ...changes.filter(({ patchFor }) => !patchFor)];
}
