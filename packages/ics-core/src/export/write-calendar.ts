import { allowanceFor, withinBudget } from "../base/budget.js";
import { icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames, plainOptions } from "../base/misnomers.js";
import {
  CALENDAR_FIELD_NAMES,
  EVENT_NAMES,
  FIELD_NAMES,
  LISTED_EVENT_NAMES,
  LISTED_NAMES,
  LISTED_TASK_NAMES,
  OCCURRENCE_NAMES,
  TASK_NAMES,
  VIEW_NAMES,
  WRITE_NAMES,
} from "../base/option-names.js";
import { quote } from "../base/text.js";
import { checkedKeyword, checkedList, checkedObject, isGiven, withoutNulls } from "../edit/checks.js";
import { Draft, newBlock, newLine } from "../edit/draft.js";
import { textUpdate, urlUpdate } from "../edit/fields.js";
import { at, type Drafts, draftEvent, draftTask, type Setting } from "../edit/new-item.js";
import type { EditOptions, NewEvent, NewTask, Properties } from "../edit/options.js";
import { propertyUpdates, type Reserved } from "../edit/own-properties.js";
import { allDayOf, contextOf, type EditContext, requestedTimes, withAllDay } from "../edit/requested-times.js";
import { durationText, timeLine } from "../edit/time-style.js";
import { derivedUid, nameDrafts } from "../edit/uid.js";
import { contentLine, PRODUCT_ID } from "../syntax/content-line.js";
import { minutesToMs, offsetZoneIn, type TimeInput, zoneNamedIn } from "../time/arguments.js";
import { DAY, dayOfDate, MINUTE } from "../time/civil.js";
import { namedZone, zoneOfTzid } from "../time/named-zones.js";
import { defineZone } from "../time/vtimezone/write-zone.js";

/** An event for `writeCalendar`. */
export interface EventToWrite extends NewEvent {
  /** Its own zone. Defaults to the one that `start` names, as a ZonedDateTime does, else to the calendar's. */
  timeZone?: string | undefined;
  /** For a message about one occurrence of the series with this `uid`: its original start. */
  occurrence?: TimeInput | undefined;
}

/** A task for `writeCalendar`. */
export interface TaskToWrite extends NewTask {
  /** Its own zone. Defaults to the one that `start` or `due` names, else to the calendar's. */
  timeZone?: string | undefined;
}

/** What `writeCalendar` writes. */
export interface CalendarFields {
  name?: string | undefined;
  description?: string | undefined;
  /** Makes it a message to send by mail. `REQUEST` invites and `CANCEL` cancels. Both need an `organizer`. */
  method?: "PUBLISH" | "REQUEST" | "REPLY" | "ADD" | "CANCEL" | "REFRESH" | "COUNTER" | "DECLINECOUNTER" | undefined;
  /** Names your program, as in `-//Shop//Bookings//EN`. */
  prodId?: string | undefined;
  url?: string | undefined;
  /** How often subscribers should fetch it again. */
  refreshMinutes?: number | undefined;
  /** Comes before the `timeZone` of the options. */
  timeZone?: string | undefined;
  properties?: Properties | undefined;
  events?: readonly EventToWrite[] | undefined;
  tasks?: readonly TaskToWrite[] | undefined;
}

/** The options of `writeCalendar`. */
export interface WriteOptions extends Pick<EditOptions, "now" | "timeZone"> {
  /** False marks guests `SCHEDULE-AGENT=CLIENT`, so that a server on which the text is stored does not mail them. */
  notifyAttendees?: boolean | undefined;
}

const EVENT_TABLES = [FIELD_NAMES, EVENT_NAMES, VIEW_NAMES, OCCURRENCE_NAMES, LISTED_NAMES, LISTED_EVENT_NAMES];
const TASK_TABLES = [FIELD_NAMES, TASK_NAMES, VIEW_NAMES, LISTED_NAMES, LISTED_TASK_NAMES];
const METHODS = ["publish", "request", "reply", "add", "cancel", "refresh", "counter", "declinecounter"];
const LINES_FROM_NOW = /\n(?:DTSTAMP|COMPLETED):\w+/g;
const RESERVED: Reserved = { VERSION: "no field, since it is always 2.0", PRODID: "prodId", METHOD: "method" };

function headOf({ name, description, prodId, url, refreshMinutes, properties }: CalendarFields, method: string): Draft {
  const head = Draft.empty("VCALENDAR");
  head.add(newLine("VERSION", {}, "2.0"));
  if (method) head.add(newLine("METHOD", {}, method));
  // Apps know either the standard's property or the older one.
  const changes = [
    textUpdate("prodId", "PRODID", prodId || PRODUCT_ID),
    ...["NAME", "X-WR-CALNAME"].map((property) => textUpdate("name", property, name ?? "")),
    ...["DESCRIPTION", "X-WR-CALDESC"].map((property) => textUpdate("description", property, description ?? "")),
    urlUpdate(url ?? ""),
    ...propertyUpdates(properties ?? {}, RESERVED),
  ];
  for (const change of changes) change.write(head);
  if (isGiven(refreshMinutes)) {
    const interval = durationText(
      Math.round(minutesToMs("refreshMinutes", refreshMinutes, 1) / MINUTE) * MINUTE,
      false,
    );
    head.set(newLine("REFRESH-INTERVAL", { VALUE: "DURATION" }, interval));
    head.set(newLine("X-PUBLISHED-TTL", {}, interval));
  }
  return head;
}

/** The VTIMEZONEs for some drafts. Each covers whole years, from the first time in it to the last. */
class ZoneList {
  private readonly years = new Map<string, { first: number; last: number }>();

  note(draft: Draft): void {
    const repeats = draft.first("RRULE") !== undefined;
    for (const { parameters, value } of draft.zonedLines) {
      const [tzid, year] = [parameters.get("TZID") as string, Number(value.slice(0, 4)) || 1970];
      const years = this.years.get(tzid) ?? { first: year, last: year };
      years.first = Math.min(years.first, year);
      years.last = repeats ? Number.POSITIVE_INFINITY : Math.max(years.last, year);
      this.years.set(tzid, years);
    }
  }

  toString(): string {
    const newYear = (year: number): number => (Number.isFinite(year) ? dayOfDate(year, 1, 1) * DAY : year);
    const definitions = [...this.years].map(([tzid, { first, last }]) =>
      defineZone(zoneOfTzid(tzid) ?? namedZone(tzid), contentLine("TZID", {}, tzid), newYear(first), newYear(last + 1)),
    );
    return definitions.join("");
  }
}

/** The RECURRENCE-ID of an event that stands for one occurrence of a series. */
function occurrenceLine(event: EventToWrite, isDate: boolean, context: EditContext): ReturnType<typeof timeLine> {
  if (event.uid === undefined || event.rrule)
    throw invalidArgument("An event with an occurrence needs the uid of its series, and no rule.");
  // A Date cannot say that it means a day, so `allDay` says it for the occurrence too.
  const allDay = allDayOf(event) && event.occurrence instanceof Date ? true : undefined;
  const { style, wall, startMs } = requestedTimes(
    withAllDay({ start: event.occurrence, allDay }, context),
    undefined,
    context,
  );
  if (style.isDate && !isDate)
    throw invalidArgument("Give the occurrence as its original start, with the time of day.");
  return timeLine("RECURRENCE-ID", style, wall, startMs);
}

/** An object that is shared with the edits has `notifyAttendees` beside its fields. */
const staysQuiet = (fields: object): boolean => "notifyAttendees" in fields && fields.notifyAttendees === false;

/** Collects the text of one calendar's items. */
class ItemWriter {
  readonly zones = new ZoneList();
  readonly texts: string[] = [];
  private readonly uids = new Set<string>();
  /** How many items have said the same, by the uid of the first. */
  private readonly copies = new Map<string, number>();

  constructor(
    private readonly setting: Setting,
    private readonly method: string,
    private readonly name: string | undefined,
    /** Whether the calendar or the options name a zone. */
    private readonly hasZone: boolean,
  ) {}

  addEvent(input: EventToWrite): void {
    const event = withoutNulls(plainOptions(checkedObject("An event", input, "title, start"), ...EVENT_TABLES));
    const setting = this.settingFor(event, event.start);
    const { drafts, times } = draftEvent(event, setting);
    if (event.occurrence !== undefined) drafts[0].add(occurrenceLine(event, times.style.isDate, setting.context));
    this.add(drafts, event.uid);
  }

  addTask(input: TaskToWrite): void {
    const task = withoutNulls(plainOptions(checkedObject("A task", input, "title, due"), ...TASK_TABLES));
    this.add(draftTask(task, this.settingFor(task, task.start ?? task.due)).drafts, task.uid);
  }

  private settingFor(item: Pick<EventToWrite, "timeZone" | "rrule" | "allDay">, time: TimeInput | undefined): Setting {
    const { context, isAllDayBusy } = this.setting;
    // The days of a series or an all-day event are those at the start's offset, when nothing names a zone.
    const atOffset = !this.hasZone && (item.rrule || allDayOf(item)) ? offsetZoneIn(time) : undefined;
    const zone =
      item.timeZone === undefined ? (zoneNamedIn(time) ?? atOffset ?? context.zone) : namedZone(item.timeZone);
    const sender = staysQuiet(item) ? { ...this.setting.sender, notifies: false } : this.setting.sender;
    return { context: { zone, nowMs: context.nowMs, assumed: [], warnings: [] }, sender, isAllDayBusy };
  }

  private add(drafts: Drafts, given: string | undefined): void {
    const uid = nameDrafts(drafts, given, (text) => this.uidFor(text));
    for (const draft of drafts) {
      const id = draft.first("RECURRENCE-ID");
      const key = id ? `${uid}\n${id.value}` : uid;
      if (this.uids.size === this.uids.add(key).size)
        throw icsError("uid_exists", `An earlier item has the uid ${quote(uid)}. Give each a uid of its own.`);
      if (this.method === "CANCEL") draft.set(newLine("STATUS", {}, "CANCELLED"));
      this.zones.note(draft);
      this.texts.push(draft.toString());
    }
  }

  private uidFor(text: string): string {
    const isFeed = this.method === "" || this.method === "PUBLISH";
    if (!isFeed && this.method !== "REQUEST")
      throw invalidArgument(`A ${this.method} is about an item that was sent before. Give the uid that it had.`);
    // A feed is written again for each request, and its events should keep their uids. A message is sent once.
    const seed = `${this.name} ${isFeed ? text.replace(LINES_FROM_NOW, "") : text}`;
    const first = derivedUid(seed, 0);
    const count = this.copies.get(first) ?? 0;
    this.copies.set(first, count + 1);
    return count === 0 ? first : derivedUid(seed, count);
  }
}

/** Refuses a field of the calendar that is only in the options. A `name` there may be anything, and is harmless. */
function checkNotMisplaced(
  calendar: CalendarFields,
  { events, tasks, method, prodId, refreshMinutes }: CalendarFields,
): void {
  const isMeant = {
    events: Array.isArray(events),
    tasks: Array.isArray(tasks),
    method: METHODS.includes(String(method).toLowerCase()),
    prodId: isGiven(prodId),
    refreshMinutes: isGiven(refreshMinutes),
  };
  for (const name of Object.keys(isMeant) as (keyof typeof isMeant)[]) {
    if (isMeant[name] && calendar[name] === undefined)
      throw invalidArgument(`${name} belongs to the calendar. Move it to the first argument.`);
  }
}

/**
 * Writes a whole calendar: a feed, a file, or with `method` an invitation. Each zone that it uses is embedded.
 *
 * @throws {@link IcsError} `invalid_argument`, `invalid_rule`, `unknown_zone`, `skipped_time` and `uid_exists`. The
 * message begins with the item's place, such as `events[3]`.
 * @example
 * writeCalendar({ events: [{ title: "Intro", start: "2027-03-08T14:00" }] }, { now: new Date(), timeZone: "Europe/Berlin" });
 */
export function writeCalendar(calendar: CalendarFields, options: WriteOptions): string {
  checkNames(checkedObject("The calendar", calendar, "events: []"), CALENDAR_FIELD_NAMES, VIEW_NAMES);
  checkNames(checkedObject("The second argument", options, "now: new Date()"), VIEW_NAMES, WRITE_NAMES);
  checkNotMisplaced(calendar, options as CalendarFields);
  const timeZone = calendar.timeZone ?? options.timeZone;
  const context = contextOf({ now: options.now, timeZone });
  const method = calendar.method ? checkedKeyword("method", calendar.method, METHODS) : "";
  const head = headOf(calendar, method);
  const sender = { me: new Set<string>(), notifies: ![calendar, options].some(staysQuiet) };
  const writer = new ItemWriter(
    { context, sender, isAllDayBusy: false },
    method,
    calendar.name,
    timeZone !== undefined,
  );
  const addAll = <Item extends { title: string }>(name: string, items: readonly Item[], add: (item: Item) => void) =>
    checkedList(name, items, "{ title, start }").forEach((item, index) => {
      const place = (): string => `${name}[${index}]${typeof item?.title === "string" ? ` ${quote(item.title)}` : ""}`;
      at(place, () => withinBudget(allowanceFor(0), () => add(item)));
    });
  addAll("events", calendar.events ?? [], (event) => writer.addEvent(event));
  addAll("tasks", calendar.tasks ?? [], (task) => writer.addTask(task));
  head.add(newBlock("VEVENT", writer.zones.toString() + writer.texts.join("")));
  return head.toString();
}
