import { expect, test } from "vitest";
import { digestAuthorization, digestChallengeIn, mayReceiveCredentials } from "./sign-in.js";

test.each([
  ["https://dav.example.com/a/", "https://dav.example.com:443/b/", true],
  ["https://dav.example.com/", "http://dav.example.com/", false],
  ["https://dav.example.com/", "https://dav.example.com:8443/", false],
  ["https://example.com/", "https://dav.example.com/", false],
  ["https://caldav.icloud.com/", "https://p42-caldav.icloud.com:443/1/calendars/", true],
  ["https://p01-caldav.icloud.com/", "https://p123-caldav.icloud.com/", true],
  ["https://caldav.icloud.com.cn/", "https://p201-caldav.icloud.com.cn/", true],
  ["https://caldav.icloud.com/", "https://p201-caldav.icloud.com.cn/", false],
  ["https://caldav.icloud.com/", "http://p42-caldav.icloud.com/", false],
  ["https://caldav.icloud.com/", "https://p42-caldav.icloud.com:8443/", false],
  ["https://caldav.icloud.com/", "https://p42-caldav.icloud.com.example.com/", false],
  ["https://caldav.icloud.com/", "https://xp42-caldav.icloud.com/", false],
  ["https://caldav.icloud.com/", "https://www.icloud.com/", false],
  ["https://dav.example.com/", "https://p42-caldav.icloud.com/", false],
])("credentials for %s may go to %s: %s", (configured, target, expected) => {
  expect(mayReceiveCredentials(new URL(configured), new URL(target))).toBe(expected);
});

// The example of RFC 7616, section 3.9.1.
const offer = (algorithm) =>
  `Digest realm="http-auth@example.org", qop="auth, auth-int", algorithm=${algorithm}, nonce="7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v"`;
const answer = (header) =>
  digestAuthorization(
    digestChallengeIn(header),
    { username: "Mufasa", password: "Circle of Life" },
    { method: "GET", url: new URL("http://www.example.org/dir/index.html") },
    "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ",
  );

test("answers with the strongest hash that is offered", () => {
  expect(answer(`Basic realm="Digest", ${offer("MD5")}`)).toContain('response="8ca523f5e9506fed4657c9700eebdbec"');
  expect(answer(`${offer("MD5")}, ${offer("SHA-256")}`)).toContain(
    'response="753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1"',
  );
});

test("finds no challenge in other schemes or unknown hashes", () => {
  expect(digestChallengeIn(`Basic realm="Digest nonce=1", ${offer("SHA-3")}`)).toBeUndefined();
});
