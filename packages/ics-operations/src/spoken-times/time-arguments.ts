import { DAY, formatDate, invalidArgument, namedZone, quote, resolveDateTime } from "ics-core/internal";
import type * as z from "zod";
import { type CallContext, isWrite, type Operation } from "../catalogue/operation.js";
import { readOwnForm, type SpokenContext } from "./own-forms.js";
import { pastWarning } from "./past.js";
import type { SpokenTime } from "./read-spoken.js";

type Input = Record<string, unknown>;

interface TimeArgument {
  /** Which end of a stretch of time it takes. With `neither`, a stretch is refused. */
  takes: "start" | "end" | "neither";
  /** For a start: the argument that gets the other end, where the operation has it. */
  end?: string;
  /** For an end: the argument from which its weekdays and years count. */
  start?: string;
}

/** An argument with one of these names is a time in every operation. Each may depend on those before it. */
const TIME_ARGUMENTS: Readonly<Record<string, TimeArgument>> = {
  occurrence: { takes: "neither" },
  start: { takes: "start", end: "end" },
  end: { takes: "end", start: "start" },
  new_start: { takes: "start", end: "new_end" },
  new_end: { takes: "end", start: "new_start" },
  due: { takes: "end" },
  due_before: { takes: "end" },
};

function timeContextOf(tz: unknown, { workspace, nowMs }: CallContext): SpokenContext {
  return { zone: namedZone(String(tz || workspace.timezone)), nowMs };
}

const spokenTimes = () => import("./read-spoken.js");

async function assumptionOf(text: string, times: readonly (string | undefined)[], context: SpokenContext) {
  const { inWords } = await spokenTimes();
  return `${quote(text)} is ${times.flatMap((time) => (time ? inWords(time, context) : [])).join(" to ")}`;
}

/** Resolves a time in any form that an operation takes. A stretch of time has an `end`. */
export async function resolveTime(
  text: string,
  tz: string | undefined,
  call: CallContext,
  { looksAhead }: Pick<SpokenContext, "looksAhead"> = {},
): Promise<ReturnType<typeof resolveDateTime>> {
  const context = { ...timeContextOf(tz, call), looksAhead };
  const resolve = (time: string) => resolveDateTime(time, { timeZone: context.zone.id, now: new Date(call.nowMs) });
  if (readOwnForm(text, context)) return resolve(text);
  const { start, end } = await (await spokenTimes()).readSpoken(text, context);
  const first = resolve(start);
  const assumed = [await assumptionOf(text, [start, end], context), ...first.assumed];
  return { ...first, assumed, ...(end && { end: resolve(end).resolved }) };
}

/** The arguments that a spoken time fills. */
function argumentsFrom(time: SpokenTime, name: string, input: Input, operation: Operation): Record<string, string> {
  const { takes, end } = TIME_ARGUMENTS[name] as TimeArgument;
  const typed = quote(String(input[name]));
  const { shape } = operation.input;
  if (!time.end) return { [name]: time.start };
  if (time.kind === "part of day" && isEventWrite(operation))
    throw invalidArgument(`${typed} names no exact time. Give one, such as 14:00, after looking for free time.`);
  // A task for "thursday evening" is due on Thursday, and not at the midnight that is listed under Friday.
  if (takes === "end") return { [name]: name === "due" ? time.end.replace("T24:00", "") : time.end };
  if (takes === "neither" && time.kind !== "range")
    throw invalidArgument(`${typed} is a stretch of time. Name an occurrence by its date or its start.`);
  if (!end || !(end in shape)) return { [name]: time.start };
  // In a read, duration_minutes is the length of a slot.
  const length = [end, isEventWrite(operation) ? "duration_minutes" : "days"].find((it) => (input[it] ?? "") !== "");
  if (!length) return { [name]: time.start, [end]: time.end };
  if (time.kind !== "range") return { [name]: time.start };
  throw invalidArgument((nameOf) => `${typed} has an end already. Leave out ${nameOf(length)}.`);
}

function isEventWrite(operation: Operation): boolean {
  return isWrite(operation) && !("due" in operation.input.shape);
}

/**
 * The end of a range such as `22:00-01:00` for an event that keeps its day. ics-core would look for it on that same day,
 * so a dry run of the start alone tells which day is the next.
 */
async function endOnNextDay(clock: string, operation: Operation, input: Input, call: CallContext): Promise<string> {
  const { event } = (await operation.handler({ ...input, dry_run: true }, call)) as { event: { start: string } };
  return `${formatDate(Date.parse(event.start.slice(0, 10)) + DAY)} ${clock}`;
}

/** Rewrites the time arguments that ics-core would not understand, and says how each was read. */
async function readTimeArguments(operation: Operation, given: Input, call: CallContext) {
  const input = { ...given };
  const assumed: string[] = [];
  for (const [name, { start, end = "", takes }] of Object.entries(TIME_ARGUMENTS)) {
    const text = input[name];
    if (typeof text !== "string" || text === "") continue;
    const context = timeContextOf(input.tz, call);
    // Whoever moves an event by "+1h" may expect an hour after its old start.
    if (operation.writes === "changes" && takes !== "neither" && /^[+-]\d/.test(text))
      assumed.push(`${quote(text)} counts from now`);
    if (readOwnForm(text, context)) continue;
    context.looksAhead = isWrite(operation) && takes !== "neither";
    if (start && input[start]) context.weekdaysFrom = readOwnForm(String(input[start]), context)?.wall;
    const time = await (await spokenTimes()).readSpoken(text, context);
    // An item that is changed keeps its day, which only ics-core knows. So it gets the times of day alone.
    const clocks = operation.writes === "changes" ? time.clocks : undefined;
    const filled = argumentsFrom({ ...time, ...clocks }, name, input, operation);
    const times = Object.values(filled);
    if (
      clocks?.end &&
      filled[end] &&
      time.start.slice(0, 10) !== time.end?.slice(0, 10) &&
      !clocks.end.startsWith("24")
    ) {
      filled[end] = await endOnNextDay(clocks.end, operation, { ...input, [name]: clocks.start }, call);
      times[1] += " on the next day";
    }
    Object.assign(input, filled);
    assumed.push(clocks ? `${quote(text)} is ${times.join(" to ")}` : await assumptionOf(text, times, context));
  }
  return { input, assumed };
}

/** `2027-03-09 09:00-10:00` looks like a range, but it is a valid ISO time with an offset, and is read as one. */
function offsetWarning(input: Input): string | undefined {
  const text = String(input.start ?? input.new_start ?? input.value ?? "").trim();
  const [, from, to] = /^(\d{4}-\d\d-\d\d \d\d?:\d\d) ?-(\d\d:\d\d)$/.exec(text) ?? [];
  return to && `In ${quote(text)}, -${to} is read as an offset from UTC. For a range, write "${from} to ${to}".`;
}

/** `3:30` is a time on the 24-hour clock, and is read as one, but whoever plans something seldom means the night. */
function smallHourWarning(operation: Operation, given: Input, result: object): string | undefined {
  const [, hour, minutes] =
    /(?:^| )([1-5])(:\d\d)\b(?!.*[ap]\.?m\b)/i.exec(String(given.start ?? given.new_start ?? "")) ?? [];
  const { event } = result as { event?: { start: string } };
  if (!isWrite(operation) || !event?.start.includes(`T0${hour}${minutes}`)) return undefined;
  return `${hour}${minutes} is read as 0${hour}${minutes}, at night. For the afternoon, write ${hour}${minutes}pm.`;
}

/** Runs an operation's handler with times as people type them. It warns of a write into the past, in any form. */
export async function runWithSpokenTimes<In extends z.ZodObject, Out extends z.ZodObject>(
  operation: Operation<In, Out>,
  given: z.output<In>,
  context: CallContext,
): Promise<z.input<Out>> {
  const { input, assumed } = await readTimeArguments(operation, given, context);
  const result = await operation.handler(input as z.output<In>, context);
  const notes = result as { assumed?: string[]; warnings?: string[] };
  if (assumed.length > 0) notes.assumed = [...assumed, ...(notes.assumed ?? [])];
  const warnings = [
    offsetWarning(given),
    smallHourWarning(operation, given, result),
    pastWarning(operation, input, result),
  ].filter((it) => it !== undefined);
  if (warnings.length > 0) notes.warnings = [...(notes.warnings ?? []), ...warnings];
  return result;
}
