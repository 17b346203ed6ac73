import { checkAgreement, hasLibical, here, inTurns, measure, measuredOnce, runJson } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";
import { TIME_ZONE } from "../windows.mjs";
import { workload } from "../workloads.mjs";

/** `samples` holds a list for each engine that ran.  */
function printComparison(label, samples, unit) {
  const lead = samples["node-ical"] && ratio(samples["node-ical"], samples.ics);

  const figures = ["ics", "node-ical", "libical", "ical-js"].map((engine) => figure(samples[engine], unit));
  printRow([label, ...figures, lead ? `${rounded(lead)}×` : ""]);
}

const times = ({ samplesMs }) => samplesMs;

function sample(engines, job, rounds) {
  // node-ical takes seconds for a query, and each takes as long as the one before, so a few of the windows are enough.
  const jobOf = (engine) =>
    engine === "node-ical" && job.samples ? { ...job, samples: Math.ceil(job.samples / 20) } : job;
  const results = inTurns(
    rounds,
    engines.map((engine) => () => measure(engine, jobOf(engine))),
  );
  return (pick) => Object.fromEntries(engines.map((engine, index) => [engine, results[index].flatMap(pick)]));
}

/** Each engine's samples on a workload: the times of `cold`, `week` and `year`, and the megabytes of `memory`. */
export const peerSamples = measuredOnce((name, { rounds, warmRounds, samples }) => {
  const workloads = [name];
  for (const span of ["week", "year"]) checkAgreement({ workloads, span });
  const engines = ["ics", "node-ical", ...(hasLibical() ? ["libical"] : [])];
  const coldRuns = sample([...engines, "ical-js"], { workloads, mode: "cold" }, rounds);
  const warm = (span) => sample(engines, { workloads, mode: "warm", span, samples: samples[span] }, warmRounds)(times);
  const memory = { ...coldRuns(({ peakMb }) => peakMb), libical: undefined };
  return { cold: coldRuns(times), week: warm("week"), year: warm("year"), memory };
});

function compareProcesses(name, rounds) {
  const file = workload(name);
  const agenda = [
    "agenda",
    "--json",
    "--source",
    file,
    "--from",
    "2027-03-08",
    "--to",
    "2027-03-14",
    "--tz",
    TIME_ZONE,
  ];
  const timed = (args) => () => {
    const startedAt = performance.now();
    const count = runJson(process.execPath, args).events.length;
    return { count, ms: performance.now() - startedAt };
  };
  const programs = [
    [here("../packages/cli/dist/ics.js"), ...agenda],
    [here("engines/node-ical-agenda.mjs"), file],
  ];
  const [ours, theirs] = inTurns(rounds * 3, programs.map(timed));
  if (ours[0].count !== theirs[0].count)
    throw new Error(`The CLI lists ${ours[0].count} events, and node-ical ${theirs[0].count}.`);
  const samples = { ics: ours.map(({ ms }) => ms), "node-ical": theirs.map(({ ms }) => ms) };
  printComparison(`whole process, \`ics agenda --json\` on \`${name}\``, samples);
}

export function peers(settings) {
  const { sized, rounds, warmRounds, samples } = settings;
  const [work, series, small] = [sized("work", 20_000), sized("series", 1000), sized("work", 2000)];
  const team = Array.from({ length: 50 }, (_, index) => `${sized("work", 500)} ${index + 1}`);
  const questions = {
    [`\`${work}\`, a year's text search`]: { workloads: [work], query: "search", span: "year" },
    [`50 × \`${sized("work", 500)}\`, a month's free time`]: { workloads: team, query: "free", span: "month" },
  };
  for (const job of Object.values(questions)) checkAgreement(job);

  printHead("Against other engines", [
    "measure",
    "ics",
    "node-ical",
    "libical (C)",
    "ical.js (parse only)",
    "lead over node-ical",
  ]);
  for (const name of [work, series]) {
    const { cold, week, year } = peerSamples(name, settings);
    printComparison(`\`${name}\`, cold`, cold);
    printComparison(`\`${name}\`, warm week`, week);
    printComparison(`\`${name}\`, warm year`, year);
  }
  printComparison(`\`${work}\`, peak memory`, peerSamples(work, settings).memory, "MB");
  compareProcesses(small, rounds);
  for (const [label, job] of Object.entries(questions)) {
    printComparison(
      label,
      sample(["ics", "node-ical"], { ...job, mode: "warm", samples: samples[job.span] }, warmRounds)(times),
    );
  }
  const people = Array.from({ length: 50 }, (_, index) => `${small} ${index + 1}`);
  const meetingJob = { workloads: people, query: "meet", span: "month", mode: "warm", samples: samples.month };
  const meeting = measure("ics", meetingJob).samplesMs;
  printRow([`50 × \`${small}\`, a month's meeting times`, figure(meeting), "", "", "", ""]);
}
