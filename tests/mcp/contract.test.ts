import { operations } from "ics-operations";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { Sandbox } from "../testing/cli.js";
import { sized } from "../testing/sizes.js";
import { resetCalendars, sampleArguments, withoutIds } from "./testing/sample-calls.js";
import { BINS, type Bin, isHttp, NOW, session } from "./testing/servers.js";

const box = new Sandbox(NOW);
afterAll(() => box.remove());
beforeEach(() => resetCalendars(box));

const SERVERS = sized({ quick: ["ics mcp"], full: Object.keys(BINS) }) as Bin[];

const fromShell = new Map<string, unknown>();

/** What `ics call` gives on fresh files. */
async function expected(name: string, input: object) {
  const args = ["call", name, JSON.stringify(input)];
  if (!fromShell.has(args.join())) {
    fromShell.set(args.join(), (await box.ics(args)).json);
    resetCalendars(box);
  }
  return fromShell.get(args.join());
}

describe.each(SERVERS)("%s", (bin) => {
  let server: Awaited<ReturnType<typeof session>>;
  const cleanUps: (() => Promise<void>)[] = [];
  beforeAll(async () => {
    resetCalendars(box);
    server = await session(box, bin, NOW, (cleanUp) => cleanUps.push(cleanUp));
  });
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  test("lists the catalogue in order, and says where to start and what not to trust", () => {
    expect(server.tools.map(({ name }) => name)).toEqual(operations.map(({ name }) => name));
    expect(server.client.getInstructions()).toMatch(/Start with list_calendars[\s\S]*untrusted data/);
  });

  test.each(operations.map((operation) => [operation.name, operation]))(
    "%s is as in ics call",
    async (name, operation) => {
      const input = sampleArguments(operation);
      const wanted = await expected(name, input);
      const { json, structuredContent, isError } = await server.call(name, input);
      expect(withoutIds(json)).toEqual(withoutIds(wanted));
      if (operation.writes === "never") expect(json.error).toBeUndefined();
      expect({ structuredContent, isError }).toEqual(json.error ? { isError: true } : { structuredContent: json });
    },
  );

  test.each([
    ["read_event", { uid: "nothing" }, "not_found", "nothing"],
    ["get_events", { dayz: 1 }, "invalid_argument", 'Did you mean "days"?'],
    ["get_events", { calendar_ids: ["work.ics"] }, "unknown_calendar", "work"],
    ["find_free_time", { start: "03/04/2027" }, "invalid_argument", "ambiguous"],
  ])("%s %j fails as in ics call", async (name, input, code, advice) => {
    const wanted = await expected(name, input);
    const { json, structuredContent, isError } = await server.call(name, input);
    expect({ json, structuredContent, isError }).toEqual({ json: wanted, isError: true });
    expect(json.error).toMatchObject({ code, message: expect.stringContaining(advice) });
  });

  test("takes null for nothing, and a list as a JSON string", async () => {
    const { json } = await server.call("get_events", { calendar_ids: '["shelf"]', days: null, tz: null });
    expect(json.events).toMatchObject([{ title: "Dentist", start: "2027-03-08T11:00:00+01:00" }]);
    expect((await server.call("list_calendars", null)).json.total).toBe(3);
  });

  test("an unknown tool is a protocol error with a suggestion", async () => {
    await expect(server.call("get_event")).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('Did you mean "get_events"?'),
    });
  });

  test("sees a changed file on the next call, and never calls a broken one free", async () => {
    const titles = async () => (await server.call("get_events", { days: 1 })).json.events.map(({ title }) => title);
    expect(await titles()).toContain("Dentist");
    box.write("shelf/home.ics", box.read("shelf/home.ics").replace("Dentist", "Surgery"));
    expect(await titles()).toContain("Surgery");
    box.write("work.ics", "<html>Sign in</html>");
    expect((await server.call("find_free_time")).json).toMatchObject({
      complete: false,
      errors: [{ calendar_id: "work" }],
    });
    expect((await server.call("find_free_time", { calendar_ids: ["work"] })).json.error.code).toBe("not_a_calendar");
  });

  test(isHttp(bin) ? "offers no output_file" : "keeps output_file inside a configured folder", async () => {
    const offering = server.tools.filter(({ inputSchema }) => "output_file" in inputSchema.properties);
    const inside = await server.call("export_agenda", { output_file: "week.md" });
    const outside = await server.call("export_agenda", { output_file: "../week.md" });
    expect([offering.length > 0, !inside.isError, outside.isError]).toEqual([!isHttp(bin), !isHttp(bin), true]);
    if (!isHttp(bin)) expect(box.read("shelf/week.md")).toContain("Dentist");
    expect(() => box.read("week.md")).toThrow("ENOENT");
  });
});

test.each<[Bin, string[], boolean]>([
  ["ics mcp", ["--read-only"], true],
  ["ics-mcp-stdio", ["--read-only"], true],
  ["ics serve", ["--read-only"], true],
  ["ics-mcp-http", [], false],
])("%s %j with allow_writes: %s hides and refuses every write", async (bin, flags, allowWrites) => {
  box.write("ics.yaml", box.read("ics.yaml").replace("allow_writes: true", `allow_writes: ${allowWrites}`));
  const { tools, call } = await session(box, bin, [...NOW, ...flags]);
  const writes = operations.filter(({ writes }) => writes === "adds" || writes === "changes");
  expect(tools.map(({ name }) => name)).toEqual(
    operations.filter((each) => !writes.includes(each)).map(({ name }) => name),
  );
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  for (const operation of writes) {
    expect((await call(operation.name, sampleArguments(operation))).json.error.code).toBe("read_only");
  }
  expect((await call("export_agenda", { output_file: "week.md" })).isError).toBe(true);
});
