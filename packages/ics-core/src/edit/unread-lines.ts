import type { IcsError } from "../base/ics-error.js";
import { listSome } from "../base/text.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { type LooseLine, looseLines } from "../model/holes/loose-lines.js";
import { type Finding, type Unread as Part, REST } from "../syntax/indexing/outline.js";
import { lineNumbers } from "../syntax/lines.js";
import { unescapeText } from "../syntax/property.js";
import { notEditable } from "./file-format.js";

/** A line of a VEVENT that we could not read, or only in part. */
export interface UnreadLine extends Finding {
  row: number;
  unread: Part;
}

const OTHER_WAYS: Partial<Record<Part, string>> = {
  end: ", or give the event a new end",
  rule: ", or give the whole series a new rule",
};

/** The unread lines of the VEVENTs with this uid. */
export function unreadLinesOf(file: CalendarFile, uid: string): UnreadLine[] {
  const { outline, eventRows } = file;
  return outline.findings.list.flatMap((finding) => {
    const { unread, span, offset } = finding;
    const row = unread && span !== REST ? outline.events.rowAt(offset) : undefined;
    if (!unread || row === undefined) return [];
    return (eventRows.has(row) ? eventRows.record(row).uid : file.writtenUid(row)) === uid
      ? { ...finding, row, unread }
      : [];
  });
}

/** A finding about lines outside any VEVENT that have this uid, or about the problems that are too many to list. */
export function strayOf({ bytes, outline }: CalendarFile, uid: string): Finding | undefined {
  const hasUid = ({ name, value }: LooseLine): boolean => name === "UID" && unescapeText(value).trim() === uid;
  return outline.findings.list.find(
    ({ unread, span }) => unread && span && (span === REST || looseLines(bytes, span, true).some(hasUid)),
  );
}

/** The finding about a vCalendar 1.0 file, when it has a TZ line. That gives its times a zone which we do not read. */
export function unreadZoneOf({ bytes, outline }: CalendarFile): Finding | undefined {
  const finding = outline.findings.list.find(({ code }) => code === "vcalendar");
  if (!finding) return undefined;
  const span = { start: finding.offset, end: outline.events.span(0).start };
  return looseLines(bytes, span).some(({ name }) => name === "TZ") ? finding : undefined;
}

/** The error for an edit that depends on this line. */
export function refusalFor(file: CalendarFile, { offset, reason, unread }: Finding): IcsError {
  const [line] = lineNumbers(file.bytes, [offset]);
  return notEditable(
    `Nothing was changed, because the edit depends on line ${line}, which cannot be read in full. ${reason} ` +
      `Correct that line in the file or in a calendar app${(unread && OTHER_WAYS[unread]) ?? ""}.`,
  );
}

/** Tells the user which unread lines the edit has replaced. */
export function replacedWarning(file: CalendarFile, replaced: readonly UnreadLine[]): string {
  const offsets = replaced.map(({ offset }) => offset).sort((a, b) => a - b);
  const lines = [...new Set(lineNumbers(file.bytes, offsets))].map((line) => `line ${line}`);
  return `What could not be read is replaced: ${listSome(lines, 5)}.`;
}

/** Refuses to treat an event as absent when it is there and has no readable start. */
export function checkPlaced(calendar: Calendar, uid: string): void {
  const file = fileOf(calendar);
  if (file.byUid.find(uid).length > 0) return;
  const line = unreadLinesOf(file, uid).find(({ unread }) => unread === "start") ?? strayOf(file, uid);
  if (line && line.span !== REST) throw refusalFor(file, line);
}
