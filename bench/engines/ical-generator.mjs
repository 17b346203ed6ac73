// ical-generator at its quickest: with Dates, which it writes in UTC.
import ical from "ical-generator";

export function write(events) {
  const calendar = ical({ name: "Bookings" });
  for (const { uid, title, start, end, description, location } of events)
    calendar.createEvent({ id: uid, summary: title, start, end, description, location });
  return calendar.toString();
}
