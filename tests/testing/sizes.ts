/**
 * How much a test tries: `quick` in `npm test`, and `full` in `.ci/run`. It is for the number of random cases, and for
 * repeating the same tests on more files, servers or programs.
 */
export const sized = <T>({ quick, full }: { quick: T; full: T }): T => (process.env.MODE === "full" ? full : quick);
