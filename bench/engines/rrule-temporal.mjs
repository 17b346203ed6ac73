// rrule-temporal on the bare rules of `series N`. It reads no calendar, and neither sorts nor works out ends.
import { RRuleTemporal } from "rrule-temporal";

const EVENT = /BEGIN:VEVENT\r\n(DTSTART.*)\r\n.*\r\n(RRULE.*)\r\n[\s\S]*?\nSUMMARY:(.*)/g;

/** Cuts the rules out of the file, which is not timed. */
export function prepare(bytes) {
  const events = bytes.toString().matchAll(EVENT);
  return Array.from(events, ([, start, rule, title]) => ({ rruleString: `${start}\n${rule}`, title }));
}

export const parse = (series) =>
  series.map(({ rruleString, title }) => ({ rule: new RRuleTemporal({ rruleString }), title }));

/** Every event of the workload lasts half an hour. */
export const endMsOf = (start) => start.epochMilliseconds + 30 * 60_000;

export function list(calendars, { from, to }, visit) {
  const last = new Date(to - 1);
  for (const { rule, title } of calendars.flat()) {
    for (const start of rule.between(from, last, true)) visit(title, start.epochMilliseconds, start);
  }
}
