import { expect, test } from "vitest";
import { event, fixedZone, importedLines } from "../testing/imports.js";

const at = (tzid: string, uid = "a"): string => event(`DTSTART;TZID=${tzid}:20270308T090000`, uid);

/** The TZIDs that each item defines and uses. */
const namesIn = (items: string[][]): string[][] =>
  items.map((lines) => lines.flatMap((line) => /TZID[:=]([^:]+)/.exec(line)?.[1] ?? []));

test.for([
  ["is free", [], "Venue"],
  ["has the same clocks", [fixedZone("Venue", "+0300")], "Venue"],
  ["has other clocks", [fixedZone("venue", "+0400")], "Venue 2"],
  ["and the next one have other clocks", [fixedZone("Venue", "+0400"), fixedZone("Venue 2", "+0500")], "Venue 3"],
  ["is used without a definition", [at("Venue", "held")], "Venue 2"],
] as [string, string[], string][])("when the name %s in the target", ([, held, name]) => {
  expect(namesIn(importedLines([fixedZone("Venue", "+0300"), at("Venue")], held))).toEqual([[name, name]]);
});

test("two VCALENDARs of one text may mean two zones by one name", () => {
  const [first, second] = [
    [fixedZone("Venue", "+0300"), at("Venue")],
    [fixedZone("Venue", "+0400"), at("Venue", "b")],
  ];
  expect(namesIn(importedLines([...first, "END:VCALENDAR|BEGIN:VCALENDAR", ...second]))).toEqual([
    ["Venue", "Venue"],
    ["Venue 2", "Venue 2"],
  ]);
});

test("a definition is spelt as its events spell it", () => {
  expect(namesIn(importedLines([fixedZone('"VENUE"', "+0300"), at("Venue")]))).toEqual([["Venue", "Venue"]]);
});

test.for([
  ["Tokyo Standard Time", "+0900", "Asia/Tokyo"],
  ["Tokyo Standard Time", "-0400", "Etc/GMT+4"],
  ["Venue", "+0545", "Venue"],
] as const)("for a provider without VTIMEZONEs, %s at %s is %s", ([tzid, offset, name]) => {
  expect(namesIn(importedLines([fixedZone(tzid, offset), at(tzid)], [], { restamps: true }))).toEqual([[name, name]]);
});

test("a huge definition that many small items repeat is refused", () => {
  const zone = fixedZone("Venue", "+0300").replace("|", `|X-PADDING:${"x".repeat(500_000)}|`);
  const events = Array.from({ length: 1000 }, (_, uid) => at("Venue", `${uid}`));
  expect(() => importedLines([zone, ...events])).toThrow(expect.objectContaining({ code: "too_much_work" }));
});
