import { expect, test } from "vitest";
import { ruleInWords } from "./rule.js";

test.each([
  ["FREQ=DAILY;COUNT=3", "every day, 3 in all"],
  ["FREQ=WEEKLY;INTERVAL=2;WKST=SU;BYDAY=MO,TH", "every 2 weeks on Mon, Thu"],
  ["FREQ=MONTHLY;BYDAY=-1FR", "every month on the last Fri"],
  ["FREQ=MONTHLY;BYMONTHDAY=15", "every month on day 15"],
  ["RSCALE=CHINESE;FREQ=YEARLY", "every year in the Chinese calendar"],
  ["RSCALE=GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD", "every month, earlier when that date does not exist"],
])("%s is %s", (rule, words) => {
  expect(ruleInWords(rule)).toBe(words);
});

test.each([
  "FREQ=HOURLY",
  "FREQ=MONTHLY;SKIP=FORWARD",
  "RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=5L",
  "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=2",
  "FREQ=YEARLY;BYDAY=1MO",
  "FREQ=DAILY;UNTIL=20270308T230000Z",
])("%s stays as written, since words would lose a part of it", (rule) => {
  expect(ruleInWords(rule)).toBe(rule);
});
