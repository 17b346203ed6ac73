import { readdirSync, readFileSync, renameSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { AGENT, calendarText, eventText, NOW_MS, setUp } from "../testing/calls.js";

const DAY_MS = 86_400_000;
const HOME = calendarText(eventText("dentist", "20270309T100000"), eventText("gym", "20270310T180000"));
const CONFIG = "me: [me@example.com]\ncalendars: [{ id: home, path: home.ics, write: in_place }]\n";

async function home(text: string | Buffer = HOME, config = CONFIG) {
  const { cwd, call } = await setUp({ "ics.yaml": config, "home.ics": text });
  const [path, folder] = [join(cwd, "home.ics"), join(cwd, ".ics/history")];
  const rename = (uid, title) => call("update_event", { uid, title });
  const journal = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .sort()
      .map((name) => join(folder, name));
  return { cwd, call, path, folder, rename, journal, text: () => readFileSync(path, "utf8") };
}

describe("a file", () => {
  const accented = HOME.replace("SUMMARY:gym", "SUMMARY:Café");
  test.for([
    ["line feeds and no final break", Buffer.from(accented.replaceAll("\r\n", "\n").trim())],
    ["Windows-1252", Buffer.from(accented, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${accented}`, "utf16le")],
    ["an event without a UID", Buffer.from(accented.replace("UID:gym\r\n", ""))],
  ])("with %s gets its bytes back, and an older change is undone in its encoding", async ([, bytes]) => {
    const { call, path, rename } = await home(bytes);
    const { uid } = (await call("search_events", { query: "Café" })).events[0];
    const older = await rename(uid, "Tea");
    await call("create_event", { title: "Call", start: "2027-03-11T09:00", tz: "Asia/Tokyo" });
    await call("delete_event", { uid: "dentist" });
    const undone = await call("undo_change", { change_id: older.change_id });
    expect((await call("get_events")).events.map(({ title }) => title)).toEqual(["Café", "Call"]);
    await call("undo_change", { change_id: undone.change_id });
    for (let i = 0; i < 3; i++) await call("undo_change");
    expect(readFileSync(path)).toEqual(bytes);
  });

  test("keeps what another program changed elsewhere in it, and gets back a zone that was removed", async () => {
    const zone =
      "BEGIN:VTIMEZONE\r\nTZID:Ship\r\nBEGIN:STANDARD\r\nDTSTART:19700101T000000\r\nTZOFFSETFROM:+0500\r\nTZOFFSETTO:+0500\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\n";
    const { call, path, text } = await home(HOME.replace("BEGIN:VEVENT", `${zone}$&`).replace("Europe/Berlin", "Ship"));
    await call("delete_event", { uid: "dentist" });
    writeFileSync(path, text().replace(zone, "").replace("SUMMARY:gym", "SUMMARY:Theirs"));
    await call("undo_change");
    const { events } = await call("get_events");
    expect(events.map(({ title, start }) => `${title} ${start.slice(11, 16)}`)).toEqual([
      "dentist 06:00",
      "Theirs 18:00",
    ]);
  });

  test("is a conflict when another program changed even an unknown line of the item", async () => {
    const { call, path, rename, text } = await home();
    await rename("gym", "Swim");
    const theirs = text().replace("SUMMARY:Swim", "$&\r\nX-COLOUR:red");
    writeFileSync(path, theirs);
    await expect(call("undo_change")).rejects.toMatchObject({
      class: "conflict",
      message: expect.stringContaining('"Swim" has been changed'),
    });
    expect(text()).toBe(theirs);
  });

  test.for([
    ["me", [/SEQUENCE:7\r\n/, /SEQUENCE:8\r\n/]],
    ["bo", [/SEQUENCE:4\r\n/, /SEQUENCE:4\r\n/]],
  ])("with a meeting organized by %s gets a higher SEQUENCE only for my guests", async ([organizer, sequences]) => {
    const people = [`ORGANIZER:mailto:${organizer}@example.com`, "ATTENDEE:mailto:ana@example.com", "SEQUENCE:4"];
    const { call, rename, text } = await home(calendarText(eventText("review", "20270309T100000", ...people)));
    for (const title of ["One", "Two"]) await rename("review", title);
    for (const sequence of sequences) {
      await call("undo_change");
      expect(text()).toMatch(sequence);
    }
    expect(text()).toContain("SUMMARY:review");
  });

  test("of several VCALENDARs gets a deleted event back at its own time", async () => {
    const part = (zone, uid) =>
      calendarText(`X-WR-TIMEZONE:${zone}`, eventText(uid, "20270309T090000").replace(";TZID=Europe/Berlin", ""));
    const { call, rename } = await home(part("Asia/Tokyo", "a") + part("America/New_York", "b").trim());
    const starts = async () => (await call("get_events")).events.map(({ start }) => start.slice(11, 16));
    const { change_id } = await call("delete_event", { uid: "a" });
    await rename("b", "Later");
    await call("undo_change", { change_id });
    expect(await starts()).toEqual(["01:00", "15:00"]);
  });

  test("that has taken another's name does not get that one's events", async () => {
    const { call, cwd, path } = await home();
    await call("delete_event", { uid: "gym" });
    renameSync(path, join(cwd, "old.ics"));
    const gone = { class: "conflict", message: expect.stringContaining("deleted or renamed") };
    await expect(call("undo_change")).rejects.toMatchObject(gone);
    writeFileSync(join(cwd, "next.ics"), calendarText());
    symlinkSync("next.ics", path);
    await expect(call("undo_change")).rejects.toMatchObject(gone);
  });

  test("that went to a copy is not in the history", async () => {
    const { call } = await home();
    expect((await call("delete_event", { uid: "gym", in_place: false })).change_id).toBeUndefined();
    expect((await call("list_history")).history).toEqual([]);
  });
});

describe("the journal", () => {
  test("is private and versioned, and holds only the changed items", async () => {
    const { rename, journal, folder, cwd } = await home();
    await rename("gym", "Swim");
    const { packed, ...head } = JSON.parse(readFileSync(journal()[0], "utf8"));
    expect([statSync(folder).mode & 0o777, statSync(journal()[0]).mode & 0o777, head.format]).toEqual([
      0o700, 0o600, 1,
    ]);
    const [body, texts] = [packed.json, packed.bytes].map((it) =>
      String(brotliDecompressSync(Buffer.from(it, "base64"))),
    );
    expect([
      texts.includes("SUMMARY:gym"),
      texts.includes("dentist"),
      (body + JSON.stringify(head)).includes(cwd),
    ]).toEqual([true, false, false]);
  });

  test("keeps 30 days", async () => {
    const { call, rename, journal } = await home();
    await rename("gym", "Swim");
    const total = async (days) =>
      (await call("list_history", {}, { nowMs: Math.max(NOW_MS, Date.now()) + days * DAY_MS })).total;
    expect([await total(29), await total(31)]).toEqual([1, 0]);
    const longAgo = new Date(Date.now() - 31 * DAY_MS);
    utimesSync(journal()[0], longAgo, longAgo);
    const { change_id } = await rename("gym", "Run");
    expect(journal()).toEqual([expect.stringContaining(change_id)]);
  });

  test("drops the oldest commits beyond its size", async () => {
    const { rename, journal } = await home();
    for (const title of ["One", "Two"]) await rename("gym", title);
    const [oldest, second] = journal();
    for (const path of journal()) writeFileSync(path, " ".repeat(26_000_000), { flag: "a" });
    await rename("gym", "Three");
    expect([journal().includes(oldest), journal().includes(second), journal().length]).toEqual([false, true, 2]);
  });

  test("that cannot be written does not stop a write, which warns", async () => {
    const { rename, text } = await home(HOME, `${CONFIG}state_dir: home.ics/state`);
    const { applied, change_id, warnings } = await rename("gym", "Swim");
    expect([applied, change_id, warnings]).toEqual([true, undefined, [expect.stringContaining("cannot be undone")]]);
    expect(text()).toContain("Swim");
  });

  test.for([
    ["damaged", () => "{", "state_corrupt"],
    ["from a newer release", (text) => text.replace('"format": 1', '"format": 2'), "state_too_new"],
  ])("with a commit that is %s does not undo an older one in its place", async ([, spoil, code]) => {
    const { call, rename, journal } = await home();
    const older = await rename("gym", "Swim");
    await rename("dentist", "Doctor");
    writeFileSync(journal()[1], spoil(readFileSync(journal()[1], "utf8")));
    await expect(call("undo_change")).rejects.toMatchObject({ code });
    expect(await call("list_history")).toMatchObject({
      total: 1,
      warnings: [expect.stringContaining("left as it is")],
    });
    expect((await call("undo_change", { change_id: older.change_id })).applied).toBe(true);
  });
});

test("without a configuration, an agent sees only the calendars that it is served", async () => {
  const { cwd, call, workspace } = await setUp({ "a.ics": HOME, "b.ics": HOME }, { sources: ["a.ics"] });
  const env = { XDG_STATE_HOME: join(workspace.config.stateDir, "..") };
  const { change_id } = await call("delete_event", { uid: "gym", in_place: true });
  const [other, bare] = [await setUp({}, { env, sources: [join(cwd, "b.ics")] }), await setUp({}, { env })];
  await expect(other.call("undo_change", { change_id })).rejects.toMatchObject({ code: "not_found" });
  await expect(bare.call("undo_change", { change_id }, AGENT)).rejects.toMatchObject({ code: "not_found" });
  await bare.call("undo_change");
  expect(readFileSync(join(cwd, "a.ics"), "utf8")).toBe(HOME);
});

test("a calendar that has become read-only is not changed by an undo", async () => {
  const { cwd, rename } = await home();
  await rename("gym", "Swim");
  writeFileSync(join(cwd, "ics.yaml"), CONFIG.replace("in_place", "none"));
  const { call } = await setUp({}, { config: join(cwd, "ics.yaml") });
  await expect(call("undo_change")).rejects.toMatchObject({ code: "read_only" });
});
