import { guestsOf, isOthers, keepFromInviting } from "../edit/attendees.js";
import { type Line, newLine } from "../edit/draft.js";
import { escapeText } from "../syntax/content-line.js";
import { meantProperty } from "../syntax/indexing/damage.js";
import { unescapeText } from "../syntax/property.js";
import { type Carried, revised } from "./carrier.js";

/** Radicale cuts these off at a comma that has no backslash, and many producers write none. */
const TEXT_LINES = ["UID", "SUMMARY", "DESCRIPTION", "LOCATION", "COMMENT", "CONTACT"];

function isNoise({ source }: Line): boolean {
  return !/^(?:BEGIN|END):/i.test(String(source)) && !meantProperty(String(source).trimEnd());
}

/**
 * A component as a server may get it: without what we pass over and servers refuse, with its texts escaped, and marked
 * so that the server mails nobody. `onLoss` is told when a line is left out because it is no line of iCalendar.
 */
export function forServer(carried: Carried, me: ReadonlySet<string>, onLoss: () => void): Carried {
  return revised(carried, (draft) => {
    draft.replaceEach("", (line) => (isNoise(line) ? [] : [line]));
    if (draft.hasLostLines) onLoss();
    // Some apps repeat the rule of the series in each override.
    if (draft.first("RECURRENCE-ID")?.parameters.has("RANGE") === false) draft.remove("RRULE", "RDATE", "EXDATE");
    for (const name of TEXT_LINES) {
      draft.replaceEach(name, (line) => {
        const value = escapeText(unescapeText(line.value));
        return [value === line.value ? line : newLine(name, Object.fromEntries(line.parameters), value)];
      });
    }
    const amGuest = isOthers(draft, me) && guestsOf(draft, me).length < draft.all("ATTENDEE").length;
    if (draft.first("ORGANIZER") && !amGuest) keepFromInviting(draft);
  });
}
