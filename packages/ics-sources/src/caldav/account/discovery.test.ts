import { expect, test } from "vitest";
import { calendarNames } from "./discovery.js";

const namesOf = (...calendars) =>
  calendarNames(calendars.map(([path, name]) => ({ url: `https://example.com/me/${path}/`, name })));

test("a name comes from the address, unless a program made that up", () => {
  expect(
    namesOf(["work", "Job"], ["B%C3%BCro"], ["0B9A4C1E-52D7-4F0A-9C11-7E2F6D8A3B55", "My trips"], ["42", "🎉"]),
  ).toEqual(["work", "Büro", "my-trips", "42"]);
});

test("calendars that are called alike get names that do not depend on their order", () => {
  const alike = [["1", "Work"], ["work"], ["2", "work"]];
  const names = namesOf(...alike);
  expect([new Set(names).size, names[1]]).toEqual([3, "work"]);
  expect(namesOf(...alike.toReversed())).toEqual(names.toReversed());
});
