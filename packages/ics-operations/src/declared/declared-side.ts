import type { Calendar, IcsError } from "ics-core";
import { declaredView } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import { sourceIdOf } from "../configuration/config.js";
import type { Answer } from "../results/answer.js";
import { unknownCalendar } from "../workspace/choose-calendars.js";
import type { Workspace } from "../workspace/workspace.js";
import { type DeclaredFile, nameOf, readDeclaredFile } from "./declared-file.js";
import { declaredPaths } from "./declared-paths.js";
import type { ListedDeclared } from "./declared-reads.js";
import { nothingDeclared } from "./project-plan.js";
import { NO_RECORD, recordFile } from "./record.js";

const isNamedBy = ({ name, target }: DeclaredFile, id: string): boolean =>
  [name, target, sourceIdOf(target)].includes(id);

/**
 * Reads the files that `ids` name, by file name or by target. A file with a mistake is reported, and the others are
 * still read.
 */
async function readChosen(
  workspace: Workspace,
  ids: readonly string[],
  answer: Answer,
): Promise<{ files: DeclaredFile[]; mistakes: IcsError[] }> {
  const paths = declaredPaths(workspace.config);
  const namesOnlyFiles = ids.length > 0 && ids.every((id) => paths.some((path) => nameOf(path) === id));
  const files: DeclaredFile[] = [];
  const mistakes: IcsError[] = [];
  for (const path of paths) {
    try {
      const file = await readDeclaredFile(path, workspace);
      if (ids.length === 0 || ids.some((id) => isNamedBy(file, id))) files.push(file);
    } catch (thrown) {
      if (namesOnlyFiles && !ids.includes(nameOf(path))) continue;
      const mistake = toIcsError(thrown);
      mistakes.push(mistake);
      answer.report(nameOf(path), mistake);
    }
  }
  return { files, mistakes };
}

/** Reads each declared file as a calendar. The calendar has the file's name, and its uids are the declared ids. */
export async function readDeclaredSide(
  workspace: Workspace,
  calendarIds: readonly string[] | undefined,
  answer: Answer,
): Promise<Calendar[]> {
  const ids = calendarIds ?? [];
  const names = declaredPaths(workspace.config).map(nameOf);
  if (names.length === 0) throw nothingDeclared(workspace);
  const { files, mistakes } = await readChosen(workspace, ids, answer);
  const unknown = ids.find((id) => !files.some((file) => isNamedBy(file, id)));
  if (mistakes[0] && files.length === 0) throw mistakes[0];
  if (!mistakes[0] && unknown !== undefined) throw unknownCalendar(unknown, names);
  return files.map(({ name, target, events, warnings }) => {
    for (const warning of warnings) answer.warn(warning);
    const { busy, allDay } = workspace.config.calendars.find(({ id }) => id === sourceIdOf(target)) ?? {};
    return declaredView(events, { id: name, busy, allDay });
  });
}

export async function summarizeDeclared(
  workspace: Workspace,
  calendarIds: readonly string[] | undefined,
  answer: Answer,
): Promise<ListedDeclared[]> {
  const { files } = await readChosen(workspace, calendarIds ?? [], answer);
  const record = await recordFile(workspace.config)
    .read()
    .then(
      (found) => found ?? NO_RECORD,
      (error: unknown) => answer.warn(toIcsError(error).message),
    );
  const recorded = record?.targets.flatMap(({ events }) => Object.values(events));
  return files.map(({ name, file, target, events }) => ({
    id: name,
    file,
    target,
    events: events.length,
    series: events.filter(({ rule }) => rule !== undefined).length,
    recorded: recorded?.filter(({ calendar, meaning }) => calendar === name && meaning).length,
  }));
}
