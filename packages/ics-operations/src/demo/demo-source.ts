import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Calendar, parseCalendar } from "ics-core";
import type { Source, SourceSettings, Store } from "ics-sources/internal";
import type { CalendarConfig, Config } from "../configuration/config.js";
import { unknownCalendar } from "../workspace/choose-calendars.js";
import type { WorkspaceReadOptions } from "../workspace/workspace.js";
import {
  CYCLE_WEEKS,
  type Day,
  DEMO_CALENDARS,
  DEMO_ME,
  type DemoCalendar,
  type DemoEvent,
  type DemoTask,
} from "./demo-calendars.js";

/** What `--demo` puts in place of the configured calendars and people. */
export function demoConfig(): Pick<Config, "isDemo" | "me" | "calendars" | "people"> {
  const all = Object.entries(DEMO_CALENDARS);
  return {
    isDemo: true,
    me: [DEMO_ME],
    calendars: all.map(([id, { description }]) => ({ id, description, location: { kind: "demo", name: id } })),
    people: all.flatMap(([name, { person }]) =>
      person ? [{ name, calendars: [name], emails: [`${name}@example.com`], ...person }] : [],
    ),
  };
}

/** A bundled, read-only calendar, written around the time of each call. */
export function openDemo(name: string, { id, optionsFor, clock }: SourceSettings): Source {
  const demo = DEMO_CALENDARS[name];
  if (!demo) throw unknownCalendar(name, Object.keys(DEMO_CALENDARS));
  let latest: { today: number; calendar: Calendar } | undefined;
  const store: Store = {
    id,
    kind: "demo",
    async read(options?: WorkspaceReadOptions) {
      const today = Math.floor((options?.nowMs ?? clock()) / DAY_MS);
      if (latest?.today !== today)
        latest = { today, calendar: parseCalendar(demoText(demo, today * DAY_MS), { id, ...optionsFor(id) }) };
      return { calendar: latest.calendar };
    },
  };
  const whyReadOnly = 'is a sample. Add a calendar of your own with "ics add ID PATH"';
  return { id, kind: "demo", isRemote: false, whyReadOnly, fingerprint: `demo-${name}`, stores: async () => [store] };
}

/** Saves the demo calendars in `folder`, and returns the settings under which they can be changed there. */
export async function saveDemo(folder: string, nowMs: number): Promise<Pick<Config, "calendars" | "stateDir">> {
  const calendars = Object.entries(DEMO_CALENDARS).map(async ([id, demo]): Promise<CalendarConfig> => {
    const path = join(folder, `${id}.ics`);
    await writeFile(path, demoText(demo, Math.floor(nowMs / DAY_MS) * DAY_MS));
    const write = demo.person ? "none" : "in_place";
    return { id, description: demo.description, location: { kind: "path", path }, write };
  });
  return { calendars: await Promise.all(calendars), stateDir: join(folder, "state") };
}

const DAY_MS = 86_400_000;
const DAYS: Day[] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
/** 5 January 1970. */
const FIRST_MONDAY_MS = 4 * DAY_MS;
const SPAN_WEEKS = 3 * CYCLE_WEEKS;

/** The week in which the calendars begin: 12 to 24 weeks before now, at the start of a cycle. */
function firstWeekAt(nowMs: number): number {
  return (Math.floor((nowMs - FIRST_MONDAY_MS) / (7 * DAY_MS * CYCLE_WEEKS)) - 1) * CYCLE_WEEKS;
}

/**
 * Writes the calendar as iCalendar. A week always has the same events, whatever `todayMs` is. Series go on after the
 * last single event.
 */
function demoText({ name, person, events, tasks = [] }: DemoCalendar, todayMs: number): string {
  const body = [
    ...events.flatMap((event) => componentsOf(event, firstWeekAt(todayMs), person?.timezone)),
    ...tasks.flatMap((task) => taskComponent(task, todayMs)),
  ];
  const head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//ics//demo//EN", `X-WR-CALNAME:${name}`];
  return [...head, ...body, "END:VCALENDAR", ""].join("\r\n");
}

function componentsOf(event: DemoEvent, firstWeek: number, zone: string | undefined): string[] {
  const { uid, title, on, at, length, rhythm = [1, 0], exceptions = [], lines = [] } = event;
  const weeksOf = ([every, week]: [number, number]): number[] =>
    Array.from({ length: SPAN_WEEKS / every }, (_, index) => firstWeek + week + index * every);
  const time = (name: string, week: number, day: Day, clock = at): string =>
    clock
      ? `${name}${zone ? `;TZID=${zone}` : ""}:${dateOf(week, day)}T${clock.replace(":", "")}00`
      : `${name};VALUE=DATE:${dateOf(week, day)}`;
  const component = (id: string, placing: string[]): string[] => [
    "BEGIN:VEVENT",
    `UID:${id}@example.com`,
    `DTSTAMP:${dateOf(firstWeek, "MO")}T000000Z`,
    `SUMMARY:${title}`,
    ...placing,
    `DURATION:${at ? `PT${length}M` : `P${length}D`}`,
    ...lines,
    "END:VEVENT",
  ];

  const [firstDay = "MO"] = on;
  if (event.single) {
    return weeksOf(rhythm).flatMap((week) =>
      component(`${uid}-${dateOf(week, firstDay)}`, [time("DTSTART", week, firstDay)]),
    );
  }
  const [every, offset] = rhythm;
  const master = [
    time("DTSTART", firstWeek + offset, firstDay),
    `RRULE:FREQ=WEEKLY${every > 1 ? `;INTERVAL=${every}` : ""};BYDAY=${on.join(",")}`,
  ];
  const overrides: string[] = [];
  for (const { on: day, at: movedTo, rhythm: when } of exceptions) {
    for (const week of weeksOf(when)) {
      if (!movedTo) master.push(time("EXDATE", week, day));
      else overrides.push(...component(uid, [time("RECURRENCE-ID", week, day), time("DTSTART", week, day, movedTo)]));
    }
  }
  return [...component(uid, master), ...overrides];
}

function taskComponent({ uid, title, dueIn, lines = [] }: DemoTask, todayMs: number): string[] {
  const due = dueIn === undefined ? [] : [`DUE;VALUE=DATE:${dateAt(todayMs + dueIn * DAY_MS)}`];
  const head = [`UID:${uid}@example.com`, `DTSTAMP:${dateAt(todayMs)}T000000Z`, `SUMMARY:${title}`];
  return ["BEGIN:VTODO", ...head, ...due, ...lines, "END:VTODO"];
}

function dateOf(week: number, day: Day): string {
  return dateAt(FIRST_MONDAY_MS + (week * 7 + DAYS.indexOf(day)) * DAY_MS);
}

function dateAt(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10).replaceAll("-", "");
}
