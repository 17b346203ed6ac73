import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { IcsError } from "ics-core";
import { declaredView, icsError, oneLine, planTarget, type Recorded, type TargetPlan } from "ics-core/internal";
import { quoteId } from "../configuration/config.js";
import type { Workspace } from "../workspace/workspace.js";
import { readDeclaredFiles } from "./declared-file.js";
import { NO_RECORD, type ProjectRecord, recordFile, type TargetRecord } from "./record.js";
import { findTargets, leftBehind, readLiveSide, type Target } from "./targets.js";

export interface PlannedTarget extends Target, TargetPlan {
  missingPath: string | undefined;
}

/** Every target's plan, from the files, the record and the providers as they are now. */
export interface ProjectPlan {
  targets: PlannedTarget[];
  record: ProjectRecord;
  /** Identifies the syncs that the plan was made from, so that an apply can reuse them. */
  call: object;
  /** Changes with the files, the record and the live events that are ours. Other people's events do not count. */
  digest: string;
  warnings: string[];
}

export function nothingDeclared({ config }: Workspace): IcsError {
  const where = config.file === undefined ? "an ics.yaml" : config.file;
  return icsError(
    "invalid_config",
    `No calendar is declared. Put a file such as calendars/team.yaml, with a target and events, beside ${where}.`,
  );
}

async function planFor(target: Target, defaultProject: string, call: object): Promise<PlannedTarget> {
  const { live, missingPath, warnings } = await readLiveSide(target, call);
  const declared = target.files.map((file) => ({ ...file, view: declaredView(file.events, {}) }));
  const plan = planTarget({ declared, recorded: target.recorded, live, defaultProject });
  if (missingPath && plan.actions.length > 0)
    warnings.push(`${oneLine(missingPath)} does not exist yet. An apply creates it.`);
  const absent = Object.entries(target.recorded).filter(([uid]) => !plan.observed[uid]);
  if (target.hasMoved && absent.length > 0) {
    warnings.push(leftBehind(Object.fromEntries(absent), `the former address of ${quoteId(target.calendar.id)}`));
  }
  // After the calendar's address has changed, events that are missing at the new address were not deleted, so they are
  // not drift.
  const drift = plan.drift.filter(({ kind }) => !target.hasMoved || kind !== "deleted");
  return { ...target, ...plan, drift, missingPath, warnings: [...warnings, ...plan.warnings] };
}

export async function planProject(workspace: Workspace): Promise<ProjectPlan> {
  const { config } = workspace;
  const call = {};
  if (config.file === undefined) throw nothingDeclared(workspace);
  const files = await readDeclaredFiles(workspace);
  const record = (await recordFile(config).read()) ?? NO_RECORD;
  if (files.length === 0 && record.serial === 0) throw nothingDeclared(workspace);
  const found = await findTargets(workspace, files, record.targets, call);
  const defaultProject = basename(dirname(config.file)).normalize("NFC");
  const targets = await Promise.all(found.targets.map((target) => planFor(target, defaultProject, call)));
  const sides = targets.map(({ address, observed, settled }) => [address, observed, settled]);
  const texts = files.map(({ name, yaml }) => [name, yaml.text]);
  const hash = createHash("sha256").update(JSON.stringify([texts, record, sides]));
  const warnings = [...files, found, ...targets].flatMap((part) => part.warnings);
  return { targets, record, call, digest: hash.digest("hex").slice(0, 32), warnings };
}

/**
 * Builds the record of each target from the given events. A target without any is left out, so later plans do not read
 * it.
 */
export function recordsOf(plan: ProjectPlan, eventsOf: (target: PlannedTarget) => Recorded): TargetRecord[] {
  return plan.targets
    .map((target) => ({ id: target.calendar.id, address: target.address, events: eventsOf(target) }))
    .filter(({ events }) => Object.keys(events).length > 0);
}

/** Resolves to whether the record changed. */
export type SaveRecord = (targets: TargetRecord[]) => Promise<boolean>;

/**
 * Makes a new plan under the record's lock, and runs `work`. A second run fails instead of waiting, because its plan
 * would be out of date.
 */
export async function changeRecord<Result>(
  workspace: Workspace,
  work: (plan: ProjectPlan, save: SaveRecord) => Promise<Result>,
): Promise<Result> {
  if (workspace.config.file === undefined) throw nothingDeclared(workspace);
  return recordFile(workspace.config).locked(
    async (write) => {
      const plan = await planProject(workspace);
      let { record } = plan;
      return work(plan, async (targets) => {
        if (isDeepStrictEqual(targets, record.targets)) return false;
        record = { serial: record.serial + 1, targets };
        await write(record);
        return true;
      });
    },
    { wait: false },
  );
}
