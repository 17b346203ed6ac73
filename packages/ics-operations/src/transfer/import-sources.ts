import { type Calendar, parseCalendar } from "ics-core";
import { isMail, readMail } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import { type ChosenCalendar, calendarsIn, failureOf } from "../workspace/choose-calendars.js";
import type { Workspace } from "../workspace/workspace.js";

/** The calendars of an iCalendar text or a saved mail. */
async function readBytes(bytes: Uint8Array, id: string, me?: readonly string[]): Promise<Calendar[]> {
  return isMail(bytes) ? readMail(bytes, { id, me }) : [parseCalendar(bytes, { id, me })];
}

export function readText(text: string): Promise<Calendar[]> {
  return readBytes(Buffer.from(text), "text");
}

/** Every calendar at a location. One that is cut off or cannot be read fails them all, so no import is half of a file. */
export async function readLocation(location: string, workspace: Workspace): Promise<Calendar[]> {
  const read = async ({ id, store, error }: ChosenCalendar): Promise<Calendar[]> => {
    if (!store) throw error;
    if (store.bytes) return readBytes(await store.bytes(), id, workspace.config.me);
    const reading = await store.read({ fresh: true });
    if (reading.error) throw reading.error;
    return [reading.calendar];
  };
  const calendars: Calendar[][] = [];
  for (const chosen of await calendarsIn(await workspace.openTyped(location))) {
    try {
      calendars.push(await read(chosen));
    } catch (error) {
      throw failureOf([{ ...chosen, error: toIcsError(error) }], "Nothing was imported. ");
    }
  }
  return calendars.flat();
}
