import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { oneLine } from "ics-core/internal";
import { fingerprintOf } from "../digest.js";
import { cachedFile } from "../disk/read.js";
import { forCalendar } from "../reading.js";
import type { CalendarMaker, Source, SourceSettings, Store } from "../store.js";
import { fileStore, locate, streamStore } from "./file-store.js";
import { openFolder } from "./folder.js";

type Shape = "file" | "folder" | "zip" | "pipe";

const ZIP_MARK = "PK\x03\x04";

function startsLikeZip(path: string): boolean {
  const descriptor = openSync(path, "r");
  try {
    const start = Buffer.alloc(ZIP_MARK.length);
    readSync(descriptor, start, 0, start.length, 0);
    return start.toString("latin1") === ZIP_MARK;
  } finally {
    closeSync(descriptor);
  }
}

function shapeOf(path: string): Shape {
  const byName = /\.zip$/i.test(path) ? "zip" : "file";
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    if (!stats.isFile()) return "pipe";
    return startsLikeZip(path) ? "zip" : byName;
  } catch {
    // Reading it will fail too, and say why.
    return byName;
  }
}

/** A file, folder or zip. What it is, and whether it is there, is looked up whenever it is used. */
export function openPath(givenPath: string, settings: SourceSettings): Source {
  const { id } = settings;
  const path = resolve(givenPath);
  const file = fileStore(id, { path }, settings);
  const pipe = streamStore({ kind: "file", name: oneLine(path), open: () => createReadStream(path) }, settings);
  const folder = openFolder(path, settings);
  const zip = cachedFile(settings.maxBytes, async (bytes) =>
    (await import("./zip.js")).zipStores(bytes, oneLine(path), settings),
  );
  const stores: Record<Shape, () => Promise<Store[]>> = {
    file: async () => [file],
    pipe: async () => [pipe],
    folder: folder.stores,
    zip: async () => [...(await zip(await locate({ path })))],
  };
  return {
    id,
    isRemote: false,
    get kind(): string {
      const shape = shapeOf(path);
      return shape === "pipe" ? "file" : shape;
    },
    get disk(): Source["disk"] {
      return { path, isFolder: shapeOf(path) === "folder" };
    },
    get whyReadOnly(): string | undefined {
      if (shapeOf(path) !== "zip") return undefined;
      return "is a zip, which is read-only. Make the change in the app that exported it, or unpack it and add the folder";
    },
    get fingerprint(): string {
      return fingerprintOf(path);
    },
    get calendars(): CalendarMaker | undefined {
      return shapeOf(path) === "folder" ? folder : undefined;
    },
    stores: () => forCalendar(id, stores[shapeOf(path)]),
  };
}

/** The calendar on standard input. */
export function openStdin(settings: SourceSettings): Source {
  const store = streamStore({ kind: "stdin", name: "Standard input", open: () => process.stdin }, settings);
  return {
    id: settings.id,
    kind: "stdin",
    isRemote: false,
    whyReadOnly: "is standard input, which is read-only. Save it as a file and change that",
    get fingerprint(): string {
      return fingerprintOf("-");
    },
    stores: async () => [store],
  };
}
