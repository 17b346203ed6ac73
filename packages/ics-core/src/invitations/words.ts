import { oneLine } from "../base/text.js";
import { fileOf, parseCalendar } from "../model/calendar.js";
import { propertyOf } from "../syntax/component.js";
import { unescapeText } from "../syntax/property.js";
import { DAY } from "../time/civil.js";
import { formatDate, formatWall, formatWeekday } from "../time/format.js";
import { UTC } from "../time/zone.js";

/** What an iTIP message is about, as plain text: when and where its first event is, and what was written with it. */
export function messageInWords(text: string): string {
  const [record] = fileOf(parseCalendar(text)).placed;
  if (!record) return "";
  const { timing, details, series } = record;
  const zone = timing.isDate ? UTC : (timing.zone ?? UTC);
  const { startMs, endMs } = timing.intervalFrom(UTC);
  const shown = (ms: number): string => {
    const wall = zone.toWall(ms);
    return `${formatWeekday(wall)} ${timing.isDate ? formatDate(wall) : formatWall(wall).slice(0, 16).replace("T", " ")}`;
  };
  const times = new Set([shown(startMs), shown(timing.isDate ? endMs - DAY : endMs)]);
  const fields = {
    When: [...times].join(" to ") + (timing.zone ? ` (${zone.id})` : ""),
    Repeats: series?.schedule.ruleTexts.join(" "),
    Where: details.location,
    Comment: unescapeText(propertyOf(record.decode(), "COMMENT")?.value ?? ""),
  };
  const lines = Object.entries(fields).flatMap(([label, value]) => (value ? `${label}: ${oneLine(value)}` : []));
  return [...lines, ...(details.description ? ["", details.description] : [])].join("\n");
}
