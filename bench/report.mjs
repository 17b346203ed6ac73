export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

export const median = (values) => quantile(values, 0.5);

export const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 10 ? 3 : 2));

/** The median, with half the interquartile range as its spread. */
export function figure(values, unit = "ms") {
  if (!values) return "";
  const spread = (quantile(values, 0.75) - quantile(values, 0.25)) / 2 / median(values);
  return `${rounded(median(values))} ${unit} ±${Math.round(spread * 100)}%`;
}

export const ratio = (numerators, denominators) => median(numerators) / median(denominators);

export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHead(title, columns) {
  console.log(`\n## ${title}\n`);
  printRow(columns);
  printRow(columns.map(() => "---"));
}
