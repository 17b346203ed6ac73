const UNITS = new Map([
  ["DAILY", "day"],
  ["WEEKLY", "week"],
  ["MONTHLY", "month"],
  ["YEARLY", "year"],
]);
const WEEKDAYS = new Map(
  ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map((day) => [day.slice(0, 2).toUpperCase(), day]),
);
const ORDINALS = new Map([
  ["1", "first"],
  ["2", "second"],
  ["3", "third"],
  ["4", "fourth"],
  ["-1", "last"],
]);
const SKIPS = new Map([
  ["OMIT", ""],
  ["BACKWARD", ", earlier when that date does not exist"],
  ["FORWARD", ", later when that date does not exist"],
]);

/** The everyday rules in words, such as `every 2 weeks on Mon, Thu`. Any other stays as it is written. */
export function ruleInWords(rrule: string): string {
  const parts = rrule
    .toUpperCase()
    .split(";")
    .map((part) => part.split("="));
  // WKST is ignored: it only decides which days an interval skips, and the words do not say that.
  const {
    FREQ = "",
    INTERVAL = "1",
    BYDAY,
    BYMONTHDAY,
    COUNT,
    RSCALE,
    SKIP = "OMIT",
    WKST: _,
    ...others
  }: Record<string, string | undefined> = Object.fromEntries(parts);
  const unit = UNITS.get(FREQ);
  const on = onWhichDays(FREQ, BYDAY, BYMONTHDAY);
  const isPlain = Object.keys(others).length === 0 && /^[1-9]\d*$/.test(INTERVAL) && /^[1-9]\d*$/.test(COUNT ?? "1");
  const scale = inWhichCalendar(RSCALE, SKIP);
  if (!unit || on === undefined || scale === undefined || !isPlain || rrule.includes("\n"))
    return rrule.replaceAll("\n", " and ");
  return `every ${INTERVAL === "1" ? unit : `${INTERVAL} ${unit}s`}${on}${scale}${COUNT ? `, ${COUNT} in all` : ""}`;
}

function inWhichCalendar(name: string | undefined, skip: string): string | undefined {
  if (name === undefined) return skip === "OMIT" ? "" : undefined;
  const moves = SKIPS.get(skip);
  const calendar = name === "GREGORIAN" ? "" : ` in the ${name[0]}${name.slice(1).toLowerCase()} calendar`;
  return moves === undefined || !/^[A-Z][A-Z\d-]*$/.test(name) ? undefined : calendar + moves;
}

function onWhichDays(frequency: string, byDay: string | undefined, byMonthDay: string | undefined): string | undefined {
  if (byMonthDay !== undefined) {
    return frequency === "MONTHLY" && !byDay && /^\d+$/.test(byMonthDay) ? ` on day ${byMonthDay}` : undefined;
  }
  if (byDay === undefined) return "";
  const days = byDay.split(",").map((day) => {
    const name = WEEKDAYS.get(day.slice(-2));
    const ordinal = ORDINALS.get(day.slice(0, -2));
    if (day.length === 2) return frequency === "WEEKLY" ? name : undefined;
    return frequency === "MONTHLY" && name && ordinal ? `the ${ordinal} ${name}` : undefined;
  });
  return days.includes(undefined) ? undefined : ` on ${days.join(", ")}`;
}
