import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, test } from "vitest";
import * as z from "zod";
import { defineOperation, type Operation, operations } from "../index.js";
import { calendarText, eventText, NOW_MS, setUp } from "../testing/calls.js";
import { createMcpService, describeTool, type ServerContext } from "./index.js";

const CONFIG = "calendars: [{ id: work, path: work.ics }]";
const FILES = { "ics.yaml": CONFIG, "work.ics": calendarText(eventText("a", "20270308T100000")) };

async function connect(context: Partial<ServerContext> = {}, list = operations, files: Record<string, string> = FILES) {
  const { workspace } = await setUp(files);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpService({ workspace, fixedNowMs: NOW_MS, ...context }, list)
    .createServer()
    .connect(far);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  const { tools } = await client.listTools();
  async function call(name: string, input: unknown = {}) {
    const result = await client.callTool({ name, arguments: input });
    return { ...result, json: JSON.parse(result.content[0].text) };
  }
  return { client, tools, call, names: tools.map(({ name }) => name) };
}

function invented(name: string, rest: Partial<Operation>): Operation {
  return defineOperation({
    name,
    title: name,
    description: name,
    writes: "never",
    input: z.strictObject({ record: z.boolean().optional() }),
    output: z.object({ page_items: z.number() }),
    handler: async (_input, { limits }) => ({ page_items: limits.pageItems }),
    ...rest,
  });
}

const EVERY_TOOL = operations.map((operation) => describeTool(operation, {}));

test("the names, descriptions and input schemas of the whole catalogue fit in 24 KB", () => {
  const sent = EVERY_TOOL.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(sent))).toBeLessThanOrEqual(24_000);
});

test.each(EVERY_TOOL)("$name has a shape that every client takes", ({ name, title, inputSchema, outputSchema }) => {
  expect(name).toMatch(/^[a-z_]{1,64}$/);
  expect(title).toBeTruthy();
  expect(JSON.stringify([inputSchema, outputSchema])).not.toMatch(/"\$(?:ref|defs|schema)"/);
  expect(JSON.stringify(inputSchema)).not.toMatch(/"(?:any|one|all)Of"/);
  for (const field of Object.values(inputSchema.properties)) {
    expect(["string", "integer", "number", "boolean"]).toContain((field.items ?? field).type);
  }
  expect(outputSchema.required).toEqual(expect.arrayContaining(["now", "timezone", "complete", "errors"]));
});

const KINDS = [
  invented("reads", {}),
  invented("may_write", { writes: "optional", writingArguments: ["record"] }),
  invented("adds", { writes: "adds" }),
  invented("changes", { writes: "changes", idempotent: true }),
  invented("unsupported", { supported: () => false }),
];

test("any operation becomes a tool whose annotations follow what it writes", async () => {
  const { tools, call } = await connect({}, KINDS);
  const hints = (readOnlyHint: boolean, destructiveHint: boolean, idempotentHint: boolean) => ({
    readOnlyHint,
    destructiveHint,
    idempotentHint,
    openWorldHint: false,
  });
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]))).toEqual({
    reads: hints(true, false, true),
    may_write: hints(false, false, false),
    adds: hints(false, false, false),
    changes: hints(false, true, true),
  });
  expect((await call("changes")).structuredContent).toEqual({ page_items: 100 });
});

test("a read-only server hides and refuses writes, and the arguments that ask for one", async () => {
  const { tools, names, call } = await connect({ readOnly: true }, KINDS);
  expect(names).toEqual(["reads", "may_write"]);
  expect(tools[1]).toMatchObject({ annotations: { readOnlyHint: true } });
  expect(tools[1].inputSchema.properties).toEqual({});
  for (const refused of [await call("adds"), await call("changes"), await call("may_write", { record: true })]) {
    expect(refused).toMatchObject({ isError: true, json: { error: { code: "read_only" } } });
  }
});

test.each([{ readOnly: true }, { outputFiles: "none" }])("with %j, no error suggests output_file", async (context) => {
  const { call } = await connect(context);
  const { message } = (await call("export_agenda", { file: "week.md" })).json.error;
  expect(message).toContain("It takes start");
  expect(message).not.toContain("output_file");
});

test("a feed makes the tools open-world", async () => {
  const { tools } = await connect({}, KINDS, { "ics.yaml": 'calendars: [{ id: a, url: "https://example.com/a" }]' });
  expect(tools[0].annotations.openWorldHint).toBe(true);
});

test("a crash is a failure without its link, and the server goes on", async () => {
  const handler = () => Promise.reject(new TypeError("cannot read https://example.com/hush.ics"));
  const { call } = await connect({}, [invented("crashes", { handler }), ...KINDS]);
  const { json, structuredContent } = await call("crashes");
  expect([json.error.code, structuredContent]).toEqual(["internal_error", undefined]);
  expect(json.error.message).not.toContain("hush");
  expect((await call("reads")).isError).toBeUndefined();
});

test("without calendars, reads are not listed, and the instructions and a call say what to do", async () => {
  const { client, names, call } = await connect({}, operations, {});
  expect(names).not.toContain("get_events");
  expect(client.getInstructions()).toContain("ics add");
  expect((await call("get_events")).json.error.code).toBe("no_calendars");
});

test.each([
  [{}, CONFIG, "When applied is false"],
  [{ readOnly: true }, CONFIG, "read-only"],
  [{}, "calendars: [{ id: work, path: work.ics, write: none }]", "cannot be changed"],
])("with %j and %s, the instructions speak of changes only as the tools allow", async (context, config, advice) => {
  const { client, names } = await connect(context, operations, { ...FILES, "ics.yaml": config });
  expect(client.getInstructions()).toContain(advice);
  expect(client.getInstructions().includes("dry_run")).toBe(names.includes("create_event"));
});

test.each([
  ["get_events", {}],
  ["find_conflicts", {}],
  ["read_event", { uid: "a" }],
])("one absurd invitation does not take %s over 40 KB", async (name, input) => {
  const long = "x".repeat(50_000);
  const people = ["ORGANIZER", "ATTENDEE"].map((role) => `${role};CN=${long}:mailto:${long}@example.com`);
  const absurd = eventText("a", "20270308T100000", ...people, `URL:https://zoom.us/j/${long}`, `CATEGORIES:${long}`);
  const files = { ...FILES, "work.ics": calendarText(absurd, eventText("b", "20270308T103000")) };
  const [{ text }] = (await (await connect({}, operations, files)).call(name, input)).content;
  expect(text).toContain("x…");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(40_000);
});

test("a default page stays within 40 KB, says what it cut, and leads to the rest", async () => {
  const events = Array.from({ length: 120 }, (_, n) =>
    eventText(`e${n}`, "20270308T100000", `DESCRIPTION:${"é".repeat(3000)}`),
  );
  const { call } = await connect({}, operations, { ...FILES, "work.ics": calendarText(...events) });
  const uids = new Set();
  let cursor: string | undefined;
  do {
    const { content, json } = await call("get_events", { cursor });
    expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(40_000);
    expect(json.events[0].description_truncated).toBe(true);
    if (json.next_cursor) expect(json.warnings.join()).toContain("next_cursor");
    for (const { uid } of json.events) uids.add(uid);
    cursor = json.next_cursor;
  } while (cursor);
  expect(uids.size).toBe(120);
});
