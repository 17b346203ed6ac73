import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TIME_ZONE, windowOf } from "./windows.mjs";
import { CACHE, workload } from "./workloads.mjs";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** In a bare environment, since a variable such as NODE_EXTRA_CA_CERTS can double the start-up of every Node process. */
export function run(program, args, env = {}) {
  return execFileSync(program, args, { env: { TZ: TIME_ZONE, HOME: CACHE, ...env }, maxBuffer: 2 ** 30 });
}

export const runJson = (program, args) => JSON.parse(run(program, args));

let libicalProgram;

/** Whether the libical peer can be built here. */
export function hasLibical() {
  if (libicalProgram === undefined) {
    mkdirSync(CACHE, { recursive: true });
    const path = `${CACHE}/libical`;
    libicalProgram = spawnSync("cc", ["-O2", "-o", path, here("engines/libical.c"), "-lical"]).status === 0 && path;
  }
  return Boolean(libicalProgram);
}

/** Runs one job in a new process. `workloads` are names such as `work 20000`. */
export function measure(engine, { workloads, ...job }) {
  const files = workloads.map(workload);
  if (engine !== "libical")
    return runJson(process.execPath, [here("worker.mjs"), JSON.stringify({ engine, files, ...job })]);
  const windows = Array.from({ length: 1 + (job.samples ?? 0) }, (_, sample) => windowOf(job.span ?? "week", sample));
  return runJson(libicalProgram, [
    files[0],
    job.mode,
    ...windows.flatMap(({ from, to }) => [`${from / 1000}`, `${to / 1000}`]),
  ]);
}

/** Each task's results over several rounds. Taking turns lets a slow spell of the machine hit all of them alike. */
export function inTurns(rounds, tasks) {
  const results = Array.from({ length: rounds }, () => tasks.map((task) => task()));
  return tasks.map((_, index) => results.map((round) => round[index]));
}

/** Measures once for each first argument, so that the tables of one run show the same samples. */
export function measuredOnce(work) {
  const results = new Map();
  return (name, ...rest) => results.get(name) ?? results.set(name, work(name, ...rest)).get(name);
}

/** Throws unless we and the peer give the same answers in the job's first three windows, and those are not empty. */
export function checkAgreement(job, peer = "node-ical") {
  const [ours, theirs] = ["ics", peer].map((engine) => measure(engine, { ...job, mode: "rows", samples: 2 }).rows);
  const differs = (ours.length > theirs.length ? ours : theirs).findIndex((_, index) => ours[index] !== theirs[index]);
  if (differs === -1 && ours.length > 0) return;
  const counts = `we give ${ours.length} rows and ${peer} ${theirs.length}`;
  throw new Error(
    `${job.workloads[0]}, ${job.span}: ${counts}. First difference: ${ours[differs]} / ${theirs[differs]}`,
  );
}
