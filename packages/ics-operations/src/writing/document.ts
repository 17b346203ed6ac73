// The steps of every change to events: `inTurn(calendar, ...)` around `openDocument`, an edit of ics-core and `saveDocument`.

import { dirname } from "node:path";
import { type Calendar, parseCalendar } from "ics-core";
import { invalidArgument, quote } from "ics-core/internal";
import type { SaveOptions, SaveResult, StoredDocument } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import { quoteId } from "../configuration/names.js";
import { resolvePath } from "../configuration/user-folders.js";
import type { Entry } from "../workspace/entry.js";
import { confineAgent } from "../workspace/output-file.js";
import type { WritableCalendar } from "./writable-calendar.js";

/** What a provider stores an event in, just read from it: a whole file, or one event with its exceptions. */
export interface OpenedDocument {
  stored: StoredDocument;
  calendar: Calendar;
}

/** The arguments that say how a change is saved. */
export interface SaveArguments {
  in_place?: boolean | undefined;
  output_file?: string | undefined;
  notify_attendees?: boolean | undefined;
}

const lastTurns = new WeakMap<Entry, Promise<unknown>>();

/** Runs this process's changes to one entry one after another, so that an agent's parallel calls do not race. */
export function inTurn<Value>({ entry }: WritableCalendar, work: () => Promise<Value>): Promise<Value> {
  const turn = (lastTurns.get(entry) ?? Promise.resolve()).then(work);
  const ended = turn.then(
    () => {},
    () => {},
  );
  lastTurns.set(entry, ended);
  return turn;
}

/** The document that holds the uid, or that it would be added to. A cut-off one is refused as `truncated`. */
export async function openDocument({ writer, options }: WritableCalendar, uid: string): Promise<OpenedDocument> {
  const stored = await writer.open(uid);
  return { stored, calendar: parseCalendar(stored.bytes, options) };
}

/** Checks the arguments against the calendar, and fills in its `write` setting. */
export async function saveOptionsOf(
  { id, entry }: WritableCalendar,
  { in_place: inPlace, output_file: outputFile, notify_attendees: notifyAttendees }: SaveArguments,
  { outputFiles, workspace }: CallContext,
): Promise<SaveOptions> {
  if (!outputFile) return { inPlace: inPlace ?? entry.calendar.write === "in_place", notifyAttendees };
  const { location } = entry.calendar;
  if (location.kind !== "path") {
    throw invalidArgument(`output_file is for files, and ${quoteId(id)} is on a server. Preview with dry_run instead.`);
  }
  if (inPlace) throw invalidArgument("Give in_place or output_file, not both.");
  if (!/^[^\0]+\.ics$/i.test(outputFile)) {
    throw invalidArgument(`output_file must end in .ics, and ${quote(outputFile)} does not. Give another name.`);
  }
  if (outputFiles === "anywhere")
    return { outputFile, typedPath: resolvePath(workspace.cwd, outputFile, {}), notifyAttendees };
  await confineAgent(entry.source.kind === "folder" ? location.path : dirname(location.path), outputFile, workspace);
  return { outputFile, notifyAttendees };
}

/** Rejects with class `conflict`, and overwrites nothing, when the document has changed since it was opened. */
export function saveDocument(
  { writer }: WritableCalendar,
  { stored }: OpenedDocument,
  bytes: Uint8Array,
  options: SaveOptions,
): Promise<SaveResult> {
  return writer.save(stored, bytes, options);
}
