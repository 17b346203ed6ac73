import { stripVTControlCharacters } from "node:util";
import { listSome, oneLine } from "ics-core/internal";
import { findMeetingTimeOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { minutesFlag, WINDOW_FLAGS, wholeNumber } from "../frame/shared-flags.js";
import { widthOf } from "../terminal/width.js";
import { windowName } from "../text/events.js";
import { type Cell, counted, indented, table } from "../text/table.js";
import { incompleteLines, type View } from "../text/view.js";
import { dayName, dayOf, duration, timeRange, timeRangeElsewhere } from "../text/wall-time.js";

/** A guest who is asked by mail can say no, so early and late times are offered when there is no better. */
const WAKING_HOURS = "08:00-21:00";

export const meetCommand = operationCommand({
  operation: findMeetingTimeOperation,
  details: "Each person counts with their own calendars, zone and working hours. The default is 7 days from now.",
  positionals: [
    {
      name: "people",
      input: "people",
      optional: true,
      rest: "list",
      complete: "people",
      help: "Who must come, by their names under people in the configuration",
    },
  ],
  flags: [
    {
      name: "optional",
      value: "NAME",
      input: "optional_people",
      repeatable: true,
      complete: "people",
      help: "Somebody who should come if they can (repeatable)",
    },
    {
      name: "zone",
      value: "ZONE",
      input: "zones",
      repeatable: true,
      complete: "zones",
      help: "A guest who works 09:00-17:00 in this zone (repeatable)",
    },
    { name: "guest-hours", value: "HOURS", input: "guest_hours", help: "Other hours for those guests" },
    { name: "without-me", input: "include_me", read: () => false, help: "Leave out your own calendars and hours" },
    ...WINDOW_FLAGS,
    minutesFlag("duration", "duration_minutes", "How long the meeting is (default: 30m)"),
    minutesFlag("buffer", "buffer_minutes", "Keep this much clear around events"),
    minutesFlag("notice", "min_notice_minutes", "Offer nothing sooner than this from now"),
    minutesFlag("step", "step_minutes", "Start on a multiple of this (default: 15m)"),
    { name: "limit", short: "n", value: "N", input: "limit", read: wholeNumber, help: "How many times (default: 5)" },
    {
      name: "format",
      value: "list|text",
      choices: ["list", "text"],
      help: "text is three times for a mail, on the guest's clock",
    },
  ],
  examples: [
    "ics meet ana ben --duration 45m",
    "ics meet ana --optional cy --from 'next week'",
    "ics meet --zone America/Sao_Paulo --days 3 --format text",
  ],
  prepare: (input, values) =>
    values.text("format") === "text" ? { limit: 3, guest_hours: WAKING_HOURS, ...input } : input,
  text: meetText,
});

type Meeting = Result<typeof findMeetingTimeOperation>;
type Slot = Meeting["slots"][number];
type Local = Slot["local"][number];

const OBSTACLES = { busy: "busy", outside_hours: "not working" };
const MAX_NAMES = 6;

function meetText(result: Meeting, view: View): string[] {
  const { slots, near_misses: misses = [], reason = "", total } = result;
  const { colors } = view;
  const length = duration(result.duration_minutes);
  const when = windowName(result.window, result.timezone);
  const incomplete = incompleteLines(result, "a time may not suit everybody", view);
  if (slots.length === 0) {
    const closest = misses.length === 0 ? [] : ["", "The closest:", "", ...slotLines(misses, result, view)];
    return [...incomplete, `No slot of ${length} suits everybody, ${when}`, oneLine(reason), ...closest];
  }
  if (view.values.text("format") === "text") return [...incomplete, ...mailLines(result, view)];
  const more =
    total > slots.length
      ? ["", colors.dim(`${slots.length} of ${counted(total, "possible time")}. Use --limit for more.`)]
      : [];
  return [...incomplete, `Best times for ${length}, ${when}`, "", ...slotLines(slots, result, view), ...more];
}

const placeOf = (zone: string): string => zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");

/** The slots in the order of time, on the clock of the first guest, with the other zones beside it. */
function mailLines({ slots, timezone, now, duration_minutes: minutes }: Meeting, { clock }: View): string[] {
  const lines = slots
    .toSorted((a, b) => Date.parse(a.start) - Date.parse(b.start))
    .map((slot) => {
      const [, ...elsewhere] = byZone(slot, timezone).map(([first]) => first as Local);
      const [theirs = { ...slot, timezone }, ...others] =
        elsewhere.length > 0 ? [...elsewhere, { ...slot, timezone }] : [];
      const beside = others.map((other) => `${timeRangeElsewhere(other, theirs, clock)} in ${placeOf(other.timezone)}`);
      const time = `${dayName(dayOf(theirs.start), dayOf(now))}, ${timeRange(theirs, clock)} ${placeOf(theirs.timezone)} time`;
      return `- ${time}${beside.length > 0 ? ` (${beside.join(", ")})` : ""}`;
    });
  return [`Would one of these times suit you, for ${duration(minutes)}?`, ...lines];
}

/** Lists names, as in `ana, ben`. A guest from `--zone` has no name, so `nameGuest` makes one from the place. */
function namesOf(people: readonly Local[], nameGuest = (_place: string): string => "guest"): string {
  const names = people.map(({ name, timezone }) => (name === timezone ? nameGuest(placeOf(name)) : name));
  return listSome(names, MAX_NAMES);
}

/** The people of each zone, the viewer's own first. */
function byZone({ local }: Slot, timezone: string): Local[][] {
  const zones = new Map<string, Local[]>([[timezone, []]]);
  for (const person of local) zones.set(person.timezone, [...(zones.get(person.timezone) ?? []), person]);
  return [...zones.values()];
}

/** Says who cannot come, as in `ana: busy; without cy (not working)`. */
function absences({ local }: Slot): string {
  return [false, true]
    .flatMap((isOptional) =>
      Object.entries(OBSTACLES).flatMap(([obstacle, words]) => {
        const people = local.filter(
          ({ optional = false, unavailable }) => optional === isOptional && unavailable === obstacle,
        );
        if (people.length === 0) return [];
        const names = namesOf(people, (place) => `${place} guest`);
        return isOptional ? `without ${names} (${words})` : `${names}: ${words}`;
      }),
    )
    .join("; ");
}

/** A row for each slot and a column for each zone. When that is too wide, each slot lists its zones under it. */
function slotLines(slots: readonly Slot[], { now, timezone }: Meeting, view: View): string[] {
  const { colors, clock } = view;
  const rows = slots.map((slot, index) => {
    const [here = [], ...elsewhere] = byZone(slot, timezone);
    const lead: Cell[] = [
      [`${index + 1}.`, colors.dim],
      [dayName(dayOf(slot.start), dayOf(now)), colors.bold],
      [timeRange(slot, clock), "blocked_by" in slot ? colors.yellow : colors.green],
    ];
    const zones = elsewhere.map((people) => {
      const there = people[0] as Local;
      return { who: namesOf(people), place: placeOf(there.timezone), time: timeRangeElsewhere(there, slot, clock) };
    });
    return { here, lead, zones, note: [absences(slot), colors.yellow] as const };
  });
  const { here = [], zones = [] } = rows[0] ?? {};
  const heading = (own: string, others: string[], style: (text: string) => string): Cell[] =>
    ["", "", own, ...others].map((text) => [text, style]);
  const grid = table([
    heading(
      namesOf(here),
      zones.map(({ who }) => who),
      colors.bold,
    ),
    heading(
      placeOf(timezone),
      zones.map(({ place }) => place),
      colors.dim,
    ),
    ...rows.map((row) => [...row.lead, ...row.zones.map(({ time }) => time), row.note]),
  ]);
  if (grid.every((line) => widthOf(stripVTControlCharacters(line)) <= view.maxLineWidth)) return grid;
  return rows.flatMap((row, index) => [
    ...(index > 0 ? [""] : []),
    ...table([[...row.lead, row.note]]),
    ...indented(indented(table(row.zones.map(({ who, place, time }) => [time, [place, colors.dim], who])))),
  ]);
}
