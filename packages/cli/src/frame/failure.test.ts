import { expect, test } from "vitest";
import { hideLinks } from "./failure.js";

test.each([
  ["https://example.com/secret.ics", 'No "https://example.com/secret.ics".', 'No "[link]".'],
  ["--tz=webcal://example.com/secret.ics", 'No "webcal://example.com/sec…".', 'No "[link]".'],
  ["https://example.com/secret.ics", "/home/https:/example.com/secret.ics is missing", "[link] is missing"],
  ["https://me:secret@example.com", 'No "https://me:secret@example.com".', 'No "[link]".'],
  ["calendar.example.com/secret.ics", "No calendar.example.com/secret.ics here", "No [link] here"],
  ["https://example.com/secret.ics", "example.com answered 404.", "example.com answered 404."],
  ["exports/work.ics", "exports/work.ics is missing", "exports/work.ics is missing"],
])("with %s typed, %s becomes %s", (typed, message, shown) => {
  expect(hideLinks(message, ["agenda", typed])).toBe(shown);
});
