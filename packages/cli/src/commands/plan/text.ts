import { groupBy, oneLine } from "ics-core/internal";
import type {
  planApplyOperation,
  planPreviewOperation,
  stateDriftOperation,
  stateRefreshOperation,
} from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import { counted, fieldLines } from "../../text/table.js";
import type { View } from "../../text/view.js";
import { undoHint } from "../../text/view.js";
import { moment } from "../../text/wall-time.js";
import { toldFields } from "../edit/text.js";

const SIGNS: Record<string, Sign> = { create: "+", update: "~", delete: "-" };

export function planText({ actions, summary, complete }: Result<typeof planPreviewOperation>, view: View): string[] {
  const { bold, green } = view.colors;
  if (actions.length === 0 && !complete) return ["No changes to the events that can be read."];
  if (actions.length === 0) return [`${bold(green("No changes."))} The calendars are as declared.`];
  const blocks = actions.flatMap((action) => {
    const reason = action.reason ? `, because ${oneLine(action.reason)}` : "";
    const verdict = `will be ${action.action}d ${action.action === "delete" ? "from" : "in"} ${oneLine(action.target)}`;
    return eventBlock(SIGNS[action.action] ?? "~", action, verdict + reason, view);
  });
  const counts = `${summary.create} to create, ${summary.update} to update, ${summary.delete} to delete.`;
  return [...blocks, `${bold("Plan:")} ${counts}`];
}

export function applyText(result: Result<typeof planApplyOperation>, view: View): string[] {
  const { applied, summary, change_id } = result;
  const { colors, values } = view;
  const followsPlan = !values.has("digest");
  if (!applied) return followsPlan ? [] : ["No changes."];
  const counts = `${summary.create} created, ${summary.update} updated, ${summary.delete} deleted.`;
  return [
    `${colors.bold(colors.green("Applied:"))} ${counts}`,
    ...fieldLines(toldFields(result), view),
    ...(summary.delete > 0 ? undoHint("To take it back", change_id, view) : []),
  ];
}

type Drift = Result<typeof stateDriftOperation>["drift"];

function blocksOf(drift: Drift, view: View): string[] {
  return drift.flatMap((event) =>
    eventBlock(event.kind === "deleted" ? "-" : "~", event, `was ${event.kind} in ${oneLine(event.target)}`, view),
  );
}

export function driftText({ drift, complete }: Result<typeof stateDriftOperation>, view: View): string[] {
  const { bold, green } = view.colors;
  if (drift.length === 0) return [complete ? bold(green("No drift.")) : "No drift in the events that can be read."];
  const advice = "To keep a change, copy it into the YAML. To undo it, run `ics apply`.";
  return [...blocksOf(drift, view), `${bold("Drift:")} ${counted(drift.length, "event")}. ${advice}`];
}

export function refreshText(result: Result<typeof stateRefreshOperation>, view: View): string[] {
  const verdict = view.colors.bold(result.changed ? "Refreshed:" : "Up to date:");
  return [...blocksOf(result.drift, view), `${verdict} the record holds ${counted(result.recorded, "event")}.`];
}

type ChangedEvent = Omit<Result<typeof stateDriftOperation>["drift"][number], "kind">;
type Change = ChangedEvent["changes"][number];
type Sign = "+" | "~" | "-";

const TIME_FIELDS = ["start", "end", "except"];
const TEXT_FIELDS = ["title", "location", "description"];

function styled(sign: Sign, { colors }: View): string {
  return { "+": colors.green, "~": colors.yellow, "-": colors.red }[sign](sign);
}

function valueText(field: string, value: string, { clock }: View): string {
  if (TIME_FIELDS.includes(field)) return moment(value, clock);
  return TEXT_FIELDS.includes(field) || value === "" ? `"${oneLine(value)}"` : oneLine(value);
}

/** Text of several lines, from its first line that differs to its last. */
function textLines(before: string | undefined, after: string | undefined, view: View): string[] {
  const [old, now] = [before?.split("\n") ?? [], after?.split("\n") ?? []];
  const sameAt = (index: number): boolean => old.at(index) !== undefined && old.at(index) === now.at(index);
  let head = 0;
  let tail = 0;
  while (sameAt(head)) head++;
  while (head + tail < Math.min(old.length, now.length) && sameAt(-1 - tail)) tail++;
  const marked = (sign: Sign, lines: string[]): string[] =>
    lines.slice(head, lines.length - tail).map((line) => `${styled(sign, view)} ${oneLine(line)}`.trimEnd());
  const gap = (count: number): string[] => (count > 0 ? [view.colors.dim("  …")] : []);
  return [...gap(head), ...marked("-", old), ...marked("+", now), ...gap(tail)];
}

function changeLines({ field, occurrence, before, after, drifted }: Change, width: number, view: View): string[] {
  const sign = styled(before === undefined ? "+" : after === undefined ? "-" : "~", view);
  const note = drifted ? view.colors.yellow("  (changed outside ics)") : "";
  const indent = occurrence ? "        " : "    ";
  if (before?.includes("\n") || after?.includes("\n")) {
    const lines = textLines(before, after, view).map((line) => `${indent}    ${line}`);
    return [`${indent}${sign} ${oneLine(field)}${note}`, ...lines];
  }
  const values = [before, after].flatMap((value) => (value === undefined ? [] : valueText(field, value, view)));
  return [`${indent}${sign} ${oneLine(field).padEnd(width)}  ${values.join(" → ")}${note}`];
}

/** One event's heading, its fields that differ, those of each occurrence under their own heading, and a blank line. */
function eventBlock(sign: Sign, event: ChangedEvent, verdict: string, view: View): string[] {
  const { calendar, id, title, changes } = event;
  const lines = [
    `${styled(sign, view)} ${view.colors.bold(oneLine(`${calendar}/${id}`))} "${oneLine(title)}" ${verdict}`,
  ];
  for (const [occurrence, group] of groupBy(changes, (change) => change.occurrence)) {
    const width = Math.max(...group.map(({ field }) => field.length));
    if (occurrence) lines.push(`      on ${moment(occurrence, view.clock)}:`);
    lines.push(...group.flatMap((change) => changeLines(change, width, view)));
  }
  return [...lines, ""];
}
