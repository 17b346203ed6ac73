import { spend } from "../base/budget.js";
import { type ErrorHandler, type IcsError, icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { EXPORT_NAMES, VIEW_NAMES, WINDOW_NAMES } from "../base/option-names.js";
import { didYouMean, quote } from "../base/text.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { instancesIn } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import { withoutCopies } from "../query/copies.js";
import { busyIntervals, busyPeriodsIn } from "../query/free-time.js";
import { type Interval, SECOND } from "../time/civil.js";
import { clipIntervals, mergeIntervals } from "../time/intervals.js";
import { resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import { busyFeed, eventFeed, freeBusy } from "./feed.js";
import { busyCsv, busyMarkdown, eventsCsv, eventsMarkdown } from "./markdown-and-csv.js";

/** The window's instances, sorted. Of a meeting that several calendars hold, one copy stays: a busy one, if any is. */
function mergedInstances(files: readonly CalendarFile[], window: Window, onError?: ErrorHandler): Instance[] {
  const all = instancesIn(files, window, { onError });
  if (files.length < 2) return all;
  const busyFirst = all.toSorted((a, b) => a.startMs - b.startMs || Number(b.busy) - Number(a.busy));
  return withoutCopies(busyFirst).sort(Instance.compare);
}

function asBlocks(intervals: readonly Interval[], { startMs, endMs }: Interval): Interval[] {
  // No format has fractions of a second, which a window that starts now does.
  const bounds = { startMs: Math.floor(startMs / SECOND) * SECOND, endMs: Math.ceil(endMs / SECOND) * SECOND };
  return clipIntervals(mergeIntervals(intervals), bounds);
}

/** All busy time in the window. It holds only times, so an export that is written from it cannot reveal any text. */
function busyBlocks(files: readonly CalendarFile[], window: Window, onError?: ErrorHandler): Interval[] {
  return asBlocks(busyIntervals(files, window, onError), window);
}

/** The busy time that comes from VFREEBUSY components, and so is in no instance. */
function periodBlocks(files: readonly CalendarFile[], window: Window): Interval[] {
  return asBlocks(
    files.flatMap((file) => busyPeriodsIn(file, window)),
    window,
  );
}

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

/** What writing one event or block costs, besides its characters. */
const PART_STEPS = 50;

function tooLarge(): IcsError {
  return icsError("export_too_large", "The export is larger than one call may write. Ask for a shorter window.");
}

function partsOf(calendars: readonly Calendar[], window: Window, query: ExportQuery): Iterable<string> {
  const files = filesOf(calendars);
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
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, EXPORT_NAMES);
  const window = resolveWindow(query);
  return budgeted(calendars, window, () => {
    let text = "";
    for (const part of partsOf(calendars, window, query)) {
      spend(PART_STEPS + part.length / 2, tooLarge);
      if (text.length + part.length > MAX_CHARS) throw tooLarge();
      text += part;
    }
    return text;
  });
}
