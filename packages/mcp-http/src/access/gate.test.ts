import { expect, test } from "vitest";
import { FailedSignIns } from "./gate.js";

test("an address gets twenty failures a minute, whatever others do", () => {
  const failures = new FailedSignIns();
  for (let count = 0; count < 20; count++) expect(failures.record("a", 0)).toBeUndefined();
  expect(failures.record("a", 15_000)).toBe(45);
  expect(failures.record("b", 15_000)).toBeUndefined();
  expect(failures.record("a", 60_000)).toBeUndefined();
});

test("addresses beyond what it remembers are limited at once", () => {
  const failures = new FailedSignIns();
  for (let count = 0; count < 10_000; count++) failures.record(String(count), 0);
  expect([failures.record("new", 0), failures.record("7", 0)]).toEqual([60, undefined]);
});
