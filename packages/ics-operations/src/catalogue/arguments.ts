import * as z from "zod";

// Arguments that operations share. Keep their descriptions short, since every tool repeats them.

type OptionalText = z.ZodOptional<z.ZodString>;
type OptionalNumber = z.ZodOptional<z.ZodNumber>;

/** An integer from `minimum` up, whose JSON Schema does not spell out the largest safe integer. */
export function wholeNumber(minimum: number): z.ZodNumber {
  return z.number().int().min(minimum).meta({ maximum: undefined });
}

/** `tz`, which every operation takes. */
export function zoneArgument(): { tz: OptionalText } {
  return { tz: z.string().optional().describe("IANA zone") };
}

/** `calendar_ids` and `tz`, which every read takes. */
export function readArguments(): { calendar_ids: z.ZodOptional<z.ZodArray<z.ZodString>>; tz: OptionalText } {
  return { calendar_ids: z.array(z.string()).optional().describe("Default: mine"), ...zoneArgument() };
}

/** `start`, `end` and `days`. */
export function windowArguments(): { start: OptionalText; end: OptionalText; days: OptionalNumber } {
  return {
    start: z.string().optional().describe("2027-03-08[T14:00], friday, next week, +3d"),
    end: z.string().optional().describe("A date is included"),
    days: wholeNumber(1).optional(),
  };
}

/** `limit` and `cursor`. */
export function pagingArguments(): { limit: OptionalNumber; cursor: OptionalText } {
  return { limit: wholeNumber(1).optional(), cursor: z.string().optional() };
}

/** The values of a group of arguments: `ArgumentsOf<typeof windowArguments>`. */
export type ArgumentsOf<Group extends () => z.ZodRawShape> = z.output<z.ZodObject<ReturnType<Group>>>;
