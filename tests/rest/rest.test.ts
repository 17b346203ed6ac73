import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import SwaggerParser from "@apidevtools/swagger-parser";
import { isWrite, operations } from "ics-operations";
import openapiTS, { astToString } from "openapi-typescript";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { feedServer, LINK_SECRET } from "../mcp/testing/feed-server.js";
import { resetCalendars, sampleArguments, withoutIds } from "../mcp/testing/sample-calls.js";
import { NOW, send, startHttp, TOKEN } from "../mcp/testing/servers.js";
import { Sandbox, sandbox } from "../testing/cli.js";

const box = new Sandbox(NOW);
const cleanUps: (() => Promise<void>)[] = [];
let server: Awaited<ReturnType<typeof startHttp>>;
beforeAll(async () => {
  resetCalendars(box);
  server = await startHttp(box, NOW, "ics serve", (cleanUp) => cleanUps.push(cleanUp));
});
beforeEach(() => resetCalendars(box));
afterAll(async () => {
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  await box.remove();
});

/** `line` is like `GET /api/get_events?days=1`. */
async function request(line: string, body?: unknown, { url = server.url, headers = {} } = {}) {
  const [method, path] = line.split(" ");
  const answer = await send(url, {
    method,
    path,
    headers,
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  return { ...answer, json: JSON.parse(answer.text || "null") };
}

const queryOf = (input: object) =>
  new URLSearchParams(Object.entries(input).flatMap(([name, value]) => [value].flat().map((one) => [name, one])));
const files = async () => (await box.shell("find . -type f | sort | xargs cksum")).stdout;

test.each(operations.map((operation) => [operation.name, operation]))(
  "%s is as in ics call",
  async (name, operation) => {
    const input = sampleArguments(operation);
    const wanted = withoutIds((await box.ics(["call", name, JSON.stringify(input)])).json);
    resetCalendars(box);
    const before = await files();
    const got = await request(`GET /api/${name}?${queryOf(input)}`);
    if (isWrite(operation)) expect(got).toMatchObject({ status: 405, headers: { allow: "POST" } });
    else expect([got.status, withoutIds(got.json)]).toEqual([200, wanted]);
    expect(await files()).toBe(before);
    const posted = await request(`POST /api/${name}`, input);
    expect([posted.status === 200, withoutIds(posted.json)]).toEqual([!wanted.error, wanted]);
  },
);

test("a list is a repeated parameter, and numbers and flags are read", async () => {
  const { json, headers } = await request(
    "GET /api/search_events?query=e&calendar_ids=work&calendar_ids=ana&series=true&limit=1",
  );
  expect([json.total, json.events.length, headers["cache-control"]]).toEqual([2, 1, "no-store"]);
});

test.each(
  [
    ["GET /api/get_events?dayz=1", undefined, 400, "invalid_argument", 'Did you mean "days"?'],
    ["GET /api/get_events?days=many", undefined, 400, "invalid_argument", "days"],
    ["GET /api/get_events?calendar_ids=other", undefined, 400, "unknown_calendar", "work"],
    ["GET /api/get_event", undefined, 404, "unknown_operation", 'Did you mean "get_events"?'],
    ["GET /api/read_event?uid=nothing", undefined, 404, "not_found", "nothing"],
    ["GET /api/check_changes?record=true", undefined, 405, "invalid_argument", "Use POST"],
    ["GET /api/check_changes?record=false&record=true", undefined, 405, "invalid_argument", "Use POST"],
    ["DELETE /api/get_events", undefined, 405, "invalid_argument", "Use GET or POST"],
    ["POST /api/delete_event?dry_run=true", { uid: "dentist" }, 400, "invalid_argument", "JSON body"],
    ["POST /api/delete_event", { uid: "dentist", if_version: "old" }, 409, "version_mismatch", "changed"],
    ["POST /api/export_agenda", { output_file: "week.md" }, 400, "invalid_argument", "output_file"],
    ["POST /api/import_events", { text: "<html>" }, 400, "not_a_calendar", "a web page"],
    ["POST /api/get_events", "{", 400, "invalid_argument", "JSON object"],
    ["POST /api/get_events", "[]", 400, "invalid_argument", "object"],
    ["POST /api/import_events", { text: "x".repeat(1_100_000) }, 413, "too_large", "limit"],
  ].map(([line, body, status, ...rest]) => [line, status, body, ...rest]),
)("%s fails with %i", async (line, status, body, code, advice) => {
  const before = await files();
  expect(await request(line, body)).toMatchObject({
    status,
    json: { error: { code, message: expect.stringContaining(advice) } },
  });
  expect(await files()).toBe(before);
});

test("a calendar that cannot be read gives 502 or 503, and no link or argument is told or logged", async () => {
  const feed = await feedServer((_, response) => response.writeHead(503).end());
  const own = sandbox();
  own.write("work.ics", "<html>Sign in</html>");
  own.write(
    "ics.yaml",
    JSON.stringify({
      calendars: [
        { id: "work", path: "work.ics" },
        { id: "team", url: feed.link },
      ],
    }),
  );
  const { url, log } = await startHttp(own);
  const search = (id: string) => request(`GET /api/search_events?query=divorce&calendar_ids=${id}`, undefined, { url });
  const [broken, down] = [await search("work"), await search("team")];
  expect([broken.status, down.status]).toEqual([502, 503]);
  own.write("work.ics", "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n");
  expect(await request("GET /api/read_event?uid=review", undefined, { url })).toMatchObject({
    status: 503,
    json: { error: { code: "not_found" } },
  });
  await expect.poll(log).toMatch(/search_events.*503/);
  expect(log() + down.text).not.toMatch(new RegExp(`divorce|${LINK_SECRET}|${TOKEN}`));
});

test("without allow_writes, writes are refused and left out of the document", async () => {
  const { url } = await startHttp(sandbox(), ["--demo"]);
  const refused = await request("POST /api/create_event", { title: "A", start: "friday" }, { url });
  expect(refused).toMatchObject({ status: 403, json: { error: { code: "read_only" } } });
  const { paths } = (await request("GET /api/openapi.json", undefined, { url })).json;
  expect(Object.keys(paths)).toEqual(operations.filter((one) => !isWrite(one)).map(({ name }) => `/api/${name}`));
});

test.each([
  [{ authorization: undefined }, 401],
  [{ host: "evil.example" }, 403],
  [{ origin: "https://evil.example" }, 403],
  [{ origin: "null" }, 403],
  [{ host: "192.0.2.7:8000", origin: "http://192.0.2.7:8000" }, 200],
  [{ "content-type": "application/x-www-form-urlencoded" }, 415],
])("with the headers %j it answers %i", async (headers, status) => {
  const answer = await request("POST /api/list_calendars", {}, { headers });
  expect([answer.status, "error" in answer.json]).toEqual([status, status !== 200]);
});

test("the document needs no token and validates, and a client generated from it is checked and makes calls", async () => {
  const { json: document } = await request("GET /api/openapi.json", undefined, {
    headers: { authorization: undefined },
  });
  await SwaggerParser.validate(structuredClone(document));
  const client = sandbox();
  const modules = fileURLToPath(new URL("../../node_modules", import.meta.url));
  symlinkSync(modules, client.path("node_modules"));
  client.write("api.d.mts", astToString(await openapiTS(document)));
  client.write(
    "client.mts",
    `import createClient from "openapi-fetch";
    import type { paths } from "./api.mjs";
    const api = createClient<paths>({ baseUrl: "${new URL(server.url).origin}", headers: { authorization: "Bearer ${TOKEN}" } });
    await api.POST("/api/create_event", { body: { title: "Made", start: "2027-03-08T15:00" } });
    const { data } = await api.GET("/api/get_events", { params: { query: { days: 1, calendar_ids: ["work", "ana"] } } });
    console.log(data?.events.map((event) => event.title.toUpperCase()).sort().join());
    // @ts-expect-error
    export const wrong = () => api.POST("/api/create_event", { body: { title: 1 } });`,
  );
  const flags = [
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--types",
    "node",
    "client.mts",
  ];
  expect(await client.run(process.execPath, [`${modules}/typescript/bin/tsc`, ...flags])).toMatchObject({
    code: 0,
    stdout: "",
  });
  expect((await client.run(process.execPath, ["client.mjs"])).stdout).toBe("CAFÉ STAND-UP,INTERVIEW,MADE\n");
});
