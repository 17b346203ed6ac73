import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { checkAgreement, here, inTurns, measure, run, runJson } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";
import { workload } from "../workloads.mjs";
import { peerSamples } from "./peers.mjs";
import { growthSamples } from "./scaling.mjs";

const MEASURES = { cold: "cold", week: "warm week", year: "warm year", memory: "peak memory" };
/** Ten times the input may cost this many times as much. */
const MOST_GROWTH = 12;

function printTarget([work, against], samples, { factor, target, isMet, unit }) {
  const figures = samples.map((values) => figure(values, unit));
  printRow([work, against, ...figures, `${rounded(factor)}×`, target, isMet ? "yes" : "no"]);
}

/** A row in which the other side should cost at least `least` times as much as ours. */
function printLead(labels, [ours, theirs], least, unit) {
  const factor = ratio(theirs, ours);
  printTarget(labels, [ours, theirs], { factor, target: `at least ${least}×`, isMet: factor >= least, unit });
}

/** A row in which our side should cost at most `most` times as much as the other. */
function printCost(labels, [ours, other], most, unit) {
  const factor = ratio(ours, other);
  printTarget(labels, [ours, other], { factor, target: `at most ${most}×`, isMet: factor <= most, unit });
}

function againstNodeIcal(name, leads, settings) {
  for (const [kind, least] of Object.entries(leads)) {
    const samples = peerSamples(name, settings)[kind];
    const labels = [`\`${name}\`, ${MEASURES[kind]}`, "node-ical"];
    printLead(labels, [samples.ics, samples["node-ical"]], least, kind === "memory" ? "MB" : "ms");
  }
}

function againstRruleTemporal(name, leads, { rounds, samples }) {
  const workloads = [name];
  for (const span of ["week", "year"]) checkAgreement({ workloads, span }, "rrule-temporal");
  for (const [kind, least] of Object.entries(leads)) {
    const job = kind === "cold" ? { mode: "cold" } : { mode: "warm", span: kind, samples: samples.first - 1 };
    const timed = (engine) => () => {
      const { firstQueryMs, samplesMs } = measure(engine, { workloads, ...job });
      return kind === "cold" ? samplesMs : [firstQueryMs, ...samplesMs];
    };
    const both = inTurns(rounds, ["ics", "rrule-temporal"].map(timed)).map((runs) => runs.flat());
    const label = kind === "cold" ? "cold" : `first ${samples.first} ${kind}s`;
    printLead([`\`${name}\`, ${label}`, "rrule-temporal"], both, least);
  }
}

/** Our times and ical-generator's for writing `count` events, and ours for ten times as many. */
function timeWriting(count, rounds) {
  const jobs = [
    ["ics", count],
    ["ical-generator", count],
    ["ics", count * 10],
  ];
  const all = inTurns(
    rounds,
    jobs.map((job) => () => runJson(process.execPath, [here("write-worker.mjs"), ...job.map(String)])),
  );
  if (all[0][0].digest !== all[1][0].digest)
    throw new Error("Our calendar and ical-generator's read back differently.");
  return all.map((runs) => runs.map(({ ms }) => ms));
}

/** The times of whole processes. Each command is the arguments for Node, and the workload that it finds in `file`. */
function timeCommands(rounds, commandsOn) {
  const home = mkdtempSync(`${tmpdir()}/ics-commands-`);
  const file = `${home}/calendar.ics`;
  const timed =
    ([args, name]) =>
    () => {
      if (name) copyFileSync(workload(name), file);
      const startedAt = performance.now();
      run(process.execPath, args, { HOME: home });
      return performance.now() - startedAt;
    };
  try {
    return inTurns(rounds, commandsOn(file).map(timed));
  } finally {
    rmSync(home, { recursive: true });
  }
}

const ics = (file, ...words) => [
  here("../packages/cli/dist/ics.js"),
  ...words,
  "-s",
  file,
  "--now",
  "2027-03-08T08:00Z",
];
const free = (file) => ics(file, "free", "--days", "3");
const create = (file) => ics(file, "create", "Lunch", "2027-03-09T12:00", "--in-place");

export function targets(settings) {
  const { sized, rounds, written } = settings;
  const [small, work, large] = [2000, 20_000, 200_000].map((size) => sized("work", size));
  const [series, manySeries] = [1000, 10_000].map((size) => sized("series", size));
  printHead("Targets", ["work", "against", "ics", "the other", "ratio", "target", "met"]);
  againstNodeIcal(work, { cold: 40, week: 600, year: 300, memory: 3 }, settings);
  againstNodeIcal(series, { cold: 30, week: 600, year: 200 }, settings);
  againstRruleTemporal(series, { cold: 5, week: 10, year: 10 }, settings);

  const [node, freeSmall, freeWork, createWork] = timeCommands(rounds * 3, (file) => [
    [["-e", "0"]],
    [free(file), small],
    [free(file), work],
    [create(file), work],
  ]);
  printCost([`\`ics free --days 3\` on \`${small}\``, "`node -e 0`"], [freeSmall, node], 4.5);
  printCost([`\`ics create --in-place\` on \`${work}\``, "`ics free` on it"], [createWork, freeWork], 2);
  const [ours, theirs, tenfold] = timeWriting(written, rounds);
  printLead([`writing ${written} events`, "ical-generator"], [ours, theirs], 2);

  for (const [name, larger] of [
    [work, large],
    [series, manySeries],
  ]) {
    const samples = growthSamples(name, larger, settings);
    const labelsOf = (kind) => [`\`${larger}\`, ${MEASURES[kind]}`, `\`${name}\``];
    for (const [kind, { times }] of Object.entries(samples)) printCost(labelsOf(kind), times.toReversed(), MOST_GROWTH);
    printCost(labelsOf("memory"), samples.cold.peaks.toReversed(), MOST_GROWTH, "MB");
  }
  printCost([`\`ics free --days 3\` on \`${work}\``, `\`${small}\``], [freeWork, freeSmall], MOST_GROWTH);
  const creates = timeCommands(rounds, (file) => [large, work].map((name) => [create(file), name]));
  printCost([`\`ics create --in-place\` on \`${large}\``, `\`${work}\``], creates, MOST_GROWTH);
  printCost([`writing ${written * 10} events`, `writing ${written}`], [tenfold, ours], MOST_GROWTH);
}
