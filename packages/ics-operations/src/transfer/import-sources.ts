import { type Calendar, parseCalendar } from "ics-core";
import { toIcsError } from "../catalogue/failure.js";
import { calendarsIn, failureOf } from "../workspace/choose-calendars.js";
import type { Workspace } from "../workspace/workspace.js";

export function readText(text: string): Calendar[] {
  return [parseCalendar(text, { id: "text" })];
}

/** Every calendar at a location. One that is cut off or cannot be read fails them all, so no import is half of a file. */
export async function readLocation(location: string, workspace: Workspace): Promise<Calendar[]> {
  const calendars: Calendar[] = [];
  for (const chosen of await calendarsIn(await workspace.openTyped(location))) {
    try {
      if (!chosen.store) throw chosen.error;
      const { calendar, error } = await chosen.store.read({ fresh: true });
      if (error) throw error;
      calendars.push(calendar);
    } catch (error) {
      throw failureOf([{ ...chosen, error: toIcsError(error) }], "Nothing was imported. ");
    }
  }
  return calendars;
}
