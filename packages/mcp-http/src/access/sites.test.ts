import { fastify } from "fastify";
import { expect, test } from "vitest";
import { hostMatcher, originMatcher, proxyTrust } from "./sites.js";

test.each([
  ["localhost:8000", true],
  ["192.168.1.20:8000", true],
  ["[::1]:8000", true],
  ["CAL.example.com:443", true],
  ["a.lan.example", true],
  ["nas:9000", true],
  ["nas:9001", false],
  ["notlan.example", false],
  ["cal.example.com.other.example", false],
  ["localhost.other.example", false],
  ["127.0.0.1.other.example", false],
  ["localhost@other.example", false],
  ["", false],
])("the host %j passes: %s", (header, passes) => {
  expect(hostMatcher(["cal.example.com", "*.lan.example", "nas:9000"])(header)).toBe(passes);
});

test.each([
  ["https://app.example.com", true],
  ["http://app.example.com", false],
  ["https://app.example.com:8443", false],
  ["https://app.example.com.other.example", false],
  ["null", false],
])("the origin %j is listed: %s", (header, listed) => {
  expect(originMatcher(["https://App.example.com:443/"])(header)).toBe(listed);
});

test("a star takes everything, and an entry that could never match is an error", () => {
  expect([hostMatcher(["*"])("any.example"), originMatcher(["*"])("https://any.example")]).toEqual([true, true]);
  expect(() => hostMatcher(["a", "https://cal.example.com"])).toThrow("allowed_hosts[1] must be a name");
  expect(() => originMatcher(["app.example.com"])).toThrow("allowed_origins[0] must be an origin");
});

test.each([
  [false, "127.0.0.1"],
  [1, "10.0.0.1"],
  [["127.0.0.1", "::1"], "10.0.0.1"],
  [["loopback", "10.0.0.0/8"], "192.0.2.1"],
  [["172.16.0.0/12"], "127.0.0.1"],
])("trust_proxy %j takes the client to be %s", async (trust, client) => {
  const app = fastify({ trustProxy: proxyTrust(trust) }).get("/", async ({ ip }) => ip);
  expect((await app.inject({ url: "/", headers: { "x-forwarded-for": "192.0.2.1, 10.0.0.1" } })).body).toBe(client);
});

test.each(["nginx", "10.0.0.0/33", "10.0.0.0/0", "10.0.0.1:80", ""])("%j is a fault of the configuration", (entry) => {
  expect(() => proxyTrust(["127.0.0.1", entry])).toThrow(
    expect.objectContaining({ code: "invalid_config", message: expect.stringContaining("trust_proxy[1]") }),
  );
});
