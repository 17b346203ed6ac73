import type { Calendar } from "ics-core";
import { uidsOf } from "ics-core/internal";
import type { ConfiguredSource } from "../workspace/source.js";

// vdirsyncer, khal and others keep a calendar as a folder with a file for each event. To the rest of ics each file is a
// calendar, but whoever watches such a folder wants a file that comes or goes told as an event.

const RANDOM_NAME = /[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}/i;

/** The id of the folder that a calendar is in. */
export function folderOf(id: string): string {
  return id.slice(0, id.lastIndexOf("/"));
}

/** Whether it is a file in a folder that holds one event, and is named after its uid or by a UUID. */
export function isEventFile({ disk }: ConfiguredSource, calendar: Calendar): boolean {
  const uids = uidsOf(calendar);
  const uid = uids.length === 1 ? uids[0] : undefined;
  const name = calendar.id.slice(calendar.id.lastIndexOf("/") + 1);
  return (name === uid || (uid !== undefined && RANDOM_NAME.test(name))) && disk?.isFolder === true;
}
