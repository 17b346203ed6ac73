import { type Calendar, parseCalendar } from "../model/calendar.js";

/** A calendar with a VTODO for each list of lines. Its uid is `t` unless the lines give one. */
export function tasksOf(...tasks: string[][]): Calendar {
  const lines = tasks.flatMap((own) => {
    const uid = own.some((line) => line.startsWith("UID")) ? [] : ["UID:t"];
    return ["BEGIN:VTODO", ...uid, ...own, "END:VTODO"];
  });
  return parseCalendar(["BEGIN:VCALENDAR", "VERSION:2.0", ...lines, "END:VCALENDAR", ""].join("\r\n"));
}

export const VIEW = { now: "2027-03-10T12:00", timeZone: "Europe/Berlin" };
export const berlin = (name: string, day: string): string => `${name};TZID=Europe/Berlin:2027${day}T090000`;
