import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCalendar } from "./library/load-calendar.js";
import { hideLinks } from "./link-like.js";
import { failure, tempFolder } from "./testing/calendars.js";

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

test.each([
  "calendar.google.com/calendar/ical/me%40example.com/private-s3cret/basic.ics",
  "cloud.example.de/remote.php/dav/public-calendars/s3cret?export",
  "kalender.müller.example/s3cret.zip",
  " p1-caldav.example.cloud/published/2/s3cret",
  "<example.fr/s3cret.ics>",
  "//example.nl/s3cret.ics",
  "example.ch?key=s3cret",
  "me:s3cret@example.at/a.ics",
  "192.0.2.7:5232/s3cret/",
  "[2001:db8::1]/s3cret.ics",
  "localhost/s3cret.ics",
  "nas:5232/s3cret.ics",
  "https//example.se/s3cret.ics",
  "https:/example.se/s3cret.ics",
])("%s, taken for a path, is not repeated", async (link) => {
  for (const path of [link, join(tempFolder(), link)]) {
    const { message } = await failure(loadCalendar(path));
    expect(message).toContain("https://");
    expect(message).not.toContain("s3cret");
  }
  expect(hideLinks(`No "${link}".`, [`--tz=${link}`])).not.toContain("s3cret");
});

test("a missing file is named, even in a folder that is named like a host", async () => {
  const path = join(tempFolder({ "example.com/a.ics": "" }), "example.com/b.ics");
  expect((await failure(loadCalendar(path))).message).toContain(path);
});
