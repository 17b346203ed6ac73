import { realpath } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { resolveInside } from "../disk/confine.js";
import { onDisk } from "../disk/file-error.js";
import { cachedFile, readRealFile } from "../disk/read.js";
import { forCalendar, parseReading, readCapped } from "../reading.js";
import type { Reading, SourceSettings, Store } from "../store.js";

/** Where a calendar file is. */
export interface FilePlace {
  path: string;
  /** The configured folder that it was found in. A file that was named itself may be a link to anywhere. */
  folder?: string | undefined;
}

/** The real path of the file. Links can change at any time, so this is asked for every read and write. */
export function locate({ path, folder }: FilePlace): Promise<string> {
  return folder === undefined ? onDisk(path, "read", () => realpath(path)) : resolveInside(folder, path);
}

export function fileStore(id: string, place: FilePlace, settings: SourceSettings): Store {
  const read = cachedFile(settings.maxBytes, async (bytes) => ({ bytes, reading: parseReading(bytes, id, settings) }));
  return {
    id,
    kind: place.folder === undefined ? "file" : "folder",
    read: () => forCalendar(id, async () => (await read(await locate(place))).reading),
    bytes: async () => readRealFile(await locate(place), settings.maxBytes),
    open: () =>
      forCalendar(id, async () => {
        const location = await locate(place);
        const { bytes, reading } = await read(location);
        if (reading.error) throw reading.error;
        const { FileWriter } = await import("./file-writer.js");
        const home = await locate({ path: place.folder ?? dirname(place.path) });
        return new FileWriter(
          relative(home, location),
          { ...place, location, maxBytes: settings.maxBytes },
          { bytes, calendar: reading.calendar },
        );
      }),
  };
}

/** A calendar that can be read only once, and is remembered from then on. */
export function streamStore(
  stream: { kind: string; name: string; open(): AsyncIterable<Uint8Array> },
  settings: SourceSettings,
): Store {
  const { id, maxBytes } = settings;
  let reading: Promise<Reading> | undefined;
  let content: Promise<Buffer> | undefined;
  const bytes = (): Promise<Buffer> =>
    (content ??= onDisk(stream.name, "read", () => readCapped(stream.open(), stream.name, maxBytes)));
  const parse = async (): Promise<Reading> => parseReading(await bytes(), id, settings);
  return { id, kind: stream.kind, bytes, read: () => (reading ??= forCalendar(id, parse)) };
}
