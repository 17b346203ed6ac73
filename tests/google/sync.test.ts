import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openItem } from "../testing/commits.js";
import { agendaOf, clientOf, failure, setUp, single, tempFolder, weekly } from "./testing/source.js";

const isList = ({ call }) => call === "list";
const syncs = (google) => google.requests.filter(isList).map(({ query }) => (query.syncToken ? "changes" : "all"));

describe("syncing", () => {
  test("follows every page, empty ones too, and then asks only for changes", async () => {
    const { google, primary, agenda } = await setUp();
    Object.assign(google.api, { pageSize: 2, startsWithEmptyPage: true });
    const ids = ["A", "B", "C"].map((summary) => primary.insert(single({ iCalUID: summary, summary })).id);
    expect(await agenda()).toHaveLength(3);
    primary.remove(ids[0]);
    primary.patch(ids[1], { summary: "B2" });
    expect(await agenda()).toEqual(["03-08T09:00 B2", "03-08T09:00 C"]);
    expect(syncs(google)).toEqual(["all", "all", "all", "changes", "changes"]);
    expect(google.requests.filter(({ call }) => call === "token")).toHaveLength(1);
  });

  test("keeps a cancelled instance across syncs, and drops a deleted series with its exceptions", async () => {
    const { primary, agenda } = await setUp();
    const { id } = primary.insert(weekly());
    primary.remove(primary.instanceId(id, "2027-03-15T08:00:00Z"));
    primary.patch(primary.instanceId(id, "2027-03-22T08:00:00Z"), { location: "Here" });
    await agenda();
    primary.patch(id, { summary: "Renamed" });
    expect(await agenda()).toHaveLength(4);
    primary.remove(id);
    expect(await agenda()).toEqual([]);
  });

  test("starts afresh after 410, and so forgets what was deleted meanwhile", async () => {
    const { google, primary, agenda } = await setUp();
    const { id } = primary.insert(single());
    await agenda();
    primary.remove(id);
    primary.emptyTrash();
    expect(await agenda()).toEqual([]);
    expect(syncs(google)).toEqual(["all", "changes", "all"]);
  });

  test("loses no change when a later page fails", async () => {
    const { google, primary, store, agenda } = await setUp();
    await agenda();
    google.api.pageSize = 1;
    for (const iCalUID of ["a", "b"]) primary.insert(single({ iCalUID }));
    google.fail({ when: isList, skip: 1 });
    expect((await store.read()).error.code).toBe("server_error");
    google.recover();
    expect(await agenda()).toHaveLength(2);
  });

  test("shares one sync among calls at once, but never one that began before the call", async () => {
    const { google, primary, agenda } = await setUp();
    await Promise.all([agenda(), agenda(), agenda()]);
    expect(syncs(google)).toEqual(["all"]);
    google.api.startsWithEmptyPage = true;
    let later: Promise<string[]>;
    google.before(
      ({ query }) => Boolean(query.pageToken),
      () => {
        primary.insert(single());
        later = agenda();
      },
    );
    expect(await agenda()).toEqual([]);
    expect(await later).toHaveLength(1);
  });
});

describe("failures", () => {
  test.each([
    [{ status: 403, reason: "rateLimitExceeded" }, "rate_limited", "transient", 5],
    [{ status: 403, reason: "userRateLimitExceeded" }, "rate_limited", "transient", 5],
    [{ status: 429, headers: { "retry-after": "3600" } }, "rate_limited", "transient", 1],
    [{ status: 500 }, "server_error", "transient", 5],
    [{ status: "drop" }, "connection_lost", "transient", 2],
    [{ status: 403, reason: "quotaExceeded" }, "quota_exceeded", "transient", 1],
    [{ status: 403, reason: "accessNotConfigured" }, "api_disabled", "fatal", 1],
    [{ status: 401 }, "unauthorized", "auth", 2],
    [{ status: 404 }, "calendar_not_found", "fatal", 1],
    [{ status: 302, headers: { location: "/elsewhere" } }, "unexpected_status", "fatal", 1],
    [{ status: 200, body: "<html>Sign in</html>" }, "bad_response", "transient", 1],
    [{ status: 200, body: {} }, "bad_response", "transient", 1],
    [{ status: 200, body: '{"kind":"calendar#events","items":[{"id":"a"' }, "bad_response", "transient", 1],
    [{ status: 200, body: { kind: "calendar#events", items: [null] } }, "bad_response", "transient", 1],
    [{ status: 200, body: { kind: "calendar#events", nextPageToken: "same" } }, "bad_response", "transient", 2],
  ])("%j is %s, never an empty calendar", async (how, code, errorClass, tries) => {
    const { google, store } = await setUp();
    google.fail({ when: isList, ...how });
    const error = await failure(store.read());
    expect(error).toMatchObject({ code, class: errorClass, calendarId: "goog" });
    expect(syncs(google)).toHaveLength(tries);
  });

  test("a rate limit is waited out, and an expired access token renewed", async () => {
    const { google, primary, agenda } = await setUp();
    primary.insert(single());
    google.fail({ when: isList, status: 403, reason: "rateLimitExceeded", headers: {}, times: 1 });
    expect(await agenda()).toHaveLength(1);
    google.oauth.expireAccessTokens();
    expect(await agenda()).toHaveLength(1);
    expect(google.requests.map(({ status }) => status)).toEqual([200, 403, 200, 401, 200, 200]);
  });

  test("the deadline and the size cap cover all pages", async () => {
    const { google, primary } = await setUp();
    for (const iCalUID of "abcdef") primary.insert(single({ iCalUID }));
    google.api.pageSize = 1;
    expect((await failure((await clientOf(google, { maxBytes: 2000 })).store.read())).code).toBe("too_large");
    google.fail({ when: isList, skip: 2, status: "hang" });
    expect((await failure((await clientOf(google, { timeoutMs: 300 })).store.read())).code).toBe("timeout");
  });

  test("a lapsed token is class auth and names the command", async () => {
    const { google, store } = await setUp();
    google.oauth.revoke();
    const error = await failure(store.read());
    expect(error).toMatchObject({ code: "token_expired", class: "auth" });
    expect(error.message).toMatch(/`ics auth google`.*ICS_GOOGLE_REFRESH_TOKEN/);
  });

  test.each([
    ["a revoked sign-in", (google) => google.oauth.revoke(), "token_expired"],
    ["a calendar that is no longer shared", (google) => google.fail({ status: 404 }), "calendar_not_found"],
  ])("after %s, no copy answers", async (_, withdraw, code) => {
    const cacheDir = tempFolder();
    const { google, agenda } = await setUp({ cacheDir });
    await agenda();
    withdraw(google);
    expect((await failure((await clientOf(google, { cacheDir })).store.read())).code).toBe(code);
  });

  test("an older copy bridges an outage for a while, but not for a fresh read or a write", async () => {
    let nowMs = 1000;
    const { google, primary, store } = await setUp({ clock: () => nowMs, maxStaleMs: 5000 });
    primary.insert(single());
    await store.read();
    google.fail();
    nowMs = 2000;
    const reading = await store.read();
    expect([agendaOf(reading.calendar).length, reading.staleSince, reading.error.code]).toEqual([
      1,
      1000,
      "server_error",
    ]);
    await failure(store.read({ fresh: true }));
    await failure(openItem(store, "one"));
    nowMs = 6000;
    await failure(store.read());
  });
});

describe("the copy on disk", () => {
  test("is private, and lets the next process fetch only changes", async () => {
    const cacheDir = join(tempFolder(), "cache");
    const { google, primary, agenda } = await setUp({ cacheDir });
    primary.insert(single());
    await agenda();
    expect(await (await clientOf(google, { cacheDir })).agenda()).toHaveLength(1);
    primary.insert(weekly());
    expect(await (await clientOf(google, { cacheDir })).agenda()).toHaveLength(6);
    expect(await (await clientOf(google, { cacheDir })).agenda()).toHaveLength(6);
    await (await clientOf(google, { cacheDir, refresh: true })).agenda();
    expect(syncs(google)).toEqual(["all", "changes", "changes", "changes", "all"]);
    expect(readdirSync(cacheDir)).toHaveLength(2);
    for (const name of readdirSync(cacheDir)) {
      expect(statSync(join(cacheDir, name)).mode & 0o777).toBe(0o600);
      expect(readFileSync(join(cacheDir, name), "latin1")).not.toMatch(/secret|Review/);
    }
  });

  test("never pairs one process's token with another's older events", async () => {
    const cacheDir = tempFolder();
    const { google, primary, agenda } = await setUp({ cacheDir });
    await agenda();
    const [name] = readdirSync(cacheDir);
    const older = readFileSync(join(cacheDir, name));
    primary.insert(single());
    await agenda();
    await agenda();
    writeFileSync(join(cacheDir, name), older);
    expect(await (await clientOf(google, { cacheDir })).agenda()).toHaveLength(1);
  });

  test("is set aside when damaged, and does not answer for another account", async () => {
    const cacheDir = tempFolder();
    const { google, primary, agenda } = await setUp({ cacheDir });
    primary.insert(single());
    await agenda();
    const other = await clientOf(google, { cacheDir, location: { refreshToken: "another" } });
    expect((await failure(other.store.read())).code).toBe("token_expired");
    for (const name of readdirSync(cacheDir)) writeFileSync(join(cacheDir, name), "ics-cache 1\ndamaged");
    expect(await (await clientOf(google, { cacheDir })).agenda()).toHaveLength(1);
  });
});
