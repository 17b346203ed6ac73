import { newLine } from "../edit/draft.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { type Part, timeReaderOf } from "../model/part.js";
import { type Component, propertyOf, readComponent } from "../syntax/component.js";
import { keyOfTime, parseTimeText } from "../time/values.js";
import { UTC } from "../time/zone.js";
import { type Carried, recordOf, revised } from "./carrier.js";

/** Holds `SEQUENCE/DTSTAMP` as they were imported, at a provider that replaces both with its own. */
const VERSION_MARK = "X-ICS-IMPORTED";

/** One component, as a version of the whole item or of one instance. */
export interface Version {
  /** The instance that it overrides. A master has none. */
  key: number | undefined;
  sequence: number;
  stampMs: number;
  component: Component;
  carried: Carried;
}

export type Outcome = "created" | "updated" | "cancelled";

/** The parts that a uid is to have, or the reason to leave it alone. Undefined when it is as it should be. */
export type Decision = { kind: Outcome; parts: Carried[] } | string | undefined;

export const carriedOf = (versions: readonly Version[]): Carried[] => versions.map(({ carried }) => carried);

export function isCancelled({ component }: Version): boolean {
  return /^\s*CANCEL/i.test(propertyOf(component, "STATUS")?.value ?? "");
}

/** Positive when `a` is the newer one, by RFC 5546: the higher SEQUENCE, and then the later DTSTAMP. */
export function compareVersions(a: Version, b: Version): number {
  return a.sequence - b.sequence || a.stampMs - b.stampMs;
}

/** One side of an import: the parts of an item, and how they are carried. */
export interface Side {
  file: CalendarFile;
  parts: readonly Part[];
  carried: readonly Carried[];
}

/** The versions of both sides. Either side's series tells which instance a RECURRENCE-ID names. */
export function versionsOf(incoming: Side, held: Side, readsMark: boolean): [Version[], Version[]] {
  const series = [incoming, held].flatMap(({ file, parts: [first] }) => (first && recordOf(file, first)?.series) ?? []);
  const starts = series[0]?.startsFrom(UTC);
  const read = ({ file, parts, carried }: Side, countsMark: (mark: string) => boolean): Version[] =>
    parts.map((part, index) => {
      const component = readComponent(file.bytes, part);
      const textOf = (name: string): string => propertyOf(component, name)?.value ?? "";
      const mark = textOf(VERSION_MARK);
      const [sequence = "", stamp = ""] =
        mark && countsMark(mark) ? mark.split("/") : [textOf("SEQUENCE"), textOf("DTSTAMP")];
      const idLine = propertyOf(component, "RECURRENCE-ID");
      const id = idLine && timeReaderOf(file, part.section).listOf(idLine)[0]?.start;
      return {
        key: id && (starts?.keyOfId(id) ?? keyOfTime(id, UTC)),
        sequence: Number.parseInt(sequence, 10) || 0,
        stampMs: parseTimeText(stamp)?.wall ?? 0,
        component,
        carried: carried[index] as Carried,
      };
    });
  const news = read(incoming, () => false);
  // What comes with the same mark is a backup of this very item, and has the provider's own SEQUENCE and DTSTAMP too.
  const ofBackup = new Set(news.map(({ component }) => propertyOf(component, VERSION_MARK)?.value));
  return [news, read(held, (mark) => readsMark && !ofBackup.has(mark))];
}

export function withVersionMark(carried: Carried): Carried {
  return revised(carried, (draft) =>
    draft.set(newLine(VERSION_MARK, {}, `${draft.text("SEQUENCE").trim() || 0}/${draft.text("DTSTAMP").trim()}`)),
  );
}

const masterOf = (versions: readonly Version[]): Version | undefined => versions.find(({ key }) => key === undefined);

/** The item with everything that comes in, however old. */
export function overwritten(incoming: readonly Version[], held: readonly Version[]): Version[] {
  if (masterOf(incoming)) return [...incoming];
  const keys = new Set(incoming.map(({ key }) => key));
  return [...held.filter(({ key }) => !keys.has(key)), ...incoming];
}

/**
 * The item with the newer version of its master and of each override. An override that only one side has stays, unless
 * the other side's master has outdated it.
 */
export function merged(incoming: readonly Version[], held: readonly Version[]): Version[] {
  const [newMaster, oldMaster] = [masterOf(incoming), masterOf(held)];
  const order = newMaster && oldMaster ? compareVersions(newMaster, oldMaster) : 0;
  const master = order > 0 ? newMaster : (oldMaster ?? newMaster);
  const overrides = new Map<number | undefined, Version>();
  const heldByKey = new Map(held.map((version) => [version.key, version]));
  const incomingKeys = new Set(incoming.map(({ key }) => key));
  for (const version of held) {
    const isOutdated = order > 0 && !incomingKeys.has(version.key) && compareVersions(version, master as Version) <= 0;
    if (!isOutdated) overrides.set(version.key, version);
  }
  for (const version of incoming) {
    const rival = heldByKey.get(version.key) ?? (order < 0 ? oldMaster : undefined);
    // Apps stamp a master whenever they touch the series, so against an override by itself only its SEQUENCE counts.
    const isLoneAndOld = !newMaster && oldMaster !== undefined && version.sequence < oldMaster.sequence;
    // An override that is merely as old as the held one belongs with the master that it came with.
    const least = order > 0 ? 0 : 1;
    if (rival ? compareVersions(version, rival) >= least : !isLoneAndOld) overrides.set(version.key, version);
  }
  overrides.delete(undefined);
  return [...(master ? [master] : []), ...overrides.values()];
}
