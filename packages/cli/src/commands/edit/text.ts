import { oneLine, withoutControls } from "ics-core/internal";
import type { TaskWriteResult, WriteResult } from "ics-operations";
import { nameToType, refOrUid, statesOf, titleOf } from "../../text/events.js";
import { ruleText } from "../../text/rule.js";
import { type Cell, counted, type Field, fieldLines, indented, table } from "../../text/table.js";
import type { View } from "../../text/view.js";
import { undoHint } from "../../text/view.js";
import { dateAndTime, moment } from "../../text/wall-time.js";

/** What a command does, as in "Would move" and "Moved". */
export type Verb = readonly [present: string, past: string];

const MAX_CONFLICTS = 5;

export function writeText(result: WriteResult, verb: Verb, view: View): string[] {
  const sections = [fieldLines([...fieldsOf(result, view), ...toldFields(result)], view), conflictLines(result, view)];
  return itemWriteText(result, { verb, subject: subjectOf(result), sections }, view);
}

/** What every write prints around the sections that are its own. */
export function itemWriteText(
  result: WriteResult | TaskWriteResult,
  { verb, subject, sections }: { verb: Verb; subject: string; sections: string[][] },
  view: View,
): string[] {
  const showsPatch = result.dry_run || view.values.has("patch");
  return paragraphs([
    [headline(result, subject, verb, view)],
    ...sections,
    showsPatch ? patchLines(result.patch, view) : [],
    copyLines(result, view),
    result.deleted ? undoHint("To get it back", result.change_id, view) : [],
  ]);
}

/** The sections that have lines, with an empty line between them. */
export function paragraphs(sections: readonly string[][]): string[] {
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index ? ["", ...lines] : lines));
}

function subjectOf({ event, deleted }: WriteResult): string {
  const title = `"${titleOf(event ?? deleted ?? { title: "" })}"`;
  if (event?.rrule || deleted?.rrule) return `the series ${title}`;
  if (deleted?.scope === "following") return `the rest of ${title}`;
  return event?.occurrence || deleted?.occurrence ? `one occurrence of ${title}` : title;
}

function headline(
  result: WriteResult | TaskWriteResult,
  subject: string,
  [present, past]: Verb,
  { colors }: View,
): string {
  const calendar = oneLine(result.calendar_id);
  if (!result.changed) return `Nothing to do: ${subject} in ${calendar} already is as asked.`;
  if (result.dry_run) return `Would ${present} ${subject} in ${calendar}. Nothing was written.`;
  if (result.applied) return colors.bold(`${past} ${subject} in ${calendar}`);
  return `${colors.bold(colors.yellow(`Not applied: ${calendar} did not change.`))} ${past} ${subject} in a copy only.`;
}

function fieldsOf({ event, deleted, timezone, assumed }: WriteResult, view: View): Field[] {
  const { clock } = view;
  const item = event ?? deleted;
  const name = item && nameToType(item, view);
  const zone = (time: string): string => (time.includes("T") ? ` (${timezone})` : "");
  const { start, end, rrule } = event ?? deleted ?? {};
  const later = deleted?.scope === "following" ? " and all later ones" : "";
  const when = deleted?.occurrence
    ? moment(deleted.occurrence, clock) + zone(deleted.occurrence) + later
    : start && end && dateAndTime({ start, end }, clock) + (zone(start) || ", all day");
  return [
    ["When", [when]],
    ["Repeats", [rrule && ruleText(rrule, start, timezone)]],
    ["Where", [event?.location]],
    ["Guests", [event?.attendees && counted(event.attendees_total ?? event.attendees.length, "guest")]],
    ["Status", [event && statesOf(event).join(", ")]],
    [item && name === refOrUid(item) ? "Uid" : "Ref", [name]],
    ["Assumed", assumed],
  ];
}

type Told = Pick<WriteResult, "notified" | "messages" | "dry_run"> & { saved_messages?: string[] };

const WAYS_TO_SAVE = {
  REQUEST: "ics update UID --notify",
  REPLY: "repeat the answer with",
  CANCEL: "ics undo, and repeat the command with",
};

/** Who is told of a write, and which messages are left to send. */
export function toldFields({ notified = [], messages = [], dry_run, saved_messages: saved }: Told): Field[] {
  const unsent = messages.map(
    ({ subject, to }, index) => `${subject}, for ${to.join(", ")}${saved ? `, in ${saved[index]}` : ""}`,
  );
  const way = messages[0] && WAYS_TO_SAVE[messages[0].method];
  const hint = way && !saved && !dry_run ? `To get it as a file: ${way} --save-message FILE.eml` : undefined;
  return [
    [dry_run ? "Would tell" : "Told", [notified.join(", ")]],
    ["Not sent", [...unsent, hint]],
  ];
}

/** With `namesOwn`, each row also says which of the written events it is about. */
export function conflictLines(
  { conflicts, complete }: Pick<WriteResult, "conflicts" | "complete">,
  { colors, clock, maxLineWidth }: View,
  namesOwn = false,
): string[] {
  const unsure = complete
    ? []
    : [colors.yellow("Not every calendar could be read in full, so conflicts may be missing.")];
  if (conflicts.length === 0) return unsure;
  const rows = conflicts.slice(0, MAX_CONFLICTS).map((conflict): Cell[] => {
    const [own, other] = conflict.events;
    const subject = namesOwn && own ? `${titleOf(own)} with ` : "";
    if (!other) return [dateAndTime(conflict, clock), `${subject}(busy time)`];
    return [dateAndTime(namesOwn ? conflict : other, clock), subject + titleOf(other), [other.calendar_id, colors.dim]];
  });
  const more = conflicts.length - rows.length;
  return [
    colors.red(`${counted(conflicts.length, "conflict")}:`),
    ...indented([...table(rows, maxLineWidth - 2), ...(more > 0 ? [`and ${more} more, which --json lists`] : [])]),
    ...unsure,
  ];
}

export function patchLines(patch: string, { colors }: View): string[] {
  const styles: Record<string, (text: string) => string> = { "+": colors.green, "-": colors.red, "@": colors.cyan };
  const lines = withoutControls(patch).split("\n").filter(Boolean);
  return lines.map((line) => (styles[line.charAt(0)] ?? String)(line));
}

export function copyLines(
  { applied, written_to: path }: Pick<WriteResult, "applied" | "written_to">,
  { colors, values }: View,
): string[] {
  if (applied || path === undefined) return [];
  const where = `The copy is ${colors.bold(oneLine(path))}`;
  if (values.has("output")) return [where];
  return [
    where,
    "To change the calendar itself, delete the copy and repeat the command with --in-place.",
    'To make that the rule, set "write: in_place" on the calendar in ics.yaml.',
  ];
}
