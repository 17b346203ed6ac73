// Converts between Google's JSON and iCalendar. Nothing in this folder makes a request.
export { googleInsertBody, googleNamedBody, withoutOtherGuests } from "./bodies.js";
export { type GoogleBody, type GoogleCalendar, type GoogleEvent, isLive, originalStartOf } from "./event.js";
export { readGoogleDocument } from "./from-icalendar.js";
export {
  checkGoogleOverrides,
  googleInstanceChanges,
  googleMasterChange,
  type InstanceChange,
  type MasterChange,
} from "./patches.js";
export { type GoogleSeries, googleExceptionsOf, googleOwnAddresses, groupGoogleEvents } from "./series.js";
export { googleCalendarText, googleDocumentText } from "./to-icalendar.js";
