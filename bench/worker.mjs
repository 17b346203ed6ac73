// One measurement in a process of its own: node worker.mjs '{"engine","files","mode","query","span","samples"}'
import { existsSync, readFileSync } from "node:fs";
import { windowOf } from "./windows.mjs";

const { engine: name, files, mode, query = "list", span = "week", samples = 0 } = JSON.parse(process.argv[2]);
const engine = await import(`./engines/${name}.mjs`);
const inputs = files.map((file) => readFileSync(file)).map(engine.prepare ?? ((bytes) => bytes));

let checksum = 0;
function read(title, startMs) {
  checksum += title.length + (startMs % 1000);
}

/** Linux hands a parent's maxRSS down to its child, so the kernel's own figure for this program comes first. */
function peakMegabytes() {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) * 1024) / 1e6;
}

const rows = [];
function keep(title, startMs, occurrence) {
  rows.push(`${startMs} ${occurrence ? engine.endMsOf(occurrence) : ""} ${title}`);
}

const visit = mode === "rows" ? keep : read;
const firstWindow = windowOf(span);
const startedAt = performance.now();
const calendars = inputs.map((bytes, index) => engine.parse(bytes, `c${index}`));
const parsedAt = performance.now();
engine[query](calendars, firstWindow, visit);
const firstQueryMs = performance.now() - parsedAt;
const samplesMs = mode === "cold" ? [parsedAt - startedAt + firstQueryMs] : [];

for (let sample = 1; sample <= samples; sample++) {
  const window = windowOf(span, sample);
  const before = performance.now();
  engine[query](calendars, window, visit);
  samplesMs.push(performance.now() - before);
}
console.log(JSON.stringify({ firstQueryMs, samplesMs, peakMb: peakMegabytes(), rows: rows.sort(), checksum }));
