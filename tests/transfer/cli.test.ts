import { mkdirSync, readdirSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calendarText } from "../../packages/ics-operations/src/testing/calls.js";
import { composeMail } from "../../packages/ics-sources/src/mail/compose.js";
import { answers, SECRET, startFeedServer } from "../../packages/ics-sources/src/testing/feed-server.js";
import { openTerminal } from "../cli/testing/terminal.js";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { sandbox } from "../testing/cli.js";
import { hasProgram, hasPythonModule, PYTHON } from "../testing/requirements.js";
import { caldavBackend, EMPTY_CALENDAR } from "../writes/testing/backends.js";
import { behindGateway } from "../writes/testing/gateway.js";
import { CONFERENCE, talk } from "./testing/conference.js";

function withCalendars(...entries: object[]) {
  const box = sandbox(["--now", "2027-03-08T08:00Z"]);
  box.write("home.ics", EMPTY_CALENDAR);
  box.write("ics.yaml", JSON.stringify({ calendars: [{ id: "home", path: "home.ics" }, ...entries] }));
  return box;
}

describe("ics import", () => {
  test("reads standard input and a link, and changes a file only in place", async () => {
    const box = withCalendars();
    const copied = await box.ics(["import", "-"], { input: CONFERENCE });
    expect(copied.stdout).toMatch(/^Not applied: home did not change.*2 created.*home\.ics\.new/s);
    expect([box.read("home.ics"), box.read("home.ics.new")]).toEqual([EMPTY_CALENDAR, expect.stringContaining("Yoga")]);

    const feed = await startFeedServer(answers.calendar(CONFERENCE));
    const linked = await box.ics(["import", feed.url, "--in-place"]);
    expect([linked.code, linked.stdout]).toEqual([
      0,
      expect.stringMatching(/^Imported into home: 2 created.*ics undo \w+/s),
    ]);
    feed.answer = answers.loginPage();
    const refused = await box.ics(["import", feed.url, "--in-place"]);
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("Nothing was imported")]);
    expect(JSON.stringify([linked, refused, await box.ics(["history", "--json"])])).not.toContain(SECRET);
  });

  test.skipIf(!hasPythonModule("zipfile"))("takes all of a zip, or none of it", async () => {
    const box = withCalendars();
    box.write("a.ics", calendarText(talk("a", "09T09"), talk("both", "10T09")));
    box.write("b.ics", calendarText(talk("b", "11T09"), talk("both", "10T09")));
    box.write("cut.ics", CONFERENCE.slice(0, 300));
    await box.run(PYTHON, ["-m", "zipfile", "-c", "bad.zip", "a.ics", "cut.ics"]);
    await box.run(PYTHON, ["-m", "zipfile", "-c", "good.zip", "a.ics", "b.ics"]);
    const bad = await box.ics(["import", "bad.zip", "-i", "--json"]);
    expect([bad.code, bad.json.error.code, box.read("home.ics")]).toEqual([1, "truncated", EMPTY_CALENDAR]);
    expect((await box.ics(["import", "good.zip", "-i", "--json"])).json).toMatchObject({ created: 3, unchanged: 1 });
  });

  test("takes a saved mail as a file, on standard input and as text", async () => {
    const box = withCalendars();
    const people = { from: "ana@example.com", to: ["me@example.com"] };
    const mail = await composeMail({
      ...people,
      subject: "Talks",
      body: "Hi",
      method: "REQUEST",
      calendar: CONFERENCE,
    });
    box.write("talks.eml", mail);
    expect((await box.ics(["import", "talks.eml", "-i", "--json"])).json).toMatchObject({ created: 2, unchanged: 0 });
    const again = { created: 0, updated: 0, unchanged: 2, skipped: [] };
    expect((await box.ics(["import", "-", "-i", "--json"], { input: mail })).json).toMatchObject(again);
    const input = JSON.stringify({ text: box.read("talks.eml"), in_place: true });
    expect((await box.ics(["call", "import_events", "-"], { input })).json).toMatchObject(again);
    const letter = await box.ics(["import", "-"], { input: "From: ana@example.com\n\nSee you" });
    expect([letter.code, letter.stderr]).toEqual([1, expect.stringContaining("The mail holds no calendar")]);
  });

  test("as a tool takes only text, and never opens a path", async () => {
    const box = withCalendars();
    const path = box.write("a.ics", CONFERENCE);
    const { json } = await box.ics(["call", "import_events", JSON.stringify({ text: path, in_place: true })]);
    expect(json.error.code).toBe("not_a_calendar");
  });

  describe.skipIf(!hasCaldavServer("radicale") || !hasProgram("tmux"))("on a terminal", () => {
    const backend = behindGateway(caldavBackend("radicale"));

    test("shows how far it is, and why it waits", async () => {
      const box = withCalendars();
      const { entry, gateway } = await backend(box);
      box.write("ics.yaml", JSON.stringify({ calendars: [{ id: "dav", ...entry }] }));
      box.write("conference.ics", CONFERENCE);
      let isBusy = true;
      gateway.rule = (index, forward) =>
        isBusy && gateway.requests[index] === "PUT" && gateway.requests.includes("GET")
          ? new Response("", { status: 429, headers: { "retry-after": "2" } })
          : forward();
      const terminal = await openTerminal(box, "ics import conference.ics");
      await terminal.shows("Written 1 of 2, waiting 2 s as the server asks");
      isBusy = false;
      await terminal.shows(/^Imported into dav: 2 created.*exit 0/s);
    });
  });
});

describe("ics backup", () => {
  test("is for the owner only, and keeps the previous file of a calendar that cannot be read", async () => {
    const feed = await startFeedServer(
      answers.calendar(CONFERENCE.replace("VERSION:2.0", `VERSION:2.0\r\nSOURCE:${SECRET}`)),
    );
    const box = withCalendars({ id: "talks", url: feed.url });
    expect(await box.ics(["backup", "saved/now"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/talks +2 items +written/),
    });
    const modes = ["", "/home.ics", "/talks.ics"].map((name) => statSync(box.path(`saved/now${name}`)).mode & 0o777);
    const saved = box.read("saved/now/talks.ics");
    expect([modes, saved.includes(SECRET)]).toEqual([[0o700, 0o600, 0o600], false]);

    // The saved copy is fresh and could answer, but a backup does not take it.
    for (const answer of [answers.status(503), answers.calendar(CONFERENCE.slice(0, 400))]) {
      feed.answer = answer;
      box.write("home.ics", calendarText(talk("a", "09T09")));
      const { code, json } = await box.ics(["backup", "saved/now", "--json"]);
      expect([code, json.complete, json.errors[0].calendar_id]).toEqual([1, false, "talks"]);
      expect([box.read("saved/now/talks.ics"), box.read("saved/now/home.ics")]).toEqual([saved, box.read("home.ics")]);
    }
    expect(readdirSync(box.path("saved/now"))).toEqual(["home.ics", "talks.ics"]);
  });

  test("gives the same bytes for a feed that shuffles its events and renews their stamps", async () => {
    const events = (stamp) => ["a", "b"].map((uid) => talk(uid, "09T09", `DTSTAMP:2027010${stamp}T000000Z`));
    const feed = await startFeedServer(answers.calendar(calendarText(...events(1))));
    const box = withCalendars({ id: "talks", url: feed.url });
    await box.ics(["backup", "saved"]);
    const saved = box.read("saved/talks.ics");
    feed.answer = answers.calendar(calendarText(...events(2).reverse()));
    await box.ics(["backup", "saved"]);
    expect(box.read("saved/talks.ics")).toBe(saved);
  });

  test("never writes over a calendar, or into a folder of them", async () => {
    const box = withCalendars({ id: "old", path: "home.ics" }, { id: "all", path: "folder" });
    mkdirSync(box.path("folder/a"), { recursive: true });
    for (const name of ["a/b.ics", "a.b.ics"]) box.write(`folder/${name}`, EMPTY_CALENDAR);
    expect(await box.ics(["backup", "folder/saved"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"all"'),
    });
    const { code, json } = await box.ics(["backup", ".", "--json"]);
    expect([code, json.errors]).toMatchObject([1, [{ calendar_id: "home", code: "file_exists" }]]);
    expect(new Set(json.backups.map(({ path }) => path)).size).toBe(3);
  });
});
