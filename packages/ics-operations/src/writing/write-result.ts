import { cut } from "ics-core/internal";
import * as z from "zod";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Committed } from "../commit/commit.js";
import type { Told } from "../commit/telling.js";
import type { Answer } from "../results/answer.js";
import { resultSchema, slotSchema } from "../results/envelope.js";
import { eventSchema } from "../results/event.js";
import { fitting } from "../results/paging.js";

/** What every write to an event gives. */
export type WriteResult = z.input<ReturnType<typeof writeResultSchema>>;

/** What every write to an event or a task gives. */
export type ItemWriteFields = z.input<z.ZodObject<ReturnType<typeof itemWriteFields>>>;

export function itemWriteFields() {
  return {
    applied: z.boolean().describe("Whether the calendar itself changed"),
    changed: z.boolean().describe("False when it already was as asked"),
    dry_run: z.literal(true).optional(),
    change_id: changeIdField(),
    calendar_id: z.string(),
    written_to: z.string().optional(),
    assumed: z.array(z.string()),
    ...patchFields(),
  };
}

export function writeResultSchema() {
  const text = z.string().optional();
  return resultSchema({
    ...itemWriteFields(),
    event: eventSchema()
      .extend({ version: text.describe("What the calendar holds now, for if_version") })
      .optional(),
    deleted: z
      .object({
        uid: z.string(),
        title: z.string(),
        scope: z.enum(["this", "following", "all"]),
        occurrence: text,
        start: text,
        end: text,
        rrule: text,
      })
      .optional(),
    ...toldFields(),
    ...conflictFields(),
  });
}

export function changeIdField() {
  return z.string().optional().describe("For undo_change");
}

export function toldFields() {
  const text = z.string();
  const message = z.object({
    method: z.enum(["REQUEST", "CANCEL", "REPLY"]),
    from: text,
    to: z.array(text),
    subject: text,
    text,
  });
  return {
    notified: z.array(text).optional().describe("Who is told"),
    messages: z.array(message).optional().describe("iTIP messages that nobody has sent"),
  };
}

/** Who was told of a commit, with as many of its messages as the limits allow. */
export function boundedTold({ told }: Committed, answer: Answer): Partial<Told> {
  if (!told) return {};
  const messages = fitting(told.messages, answer.limits.listBytes);
  if (messages.length < told.messages.length)
    answer.warn(`messages has ${messages.length} of ${told.messages.length}.`);
  return { notified: told.notified, messages };
}

export function conflictFields() {
  return {
    conflicts: z.array(slotSchema().extend({ events: z.array(eventSchema()) })),
    conflicts_total: z.number().optional(),
  };
}

export function patchFields() {
  return { patch: z.string(), patch_truncated: z.literal(true).optional() };
}

/** As much of a patch as the limits allow. */
export function boundedPatch(patch: string, { limits }: CallContext): { patch: string; patch_truncated?: true } {
  if (limits.patchBytes === Infinity && limits.patchLineChars === Infinity) return { patch };
  const lines = patch
    .split(/(?<=\n)/)
    .map((line) => (line.length > limits.patchLineChars ? `${cut(line, limits.patchLineChars)}\n` : line));
  const shown = fitting(lines, limits.patchBytes).join("");
  return shown === patch ? { patch } : { patch: shown, patch_truncated: true };
}

/** Makes a part of a write's result. A failure is only reported, since a caller would repeat a write that seemed to fail. */
export async function optionalPart<Part extends object>(
  what: string,
  part: () => Promise<Part> | Part,
  { calendar, committed }: { calendar: { id: string }; committed: Committed },
  answer: Answer,
): Promise<Partial<Part>> {
  try {
    return await part();
  } catch (thrown) {
    answer.report(calendar.id, toIcsError(thrown));
    answer.warn(`${committed.writtenTo ? "The change was saved, but" : "This result is not whole:"} ${what}.`);
    return {};
  }
}
