import { IcsError, icsError } from "../base/ics-error.js";
import { plainOptions } from "../base/misnomers.js";
import { EDIT_NAMES, EVENT_NAMES, FIELD_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import { type Calendar, parseCalendar } from "../model/calendar.js";
import { essentialsOf, isSameMeaning, meaningOf } from "../model/meaning.js";
import { entriesByUid } from "../model/part.js";
import { findEvent, hasEvent, versionOf } from "../query/event.js";
import { BLANK_CALENDAR } from "../syntax/content-line.js";
import type { Draft } from "./draft.js";
import { budgeted, checkVersion, resultOf } from "./event-edit.js";
import { FileEdit } from "./file-edit.js";
import { finishGuarded } from "./guard.js";
import { draftEvent, type Setting } from "./new-item.js";
import type { CreateEventOptions, EditOptions, EditResult } from "./options.js";
import { warnOfBusy, withEvent } from "./read-back.js";
import { contextOf, type EditContext } from "./requested-times.js";
import { ALL_KEYS } from "./target.js";
import { freshUid, nameDrafts } from "./uid.js";

export function uidExists(holder: string, uid: string, { id }: Calendar): IcsError {
  const message = `${holder} already has the uid ${quote(uid)}. Update that one, or give a new uid.`;
  return icsError("uid_exists", message, { calendarId: id });
}

/** Whether the calendar's event with this uid is the one that the drafts would create. */
function isRetry({ calendar, file }: FileEdit, drafts: readonly Draft[], uid: string): boolean {
  const scratch = new FileEdit(parseCalendar(BLANK_CALENDAR, file.options));
  for (const draft of drafts) scratch.add(draft);
  // Only the essentials count, since a server may have added to the event, and guests may have answered.
  const [wanted, stored] = [scratch.finish().calendar, calendar].map((one) => essentialsOf(meaningOf(one, uid)));
  return isSameMeaning(wanted, stored);
}

/** What a new item takes from the calendar that it is added to. */
export function settingOf({ file }: FileEdit, options: EditOptions, context: EditContext): Setting {
  const sender = { me: file.me, notifies: options.notifyAttendees === true };
  return { context, sender, isAllDayBusy: file.options.allDay === "busy" };
}

/** The fields of `getEvent` that may hold what we would not write, such as an organizer without an address. */
const DOUBTFUL = ["organizer", "url", "status", "alarms", "exceptions"] as const;

/** When an event that `getEvent` gave is copied, a field that cannot be written is left out with a warning. */
function writablePart(options: CreateEventOptions, setting: Setting): CreateEventOptions {
  if (!("as_written" in options)) return options;
  const trial = { ...setting, context: contextOf(options) };
  let kept: CreateEventOptions = { ...options, ...Object.fromEntries(DOUBTFUL.map((name) => [name, undefined])) };
  for (const name of DOUBTFUL.filter((one) => options[one] !== undefined)) {
    const more = { ...kept, [name]: options[name] };
    try {
      draftEvent(more, trial);
      kept = more;
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
      setting.context.warnings.push(`The copy has no ${name}. ${error.message}`);
    }
  }
  return kept;
}

function create(calendar: Calendar, options: CreateEventOptions): EditResult {
  const context = contextOf(options);
  const edit = new FileEdit(calendar);
  const setting = settingOf(edit, options, context);
  const { drafts, times } = draftEvent(writablePart(options, setting), setting);
  const uid = nameDrafts(drafts, options.uid, (text) => freshUid(edit, `${edit.file.bytes.length} ${text}`));

  const exists = hasEvent(calendar, uid);
  if (options.ifVersion !== undefined)
    checkVersion(exists ? versionOf(findEvent([calendar], { uid })) : undefined, options);
  if (!exists && entriesByUid(edit.file).has(uid)) {
    const message = `A task or a journal entry already has the uid ${quote(uid)}. Give a new uid.`;
    throw icsError("uid_exists", message, { calendarId: calendar.id });
  }
  if (!exists && edit.rowsOf(uid).length === 0) for (const draft of drafts) edit.add(draft);
  else if (!isRetry(edit, drafts, uid)) throw uidExists("Another event", uid, calendar);
  const subject = { uids: [uid], records: [], newUids: [uid], viewer: context.zone };
  const spliced = finishGuarded(edit, subject, { keys: ALL_KEYS, effect: "keep" });
  const isPlain = drafts.length === 1 && !drafts[0].first("EXDATE");
  return warnOfBusy(
    withEvent(resultOf(spliced, uid, context), context.zone, isPlain ? times : undefined),
    options.busy,
  );
}

/**
 * Adds an event. A timed one is written in `timeZone`, with a VTIMEZONE. Creating the same event with the same `uid`
 * again changes nothing.
 *
 * @throws {@link IcsError} `invalid_rule`, `skipped_time`, `unencodable_text`, and `uid_exists` with class `conflict`.
 * @example
 * const { bytes } = createEvent(home, { title: "Dentist", start: "2027-03-08T14:00", timeZone: "Europe/Berlin", now: new Date() });
 */
export function createEvent(calendar: Calendar, given: CreateEventOptions): EditResult {
  const options = plainOptions(given, VIEW_NAMES, EDIT_NAMES, FIELD_NAMES, EVENT_NAMES);
  return budgeted(calendar, () => create(calendar, options));
}
