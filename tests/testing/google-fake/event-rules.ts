import { demand } from "./refusal.js";
import { msOf } from "./times.js";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Patch semantics: objects merge, arrays are replaced whole, and null, "" and [] clear. */
export function merged(old, patch) {
  const result = { ...old };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) delete result[key];
    else if (value !== undefined) result[key] = isObject(value) ? merged(old?.[key], value) : structuredClone(value);
  }
  return result;
}

function isZone(name: string) {
  try {
    return !/^[+-]/.test(name) && Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}

const knownZones = new Set<string>();

function checkTime(time, name: string, repeats: boolean) {
  demand(time && Boolean(time.date) !== Boolean(time.dateTime), `Invalid ${name} time.`);
  const form = time.date ? /^\d{4}-\d\d-\d\d$/ : /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
  demand(form.test(time.date ?? time.dateTime) && !Number.isNaN(msOf(time)), `Invalid ${name} time.`);
  demand(!repeats || time.date || time.timeZone, `Missing time zone definition for ${name} time.`, "required");
  if (!time.timeZone || knownZones.has(time.timeZone)) return;
  demand(isZone(time.timeZone), `Invalid time zone definition for ${name} time.`);
  knownZones.add(time.timeZone);
}

/** Long keys vanish and long values are cut, both in silence. */
function limited(properties = {}) {
  const kept = Object.entries<string>(properties).filter(([key]) => key.length <= 44);
  return kept.map(([key, value]) => [key, value.slice(0, 1024)]);
}

function withLimitedProperties({ extendedProperties, ...event }) {
  const sets = ["private", "shared"].map((kind) => [kind, limited(extendedProperties?.[kind])] as const);
  const all = sets.flatMap(([, entries]) => entries);
  demand(all.length <= 300 && Buffer.byteLength(all.flat().join("")) <= 32_768, "Too many extended properties.");
  const used = sets.filter(([, entries]) => entries.length > 0);
  if (used.length === 0) return event;
  return {
    ...event,
    extendedProperties: Object.fromEntries(used.map(([kind, all]) => [kind, Object.fromEntries(all)])),
  };
}

/** The event as Google would store it, or a 400. */
export function accepted(event) {
  const { start, end, recurrence, reminders, attendees } = event;
  checkTime(start, "start", Boolean(recurrence));
  checkTime(end, "end", Boolean(recurrence));
  demand(
    Boolean(start.date) === Boolean(end.date),
    "Start and end times must either both be date or both be dateTime.",
  );
  demand(msOf(end) >= msOf(start) + (start.date ? 1 : 0), "The specified time range is empty.", "timeRangeEmpty");
  demand(!(recurrence && event.recurringEventId), "An instance cannot have a recurrence.");
  for (const line of recurrence ?? []) {
    demand(/^((RRULE|EXRULE):\S*FREQ=\S+|(RDATE|EXDATE)(;\S+)?:\d\S+)$/.test(line), "Invalid recurrence rule.");
    demand(!/FREQ=(HOURLY|MINUTELY|SECONDLY)/.test(line), "Invalid recurrence rule.");
  }
  demand(["confirmed", "tentative", "cancelled"].includes(event.status), "Invalid status.");
  demand([undefined, "opaque", "transparent"].includes(event.transparency), "Invalid transparency.");
  const overrides = reminders.overrides ?? [];
  demand(!reminders.useDefault || overrides.length === 0, "Both kinds.", "cannotUseDefaultRemindersAndSpecifyOverride");
  demand(overrides.length <= 5, "Too many reminders.", "eventRemindersCountExceedsLimit");
  for (const { method, minutes } of overrides) {
    const isInRange = Number.isInteger(minutes) && minutes >= 0 && minutes <= 40_320;
    demand(["popup", "email"].includes(method) && isInRange, "Invalid reminder.");
  }
  for (const { email, responseStatus = "needsAction" } of attendees ?? []) {
    demand(/^[^\s@]+@[^\s@]+$/.test(email ?? ""), "Invalid attendee email.");
    demand(["needsAction", "declined", "tentative", "accepted"].includes(responseStatus), "Invalid response.");
  }
  const stored = withLimitedProperties(event);
  demand(
    stored.eventType !== "birthday" || !stored.extendedProperties?.private,
    "'birthday' event type must not have private extended properties.",
    "eventTypeRestriction",
  );
  if (stored.transparency === "opaque") delete stored.transparency;
  return stored;
}
