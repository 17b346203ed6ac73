import { existsSync, lstatSync } from "node:fs";
import { dirname } from "node:path";
import { type Calendar, IcsError, parseCalendar } from "ics-core";
import { BLANK_CALENDAR, type ErrorCode, icsError, type Recorded } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import { refuseReadOnlySource, requireWritable, type WritableCalendar } from "../commit/writable-calendar.js";
import { quoteId, sourceIdOf } from "../configuration/config.js";
import { failureOf, isEmptySource, listIds } from "../workspace/choose-calendars.js";
import { addressOf, sourceAt } from "../workspace/source.js";
import type { Workspace } from "../workspace/workspace.js";
import type { DeclaredFile } from "./declared-file.js";
import type { TargetRecord } from "./record.js";

/** A calendar that events are declared for, or once were. */
export interface Target {
  calendar: WritableCalendar;
  /** Identifies the calendar itself, so two ids that name one calendar have the same address. */
  address: string;
  files: DeclaredFile[];
  recorded: Recorded;
  /** Whether the record was made when this id had another address. */
  hasMoved: boolean;
}

export interface LiveSide {
  live: Calendar;
  /** The path of a calendar file that an apply has to make first. */
  missingPath: string | undefined;
  warnings: string[];
}

const UNUSABLE: readonly ErrorCode[] = ["unknown_calendar", "no_calendars", "read_only", "not_one_calendar"];

/** The one writable calendar with this id. */
export async function openTarget(workspace: Workspace, id: string, call: object): Promise<Target> {
  refuseReadOnlySource(workspace, id);
  const calendars = await workspace.choose([id], { call });
  const chosen = calendars.find((candidate) => candidate.id === id);
  if (!chosen || isEmptySource(chosen)) {
    const advice = chosen ? "It holds no calendars." : `Name one calendar in it: ${listIds(calendars)}.`;
    throw icsError("not_one_calendar", `${quoteId(sourceIdOf(id))} is a folder or account. ${advice}`);
  }
  const calendar = requireWritable(chosen);
  const address = addressOf(chosen.source, workspace.config) + id.slice(sourceIdOf(id).length);
  return { calendar, address, files: [], recorded: {}, hasMoved: false };
}

/**
 * The present id of a recorded calendar. It is looked up by address, and is the recorded id when no source has that
 * address.
 */
function currentId(workspace: Workspace, { id, address }: TargetRecord): string {
  const source = sourceAt(workspace, sourceIdOf(address), sourceIdOf(id));
  return source ? source.id + id.slice(sourceIdOf(id).length) : id;
}

/** The targets of the files, and then those that only the record still names. */
export async function findTargets(
  workspace: Workspace,
  files: readonly DeclaredFile[],
  records: readonly TargetRecord[],
  call: object,
): Promise<{ targets: Target[]; warnings: string[] }> {
  const byId = new Map<string, Target>();
  const warnings: string[] = [];
  async function targetNamed(id: string): Promise<Target | IcsError> {
    try {
      const opened = byId.get(id) ?? (await openTarget(workspace, id, call));
      const target = [...byId.values()].find(({ address }) => address === opened.address) ?? opened;
      byId.set(id, target);
      return target;
    } catch (error) {
      if (error instanceof IcsError && UNUSABLE.includes(error.code)) return error;
      throw error;
    }
  }

  for (const file of files) {
    const target = await targetNamed(file.target);
    if (target instanceof IcsError) throw file.yaml.error(["target"], `cannot be used. ${target.message}`);
    target.files.push(file);
  }
  for (const record of records) {
    const target = await targetNamed(currentId(workspace, record));
    if (target instanceof IcsError) {
      warnings.push(`${leftBehind(record.events, quoteId(record.id))} ${target.message}`);
    } else {
      target.recorded = { ...target.recorded, ...record.events };
      target.hasMoved ||= target.address !== record.address;
    }
  }
  return { targets: [...new Set(byId.values())], warnings };
}

export function leftBehind(events: Recorded, where: string): string {
  const count = Object.keys(events).length;
  const what = count === 1 ? "1 event that was applied stays" : `${count} events that were applied stay`;
  return `${what} in ${where}, which is out of reach. The next apply or refresh drops that from the record.`;
}

/**
 * Reads the calendar from its provider. A stale or partial reading is refused, because the events that it lacks would
 * be created again.
 */
export async function readLiveSide({ calendar }: Target, call: object): Promise<LiveSide> {
  const { id, source, store } = calendar;
  try {
    const reading = await store.read({ fresh: true, call });
    if (reading.error) throw reading.error;
    const warnings = (reading.warnings ?? []).map((warning) => `${id}: ${warning}`);
    return { live: reading.calendar, missingPath: undefined, warnings };
  } catch (thrown) {
    const error = toIcsError(thrown);
    const path = (error.code === "file_not_found" && source.disk?.path) || "";
    // An apply creates a missing file, but not a missing folder, which is more likely a typing mistake or a drive that
    // is not mounted. The same goes for a link to something missing.
    if (/\.ics$/i.test(path) && existsSync(dirname(path)) && !lstatSync(path, { throwIfNoEntry: false })) {
      return { live: parseCalendar(BLANK_CALENDAR, { id }), missingPath: path, warnings: [] };
    }
    throw failureOf([{ id, kind: store.kind, source, owner: undefined, error }]);
  }
}
