import { type IcsError, icsError, invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { type Calendar, parseCalendar } from "../model/calendar.js";
import { essentialsOf, isSameMeaning, meaningOf } from "../model/meaning.js";
import { entriesByUid } from "../model/part.js";
import { findEvent, hasEvent, versionOf } from "../query/event.js";
import { BLANK_CALENDAR } from "../syntax/content-line.js";
import { formatBasic } from "../time/format.js";
import { Draft, newLine } from "./draft.js";
import { budgeted, checkVersion, contextOf, freshUid, resultOf, setUid } from "./event-edit.js";
import { checkedText, fieldUpdates, warningsOf } from "./fields.js";
import { FileEdit } from "./file-edit.js";
import { finishGuarded } from "./guard.js";
import type { CreateEventOptions, EditResult } from "./options.js";
import { warnOfBusy, withEvent } from "./read-back.js";
import { checkSeriesStart, type EditContext, requestedTimes } from "./requested-times.js";
import { checkedRule } from "./rule-text.js";
import { ALL_KEYS } from "./target.js";
import { type Times, writeTimes } from "./time-style.js";

export function checkedUid(uid: string): string {
  if (checkedText("uid", uid) === uid.trim() && /^[^\n\t]+$/.test(uid)) return uid;
  throw invalidArgument("A uid must be one line of text, with no space at either end. Leave it out to get a new one.");
}

export function uidExists(holder: string, uid: string, { id }: Calendar): IcsError {
  const message = `${holder} already has the uid ${quote(uid)}. Update that one, or give a new uid.`;
  return icsError("uid_exists", message, { calendarId: id });
}

function fillDraft(draft: Draft, { file }: FileEdit, options: CreateEventOptions, context: EditContext): Times {
  if (checkedText("title", options.title ?? "").trim() === "") throw invalidArgument("A new event needs a title.");
  if (options.start === undefined) throw invalidArgument("A new event needs a start, such as 2027-03-08T14:00.");
  const times = requestedTimes(options, undefined, context);
  writeTimes(draft, times, { source: undefined, viewer: context.zone, keepsLength: false });
  if (checkedText("rule", options.rrule ?? "").trim() !== "") {
    checkSeriesStart(times);
    draft.add(newLine("RRULE", {}, checkedRule(options.rrule as string, times)));
  }
  const busy = options.busy ?? (times.style.isDate ? file.options.allDay === "busy" : true);
  if (options.busy === undefined) context.assumed.push(busy ? "it is busy" : "an all-day event leaves its time free");
  const sender = { me: file.me, notifies: options.notifyAttendees === true };
  const changes = fieldUpdates({ ...options, busy }, sender);
  context.warnings.push(...warningsOf(changes, draft));
  for (const change of changes) change.write(draft);
  return times;
}

/** Whether the calendar's event with this uid is the one that `draft` would create. */
function isRetry({ calendar, file }: FileEdit, draft: Draft, uid: string): boolean {
  const scratch = new FileEdit(parseCalendar(BLANK_CALENDAR, file.options));
  scratch.add(draft);
  // Only the essentials count, since a server may have added to the event, and guests may have answered.
  const [wanted, stored] = [scratch.finish().calendar, calendar].map((one) => essentialsOf(meaningOf(one, uid)));
  return isSameMeaning(wanted, stored);
}

function create(calendar: Calendar, options: CreateEventOptions): EditResult {
  const context = contextOf(options);
  const edit = new FileEdit(calendar);
  const uid =
    options.uid === undefined
      ? freshUid(edit, `${context.nowMs} ${options.title} ${String(options.start)} ${edit.file.bytes.length}`)
      : checkedUid(options.uid);
  const draft = Draft.empty();
  setUid(draft, uid);
  draft.add(newLine("DTSTAMP", {}, formatBasic(context.nowMs, "utc")));
  const times = fillDraft(draft, edit, options, context);

  const exists = hasEvent(calendar, uid);
  if (options.ifVersion !== undefined)
    checkVersion(exists ? versionOf(findEvent([calendar], { uid })) : undefined, options);
  if (!exists && entriesByUid(edit.file).has(uid)) {
    const message = `A task or a journal entry already has the uid ${quote(uid)}. Give a new uid.`;
    throw icsError("uid_exists", message, { calendarId: calendar.id });
  }
  if (!exists && edit.rowsOf(uid).length === 0) edit.add(draft);
  else if (!isRetry(edit, draft, uid)) throw uidExists("Another event", uid, calendar);
  const subject = { uids: [uid], records: [], newUids: [uid], viewer: context.zone };
  const spliced = finishGuarded(edit, subject, { keys: ALL_KEYS, effect: "keep" });
  return warnOfBusy(withEvent(resultOf(spliced, uid, context), context.zone, times), options.busy);
}

/**
 * Adds an event. A timed one is written in `timeZone`, with a VTIMEZONE. Creating the same event with the same `uid`
 * again changes nothing.
 *
 * @throws {@link IcsError} `invalid_rule`, `skipped_time`, `unencodable_text`, and `uid_exists` with class `conflict`.
 * @example
 * const { bytes } = createEvent(home, { title: "Dentist", start: "2027-03-08T14:00", timeZone: "Europe/Berlin", now: new Date() });
 */
export function createEvent(calendar: Calendar, options: CreateEventOptions): EditResult {
  return budgeted(calendar, () => create(calendar, options));
}
