import { expect, test } from "vitest";
import { truncate, widthOf, wrap } from "./width.js";

test.each([
  ["Review", 6, "Review"],
  ["Review", 5, "Revi…"],
  ["会議の準備", 6, "会議…"],
  ["👩‍👩‍👧👩‍👩‍👧", 3, "👩‍👩‍👧…"],
  ["Review", 0, ""],
])("%s in %i cells is %s", (text, width, shown) => {
  expect(truncate(text, width)).toBe(shown);
});

test("wraps at spaces, or anywhere in text that has none", () => {
  expect(wrap("one two three four", 8, 2)).toEqual(["one two", "three f…"]);
  expect(wrap("会議の準備", 5)).toEqual(["会議", "の準", "備"]);
});

test("a letter with any number of marks takes one cell", () => {
  expect(widthOf(`s${"\u0316\u0301".repeat(250_000)}t`)).toBe(2);
});
