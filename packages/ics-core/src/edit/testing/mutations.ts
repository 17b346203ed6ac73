import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { event, wrap } from "../../testing/calendars.js";

/** A seeded source of choices. */
export function chooser(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit: number): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** The quirks and the reports, by name. Each byte is one character. The files that test the budget are left out. */
export const SAMPLES: [name: string, text: string][] = ["quirks", "reports", "reports/faults"].flatMap((name) => {
  const folder = fileURLToPath(new URL(`../../conformance/${name}`, import.meta.url));
  const files = readdirSync(folder).filter((file) => file.endsWith(".ics") && !/^many-|^instances-of/.test(file));
  return files.sort().map((file) => [file, readFileSync(`${folder}/${file}`, "latin1")]);
});

const RULES = [
  ...["DAILY;COUNT=9", "DAILY;INTERVAL=7", "WEEKLY", "WEEKLY;COUNT=5", "WEEKLY;BYDAY=MO,TH;COUNT=9"],
  ...["WEEKLY;UNTIL=20270412T070000Z", "WEEKLY;UNTIL=20270404T220000Z", "WEEKLY;UNTIL=20270405"],
  ...["MONTHLY;BYDAY=2MO", "YEARLY;BYMONTHDAY=8", "HOURLY;INTERVAL=12;COUNT=60"],
];
const DAYS = ["20270308", "20270315", "20270322", "20270329", "20270330", "20270405"];
const FORMS = [
  (day, hour) => `;TZID=Europe/Berlin:${day}T${hour}0000`,
  (day, hour) => `;TZID=America/Los_Angeles:${day}T${hour}0000`,
  (day, hour) => `;TZID=Nowhere:${day}T${hour}0000`,
  (day, hour) => `:${day}T${hour}0000Z`,
  (day, hour) => `:${day}T${hour}0000`,
  (day) => `;VALUE=DATE:${day}`,
  (day) => `;VALUE=DATE:${day}T000000`,
];

/** A series with exceptions of every kind, beside another event and a task. Some of its lines differ in their form. */
export function generated({ below, pick }): string {
  const usual = pick(FORMS);
  const time = (day, hour = "09") => (below(7) ? usual : pick(FORMS))(day, hour);
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const end = (day, hour) => pick([`DTEND${time(day, hour)}`, `DTEND${time(day, hour)}`, "DURATION:PT1H", "X-NONE:1"]);
  const master = (title, day) =>
    [
      `UID:s|SUMMARY:${title}|SEQUENCE:${below(3)}|DTSTART${time(day)}|${end(day, "10")}|RRULE:FREQ=${pick(RULES)}`,
      ...some(2, () => `EXDATE${time(pick(DAYS))}`),
      ...(below(4) ? [] : [`RDATE${time(pick(["20270303", "20270317"]))}`]),
    ].join("|");
  const override = (index) => {
    const day = pick(DAYS);
    const id = `RECURRENCE-ID${below(6) ? "" : ";RANGE=THISANDFUTURE"}${time(day, below(6) ? "09" : "00")}`;
    const times = `DTSTART${time(day, pick(["09", "13"]))}|${end(day, "14")}`;
    return `UID:s|SUMMARY:O${index}|SEQUENCE:${below(4)}|${id}|${times}${below(6) ? "" : "|STATUS:CANCELLED"}`;
  };
  const events = [
    ...(below(10) ? [master("S", DAYS[0])] : []),
    ...some(3, override),
    ...(below(6) ? [] : [master("Rival", DAYS[1])]),
    `UID:other|SUMMARY:Other|DTSTART${time(DAYS[2], "15")}|${end(DAYS[2], "16")}`,
  ];
  return wrap(...events.map(event), "BEGIN:VTODO\r\nUID:task\r\nEND:VTODO\r\n");
}

const BYTES = [...':;=,"\\ \t\r\n/-0123456789TZx\0\xff\xc3'];

/** The text with one byte or one line changed, dropped, repeated or taken from another sample. */
export function mutated(text: string, { below, pick }): string {
  const at = below(text.length);
  const lines = text.split(/(?<=\n)/);
  const line = below(lines.length);
  return pick([
    () => text.slice(0, at) + pick(BYTES) + text.slice(at + 1),
    () => text.slice(0, at) + pick(BYTES) + text.slice(at),
    () => text.slice(0, at) + text.slice(at + 1 + below(3)),
    () =>
      lines
        .with(
          line,
          lines[line].replace(/\d/g, (digit) => (below(8) ? digit : `${below(10)}`)),
        )
        .join(""),
    () => lines.toSpliced(line, 1 + below(2)).join(""),
    () => lines.toSpliced(line, 0, pick(lines)).join(""),
    () => lines.toSpliced(line, 0, pick(pick(SAMPLES)[1].split(/(?<=\n)/))).join(""),
  ])();
}
