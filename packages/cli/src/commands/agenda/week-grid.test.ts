import fc from "fast-check";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { sized } from "../../../../../tests/testing/sizes.js";
import { Values } from "../../frame/command.js";
import { weekText } from "./week-grid.js";

const time = (day, minute) => `${new Date(Date.UTC(2027, 2, day, 0, minute)).toISOString().slice(0, 19)}Z`;
const timed = (title, day, from, to, calendar_id = "work") => {
  return {
    calendar_id,
    uid: title,
    title,
    weekday: "",
    start: time(day, from * 60),
    end: time(day, to * 60),
    all_day: false,
    busy: true,
  };
};

function draw(events, { columns = 80, days = 7, color = false, clock = "24" } = {}) {
  const window = { start: time(8, 0), end: time(8 + days, 0) };
  const result = {
    now: time(8, 10 * 60 + 40),
    timezone: "UTC",
    complete: true,
    errors: [],
    window,
    events,
    total: events.length,
  };
  return weekText(result, {
    colors: picocolors.createColors(color),
    clock,
    columns,
    maxLineWidth: columns,
    values: new Values(),
  });
}

test("draws overlaps side by side, an all-day row and a mark for now", () => {
  const events = [
    timed("Planning", 8, 9, 9.75),
    timed("Follow-up", 8, 9.75, 10.5),
    timed("Design review", 9, 10, 11.5),
    timed("Dentist", 9, 11, 12, "home"),
    timed("Late call", 9, 22, 22.5),
    { ...timed("Visit", 9, 0, 0, "home"), start: "2027-03-09", end: "2027-03-09", all_day: true },
  ];
  expect(`\n${draw(events, { days: 2, columns: 50 }).join("\n")}\n`).toMatchInlineSnapshot(`
    "
    Mon 8 Mar – Tue 9 Mar 2027 (UTC)

         ┊Mon 8 today      ┊Tue 9
      day┊                 ┊■Visit
    ─────┼─────────────────┼──────────────────────────
    09:00┊◆Planning        ┊
         ┊╔Follow-up       ┊
    10:00┊╚09:45–10:30     ┊╔Design
    10:40▶─────────────────┊║review
    11:00┊                 ┊╚10:00–11:30 ┏Dentist
         ┊                 ┊             ┗11:00–12:00
    12:00┊                 ┊
         ┊                 ┊
    13:00┊                 ┊
         ┊                 ┊
    14:00┊                 ┊
         ┊                 ┊
    15:00┊                 ┊
         ┊                 ┊
    16:00┊                 ┊
         ┊                 ┊
        ⋮┊                 ┊
    22:00┊                 ┊◆Late call

    ■┃ home   ◆║ work
    "
  `);
});

test("lists the events that a crowded day has no room for", () => {
  const events = Array.from({ length: 26 }, (_, index) => timed(String.fromCharCode(65 + index), 9, 9, 10));
  const text = draw(events).join("\n");
  expect(text).toContain("No room in the grid for:");
  for (const { title } of events) expect(text).toMatch(new RegExp(`┏${title} ?|09:00–10:00  ${title}`));
});

test("keeps its columns straight and within the width, whatever the titles", () => {
  const word = fc.constantFrom(
    "Review",
    "会議",
    "打ち合わせと予算",
    "회의",
    "한".normalize("NFD"),
    "\u200b",
    "🎉",
    "👩‍👩‍👧",
    "🇩🇪",
    "e\u0301",
    "\u001b[2J",
    "\t",
    " ",
    "a",
  );
  const event = fc
    .tuple(
      fc.array(word, { maxLength: 8 }),
      fc.integer({ min: 7, max: 14 }),
      fc.nat(95),
      fc.oneof(fc.nat(12), fc.nat(300)),
      fc.constantFrom("a", "b"),
    )
    .map(([words, day, start, length, id]) => timed(words.join(""), day, start / 4, (start + length) / 4, id));
  const options = fc.record({
    columns: fc.integer({ min: 60, max: 200 }),
    color: fc.boolean(),
    clock: fc.constantFrom("12", "24"),
  });
  fc.assert(
    fc.property(fc.array(event, { maxLength: 25 }), options, (events, settings) => {
      const lines = draw(events, settings);
      const edges = (line) => [...line.matchAll(/[┊┼▶]/g)].map(({ index }) => stringWidth(line.slice(0, index)));
      for (const line of lines) {
        expect(stringWidth(line)).toBeLessThanOrEqual(settings.columns);
        expect(line).not.toContain("\u001b[2J");
        if (/[┊┼]/.test(line)) expect(edges(line)).toEqual(edges(lines[2]));
      }
    }),
    { seed: 7, numRuns: sized({ quick: 10, full: 40 }) },
  );
});
