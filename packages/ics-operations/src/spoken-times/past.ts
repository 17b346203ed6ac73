import type { Operation } from "../catalogue/operation.js";

/** The part of a write's result that says when its item is. */
interface Written {
  now?: string;
  changed?: boolean;
  event?: { start: string; rrule?: string };
  task?: { due?: string };
}

/** The warning for a write that was asked to start an event in the past, or to make a task due then. */
export function pastWarning(
  { writes }: Pick<Operation, "writes">,
  input: Record<string, unknown>,
  result: object,
): string | undefined {
  const { now, changed, event, task } = result as Written;
  // A series that is retimed as a whole usually began long ago.
  const start = (input.start || input.new_start) && (writes === "adds" || !event?.rrule) ? event?.start : undefined;
  const time = start ?? (input.due ? task?.due : undefined);
  if (!time || !now || !changed) return undefined;
  const isPast = time.includes("T") ? Date.parse(time) < Date.parse(now) : time < now.slice(0, 10);
  return isPast ? `It ${start ? "starts" : "is due"} in the past: ${time.slice(0, 16).replace("T", " ")}.` : undefined;
}
