import type { Temporal } from "@js-temporal/polyfill";
import { toPlainDate, toZonedDateTime } from "../../time/temporal.js";
import { toIcalComponent } from "./ical-component.js";
import { Instance } from "./instance.js";
import type { EventComponent, Occurrence } from "./occurrence.js";

/** The members of an occurrence that need Temporal or ical.js. */
class LibraryMembers extends Instance {
  get start(): Temporal.ZonedDateTime | Temporal.PlainDate {
    const zone = Instance.zoneOf(this);
    return this.allDay ? toPlainDate(zone.toWall(this.startMs)) : toZonedDateTime(this.startMs, zone);
  }

  get end(): Temporal.ZonedDateTime | Temporal.PlainDate {
    return this.allDay ? toPlainDate(Instance.lastWallOf(this)) : toZonedDateTime(this.endMs, Instance.zoneOf(this));
  }

  component(): EventComponent {
    return toIcalComponent(Instance.recordOf(this));
  }

  /** Makes `console.log` show the event rather than two numbers. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    const { calendarId, uid, title, allDay, start, end, busy, location, occurrence } = this;
    return { calendarId, uid, title, allDay, start: `${start}`, end: `${end}`, busy, location, occurrence };
  }
}

/**
 * Instances as users get them. The first call gives all instances the members above, which copies no object, and keeps
 * both libraries out of a bundle that never hands out an occurrence.
 */
export function asOccurrences(instances: Instance[]): Occurrence[] {
  if (!("component" in Instance.prototype)) {
    const { constructor: _, ...members } = Object.getOwnPropertyDescriptors(LibraryMembers.prototype);
    Object.defineProperties(Instance.prototype, members);
  }
  return instances as LibraryMembers[] as Occurrence[];
}
