import type { Readable } from "node:stream";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { IcsError } from "ics-core";
import { icsError, quote } from "ics-core/internal";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { calendarIds, isCalendarName, isClutter } from "../calendar-name.js";
import { forCalendar, parseReading, readCapped, tooLarge, unreadableStore } from "../reading.js";
import type { Reading, SourceSettings, Store } from "../store.js";

const MAX_ENTRIES = 10_000;
const STORED = 0;
const DEFLATED = 8;

interface ZippedFile {
  entry: Entry;
  segments: string[];
}

/** The calendars in a zip. Nothing is unpacked before it is read, and nothing ever to disk. */
export async function zipStores(bytes: Buffer, subject: string, settings: SourceSettings): Promise<Store[]> {
  const { maxBytes } = settings;
  const { zip, entries } = await listEntries(bytes, subject);
  const files = entries
    .map((entry) => ({ entry, segments: nameOf(entry).split(/[/\\]/) }))
    .filter(({ segments }) => isCalendarName(segments.at(-1) ?? "") && !segments.some(isClutter));
  if (files.length === 0) {
    throw icsError("empty_zip", `There is no .ics file in ${subject}. Export the calendars again, as iCalendar.`);
  }
  // The sizes that the zip states can be trusted, because unpacking stops when a file grows beyond its stated size.
  const fits = ({ entry }: ZippedFile): boolean => entry.uncompressedSize <= maxBytes;
  if (files.filter(fits).reduce((sum, { entry }) => sum + entry.uncompressedSize, 0) > maxBytes) {
    throw tooLarge(`Unpacked, ${subject}`, maxBytes);
  }

  const idOf = calendarIds(settings.id);
  const depth = sharedFolders(files);
  return files.map((file) => {
    const path = file.segments.slice(depth).filter((segment) => !/^\.{0,2}$/.test(segment));
    const id = idOf(path.join("/"));
    const label = `${quote(path.join("/"))} in ${subject}`;
    if (!fits(file)) return unreadableStore(id, "zip", tooLarge(label, maxBytes));
    let reading: Promise<Reading> | undefined;
    const read = async (): Promise<Reading> => parseReading(await unpack(zip, file.entry, label), id, settings);
    return { id, kind: "zip", read: () => (reading ??= forCalendar(id, read)) };
  });
}

function damaged(subject: string): IcsError {
  return icsError("invalid_zip", `${subject} is damaged, cut off or not zipped. Download or export it again.`);
}

function listEntries(bytes: Buffer, subject: string): Promise<{ zip: ZipFile; entries: Entry[] }> {
  return new Promise((resolve, reject) => {
    yauzl.fromBuffer(bytes, { lazyEntries: true, decodeStrings: false }, (error, zip) => {
      if (error) return reject(damaged(subject));
      if (zip.entryCount > MAX_ENTRIES) {
        const message = `${subject} holds more than the limit of ${MAX_ENTRIES} files. Unpack it and use the folder.`;
        return reject(icsError("too_large", message));
      }
      const entries: Entry[] = [];
      zip.on("entry", (entry: Entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.on("error", () => reject(damaged(subject)));
      zip.on("end", () => resolve({ zip, entries }));
      zip.readEntry();
    });
  });
}

/** Many tools write UTF-8 names without the flag that says so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const name = fileNameRaw.toString("utf8");
  return name.includes("\ufffd")
    ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true)
    : name;
}

/** How many leading folders all files share, such as the `Takeout/Calendar` of a Google export. */
function sharedFolders(files: ZippedFile[]): number {
  const first = files[0]?.segments ?? [];
  let depth = 0;
  while (files.every(({ segments }) => depth < segments.length - 1 && segments[depth] === first[depth])) depth++;
  return depth;
}

async function unpack(zip: ZipFile, entry: Entry, label: string): Promise<Buffer> {
  if (entry.isEncrypted() || (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)) {
    throw icsError(
      "unsupported_zip",
      `${label} has a password or an unusual compression. Unpack the zip and use the folder.`,
    );
  }
  try {
    const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
    const bytes = await readCapped(stream, label, entry.uncompressedSize);
    if (checksum(bytes) === entry.crc32) return bytes;
  } catch {
    // Whatever went wrong with bytes that are already in memory, the entry is at fault.
  }
  throw damaged(label);
}

/** A gzip stream ends with the CRC-32 of its content. `zlib.crc32` is missing before Node 20.15. */
function checksum(bytes: Buffer): number {
  if (typeof zlib.crc32 === "function") return zlib.crc32(bytes);
  return zlib.gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();
}
