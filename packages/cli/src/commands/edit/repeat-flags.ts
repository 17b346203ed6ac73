import { invalidArgument, quote, ruleEndingAt, ruleFromWords } from "ics-core/internal";
import { resolveTime } from "ics-operations";
import type { Flag, Values } from "../../frame/command.js";
import type { CommandContext } from "../../frame/context.js";

/** The flags that say how an event or a task repeats. {@link ruleOfFlags} reads them. */
// biome-ignore format: a line for each flag
export const REPEAT_FLAGS: readonly Flag[] = [
  { name: "repeat", value: "WORDS", help: 'Such as weekly, "every weekday" or "every 2 weeks on Mon, Thu"' },
  { name: "until", value: "TIME", complete: "times", help: "With --repeat: the last day on which it may be" },
  { name: "count", value: "N", help: "With --repeat: how many times in all" },
  { name: "rrule", value: "RULE", input: "rrule", help: "Instead of --repeat, such as 'FREQ=WEEKLY;BYDAY=MO,WE'" },
];

/** The `rrule` argument that the flags ask for. It is `""` when the item is to stop repeating. */
export async function ruleOfFlags(values: Values, context: CommandContext): Promise<string | undefined> {
  const [repeat, written, count] = ["repeat", "rrule", "count"].map((name) => values.text(name));
  const [words, untilInWords] = repeat?.split(/,? until (.+)/i) ?? [];
  if (untilInWords && (values.has("until") || count !== undefined))
    throw invalidArgument(`${quote(repeat ?? "")} has an end already. Leave out --until and --count.`);
  const until = untilInWords ?? values.text("until");
  if (words !== undefined && written !== undefined) throw invalidArgument("Give --repeat or --rrule, not both.");
  if (until !== undefined && count !== undefined) throw invalidArgument("Give --until or --count, not both.");
  const rule = words ? ruleFromWords(words) : (words ?? written);
  if (until === undefined && count === undefined) return rule;
  if (!rule)
    throw invalidArgument(`--${count === undefined ? "until" : "count"} needs --repeat, such as --repeat weekly.`);
  if (until !== undefined) {
    const { resolved, end } = await resolveTime(until, values.text("tz"), context, { looksAhead: true });
    const last = end ?? resolved;
    if (!last.startsWith(until.replace(" ", "T")))
      context.assumed.push(`until ${quote(until)} is until ${last.slice(0, 16).replace("T", " ")}`);
    return ruleEndingAt(rule, { until: last });
  }
  if (/^[1-9]\d{0,8}$/.test(count ?? "")) return ruleEndingAt(rule, { count: Number(count) });
  throw invalidArgument(`--count must be a whole number, 1 or more, and not ${quote(count ?? "")}.`);
}
