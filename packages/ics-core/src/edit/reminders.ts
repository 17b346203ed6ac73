import { listSome, quote } from "../base/text.js";
import { type Alarm, readAlarm } from "../model/alarm.js";
import { minutesToMs } from "../time/arguments.js";
import { MINUTE, SECOND } from "../time/civil.js";
import { type Draft, type Line, newBlock, newLine } from "./draft.js";
import type { FieldUpdate } from "./fields.js";
import { durationText } from "./time-style.js";

/**
 * What becomes of the alarms that a list of minutes cannot express. An update keeps them. A declaration states every
 * alarm of its event, so it removes them.
 */
export type OtherAlarms = "keep" | "remove";

const MOST_NAMED = 3;

export const alarmOf = ({ child }: Line): Alarm | undefined => child && readAlarm(child);
const alarmsIn = (draft: Draft): Alarm[] => draft.all("VALARM").flatMap((line) => alarmOf(line) ?? []);

/** What reminders count from: an event's start, or a task's due time. */
export type Anchor = NonNullable<Alarm["anchor"]>;

const minutesBefore = (anchor: Anchor, alarm: Alarm | undefined): number =>
  alarm?.anchor === anchor ? alarm.minutesBefore : Number.NaN;

/** Whether an alarm is more than one notice on the screen, or one sound, some whole minutes before the anchor. */
function isBeyondMinutes(alarm: Alarm, anchor: Anchor): boolean {
  if (alarm.isAppDefault) return false;
  const minutes = minutesBefore(anchor, alarm);
  return !(Number.isInteger(minutes) && minutes >= 0) || alarm.repeats || !/^(?:display|audio)$/.test(alarm.action);
}

function describe({ action, trigger, anchor, minutesBefore, repeats }: Alarm): string {
  const what = action === "email" ? "a mail" : repeats ? "a repeating alarm" : "an alarm";
  if (!anchor) return `${what} at ${quote(trigger)}`;
  if (minutesBefore === 0) return `${what} at the ${anchor}`;
  const minutes = Math.abs(minutesBefore);
  return `${what} ${minutes} ${minutes === 1 ? "minute" : "minutes"} ${minutesBefore < 0 ? "after" : "before"} the ${anchor}`;
}

/** The TRIGGER of an alarm that goes off some minutes before its anchor, or with a negative number after it. */
export function triggerLine(minutes: number, anchor: Anchor): Line {
  const length = durationText(Math.abs(Math.round(minutes * 60)) * SECOND, minutes !== 0 && minutes % 1440 === 0);
  return newLine("TRIGGER", anchor === "end" ? { RELATED: "END" } : {}, minutes < 0 ? length : `-${length}`);
}

export const alarmBlock = (lines: string): Line => newBlock("VALARM", `BEGIN:VALARM\r\n${lines}END:VALARM\r\n`);

function newAlarm(minutes: number, anchor: Anchor): Line {
  return alarmBlock(`ACTION:DISPLAY\r\nDESCRIPTION:Reminder\r\n${triggerLine(minutes, anchor).source}`);
}

/** Whether an alarm is set for a date and time, and so does not move with its event. */
export function hasFixedReminder(draft: Draft): boolean {
  return alarmsIn(draft).some(({ trigger, action }) => /^\s*\d/.test(trigger) && action !== "none");
}

/** Sets the reminders. An alarm that already goes off at one of the times stays. An empty list removes every alarm. */
export function remindersUpdate(
  minutes: number | readonly number[] | "",
  otherAlarms: OtherAlarms,
  anchor: Anchor = "start",
): FieldUpdate {
  const list: readonly number[] = minutes === "" ? [] : Array.isArray(minutes) ? minutes : [minutes];
  const wanted = new Set(list.map((one) => Math.round(minutesToMs("reminder", one, 0) / MINUTE)));
  const isKept = (alarm: Alarm): boolean => otherAlarms === "keep" && wanted.size > 0 && isBeyondMinutes(alarm, anchor);
  const minutesOf = (alarm: Alarm | undefined): number => minutesBefore(anchor, alarm);
  return {
    name: "reminders",
    lines: ["VALARM"],
    keepsSequence: true,
    read: (draft) => draft.all("VALARM").map(alarmOf).map(minutesOf).sort().join(),
    write(draft): void {
      const missing = new Set(wanted);
      for (const line of draft.all("VALARM")) {
        const alarm = alarmOf(line);
        // The meaning of an item leaves out an app's default alarm, so that one cannot stand for a reminder.
        const isWanted = !alarm?.isAppDefault && missing.delete(minutesOf(alarm));
        if (!isWanted && !(alarm && isKept(alarm))) draft.replace(line);
      }
      for (const one of missing) draft.add(newAlarm(one, anchor));
    },
    warnings(draft): string[] {
      const kept = alarmsIn(draft).filter((alarm) => isKept(alarm) && !wanted.has(minutesOf(alarm)));
      if (kept.length === 0) return [];
      return [
        `The ${anchor === "end" ? "task" : "event"} keeps ${listSome(kept.map(describe), MOST_NAMED)}, which a number of minutes cannot express. ` +
          "To remove every alarm, clear the reminders.",
      ];
    },
  };
}
