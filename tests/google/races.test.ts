import { setTimeout as sleep } from "node:timers/promises";
import { createEvent, deleteEvent, excludeOccurrence, moveOccurrence, updateEvent } from "ics-core";
import { describe, expect, test } from "vitest";
import { openItem } from "../testing/commits.js";
import { isWrite } from "../testing/google-fake.js";
import { clientOf, EDIT, failure, setUp, single, weekly } from "./testing/source.js";

const SPLIT = { uid: "weekly", occurrence: "2027-03-22", scope: "following", title: "Later" };
const SECOND = "2027-03-15T08:00:00Z";
const EDITS = [
  ["a rename", updateEvent, { uid: "weekly", title: "Mine" }],
  ["a deletion", deleteEvent, { uid: "weekly", scope: "all" }],
  ["a move", moveOccurrence, { uid: "weekly", occurrence: "2027-03-15", newStart: "2027-03-16T10:00" }],
  ["an exclusion", excludeOccurrence, { uid: "weekly", occurrence: "2027-03-15" }],
  ["a split", updateEvent, SPLIT],
];

describe("losing a race", () => {
  test.each(EDITS)("%s is a conflict and leaves nothing behind", async (_, change, options) => {
    const { google, primary, edit, agenda } = await setUp();
    const { id } = primary.insert(weekly());
    google.before(isWrite, () => primary.patch(id, { summary: "Theirs" }));
    const error = await failure(edit(change, options));
    expect([error.class, /saved/.test(error.message)]).toEqual(["conflict", false]);
    expect((await agenda()).map((line) => line.slice(6))).toEqual(Array(5).fill("09:00 Theirs"));
  });

  test("for an instance, just before its version tag is fetched", async () => {
    const { google, primary, edit } = await setUp();
    const { id } = primary.insert(weekly());
    google.before(
      ({ call }) => call === "instances",
      () => primary.patch(primary.instanceId(id, SECOND), { summary: "Theirs" }),
    );
    expect((await failure(edit(updateEvent, { uid: "weekly", occurrence: "2027-03-15", title: "Mine" }))).class).toBe(
      "conflict",
    );
    expect(google.writes).toEqual([]);
  });

  test("for a uid", async () => {
    const { google, primary, edit, agenda } = await setUp();
    google.before(isWrite, () => primary.insert(single()));
    expect((await failure(edit(createEvent, { uid: "one", title: "Mine", start: "2027-03-09" }))).code).toBe(
      "uid_exists",
    );
    expect(await agenda()).toEqual(["03-08T09:00 Review"]);
  });

  test("a change to an exception during a change to its series is kept", async () => {
    const { google, primary, edit } = await setUp();
    const instanceId = primary.instanceId(primary.insert(weekly()).id, SECOND);
    primary.patch(instanceId, { description: "Odd" });
    google.before(isWrite, () => primary.patch(instanceId, { location: "Theirs" }));
    await edit(updateEvent, { uid: "weekly", title: "Mine" });
    expect(primary.get(instanceId)).toMatchObject({ description: "Odd", location: "Theirs" });
  });

  test("of 20 writers of one version, one lands", async () => {
    const { google, primary } = await setUp();
    primary.insert(single());
    const documents = await Promise.all(
      Array.from({ length: 20 }, async () => openItem((await clientOf(google)).store, "one")),
    );
    const save = (document, index) => {
      const { bytes } = updateEvent(document.calendar, { ...EDIT, uid: "one", title: `T${index}` });
      return document.save(bytes).then(
        () => `T${index}`,
        (error) => error.class,
      );
    };
    const outcomes = await Promise.all(documents.map(save));
    expect(outcomes.filter((outcome) => outcome !== "conflict")).toEqual([primary.find("one").summary]);
  });
});

describe("a lost answer", () => {
  const CREATE = ["a creation", createEvent, { uid: "new", title: "New", start: "2027-03-09" }];

  test.each([...EDITS, CREATE])("to %s does no harm", async (_, change, options) => {
    const agendas = [];
    for (const status of [undefined, 500, "drop"]) {
      const { google, primary, edit, agenda } = await setUp();
      primary.insert(weekly());
      let count = 0;
      if (status) google.fail({ when: (request) => isWrite(request) && count++ % 2 === 0, status, applied: true });
      await edit(change, options);
      agendas.push(await agenda());
    }
    expect(agendas).toEqual(Array(3).fill(agendas[0]));
  });

  test("never makes a split take back the series that now holds the later occurrences", async () => {
    const { google, primary, edit, agenda } = await setUp();
    const { id } = primary.insert(weekly());
    google.fail({ when: ({ call }) => call === "patch", times: 1, applied: true });
    google.before(
      ({ call }) => call === "list" && google.writes.length > 0,
      () => primary.patch(id, { location: "Theirs" }),
    );
    await edit(updateEvent, SPLIT);
    expect(await agenda()).toHaveLength(5);
  });
});

test("a split that fails halfway loses no occurrence, says so, and can be repeated", async () => {
  const { google, primary, edit, agenda } = await setUp();
  primary.insert(weekly());
  google.fail({ when: isWrite, skip: 1 });
  expect((await failure(edit(updateEvent, SPLIT))).message).toMatch(/new series .* was saved/);
  expect(await agenda()).toHaveLength(8);
  google.recover();
  const later = { ...SPLIT, now: "2027-03-02T00:00:00Z" };
  expect((await failure(edit(updateEvent, { ...later, title: "Other" }))).message).toContain("delete that series");
  await edit(updateEvent, later);
  expect(await agenda()).toHaveLength(5);
});

describe("a retiming, upon which Google drops the exceptions", () => {
  const RETIME = { uid: "weekly", scope: "all", start: "2027-03-08T11:00" };
  async function withOverrides(settings = {}) {
    const { google, primary, edit, agenda } = await setUp(settings);
    const { id } = primary.insert(weekly());
    primary.patch(primary.instanceId(id, SECOND), { summary: "Second", location: "Roof" });
    primary.patch(primary.instanceId(id, "2027-03-22T08:00:00Z"), { summary: "Third" });
    return { google, primary, edit, agenda, id };
  }

  test("names those that it could not put back", async () => {
    const { google, edit } = await withOverrides();
    google.fail({ when: isWrite, skip: 2 });
    const { message } = await failure(edit(updateEvent, RETIME));
    expect(message).toMatch(/changed for them alone: 2027-03-22T10:00:00Z\. To go back to how it was, undo the change/);
  });

  test("is finished although its calls together take longer than the deadline", async () => {
    const { google, edit, agenda } = await withOverrides({ timeoutMs: 2000 });
    for (const nth of [1, 2, 3]) {
      let count = 0;
      google.before(
        (request) => isWrite(request) && ++count === nth,
        () => sleep(700),
      );
    }
    await edit(updateEvent, RETIME);
    expect((await agenda()).slice(1, 3)).toEqual(["03-15T11:00 Second", "03-22T11:00 Third"]);
  });

  test("puts back the others when it loses the race for one", async () => {
    const { google, primary, edit, agenda, id } = await withOverrides();
    google.before(
      ({ call }) => call === "instances",
      () => primary.patch(primary.instanceId(id, "2027-03-15T10:00:00Z"), { summary: "Theirs" }),
    );
    expect(await failure(edit(updateEvent, RETIME))).toMatchObject({
      class: "conflict",
      message: expect.stringContaining("alone: 2027-03-15T10:00:00Z."),
    });
    expect((await agenda()).slice(1, 3)).toEqual(["03-15T11:00 Theirs", "03-22T11:00 Third"]);
  });
});
