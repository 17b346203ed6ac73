import fc from "fast-check";
import { expect, test } from "vitest";
import { commonEnds, countLineFeeds } from "./lines.js";

const anyBytes = fc.array(fc.constantFrom(0, 9, 10, 11, 13, 65, 138, 255), { maxLength: 20 });

test("line feeds are counted by the word as they are by the byte", () => {
  const property = fc.property(anyBytes, fc.nat(20), (list, end) => {
    const counted = list.slice(0, end);
    expect(countLineFeeds(Uint8Array.from(list), counted.length)).toBe(counted.filter((byte) => byte === 10).length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the common ends of two texts are as long as can be, and never overlap", () => {
  const property = fc.property(anyBytes, anyBytes, anyBytes, anyBytes, (start, old, fresh, end) => {
    const [a, b] = [start.concat(old, end), start.concat(fresh, end)];
    const shorter = Math.min(a.length, b.length);
    let [head, tail] = [0, 0];
    while (head < shorter && a[head] === b[head]) head++;
    while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
    expect(commonEnds(Uint8Array.from(a), Uint8Array.of(1, ...b).subarray(1))).toEqual({ head, tail });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
