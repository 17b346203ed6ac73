/** How many cases a seeded random test tries: `quick` in `npm test`, and `full` in `.ci/run`. */
export const sized = ({ quick, full }: { quick: number; full: number }): number =>
  process.env.MODE === "full" ? full : quick;
