import { oneLine } from "../base/text.js";
import type { Instance } from "../model/occurrences/instance.js";
import { ZonedSlot } from "../query/slot.js";
import type { Interval } from "../time/civil.js";
import type { Window } from "../time/window.js";
import { oncePerEvent } from "./contents.js";

/** Where a spreadsheet would begin a formula. In much of Europe it also begins a new cell after each semicolon. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(text = ""): string {
  const harmless = oneLine(text).replace(FORMULA_START, "$1'");
  return /[",;]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** A header and one line for each instance. */
export function* eventsCsv(instances: readonly Instance[]): Iterable<string> {
  const textCells = oncePerEvent(({ title, details, file, uid }) =>
    [title, details.location, details.description, details.meetingUrl, file.id, uid].map(cell).join(","),
  );
  yield "start,end,weekday,all_day,busy,title,location,description,meeting_url,calendar_id,uid\r\n";
  for (const instance of instances) {
    const { start, end, weekday, all_day, busy } = instance.toJSON();
    yield `${start},${end},${weekday},${all_day},${busy},${textCells(instance)}\r\n`;
  }
}

export function* busyCsv(blocks: readonly Interval[], { zone }: Window): Iterable<string> {
  yield "start,end,weekday,minutes\r\n";
  for (const { startMs, endMs } of blocks) {
    const { start, end, weekday, minutes } = new ZonedSlot(startMs, endMs, zone).toJSON();
    yield `${start},${end},${weekday},${minutes}\r\n`;
  }
}
