import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { failure, tempFolder } from "../../packages/ics-sources/src/testing/calendars.js";
import { CONTRACT_SERVERS, hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { openItem, saveItem } from "../testing/commits.js";
import { calendarOf, idsOf, object, only, open, startRelay, titles, vcalendar, vevent } from "./relay.js";

const series = (uid, day, count) => vevent(uid, uid, `DTSTART:202703${day}T090000Z\r\nRRULE:FREQ=DAILY;COUNT=${count}`);
const SPLIT = Buffer.from(vcalendar(series("old", "08", 2), series("new", "10", 2)));
const retitled = ({ bytes }, title) => Buffer.from(`${bytes}`.replace(/SUMMARY:.*/, `SUMMARY:${title}`));

for (const name of CONTRACT_SERVERS) {
  describe.skipIf(!hasCaldavServer(name))(name, () => {
    const server = useCaldavServer(name);
    const clear = () => server.user("me").removeCalendars();
    beforeEach(clear);
    /** SOGo's sync token is a time in whole seconds, so it names the changes of the current second again. */
    const settle = async () => name === "sogo" && setTimeout(2000 - (Date.now() % 1000));

    test("finds calendars from the server, the account, the home and a collection, and makes and deletes one", async () => {
      const given = { cyrus: ["dav/Default"], sogo: ["dav/personal"] }[name] ?? [];
      const all = [...given, "dav/family-time", "dav/work"].sort();
      expect(await idsOf(open(server, server.url))).toEqual(given);
      const work = await server.createCalendar("work", { displayName: "Work & play" });
      await work.put("a.ics", object("a"));
      await server.createCalendar("0b9a4c1e-52d7-4f0a-9c11-7e2f6d8a3b55", { displayName: "Family time" });
      for (const url of [server.url, server.url.slice(0, -1), server.accountUrl, server.homeUrl]) {
        expect((await idsOf(open(server, url))).sort()).toEqual(all);
      }
      for (const url of [work.url, work.url.slice(0, -1)]) {
        const store = await only(open(server, url));
        expect([store.id, store.name, titles(await store.read())]).toEqual(["dav", "Work & play", ["a"]]);
      }
      expect((await failure(open(server, `${server.homeUrl}wrok/`).stores())).code).toBe("calendar_not_found");

      const account = open(server, server.url);
      const made = await account.calendars.create("Büro <2027>");
      expect([made.id, made.name, titles(await made.read())]).toEqual(["dav/büro-2027", "Büro <2027>", []]);
      await saveItem(made, "b", Buffer.from(object("b")));
      expect(titles(await made.read())).toEqual(["b"]);
      expect((await failure(account.calendars.create("büro 2027"))).code).toBe("calendar_exists");
      expect((await failure(account.calendars.create("?"))).code).toBe("invalid_argument");
      expect((await failure(open(server, work.url).calendars.create("More"))).code).toBe("not_an_account");
      await (await made.open()).deletion.run();
      expect((await idsOf(account)).sort()).toEqual(all);
      expect((await failure(made.read())).code).toBe("calendar_not_found");
    });

    // Xandikos says of every calendar that it takes events, and has no sign-in.
    test.runIf(name === "radicale")("knows a task list, and names a wrong password", async () => {
      const tasks = await server.createCalendar("tasks", { component: "VTODO" });
      const stores = await open(server, server.url).stores();
      expect(stores.filter(({ only }) => only === "tasks").map(({ id }) => id)).toEqual(["dav/tasks"]);
      expect(await open(server, tasks.url).stores()).toMatchObject([{ id: "dav", only: "tasks" }]);
      expect((await failure(open(server, server.url).calendars.create("Tasks", "events"))).code).toBe(
        "calendar_exists",
      );
      const error = await failure(open({ ...server, password: "wrong" }, server.url).stores());
      expect([error.code, error.class]).toEqual(["unauthorized", "auth"]);
    });

    test("downloads only what changed, and does not parse an unchanged calendar again", async () => {
      const calendar = await calendarOf(server, "a", "b", "c");
      const relay = await startRelay(server);
      const source = relay.open(calendar.url);
      await settle();
      const first = await (await only(source)).read();
      // The second PROPFIND asks for the user's addresses.
      expect(relay.take()).toEqual(["PROPFIND", "PROPFIND", "sync", "multiget"]);
      expect((await (await only(source)).read()).calendar).toBe(first.calendar);
      expect(relay.take()).toEqual(["PROPFIND", "sync"]);

      await calendar.put("a.ics", object("a", "a2"));
      await calendar.remove("b.ics");
      await calendar.put("x:y @%41é.ics", object("d"));
      expect(titles(await (await only(source)).read())).toEqual(["a2", "c", "d"]);
      expect(relay.seen.at(-1).body.match(/<d:href>/g)).toHaveLength(2);
      expect(relay.take()).toEqual(["PROPFIND", "sync", "multiget"]);

      const store = await only(source);
      const document = await openItem(store, "d");
      await document.save(retitled(document, "d2"));
      expect(titles(await store.read())).toEqual(["a2", "c", "d2"]);
    });

    test("starts over when its token is forgotten, and still downloads only what changed", async ({ skip }) => {
      skip(name === "sogo", "SOGo's ETags can repeat, so starting over has to download everything.");
      const calendar = await calendarOf(server, "a", "b", "c");
      const relay = await startRelay(server);
      const store = await only(relay.open(calendar.url));
      await store.read();
      await calendar.remove("a.ics");
      await calendar.put("b.ics", object("b", "b2"));
      relay.take();
      const ending = /[\da-f]{8}(?=(?:-\d+)?<\/d:sync-token)/;
      relay.rule = ({ body }, forward) => forward({ body: body.replace(ending, "00000000") });
      expect(titles(await store.read())).toEqual(["b2", "c"]);
      expect(relay.seen.at(-1).body.match(/<d:href>/g)).toHaveLength(1);
      expect(relay.take()).toEqual(["sync", "sync", "multiget"]);
    });

    test("sees that an object was deleted and made anew", async () => {
      const calendar = await calendarOf(server, "a");
      const store = await only(open(server, calendar.url));
      await store.read();
      await calendar.remove("a.ics");
      await calendar.put("a.ics", object("a", "anew"));
      expect(titles(await store.read())).toEqual(["anew"]);
    });

    test("keeps a private copy on disk, from which the next process goes on", async () => {
      const calendar = await calendarOf(server, "a", "b");
      const relay = await startRelay(server);
      const cacheDir = tempFolder();
      await settle();
      const read = async (more = {}) => (await only(relay.open(calendar.url, { cacheDir, ...more }))).read();
      const kinds = async (more?) => [titles(await read(more)), relay.take().at(-1)];
      expect(await kinds()).toEqual([["a", "b"], "multiget"]);
      expect(await kinds()).toEqual([["a", "b"], "sync"]);
      await calendar.remove("a.ics");
      expect(await kinds()).toEqual([["b"], "sync"]);
      expect(await kinds({ refresh: true })).toEqual([["b"], "multiget"]);

      const files = readdirSync(cacheDir).map((file) => join(cacheDir, file));
      expect(files).toHaveLength(3);
      for (const file of files) {
        expect(statSync(file).mode & 0o777).toBe(0o600);
        expect(file + readFileSync(file, "latin1")).not.toMatch(/127\.0\.0\.1|s3cret|calendar-\d|SUMMARY/);
        writeFileSync(file, readFileSync(file).subarray(0, -1));
      }
      expect(await kinds()).toEqual([["b"], "multiget"]);
      await read({ clock: () => 5000 });
      await relay.close();
      const stale = await read({ clock: () => 6000 });
      expect([titles(stale), stale.staleSince, stale.error.class]).toEqual([["b"], 5000, "transient"]);
    });

    test("creates, changes and deletes by exact uid", async () => {
      const calendar = await calendarOf(server, "meeting-10");
      await calendar.put("meeting-1.ics", object("squatter"));
      const store = await only(open(server, calendar.url));
      for (const uid of ["meeting-1", "../odd uid/?#"]) {
        const twice = () => Promise.all([openItem(store, uid), openItem(store, uid)]);
        const [empty, alsoEmpty] = await twice();
        expect(await empty.save(object(uid, "new"))).toMatchObject({ applied: true, writtenTo: "dav" });
        expect((await failure(alsoEmpty.save(object(uid, "twin")))).class).toBe("conflict");
        const [stored, outdated] = await twice();
        await stored.save(retitled(stored, "changed"));
        expect(titles(await store.read())).toEqual(["changed", "meeting-10", "squatter"]);
        expect((await failure(outdated.save(vcalendar()))).class).toBe("conflict");
        const [last, gone] = await twice();
        await last.save(vcalendar());
        expect((await failure(gone.save(retitled(gone, "back")))).class).toBe("conflict");
      }
      expect(Object.keys(await calendar.objects()).sort()).toEqual(["meeting-1.ics", "meeting-10.ics"]);
    });

    test("tells of a write that the server refuses, even inside a 207", async () => {
      const calendar = await calendarOf(server);
      const store = await only(open(server, calendar.url));
      const empty = await openItem(store, "a");
      const garbled = Buffer.from(object("a").replace("SUMMARY", "prose\r\nLOCATION:\f\r\nSUMMARY"));
      await calendar.put("theirs.ics", object("a", "theirs"));
      expect((await failure(empty.save(Buffer.from(object("a"))))).class).toBe("conflict");
      // SOGo stores any text.
      if (name === "sogo") return;
      expect((await failure(saveItem(store, "a", garbled))).code).toBe("write_rejected");
    });

    test.runIf(name === "cyrus")("says that a uid is in another calendar, or that a task has no place", async () => {
      await calendarOf(server, "a");
      const store = await only(open(server, (await server.createCalendar()).url));
      const task = vcalendar("BEGIN:VTODO\r\nUID:t\r\nDTSTAMP:20270101T000000Z\r\nEND:VTODO\r\n");
      await expect(saveItem(store, "a", Buffer.from(object("a")))).rejects.toThrow("another calendar has this one");
      await expect(saveItem(store, "t", Buffer.from(task))).rejects.toThrow("tasks in a task list");
    });

    test.runIf(name === "radicale")("takes sabre/dav's 500 for a long series as a refusal, not an outage", async () => {
      const body = `<d:error xmlns:d="DAV:" xmlns:s="http://sabredav.org/ns">
        <s:exception>Sabre\\VObject\\Recur\\MaxInstancesExceededException</s:exception>
        <s:message>Recurring events are only allowed to generate 3500</s:message></d:error>`;
      const relay = await startRelay(server, ({ method }) => (method === "PUT" ? { status: 500, body } : undefined));
      const store = await only(relay.open((await server.createCalendar()).url));
      const error = await failure(saveItem(store, "long", Buffer.from(vcalendar(series("long", "08", 4000)))));
      expect([error.code, error.class]).toEqual(["write_rejected", "fatal"]);
      expect(error.message).toMatch(/3,500 occurrences.*Nothing was written/);
    });

    test("of 20 racing writers on one object, one lands whole and the rest get conflict", async () => {
      const calendar = await calendarOf(server, "a");
      const relay = await startRelay(server);
      const writers = [];
      for (let i = 0; i < 20; i++) {
        const store = await only(relay.open(calendar.url));
        writers.push(await openItem(store, "a"));
      }
      const saves = writers.map((document, i) => document.save(retitled(document, `writer ${i}`)));
      const results = await Promise.all(
        saves.map((save) =>
          save.then(
            () => "landed",
            (error) => (error.class === "conflict" ? error.class : error.message),
          ),
        ),
      );
      expect(results.filter((result) => result !== "conflict")).toEqual(["landed"]);
      expect((await calendar.objects())["a.ics"]).toContain(`SUMMARY:writer ${results.indexOf("landed")}\r\n`);
    });

    describe("a split", () => {
      async function split(secondStep?) {
        await clear();
        const calendar = await server.createCalendar();
        await calendar.put("old.ics", vcalendar(series("old", "08", 4)));
        const relay = await startRelay(server, (seen, forward) => secondStep?.(seen, forward, calendar));
        const store = await only(relay.open(calendar.url));
        const result = await saveItem(store, "old", SPLIT).catch((error) => error);
        return [result.code ?? "saved", titles(await store.read()).join(" ")];
      }
      const endsOld = ({ method, path }) => method === "PUT" && path.endsWith("old.ics");

      test("becomes two objects", async () => {
        expect(await split()).toEqual(["saved", "new new old old"]);
      });

      test("is taken back when it loses a race halfway, even if PUT gives no ETag", async () => {
        const race = async (seen, forward, calendar) => {
          if (endsOld(seen)) await calendar.put("old.ics", vcalendar(series("old", "08", 5)));
          return seen.method === "PUT" ? { ...(await forward()), headers: {} } : undefined;
        };
        expect(await split(race)).toEqual(["conflict", "old old old old old"]);
      });

      test("looks whether the last step landed, and keeps the new series while it may still arrive", async () => {
        const lostAnswer = (seen, forward) => (endsOld(seen) ? forward().then(() => "hang up") : undefined);
        expect(await split(lostAnswer)).toEqual(["saved", "new new old old"]);
        const lostRequest = (seen) => (endsOld(seen) ? { status: 502 } : undefined);
        expect(await split(lostRequest)).toEqual(["split_incomplete", "new new old old old old"]);
      });

      test("that was left half done is not done a second time", async () => {
        const calendar = await server.createCalendar();
        await calendar.put("old.ics", vcalendar(series("old", "08", 4)));
        await calendar.put("new.ics", vcalendar(series("new", "22", 2)));
        const store = await only((await startRelay(server)).open(calendar.url));
        await expect(saveItem(store, "old", SPLIT)).rejects.toThrow("delete that series");
      });

      test("leaves the series alone when its first step fails", async () => {
        const full = ({ method }) => (method === "PUT" ? { status: 507 } : undefined);
        expect(await split(full)).toEqual(["storage_full", "old old old old"]);
      });
    });
  });
}
