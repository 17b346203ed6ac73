import type { Calendar } from "ics-core";
import type { Window } from "ics-core/internal";
import * as z from "zod";
import type { ArgumentsOf } from "../catalogue/arguments.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Answer } from "../results/answer.js";
import type { Workspace } from "../workspace/workspace.js";
import { mayHaveDeclaredFiles } from "./declared-paths.js";

// Every agenda loads this file, so it imports the code that reads declared files only when that is needed.

export function viewArgument() {
  return { view: z.enum(["live", "declared"]).optional().describe("declared: the YAML's side") };
}

/** The chosen calendars as their providers have them, or as calendars/*.yaml declares them. */
export async function readView(
  { view, calendar_ids: ids }: ArgumentsOf<typeof viewArgument> & { calendar_ids?: string[] | undefined },
  answer: Answer,
  { workspace }: CallContext,
  window?: Window,
): Promise<Calendar[]> {
  if (view !== "declared") return answer.read(ids, window);
  return (await import("./declared-side.js")).readDeclaredSide(workspace, ids, answer);
}

export type ListedDeclared = z.infer<ReturnType<typeof listedDeclaredSchema>>;

export function listedDeclaredSchema() {
  return z.object({
    id: z.string(),
    file: z.string(),
    target: z.string(),
    events: z.number().describe("A series counts once"),
    series: z.number(),
    recorded: z.number().optional().describe("Events that were applied"),
  });
}

/** The declared calendars for `list_calendars`, or undefined when there are none. */
export async function listDeclared(
  workspace: Workspace,
  calendarIds: readonly string[] | undefined,
  answer: Answer,
): Promise<ListedDeclared[] | undefined> {
  if (!mayHaveDeclaredFiles(workspace.config)) return undefined;
  return (await import("./declared-side.js")).summarizeDeclared(workspace, calendarIds, answer);
}
