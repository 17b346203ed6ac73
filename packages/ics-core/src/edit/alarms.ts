import { invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { ALARM_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import type { AlarmJson } from "../model/json.js";
import { contentLine, textLine } from "../syntax/content-line.js";
import { minutesToMs, readMoment } from "../time/arguments.js";
import { DAY, MINUTE } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { parseDuration } from "../time/values.js";
import { UTC } from "../time/zone.js";
import { addressOf, type Sender } from "./attendees.js";
import { checkedKeyword, checkedList, checkedObject, checkedText, isGiven } from "./checks.js";
import { type Draft, type Line, newLine } from "./draft.js";
import type { FieldUpdate } from "./fields.js";
import { guestsIn } from "./guest-fields.js";
import type { AlarmFields, EventFields } from "./options.js";
import { type Anchor, alarmBlock, alarmOf, triggerLine } from "./reminders.js";

const MOST_MINUTES_AFTER = 366 * 1440;

/** Whether this is an alarm as `getEvent` gives it. */
const isRead = (alarm: AlarmFields | AlarmJson): alarm is AlarmJson =>
  typeof (alarm as AlarmJson | undefined)?.trigger === "string" && "action" in alarm;

/** The fields of an alarm that was read. Undefined for one that does nothing, such as the default alarm of Apple's apps. */
function fieldsOfRead({ action, trigger, minutes_before }: AlarmJson): AlarmFields | undefined {
  if (action !== "display" && action !== "audio" && action !== "email") return undefined;
  const offset = parseDuration(trigger);
  if (!offset) return { action, at: trigger };
  const minutesBefore = minutes_before ?? -(offset.days * DAY + offset.ms) / MINUTE;
  return { action, minutesBefore, from: minutes_before === undefined ? "end" : "start" };
}

function triggerOf({ minutesBefore, from, at }: AlarmFields, anchor: Anchor): Line {
  if (isGiven(minutesBefore) === isGiven(at)) throw invalidArgument("An alarm needs either minutesBefore or at.");
  if (!isGiven(at)) {
    const minutes = minutesToMs("alarm's minutesBefore", minutesBefore as number, -MOST_MINUTES_AFTER) / MINUTE;
    const word = checkedKeyword("An alarm's from", from ?? anchor, ["start", "end"]);
    return triggerLine(minutes, word === "END" ? "end" : "start");
  }
  const { ms, days, assumed } = readMoment(at, { zone: UTC, nowMs: undefined });
  if (days > 0 || assumed.length > 0)
    throw invalidArgument(`The alarm's time ${quote(String(at))} has no zone. Give a Date, or add an offset.`);
  return newLine("TRIGGER", { VALUE: "DATE-TIME" }, formatBasic(ms, "utc"));
}

/** Who gets an alarm's mail. */
function recipientsOf({ attendees }: AlarmFields, draft: Draft, { me }: Sender): string[] {
  const named = guestsIn("An alarm's attendees", attendees ?? []).map(({ email }) => email);
  const [owner] = [...me, ...draft.all("ORGANIZER").map(addressOf)];
  if (named.length > 0 || owner) return named.length > 0 ? named : [owner as string];
  throw invalidArgument("An alarm that sends a mail needs an address. Give it attendees, or give an organizer.");
}

function newAlarm(alarm: AlarmFields, draft: Draft, sender: Sender, anchor: Anchor): Line {
  checkNames(checkedObject("An alarm", alarm, "minutesBefore: 10"), ALARM_NAMES);
  const action = checkedKeyword("An alarm's action", alarm.action ?? "display", ["display", "audio", "email"]);
  const description = checkedText("alarm's description", alarm.description ?? "") || "Reminder";
  let lines = `ACTION:${action}\r\n${action === "AUDIO" ? "" : textLine("DESCRIPTION", description)}`;
  if (action === "EMAIL") {
    lines += textLine(
      "SUMMARY",
      checkedText("alarm's title", alarm.title ?? "") || draft.text("SUMMARY") || "Reminder",
    );
    for (const email of recipientsOf(alarm, draft, sender)) lines += contentLine("ATTENDEE", {}, `mailto:${email}`);
  }
  return alarmBlock(lines + triggerOf(alarm, anchor).source);
}

/** Makes these the only alarms. One that `getEvent` gave keeps its lines, which may say more than was read. */
export function alarmsUpdate(
  { alarms = [], reminderMinutes }: EventFields,
  sender: Sender,
  anchor: Anchor,
): FieldUpdate {
  checkedList("alarms", alarms, "{ minutesBefore: 10 }");
  if (reminderMinutes !== undefined && !alarms.every(isRead))
    throw invalidArgument("Give alarms or reminderMinutes, not both.");
  const nameOf = ({ action, trigger }: Pick<AlarmJson, "action" | "trigger">): string => `${action} ${trigger.trim()}`;
  const textOf = ({ source }: Line): string =>
    (typeof source === "string" ? source : new TextDecoder().decode(source)).replace(/\r/g, "");
  return {
    name: "reminders",
    lines: ["VALARM"],
    keepsSequence: true,
    read: (draft) => draft.all("VALARM").map(textOf).sort().join(),
    write(draft): void {
      const old = draft.all("VALARM");
      const keeps = (isSame: (line: Line) => boolean): boolean => {
        const index = old.findIndex(isSame);
        return index !== -1 && old.splice(index, 1).length > 0;
      };
      for (const alarm of alarms) {
        if (isRead(alarm) && keeps((line) => nameOf(alarmOf(line) ?? { action: "", trigger: "" }) === nameOf(alarm)))
          continue;
        const fields = isRead(alarm) ? fieldsOfRead(alarm) : alarm;
        const block =
          fields === undefined && isRead(alarm) ? undefined : newAlarm(fields as AlarmFields, draft, sender, anchor);
        if (block && !keeps((line) => textOf(line) === textOf(block))) draft.add(block);
      }
      for (const line of old) draft.replace(line);
    },
  };
}
