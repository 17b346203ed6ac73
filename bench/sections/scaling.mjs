import { inTurns, measure } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";

function compare(label, names, job, rounds) {
  const [small, large] = inTurns(
    rounds,
    names.map((name) => () => measure("ics", { ...job, workloads: [name] })),
  );
  const times = [small, large].map((runs) => runs.flatMap(({ samplesMs }) => samplesMs));
  const peaks = [small, large].map((runs) => runs.map(({ peakMb }) => peakMb));
  const growth = [ratio(times[1], times[0]), ratio(peaks[1], peaks[0])];

  printRow([label, ...times.map((samples) => figure(samples)), ...growth.map((factor) => `${rounded(factor)}×`)]);
}

export function scaling({ sized, rounds, samples }) {
  printHead("Growth", ["input", "first", "second", "time", "peak memory"]);
  const cold = { mode: "cold" };
  // With few samples the smaller input would still be waiting for the JIT, and its growth would look too good.
  const warm = (span) => ({ mode: "warm", span, samples: samples.week });
  for (const [shape, size] of [
    ["work", 20_000],
    ["series", 1000],
    ["exceptions", 2000],
    ["attachment", 1],
  ]) {
    const names = [sized(shape, size), sized(shape, size * 10)];
    const label = names.map((name) => `\`${name}\``).join(" and ");
    compare(`${label}, cold`, names, cold, rounds);
    if (shape !== "work" && shape !== "series") continue;
    for (const span of ["week", "year"]) compare(`${label}, warm ${span}`, names, warm(span), Math.ceil(rounds / 4));
  }

  const lists = [sized("tasks", 10_000), sized("tasks", 100_000)];
  compare(`\`${lists[0]}\` and \`${lists[1]}\`, cold, all listed`, lists, { ...cold, query: "tasks" }, rounds);

  const [endless, counted] = ["since", "counted"].map((shape) => [`${shape} 2026`, `${shape} 1950`]);
  compare("1,000 series from 2026 and from 1950, cold", endless, cold, rounds);
  compare("1,000 series from 2026 and from 1950, warm week", endless, warm("week"), rounds);
  compare("the same with `COUNT=20000`, cold", counted, cold, rounds);
}
