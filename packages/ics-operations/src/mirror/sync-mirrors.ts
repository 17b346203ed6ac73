import { cut, didYouMean, icsError, invalidArgument, listSome } from "ics-core/internal";
import * as z from "zod";
import { zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { type Config, type MirrorConfig, quoteId } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import { resultSchema } from "../results/envelope.js";
import { changeIdField } from "../writing/write-result.js";
import type { MirrorRun } from "./run-mirror.js";

const MOST_LISTED_IDS = 20;

function chosenMirrors({ mirrors, file }: Config, ids: readonly string[]): MirrorConfig[] {
  if (mirrors.length === 0) {
    const example = "mirrors: [{ id: block-home, from: [work], to: home }]";
    throw icsError("invalid_config", `No mirror is configured. Add one to ${file ?? "ics.yaml"}, such as ${example}`);
  }
  const known = mirrors.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return mirrors.filter(({ id }) => ids.length === 0 || ids.includes(id));
  const advice = didYouMean(unknown, known) || ` The mirrors are ${listSome(known, MOST_LISTED_IDS)}.`;
  throw invalidArgument(`There is no mirror ${quoteId(unknown)}.${advice}`);
}

function countFields() {
  return { created: z.number(), updated: z.number(), deleted: z.number() };
}

/** Brings the copies of the configured mirrors up to date. */
export const syncMirrorsOperation = defineOperation({
  name: "sync_mirrors",
  title: "Sync the mirrors",
  description: "Update the copies that mirrors keep.",
  writes: "changes",
  idempotent: true,
  supported: ({ config }) => config.mirrors.length > 0,
  input: () =>
    z.strictObject({ ids: z.array(z.string()).optional(), dry_run: z.boolean().optional(), ...zoneArgument() }),
  output: () =>
    resultSchema({
      applied: z.boolean().describe("Whether any calendar changed"),
      dry_run: z.literal(true).optional(),
      change_id: z.string().optional().describe("For undo_change: that of the last mirror that changed anything"),
      ...countFields(),
      mirrors: z.array(
        z.object({
          id: z.string(),
          calendar_id: z.string(),
          complete: z.boolean(),
          change_id: changeIdField(),
          ...countFields(),
        }),
      ),
      changes: z.array(
        z.object({
          mirror_id: z.string(),
          action: z.enum(["create", "update", "delete"]),
          title: z.string(),
          start: z.string(),
          end: z.string(),
        }),
      ),
    }),
  async handler({ ids = [], dry_run: dryRun = false, tz }, context) {
    const answer = new Answer(context, tz);
    const mirrors = chosenMirrors(context.workspace.config, ids);
    const { countsOf, runMirror } = await import("./run-mirror.js");
    const shared = { ...context, answer, call: {}, dryRun };
    const runs: MirrorRun[] = [];
    for (const mirror of mirrors) runs.push(await runMirror(mirror, shared));

    const changes = runs.flatMap(({ mirror, done }) =>
      done.map(({ kind, meaning: { title = "", start = "", end = "" } }) => ({
        mirror_id: mirror.id,
        action: kind,
        title: cut(title, context.limits.textChars),
        start: answer.local(start),
        end: answer.local(end),
      })),
    );
    return answer.finish({
      applied: changes.length > 0 && !dryRun,
      ...(dryRun && { dry_run: true as const }),
      change_id: runs.findLast(({ changeId }) => changeId)?.changeId,
      ...countsOf(runs.flatMap(({ done }) => done)),
      mirrors: runs.map(({ mirror, done, isComplete, changeId }) => ({
        id: mirror.id,
        calendar_id: mirror.to,
        complete: isComplete,
        change_id: changeId,
        ...countsOf(done),
      })),
      changes: answer.bounded(changes),
    });
  },
});
