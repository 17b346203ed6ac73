// The files that the benchmark reads. They are written once, into a cache folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const GENERATOR = here("generate.mjs");
const recipe = createHash("sha256")
  .update(readFileSync(GENERATOR))
  .update(readFileSync(here("workloads.mjs")));
export const CACHE = here(`../node_modules/.cache/bench/${recipe.digest("hex").slice(0, 8)}`);

const DAY = 86_400_000;
const basic = (wall) => new Date(wall).toISOString().replace(/[-:]/g, "").slice(0, 15);
const event = (...lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"].join("\r\n");
const calendar = (events) => ["BEGIN:VCALENDAR", "VERSION:2.0", ...events, "END:VCALENDAR", ""].join("\r\n");
const berlin = (name, wall) => `${name};TZID=Europe/Berlin:${basic(wall)}`;

/** One daily series around 2027. Every other day is excluded, and the rest are moved. */
function exceptions(count) {
  const days = Array.from({ length: count }, (_, day) => Date.UTC(2027, 2, 8, 9) + (day - count / 2) * DAY);
  const common = ["UID:series", "SUMMARY:Standup", "DURATION:PT30M"];
  const excluded = days.filter((_, index) => index % 2).map((wall) => berlin("EXDATE", wall));
  const moved = days.filter((_, index) => index % 2 === 0);
  return calendar([
    event(...common, berlin("DTSTART", days[0]), "RRULE:FREQ=DAILY", excluded.join("\r\n")),
    ...moved.map((wall) => event(...common, berlin("RECURRENCE-ID", wall), berlin("DTSTART", wall + DAY / 24))),
  ]);
}

function attachment(megabytes) {
  const folded = `\r\n ${"QUJD".repeat(18)}`.repeat((megabytes * 1e6) / 75);
  const attach = `ATTACH;ENCODING=BASE64;VALUE=BINARY:${folded}`;
  return calendar([event("UID:slides", attach, "SUMMARY:Slides", "DTSTART:20270308T090000Z", "DURATION:PT1H")]);
}

/** A thousand series that all began in one year. Without an `end` for their rules, they have none. */
function since(year, end = "") {
  const rules = ["DAILY;INTERVAL=3", "WEEKLY", "WEEKLY;INTERVAL=2", "MONTHLY", "YEARLY"];
  const series = (_, i) => {
    const start = berlin("DTSTART", Date.UTC(year, 0, 1 + (i % 364), 9));
    return event(`UID:${i}`, "SUMMARY:Series", start, "DURATION:PT1H", `RRULE:FREQ=${rules[i % rules.length]}${end}`);
  };
  return calendar(Array.from({ length: 1000 }, series));
}

/** Tasks that are due over a year. A tenth of them repeat, a fifth are subtasks, and a third are done. */
function tasks(count) {
  const task = (_, i) => [
    ...["BEGIN:VTODO", `UID:${i}`, "DTSTAMP:20270101T000000Z", `SUMMARY:Task ${i}`, `PRIORITY:${i % 10}`],
    berlin("DUE", Date.UTC(2027, 0, 1 + (i % 365), 9 + (i % 8))),
    `STATUS:${i % 3 ? "NEEDS-ACTION" : "COMPLETED"}`,
    ...(i % 10 ? [] : ["RRULE:FREQ=WEEKLY"]),
    ...(i % 5 === 1 ? [`RELATED-TO:${i - 1}`] : []),
    "END:VTODO",
  ];
  return calendar(Array.from({ length: count }, task).flat());
}

const OWN_SHAPES = { tasks, exceptions, attachment, since, counted: (year) => since(year, ";COUNT=20000") };

/** The path of a workload such as `work 20000`, or `work 2000 7` for seed 7. */
export function workload(name) {
  const words = name.split(" ");
  const path = `${CACHE}/${words.join("-")}.ics`;
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const contents =
    OWN_SHAPES[words[0]]?.(Number(words[1])) ??
    execFileSync(process.execPath, [GENERATOR, ...words], { maxBuffer: 2 ** 30 });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
  return path;
}
