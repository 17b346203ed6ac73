import { IcsError, invalidArgument } from "../base/ics-error.js";
import { didYouMean, quote } from "../base/text.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import { resolveWindow, type WindowQuery } from "../time/window.js";
import { busyBlocks, mergedInstances, periodBlocks } from "./contents.js";
import { busyCsv, eventsCsv } from "./csv.js";
import { busyFeed, eventFeed, freeBusy } from "./feed.js";
import { busyMarkdown, eventsMarkdown } from "./markdown.js";

/** The arguments of {@link exportAgenda}. */
export interface ExportQuery extends WindowQuery {
  /** `ics` is a feed for calendar apps, with one event for each occurrence. `freebusy` is one VFREEBUSY. */
  format: "markdown" | "ics" | "csv" | "freebusy";
  /**
   * Gives only merged blocks of busy time, cut to the window, and no text from any calendar. `freebusy` always does.
   */
  busyOnly?: boolean | undefined;
}

const FORMATS: readonly ExportQuery["format"][] = ["markdown", "ics", "csv", "freebusy"];
/** A series repeats its description in every instance, so a small file can make a huge document. */
const MAX_CHARS = 200_000_000;

function partsOf(calendars: readonly Calendar[], query: ExportQuery): Iterable<string> {
  const [files, window] = [filesOf(calendars), resolveWindow(query)];
  const { format, busyOnly, onError } = query;
  if (!FORMATS.includes(format)) {
    const advice = didYouMean(String(format), FORMATS) || ` Use one of ${FORMATS.join(", ")}.`;
    throw invalidArgument(`There is no format ${quote(String(format))}.${advice}`);
  }
  if (busyOnly || format === "freebusy") {
    const write = { markdown: busyMarkdown, ics: busyFeed, csv: busyCsv, freebusy: freeBusy }[format];
    return write(busyBlocks(files, window, onError), window);
  }
  const instances = mergedInstances(files, window, onError);
  if (format === "ics") return eventFeed({ calendars, instances, periods: periodBlocks(files, window), window });
  return format === "csv" ? eventsCsv(instances) : eventsMarkdown(instances, window, files.length > 1);
}

/**
 * The window as one document, in which a meeting that several calendars hold appears once. Event text stays text in
 * every format. An `ics` document is the same, byte for byte, for as long as its window and events are.
 *
 * @throws {@link IcsError} `window_too_long`, `export_too_large`, and without `onError` also `too_many_instances`.
 * @example
 * exportAgenda([work, home], { start: "2027-03-08", days: 60, timeZone: "Europe/Berlin", format: "ics", busyOnly: true });
 */
export function exportAgenda(calendars: readonly Calendar[], query: ExportQuery): string {
  let text = "";
  for (const part of partsOf(calendars, query)) {
    if (text.length + part.length > MAX_CHARS) {
      const message = "The export has over 200 million characters, which is the limit. Ask for a shorter window.";
      throw new IcsError("export_too_large", message);
    }
    text += part;
  }
  return text;
}
