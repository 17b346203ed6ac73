import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { finished, sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { googleFake } from "../testing/google-fake.js";
import { single } from "./testing/source.js";

const SIGN_IN = ["auth", "google", "--client-file", "client_secret.json"];
const AGENDA = ["agenda", "--from", "2027-03-08", "--json"];

/** A sandbox that is pointed at the fake and not signed in. Its browser is a script that follows the link. */
async function newcomer() {
  const google = await googleFake();
  const box = sandbox(["--now", "2027-03-01T09:00Z"]);
  const { ICS_GOOGLE_CLIENT_ID: client_id, ICS_GOOGLE_CLIENT_SECRET: client_secret } = google.env;
  box.write(
    "client_secret.json",
    JSON.stringify({ installed: { client_id, client_secret, token_uri: `${google.origin}/other` } }),
  );
  box.write("ics.yaml", "calendars: [{ id: goog, google: { calendar: primary } }]");
  const browser = box.write("browser.cjs", "#!/usr/bin/env node\nfetch(process.argv[2]);\n");
  chmodSync(browser, 0o755);
  Object.assign(box.env, { ICS_GOOGLE_ENDPOINT: google.origin, BROWSER: browser });
  return { google, box, file: join(box.env.XDG_CONFIG_HOME, "ics/google.json") };
}

test("the examples of docs/google.md run", async () => {
  const { google, box } = await newcomer();
  await runDocExamples("docs/google.md", box);
  expect(google.primary.occurrences("2027-03-08", "2027-03-12")).toHaveLength(2);
});

describe("ics auth google", () => {
  test("signs in, keeps the token private, and mends a lapsed sign-in", async () => {
    const { google, box, file } = await newcomer();
    google.primary.insert(single());
    const runs = [await box.ics(AGENDA), await box.ics(SIGN_IN), await box.ics(AGENDA)];
    expect(runs[0].json.error).toMatchObject({ class: "auth", message: expect.stringContaining("`ics auth google`") });
    expect([statSync(file).mode & 0o777, statSync(dirname(file)).mode & 0o777]).toEqual([0o600, 0o700]);
    expect(JSON.parse(readFileSync(file, "utf8")).version).toBe(1);
    expect(runs[2].json.events).toHaveLength(1);

    google.oauth.revoke();
    runs.push(await box.ics(AGENDA), await box.ics(["auth", "google", "--json"]), await box.ics(AGENDA));
    expect(runs[3].json.error).toMatchObject({ code: "token_expired", class: "auth" });
    expect(runs[4].json).toEqual({ credentials_file: file, read_only: false });
    expect(runs.map(({ code }) => code)).toEqual([1, 0, 0, 1, 0, 0]);
    expect(runs.map(({ stdout, stderr }) => stdout + stderr).join()).not.toContain("secret-");
  });

  test("turns away an answer with another state, and waits on", async () => {
    const { google, box } = await newcomer();
    const child = box.start([...SIGN_IN, "--no-browser"]);
    const run = finished(child);
    const [notes] = await once(child.stderr, "data");
    const link = new URL(/^http\S+/m.exec(notes)[0]);
    expect(link.origin).toBe(google.origin);
    for (const query of ["?code=x&state=other", "?code=x", "favicon.ico"]) {
      expect((await fetch(`${link.searchParams.get("redirect_uri")}/${query}`)).status).toBe(400);
    }
    expect(google.requests).toEqual([]);
    expect(await (await fetch(link)).text()).toContain("Close this tab");
    expect((await run).code).toBe(0);
  });

  test.each(["deny", "untick"])("stores nothing when the user chooses to %s", async (consent) => {
    const { google, box, file } = await newcomer();
    google.oauth.consent = consent;
    expect((await box.ics([...SIGN_IN, "--json"])).json.error.code).toBe("access_denied");
    expect(existsSync(file)).toBe(false);
  });

  test("keeps a named, read-only sign-in apart from the environment's", async () => {
    const { google, box } = await newcomer();
    box.write("ics.yaml", "calendars: [{ id: goog, google: { calendar: primary, account: work } }]");
    expect((await box.ics(AGENDA, { env: google.env })).json.error.message).toContain("--account work");
    await box.ics([...SIGN_IN, "--account", "work", "--read-only"]);
    expect((await box.ics(AGENDA)).code).toBe(0);
    const { json } = await box.ics(["call", "create_event", '{"title":"A","start":"2027-03-08"}']);
    expect(json.error).toMatchObject({ code: "forbidden", class: "auth" });
  });

  test.each([
    [[], "--client-file"],
    [["--client-file", "ics.yaml"], "Desktop app"],
    [["--account", "../x"], "--account"],
  ])("refuses %j as bad usage", async (args, advice) => {
    const { box } = await newcomer();
    expect(await box.ics(["auth", "google", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(advice),
    });
  });
});

test("a configuration cannot name an endpoint", async () => {
  const { google, box } = await newcomer();
  box.write("ics.yaml", `calendars: [{ id: goog, google: { calendar: primary, endpoint: "${google.origin}" } }]`);
  expect((await box.ics(AGENDA, { env: google.env })).json.error.code).toBe("invalid_config");
  expect(google.requests).toEqual([]);
});
