import { describe, expect, test } from "vitest";
import { departuresFrom, queryDepartures } from "../testing/google-fake/published-types.js";
import { googleFake, startGoogleFake } from "../testing/google-fake.js";

const DAY = { start: { date: "2027-03-08" }, end: { date: "2027-03-09" } };

async function clientOf(google) {
  const { ICS_GOOGLE_CLIENT_ID, ICS_GOOGLE_CLIENT_SECRET, ICS_GOOGLE_REFRESH_TOKEN } = google.env;
  const body = new URLSearchParams({
    grant_type: "refresh_token",
    client_id: ICS_GOOGLE_CLIENT_ID,
    client_secret: ICS_GOOGLE_CLIENT_SECRET,
    refresh_token: ICS_GOOGLE_REFRESH_TOKEN,
  });
  const { access_token } = await (await fetch(`${google.origin}/token`, { method: "POST", body })).json();
  return (method, path, event?, headers = {}) =>
    fetch(`${google.origin}/calendar/v3/calendars/primary/events${path}`, {
      method,
      headers: { authorization: `Bearer ${access_token}`, "content-type": "application/json", ...headers },
      body: event && JSON.stringify(event),
    });
}

describe("the check against Google's published types", () => {
  test.each([
    [{ title: "x" }, "Schema$Event.title is unknown"],
    [{ sequence: "1" }, "Schema$Event.sequence is no number"],
    [{ start: { datetime: "x" } }, "Schema$Event.start.datetime is unknown"],
    [{ recurrence: "RRULE:FREQ=DAILY" }, "Schema$Event.recurrence is no array"],
    [{ attendees: [{ optional: "yes" }] }, "Schema$Event.attendees[0].optional is no boolean"],
    [{ extendedProperties: { private: { a: 1 } } }, "Schema$Event.extendedProperties.private.a is no string"],
  ])("finds the fault in %j", (event, fault) => expect(departuresFrom("Schema$Event", event)).toEqual([fault]));

  test("covers the query", () => {
    expect(queryDepartures("List", { maxResults: "10", showDeleted: "true", syncToken: "1" })).toEqual([]);
    expect(queryDepartures("List", { maxResults: "many", sendUpdates: "none" })).toHaveLength(2);
  });

  test("fails a test whose request or reply departs from them, or that writes unconditionally", async () => {
    const google = await startGoogleFake();
    const send = await clientOf(google);
    const { id } = google.primary.insert({ ...DAY, colour: "red" });
    await send("PATCH", `/${id}?sendUpdates=none`, { title: "x" });
    await expect(google.close()).rejects.toThrow(/title is unknown.*no If-Match.*colour is unknown/s);
  });
});

test("the fake refuses what Google refuses", async () => {
  const google = await googleFake();
  const send = await clientOf(google);
  const insert = async (event) => (await send("POST", "?sendUpdates=none", event)).status;
  const floating = { dateTime: "2027-03-08T09:00:00Z" };
  expect(await insert({ ...DAY, id: "WRONG" })).toBe(400);
  expect(await insert({ ...DAY, id: "abcde", iCalUID: "a" })).toBe(400);
  expect(await insert({ ...DAY, recurrence: ["DTSTART:20270308"] })).toBe(400);
  expect(await insert({ start: floating, end: floating, recurrence: ["RRULE:FREQ=DAILY"] })).toBe(400);
  expect(await insert({ ...DAY, recurrence: ["RRULE:FREQ=HOURLY"] })).toBe(400);
  expect(await insert({ ...DAY, eventType: "birthday", extendedProperties: { private: { a: "1" } } })).toBe(400);
  const extendedProperties = { private: { ["k".repeat(45)]: "x", long: "v".repeat(1025) } };
  expect(await insert({ ...DAY, id: "abcde", extendedProperties })).toBe(200);
  expect(google.primary.get("abcde").extendedProperties).toEqual({ private: { long: "v".repeat(1024) } });

  const remove = async (etag) =>
    (await send("DELETE", "/abcde?sendUpdates=none", undefined, { "if-match": etag })).status;
  expect([await remove('"0"'), await remove('"1"'), await remove('"2"')]).toEqual([412, 204, 410]);
  expect(await insert({ ...DAY, id: "abcde" })).toBe(409);

  const token = encodeURIComponent((await (await send("GET", "")).json()).nextSyncToken);
  const sync = async (extra) => (await send("GET", `?syncToken=${token}${extra}`)).status;
  expect([await sync(""), await sync("&showDeleted=false"), await sync("&maxResults=5")]).toEqual([200, 400, 400]);
  google.primary.expireSyncTokens();
  expect(await sync("")).toBe(410);
});
