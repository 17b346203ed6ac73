import { computed, effect, signal } from "@preact/signals";
import type { ListedEvent } from "ics-operations";
import { call, type Result } from "./host.js";
import { chosenZone, date, shownDays } from "./place.js";
import { callForAll, query } from "./query.js";
import { dayOf, wallOf } from "./times.js";

export type Calendar = Result<"list_calendars">["calendars"][number];

/** The calendars, the people, and the server's time and zone. */
export const listing = query(
  () => ({ tz: chosenZone.value }),
  (input) => callForAll("list_calendars", "calendars", input),
);

export const calendars = computed((): Calendar[] => listing.value.data?.calendars ?? []);
export const zone = computed((): string | undefined => listing.value.data?.timezone);
/** The server's wall time. The browser's clock and zone are never asked. */
export const now = computed((): string | undefined => listing.value.data && wallOf(listing.value.data.now));

effect(() => {
  if (date.value === undefined && now.value) date.value = dayOf(now.value);
});

export const isMine = (calendar: Pick<Calendar, "owner">): boolean => calendar.owner === "me";
export const calendarOf = (id: string): Calendar | undefined => calendars.value.find((one) => one.id === id);
export const nameOf = (id: string): string => calendarOf(id)?.name ?? id;
export const isMe = (email: string): boolean => listing.value.data?.me?.includes(email.toLowerCase()) ?? false;

/** The calendars that take new events, the default one first. */
export const destinations = computed((): Calendar[] => {
  const isDefault = ({ id }: Calendar): number => Number(id === listing.value.data?.default_calendar);
  return calendars.value.filter((one) => one.writable && isMine(one)).sort((a, b) => isDefault(b) - isDefault(a));
});

const HUES = 8;

/** The class that gives a calendar its colour. It follows the order of the configuration. */
export function hueOf(id: string): string {
  const ids = [...calendars.value, ...(listing.value.data?.task_lists ?? [])].map((one) => one.id);
  return `hue-${Math.max(ids.indexOf(id), 0) % HUES}`;
}

/** The calendars that the user has shown or hidden. Of the rest, only other people's are hidden. */
export const choices = signal<Record<string, boolean>>({});

export function isShown(id: string): boolean {
  const calendar = calendarOf(id);
  return Object.hasOwn(choices.value, id) ? choices.value[id] === true : !calendar || isMine(calendar);
}

export function setShown(id: string, shown: boolean): void {
  choices.value = { ...choices.value, [id]: shown };
}

/** The events on the days on show. My hidden calendars are read too, so that showing one takes no call. */
export const agenda = query(
  () => {
    if (!shownDays.value || calendars.value.length === 0) return undefined;
    const read = calendars.value.filter((one) => isMine(one) || isShown(one.id));
    const calendar_ids = read.every(isMine) ? undefined : read.map(({ id }) => id);
    return { ...shownDays.value, calendar_ids, tz: chosenZone.value };
  },
  async (input) => {
    const result = await callForAll("get_events", "events", input);
    if (!result.warnings) return result;
    // A list of events only warns of one that cannot be placed. A question about busy time names it as an error.
    const { errors } = await call("find_conflicts", { ...input, limit: 1 });
    return { ...result, errors: [...result.errors, ...errors.filter(({ code }) => code === "unreadable_event")] };
  },
);

export const titleOf = ({ title }: { title: string }): string => title.trim() || "(no title)";

/** Tells one occurrence from every other. */
export const keyOf = (event: ListedEvent): string =>
  JSON.stringify([event.calendar_id, event.ref ?? event.uid, event.occurrence]);

export const isWritable = (event: ListedEvent): boolean => calendarOf(event.calendar_id)?.writable === true;

/** Whether somebody else has invited me, so that I can answer but not change the meeting. */
export const isInvitation = ({ organizer, response }: ListedEvent): boolean =>
  organizer !== undefined && response !== undefined && !isMe(organizer.email);

export const isEditable = (event: ListedEvent): boolean => isWritable(event) && !isInvitation(event);
