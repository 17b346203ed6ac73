import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { HOSTILE_SHAPES, hostileCalendar } from "../hostile-calendars.mjs";
import { here } from "../measure.mjs";
import { printHead, printRow, rounded } from "../report.mjs";

export const COMMANDS = [
  "agenda --json",
  "agenda",
  "week",
  "search s --json",
  "search s --series --json",
  "search --regex a[ab]{20}[cd]|s --json",
  "free --duration 8h --json",
  "meet --zone Asia/Tokyo --step 1m --json",
  "conflicts --json",
  "next a --json",
  "show a --json",
  "overview --json",
  "export --format ics",
  "export --format csv",
  "export --format markdown",
  "export --format freebusy",
  "tasks --status all",
  "watch --json",
  "create New --start 2027-03-08T10:00 --rrule FREQ=DAILY --dry-run --json",
  "plan --json",
  "import c.ics --source empty.ics --dry-run --json",
];

const DECLARED = "target: c\nevents: [{ id: new, title: New, start: 2027-03-08T10:00, duration: 1h }]\n";

/** Runs each command of the built CLI on one calendar, and gives its times, peak memory and outcome. */
export function runOn(text, commands = COMMANDS) {
  const cwd = mkdtempSync(`${tmpdir()}/ics-hostile-`);
  mkdirSync(`${cwd}/calendars`);
  writeFileSync(`${cwd}/c.ics`, text);
  writeFileSync(`${cwd}/empty.ics`, "BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n");
  writeFileSync(`${cwd}/ics.yaml`, "timezone: Europe/Berlin\ncalendars: [{ id: c, path: c.ics }]\n");
  writeFileSync(`${cwd}/calendars/team.yaml`, DECLARED);
  const program = ["-r", here("usage.cjs"), here("../packages/cli/dist/ics.js")];
  const options = { cwd, env: { HOME: cwd }, stdio: ["ignore", "pipe", "pipe", "pipe"], maxBuffer: 2 ** 30 };
  const runs = commands.map((command) => {
    const args = [...program, ...command.split(" "), "--now", "2027-03-08T08:00Z"];
    const startMs = performance.now();
    const { output } = spawnSync(process.execPath, args, { ...options, timeout: 20_000 });
    const elapsedMs = performance.now() - startMs;
    const usage = output[3].length > 0 ? JSON.parse(output[3]) : { ms: Number.POSITIVE_INFINITY, mb: 0 };
    return { command, ...usage, elapsedMs, head: `${output[1].subarray(0, 600)}${output[2].subarray(0, 600)}` };
  });
  rmSync(cwd, { recursive: true });
  return runs;
}

export function hostile({ shapes = HOSTILE_SHAPES.length }) {
  printHead("Hostile calendars", [
    "calendar",
    "slowest command",
    "CPU time",
    "longest elapsed time",
    "largest peak memory",
  ]);
  for (const shape of HOSTILE_SHAPES.slice(0, shapes)) {
    const runs = runOn(hostileCalendar(shape));
    const [{ command, ms }] = runs.toSorted((a, b) => b.ms - a.ms);
    const most = (measure) => rounded(Math.max(...runs.map((run) => run[measure])));
    const slowest = `\`${command.replace("|", "\\|")}\``;
    printRow([shape, slowest, `${rounded(ms)} ms`, `${most("elapsedMs")} ms`, `${most("mb")} MB`]);
  }
}
