import { expect, test } from "vitest";
import { event, importedLines } from "../testing/imports.js";

/** A version is its SEQUENCE, and the day of January that it is stamped with. */
const version = (title: string, sequence: number, day: number): string =>
  `SUMMARY:${title}|SEQUENCE:${sequence}|DTSTAMP:2027010${day}T000000Z`;
const master = (title: string, sequence: number, day = 1): string =>
  event(`DTSTART;TZID=Europe/Berlin:20270308T090000|RRULE:FREQ=DAILY|${version(title, sequence, day)}`);
const override = (title: string, sequence: number, day = 1, id = ":20270309T080000Z"): string =>
  event(`RECURRENCE-ID${id}|DTSTART:20270309T120000Z|${version(title, sequence, day)}`);

/** The titles that the item has after the import. There are none when it does not change. */
const titlesAfter = (...sides: Parameters<typeof importedLines>): string[] =>
  importedLines(...sides).flatMap((lines) => lines.flatMap((line) => /^SUMMARY:(.*)/.exec(line)?.[1] ?? []));

test.for([
  ["a newer master drops an older override", [master("new", 1)], [master("old", 0), override("mine", 0)], ["new"]],
  [
    "a newer master keeps a still newer override",
    [master("new", 1)],
    [master("old", 0), override("mine", 2)],
    ["new", "mine"],
  ],
  [
    "an equal override comes with its newer master",
    [master("new", 0, 2), override("theirs", 0)],
    [master("old", 0), override("mine", 0)],
    ["new", "theirs"],
  ],
  ["an equal override by itself does not", [override("theirs", 0)], [master("old", 0), override("mine", 0)], []],
  [
    "an older master brings a newer override",
    [master("older", 0), override("theirs", 2)],
    [master("old", 1)],
    ["old", "theirs"],
  ],
  [
    "an older master brings no override of its own age",
    [master("older", 0), override("theirs", 0)],
    [master("old", 1)],
    [],
  ],
  [
    "a lone override joins a master that is only stamped later",
    [override("theirs", 1)],
    [master("old", 1, 2)],
    ["old", "theirs"],
  ],
  ["a lone override with a lower SEQUENCE does not", [override("theirs", 0, 2)], [master("old", 1)], []],
  ["a master joins the override that came before it", [master("new", 0)], [override("mine", 0)], ["new", "mine"]],
  [
    "a date names the instance of that day",
    [override("theirs", 1, 1, ";VALUE=DATE:20270309")],
    [master("old", 0), override("mine", 0)],
    ["old", "theirs"],
  ],
] as [string, string[], string[], string[]][])("%s", ([, incoming, held, titles]) => {
  expect(titlesAfter(incoming, held)).toEqual(titles);
});

test("at a provider that stamps anew, the mark tells the version, except against a backup from there", () => {
  const marked = (text: string): string => text.replace("|", "|X-ICS-IMPORTED:0/20270101T000000Z|");
  const held = [marked(master("edited", 0, 3))];
  expect(titlesAfter([master("new", 0, 2)], held, { restamps: true })).toEqual(["new"]);
  expect(titlesAfter([marked(master("backup", 0, 2))], held, { restamps: true })).toEqual([]);
});
