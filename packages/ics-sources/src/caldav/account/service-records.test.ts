import { Resolver } from "node:dns/promises";
import { expect, test } from "vitest";
import { type ServiceRecords, startDnsServer } from "../../testing/dns-server.js";
import { lookUpService } from "./service-records.js";

async function lookUp(records: ServiceRecords | undefined, domain = "Mail.test") {
  const resolver = new Resolver({ tries: 1 });
  resolver.setServers([await startDnsServer(records ? { "mail.test": records } : {})]);
  return lookUpService(domain, resolver);
}

test("the record with the best priority and weight names the server, and TXT its path", async () => {
  const srv = [
    { target: "spare.mail.test", port: 443, priority: 20, weight: 9 },
    { target: "small.mail.test", port: 443, priority: 10, weight: 1 },
    { target: "dav.mail.test", port: 8443, priority: 10, weight: 5 },
  ];
  expect(await lookUp({ srv, txt: "path=/dav/" })).toEqual({
    host: "dav.mail.test",
    isInDomain: true,
    urls: ["https://dav.mail.test:8443/dav/", "https://dav.mail.test:8443/"],
  });
});

test.each([undefined, {}])("without records (%j), the domain itself is the server", async (records) => {
  expect(await lookUp(records)).toEqual({ host: "mail.test", isInDomain: true, urls: ["https://mail.test/"] });
});

test.each([
  ["mail.test", true],
  ["hotmail.test", false],
  ["mail.test.other.test", false],
])("%s is in the domain: %s", async (target, isInDomain) => {
  expect(await lookUp({ srv: [{ target, port: 443 }] })).toMatchObject({ isInDomain, urls: [`https://${target}/`] });
});

test.each(["path=//other.test/", "path=@other.test/", "path=https://other.test/"])("%s keeps the host", async (txt) => {
  const { urls } = await lookUp({ srv: [{ target: "mail.test", port: 443 }], txt });
  expect(new Set(urls.map((url) => new URL(url).host))).toEqual(new Set(["mail.test"]));
});

test("no service, a failing DNS server and a wrong domain are errors", async () => {
  await expect(lookUp({ srv: [{ target: ".", port: 0 }] })).rejects.toMatchObject({ code: "not_caldav" });
  await expect(lookUp({ fails: true })).rejects.toMatchObject({ code: "host_not_found" });
  await expect(lookUp({}, "mail..test")).rejects.toMatchObject({ code: "invalid_argument" });
});
