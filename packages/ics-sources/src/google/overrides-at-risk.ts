import { quote } from "ics-core/internal";
import type { SeriesDraft } from "./mapping/index.js";

const MOST_LISTED = 20;

/** Tells of overrides that Google may have dropped with the series' old times. Nothing else remembers them. */
export function overridesAtRisk(overrides: SeriesDraft["overrides"]): string {
  const all = [...overrides];
  if (all.length === 0) return "";
  const listed = all.slice(0, MOST_LISTED).map(([occurrence, { summary, start, end, location }]) => {
    const times = start.dateTime ? `from ${start.dateTime} to ${end.dateTime}` : `on ${start.date}`;
    return `${occurrence} (${quote(summary)} ${times}${location && ` in ${quote(location)}`})`;
  });
  if (all.length > listed.length) listed.push(`and ${all.length - listed.length} more`);
  return ` These occurrences may have lost what was changed for them alone, so check them and set it again: ${listed.join(", ")}.`;
}
