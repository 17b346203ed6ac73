import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarText, eventText } from "../testing/calls.js";
import { unifiedDiff } from "./patch.js";

const bytes = (text: string) => new TextEncoder().encode(text);
const patch = (before: string, after: string) => unifiedDiff("home", bytes(before), bytes(after));
const events = (count: number) => Array.from({ length: count }, (_, i) => eventText(`e${i}`, "20270308T100000"));

test("shows a change with three lines around it, at its place in the file", async () => {
  const before = calendarText(...events(1000));
  expect((await patch(before, before.replace("SUMMARY:e500", "SUMMARY:Café"))).replaceAll("\r", "")).toBe(`--- home
+++ home
@@ -3002,7 +3002,7 @@
 END:VEVENT
 BEGIN:VEVENT
 UID:e500
-SUMMARY:e500
+SUMMARY:Café
 DTSTART;TZID=Europe/Berlin:20270308T100000
 DURATION:PT1H
 END:VEVENT
`);
  expect(await patch(before, before)).toBe("");
});

test("applying it gives the new file", async () => {
  const lines = fc.array(
    fc.constantFrom("BEGIN:VEVENT", "END:VEVENT", "UID:a", "UID:é", " fold", "", "END:VCALENDAR"),
    {
      maxLength: 40,
      size: "max",
    },
  );
  const property = fc.asyncProperty(
    lines,
    lines,
    lines,
    lines,
    lines,
    fc.constantFrom("\r\n", "\n"),
    async (a, b, c, d, e, eol) => {
      const [before, after] = [[...a, ...b, ...c, ...d].join(eol), [...a, ...e, ...c].join(eol)];
      fc.pre(before !== after);
      expect(applyPatch(before, await patch(before, after), { autoConvertLineEndings: false })).toBe(after);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test("thousands of changed events still give a patch that applies", async () => {
  const before = calendarText(...events(3000));
  const after = before.replaceAll("PT1H", "PT2H");
  expect(applyPatch(before, await patch(before, after))).toBe(after);
  for (const other of [calendarText(...events(3)).trimEnd(), calendarText(...events(3000).toSpliced(100, 2000))]) {
    expect(applyPatch(before, await patch(before, other))).toBe(other);
    expect(applyPatch(other, await patch(other, before))).toBe(before);
  }
});

test.for([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["bare carriage returns", (text) => Buffer.from(text.replaceAll("\n", ""))],
] as const)("reads a file in %s", async ([, encode]) => {
  const before = calendarText(...events(3));
  const text = await unifiedDiff("home", encode(before), encode(before.replace("SUMMARY:e1", "SUMMARY:Café")));
  expect(text.match(/^[-+]S.*/gm)).toEqual(["-SUMMARY:e1", "+SUMMARY:Café"]);
});

test("a deleted event is shown from its BEGIN to its END, and a later change keeps its line numbers", async () => {
  const all = events(50);
  const after = calendarText(...all.toSpliced(10, 1)).replace("SUMMARY:e40", "SUMMARY:a|b");
  expect((await patch(calendarText(...all), after)).match(/^(?:@@|[-+][A-Z]).*/gm)).toEqual([
    "@@ -60,12 +60,6 @@",
    ...all[10].split("\r\n").map((line) => `-${line}`),
    "@@ -242,7 +236,7 @@",
    "-SUMMARY:e40",
    "+SUMMARY:a|b",
  ]);
});

test("a file whose events are all reordered still gives a patch that applies", async () => {
  const [before, after] = [calendarText(...events(10_000)), calendarText(...events(10_000).reverse())];
  expect(applyPatch(before, await patch(before, after))).toBe(after);
});

test("a change anywhere in a long file gives a patch for that very place", async () => {
  const all = events(30);
  const before = calendarText(...all);
  for (let at = 0; at <= all.length; at++) {
    for (const removed of [0, 1, 12]) {
      const after = calendarText(...all.toSpliced(at, removed, eventText("new", "20270309T100000")));
      const text = await patch(before, after);
      expect(applyPatch(before, text)).toBe(after);
      // `applyPatch` would also look for the lines elsewhere.
      const [, line, first] = /^@@ -(\d+).*\n (.*)/m.exec(text) ?? [];
      expect(before.split("\r\n")[Number(line) - 1]).toBe(first);
    }
  }
});
