import { spend } from "../base/budget.js";
import { nearest } from "../base/text.js";
import { type Component, readComponent, type Span } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import { lineEnd, unfold } from "../syntax/lines.js";
import { keywordOf, unescapeText, valueAt } from "../syntax/property.js";
import type { TimeValue } from "../time/values.js";
import type { CalendarFile } from "./calendar-file.js";
import { type Details, readDetails } from "./details.js";
import type { Series } from "./series.js";
import type { Timing } from "./timing.js";

/** A RECURRENCE-ID. */
export interface RecurrenceId extends TimeValue {
  /** RANGE=THISANDFUTURE */
  following: boolean;
}

/** One VEVENT that has a place in time. Everything else about it is decoded when first read. */
export class EventRecord {
  /** The series that it is the master or an override of. */
  series: Series | undefined = undefined;
  /** Set when other events share its uid, to tell it from them. */
  ref: string | undefined = undefined;
  // These caches are declared up front, so that all records have the same shape and stay fast to read.
  private knownUid: string | undefined = undefined;
  private knownTitle: string | undefined = undefined;
  private knownCancelled: boolean | undefined = undefined;
  private knownBusy: boolean | undefined = undefined;
  private knownDetails: Details | undefined = undefined;

  constructor(
    readonly file: CalendarFile,
    readonly row: number,
    readonly timing: Timing,
    readonly recurrenceId: RecurrenceId | undefined,
  ) {}

  /** Empty for an event without one, until it is given a derived one. */
  get uid(): string {
    this.knownUid ??= this.text(Name.UID).trim();
    return this.knownUid;
  }

  set uid(derived: string) {
    this.knownUid = derived;
  }

  get title(): string {
    this.knownTitle ??= this.text(Name.SUMMARY);
    return this.knownTitle;
  }

  get sequence(): number {
    return Number.parseInt(this.value(Name.SEQUENCE), 10) || 0;
  }

  get cancelled(): boolean {
    this.knownCancelled ??=
      /^CANCELL?ED$/.test(this.keyword(Name.STATUS)) || this.file.sectionOf(this).method === "CANCEL";
    return this.knownCancelled;
  }

  get busy(): boolean {
    this.knownBusy ??= isBusy(this);
    return this.knownBusy;
  }

  get details(): Details {
    this.knownDetails ??= readDetails(this.decode(), this.file.me, this.cancelled);
    return this.knownDetails;
  }

  get span(): Span {
    return this.file.outline.events.span(this.row);
  }

  decode(): Component {
    const { span } = this;
    spend(20 + (span.end - span.start) / 3);
    return readComponent(this.file.bytes, span);
  }

  /** The value, as written, of an indexed property; empty when the event has none. */
  value(name: number): string {
    const value = valueAt(this.file.bytes, this.file.outline.events.cell(this.row, name));
    spend(1 + value.length / 10);
    return value;
  }

  text(name: number): string {
    return unescapeText(this.value(name));
  }

  keyword(name: number): string {
    return keywordOf(this.value(name));
  }
}

/** Whether the event's own lines say that it blocks time. Outlook's status comes before TRANSP. */
export function saysBusy(record: EventRecord): boolean {
  const outlookStatus = record.keyword(Name["X-MICROSOFT-CDO-BUSYSTATUS"]);
  if (outlookStatus) return !isFreeInOutlook(outlookStatus);
  const transparency = record.keyword(Name.TRANSP);
  if (transparency === "OPAQUE" || transparency === "TRANSPARENT") return transparency === "OPAQUE";
  // An all-day event is free by default, so a damaged OPAQUE must still count.
  return !record.timing.isDate || hasDamagedOpaque(record);
}

function hasDamagedOpaque({ file: { bytes, outline }, row }: EventRecord): boolean {
  const nameEnd = outline.events.cell(row, Name.TRANSP);
  const written = nameEnd === 0 ? "" : keywordOf(unfold(bytes, nameEnd + 1, lineEnd(bytes, nameEnd)));
  return written !== "" && ("OPAQUE".startsWith(written) || nearest(written, ["OPAQUE"]) !== undefined);
}

export const isFreeInOutlook = (status: string): boolean => status === "FREE" || status === "WORKINGELSEWHERE";

/** Whether an event blocks time for the calendar's owner. The first rule that applies decides. */
function isBusy(record: EventRecord): boolean {
  const { options, me } = record.file;
  if (record.cancelled) return false;
  if (options.busy) return options.busy === "always";
  if (me.size > 0 && record.details.response === "declined") return false;
  if (record.timing.isDate && options.allDay) return options.allDay === "busy";
  return saysBusy(record);
}
