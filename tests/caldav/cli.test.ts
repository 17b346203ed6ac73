import { describe, expect, test } from "vitest";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { hasProgram } from "../testing/requirements.js";
import { calendarOf, object, startRelay } from "./relay.js";
import { startTlsFront } from "./tls-front.js";

describe.skipIf(!hasCaldavServer("radicale"))("the command line on Radicale", () => {
  const server = useCaldavServer("radicale");

  // It comes first, since it lists the whole account.
  test("the examples in docs/caldav.md", async () => {
    await server.createCalendar("home", { displayName: "Home" });
    const work = await server.createCalendar("work", { displayName: "Work" });
    await work.put("review.ics", object("review", "Review"));
    const box = sandbox();
    Object.assign(box.env, { ICS_DAV_URL: server.url, ICS_DAV_PASSWORD: server.password });
    await runDocExamples("docs/caldav.md", box);
  });

  test("with the CALDAV variables, a second command downloads nothing and an outage is told", async () => {
    const calendar = await calendarOf(server, "a");
    const relay = await startRelay(server);
    const box = sandbox(["--now", "2027-03-08T08:00"]);
    const env = {
      CALDAV_URL: relay.to(calendar.url),
      CALDAV_USERNAME: server.username,
      CALDAV_PASSWORD: server.password,
    };
    const agenda = () => box.ics(["agenda", "--json"], { env });
    const events = [{ calendar_id: "caldav", title: "a" }];
    expect((await agenda()).json).toMatchObject({ complete: true, events });
    relay.take();
    expect((await agenda()).json).toMatchObject({ complete: true, events });
    expect(relay.take()).toEqual(["PROPFIND", "sync"]);

    relay.rule = ({ headers }) => ({ status: 503, body: headers.authorization });
    const { code, json, stdout, stderr } = await agenda();
    expect([code, json]).toMatchObject([1, { complete: false, events, errors: [{ stale_since: expect.any(String) }] }]);
    expect(stdout + stderr).not.toMatch(/s3cret|Basic|127\.0/);
  });

  test.skipIf(!hasProgram("openssl"))("https needs a certificate that is trusted", async () => {
    const { url } = await calendarOf(server, "a");
    const box = sandbox();
    const CALDAV_URL = `https://127.0.0.1:${await startTlsFront(box, url)}${new URL(url).pathname}`;
    const env = { CALDAV_URL, CALDAV_USERNAME: server.username, CALDAV_PASSWORD: server.password };
    const agenda = async (more) =>
      (await box.ics(["agenda", "--from", "2027-03-08", "--json"], { env: { ...env, ...more } })).json;
    expect(await agenda({})).toMatchObject({ error: { code: "tls_error" } });
    expect(await agenda({ NODE_EXTRA_CA_CERTS: box.path("cert.pem") })).toMatchObject({ events: [{ title: "a" }] });
  });
});
