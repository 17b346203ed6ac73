import { inTurns, measure, measuredOnce } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";

/** The times and the peak memory of one job on two workloads. */
function sample(names, job, rounds) {
  const both = inTurns(
    rounds,
    names.map((name) => () => measure("ics", { ...job, workloads: [name] })),
  );
  return {
    times: both.map((runs) => runs.flatMap(({ samplesMs }) => samplesMs)),
    peaks: both.map((runs) => runs.map(({ peakMb }) => peakMb)),
  };
}

function printGrowth(label, { times, peaks }) {
  const growth = [ratio(times[1], times[0]), ratio(peaks[1], peaks[0])];
  printRow([label, ...times.map((samples) => figure(samples)), ...growth.map((factor) => `${rounded(factor)}×`)]);
}

const compare = (label, names, job, rounds) => printGrowth(label, sample(names, job, rounds));

const cold = { mode: "cold" };
// With few samples the smaller input would still be waiting for the JIT, and its growth would look too good.
const warm = (span, { samples }) => ({ mode: "warm", span, samples: samples.week });

/** The samples of `cold`, `week` and `year` on a workload, and on one that is ten times as large. */
export const growthSamples = measuredOnce((name, larger, settings) => ({
  cold: sample([name, larger], cold, settings.rounds),
  week: sample([name, larger], warm("week", settings), settings.warmRounds),
  year: sample([name, larger], warm("year", settings), settings.warmRounds),
}));

export function scaling(settings) {
  const { sized, rounds } = settings;
  printHead("Growth", ["input", "first", "second", "time", "peak memory"]);
  for (const [shape, size] of [
    ["work", 20_000],
    ["series", 1000],
    ["exceptions", 2000],
    ["attachment", 1],
  ]) {
    const names = [sized(shape, size), sized(shape, size * 10)];
    const label = names.map((name) => `\`${name}\``).join(" and ");
    if (shape !== "work" && shape !== "series") {
      compare(`${label}, cold`, names, cold, rounds);
      continue;
    }
    const samples = growthSamples(...names, settings);
    printGrowth(`${label}, cold`, samples.cold);
    for (const span of ["week", "year"]) printGrowth(`${label}, warm ${span}`, samples[span]);
  }

  const lists = [sized("tasks", 10_000), sized("tasks", 100_000)];
  compare(`\`${lists[0]}\` and \`${lists[1]}\`, cold, all listed`, lists, { ...cold, query: "tasks" }, rounds);

  const [endless, counted] = ["since", "counted"].map((shape) => [`${shape} 2026`, `${shape} 1950`]);
  compare("1,000 series from 2026 and from 1950, cold", endless, cold, rounds);
  compare("1,000 series from 2026 and from 1950, warm week", endless, warm("week", settings), rounds);
  compare("the same with `COUNT=20000`, cold", counted, cold, rounds);
}
