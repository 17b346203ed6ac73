import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { IcsError } from "ics-core";
import { icsError, oneLine } from "ics-core/internal";
import { calendarIds, isCalendarName, isClutter } from "../calendar-name.js";
import { resolveInside } from "../disk/confine.js";
import { onDisk } from "../disk/file-error.js";
import { forCalendar, unreadableStore } from "../reading.js";
import type { CalendarMaker, ItemKind, Source, SourceSettings, Store } from "../store.js";
import { fileStore } from "./file-store.js";

export function openFolder(folder: string, settings: SourceSettings): Pick<Source, "stores"> & CalendarMaker {
  // A store holds its parsed calendar, so it is kept for as long as its file is there.
  let known = new Map<string, Store>();

  async function stores(): Promise<Store[]> {
    const entries = await walkFolder(folder);
    const idOf = calendarIds(settings.id);
    const present = new Map<string, Store>();
    const found = entries.map(({ path, error }) => {
      const id = idOf(path);
      if (error) return unreadableStore(id, "folder", error);
      const old = known.get(path);
      const store = old?.id === id ? old : fileStore(id, { path: join(folder, path), folder }, settings);
      present.set(path, store);
      return store;
    });
    known = present;
    if (found.length > 0) return found;
    throw icsError(
      "empty_folder",
      `There is no .ics file in ${oneLine(folder)} or below it. Put an exported calendar there, or check the path.`,
    );
  }

  async function create(name: string, holding: ItemKind): Promise<Store> {
    const { createCalendarFile } = await import("./new-calendar.js");
    const idOf = (path: string): string => calendarIds(settings.id)(path).toLowerCase();
    const taken = new Set((await walkFolder(folder)).map(({ path }) => idOf(path)));
    const fileName = await createCalendarFile(folder, name, holding, (candidate) => taken.has(idOf(candidate)));
    return fileStore(calendarIds(settings.id)(fileName), { path: join(folder, fileName), folder }, settings);
  }

  return {
    stores,
    create: (name, holding) => forCalendar(settings.id, () => create(name, holding)),
    restore: async (backup) => ({
      warnings: await (await import("./new-calendar.js")).restoreCalendarFile(folder, backup),
    }),
  };
}

export interface FolderEntry {
  /** From the folder, written with `/`. */
  path: string;
  /** Why a file or subfolder that may hold events cannot be read. */
  error?: IcsError;
}

/** What macOS leaves in place of a file that it has moved to iCloud Drive to save space. */
const ICLOUD_PLACEHOLDER = /^\.(.+)\.icloud$/;

function notDownloaded(): IcsError {
  return icsError("not_downloaded", "The file is only in iCloud Drive. Choose Download Now for it in the Finder.");
}

/** A link that leads nowhere may stand for a folder of calendars, unless it is plainly named as a document. */
const DOCUMENT_NAME = /\.(?:txt|md|pdf|html?|json|ya?ml|csv|vcf|log|png|jpe?g|docx?|xlsx?)$/i;

function brokenLink(path: string): IcsError {
  const message = `${oneLine(path)} is a link to something that cannot be reached, and may hold calendars. Mount its disk, or remove the link.`;
  return icsError("file_not_found", message);
}

/** Finds each calendar file below a folder once, however many links lead to it, and never looks outside. */
async function walkFolder(folder: string): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = [];
  const links: string[] = [];
  const seen = new Set<string>();

  async function visit(path: string, real: string, isFolder: boolean): Promise<void> {
    if (seen.has(real) || !(isFolder || isCalendarName(path))) return;
    seen.add(real);
    if (!isFolder) return void entries.push({ path });
    for (const child of await onDisk(real, "read", () => readdir(real, { withFileTypes: true }))) {
      const pathOf = (name: string): string => (path === "" ? name : `${path}/${name}`);
      const evicted = ICLOUD_PLACEHOLDER.exec(child.name)?.[1];
      if (evicted && isCalendarName(evicted)) entries.push({ path: pathOf(evicted), error: notDownloaded() });
      if (isClutter(child.name)) continue;
      const childPath = pathOf(child.name);
      if (child.isSymbolicLink()) links.push(childPath);
      else await visit(childPath, join(real, child.name), child.isDirectory()).catch(listFailure(childPath));
    }
  }

  async function follow(path: string): Promise<void> {
    const target = await stat(join(folder, path)).catch(() => undefined);
    if (!target && !isCalendarName(path) && !DOCUMENT_NAME.test(path)) throw brokenLink(join(folder, path));
    const isFolder = target?.isDirectory() ?? false;
    if (isFolder || isCalendarName(path)) await visit(path, await resolveInside(folder, path), isFolder);
  }

  const listFailure = (path: string) => (error: unknown) => {
    if (!(error instanceof IcsError)) throw error;
    entries.push({ path, error });
  };

  await visit("", await resolveInside(folder, "."), true);
  // Links come last, so that a file is known by its own name when it has one.
  for (const path of links) await follow(path).catch(listFailure(path));
  // Of two files of one name, the `.ics` comes first and so gets the short id.
  const order = ({ path }: FolderEntry): string => path.replace(/\.ics$/, "");
  return entries.sort((a, b) => (order(a) < order(b) ? -1 : 1));
}
