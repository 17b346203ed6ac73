import { dirname, join, relative } from "node:path";
import { type Recorded, shortHash } from "ics-core/internal";
import * as z from "zod";
import type { RecordChange } from "../commit/journal.js";
import type { Config } from "../configuration/config.js";
import { StateFile } from "../state/state-file.js";
import type { Workspace } from "../workspace/workspace.js";

/** What was applied to one calendar. */
export interface TargetRecord {
  /** Its id in ics.yaml at the time. */
  id: string;
  /** The `addressOf` its source, and `/NAME` for a calendar in a folder or account. */
  address: string;
  events: Recorded;
}

export interface ProjectRecord {
  /** Rises with every write, so that a plan's digest cannot be applied twice. */
  serial: number;
  targets: TargetRecord[];
}

export const NO_RECORD: ProjectRecord = { serial: 0, targets: [] };

export function recordFile(config: Config): StateFile<ProjectRecord> {
  const text = z.string();
  const event = z.object({ project: text, calendar: text, id: text, meaning: z.record(text, text).optional() });
  const target = z.object({ id: text, address: text, events: z.record(text, event) });
  return new StateFile(config.stateDir, recordName(config), {
    version: 1,
    schema: z.object({ serial: z.int(), targets: z.array(target) }),
    advice: "Move it away and run `ics state refresh`, which rebuilds it from the marks on the live events.",
  });
}

/** Projects that share a `state_dir` each get a file, or one would take the other's calendars for deleted ones. */
export function recordName({ file, stateDir }: Config): string {
  const project = relative(stateDir, dirname(file ?? "")).replaceAll("\\", "/");
  return project === ".." ? "declared.json" : `declared-${shortHash(project)}.json`;
}

export const recordPath = (config: Config): string => join(config.stateDir, recordName(config));

export function reverseOf({ name, events }: RecordChange): RecordChange {
  return { name, events: events.map((event) => ({ ...event, before: event.after, after: event.before })) };
}

/** Runs an undo under the record's lock, and then makes the record follow it. Another project's record is left alone. */
export function withRecordChange<Result>(
  { config }: Workspace,
  { name, events }: RecordChange,
  work: () => Promise<Result>,
): Promise<Result> {
  if (name !== recordName(config)) return work();
  const file = recordFile(config);
  return file.locked(
    async (write) => {
      const { serial, targets: old } = (await file.read()) ?? NO_RECORD;
      const result = await work();
      const targets = old.map((target) => ({ ...target, events: { ...target.events } }));
      for (const { id, address, uid, after } of events) {
        const target = targets.find((it) => it.address === address) ?? { id, address, events: {} };
        if (!targets.includes(target)) targets.push(target);
        if (after) target.events[uid] = after;
        else delete target.events[uid];
      }
      await write({ serial: serial + 1, targets: targets.filter((target) => Object.keys(target.events).length > 0) });
      return result;
    },
    { wait: false },
  );
}
