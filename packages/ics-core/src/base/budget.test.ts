import { expect, test } from "vitest";
import { codeOf } from "../testing/calendars.js";
import { spend, stepsSpent, withinBudget } from "./budget.js";

test("nested calls share one meter, and the next call starts anew", () => {
  const call = () => withinBudget(10, () => spend(6));
  expect(codeOf(() => withinBudget(10, () => [call(), call()]))).toBe("too_much_work");
  call();
  expect(stepsSpent()).toBe(6);
});

test("outside a budget, nothing is refused", () => {
  expect(() => spend(1e12)).not.toThrow();
});
