import { expect, test } from "vitest";
import { endpointsOf } from "./oauth.js";

// These only compute addresses. Nothing is sent.

test.each(["http://127.0.0.1:8080", "http://localhost:8080/", "https://[::1]:8443"])("%s is taken", (given) => {
  const origins = Object.values(endpointsOf({ ICS_GOOGLE_ENDPOINT: given })).map((url) => new URL(url).origin);
  expect(new Set(origins)).toEqual(new Set([new URL(given).origin]));
});

test.each([
  "https://example.invalid",
  "http://127.0.0.1.example.invalid",
  "http://127.0.0.1@example.invalid",
  "http://me:pw@127.0.0.1",
  "http://127.0.0.1/path",
  "ftp://127.0.0.1",
  "127.0.0.1:8080",
])("%s is refused", (given) => {
  expect(() => endpointsOf({ ICS_GOOGLE_ENDPOINT: given })).toThrow(/only name a port on this machine/);
});
