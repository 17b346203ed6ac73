import { spawn } from "node:child_process";
import { once } from "node:events";
import { isAbsolute } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, test } from "vitest";
import { finished, sandbox } from "../testing/cli.js";
import { sized } from "../testing/sizes.js";
import { calendarWith, feedServer, LINK_SECRET } from "./testing/feed-server.js";
import { BINS, type Bin, connect, NOW, rpc } from "./testing/servers.js";

const AGENDA = rpc("tools/call", { name: "get_events" }, 7);

// Both run the same server, and the one without a bundle takes three times as long to start.
const PROGRAMS = sized<Bin[]>({ quick: ["ics mcp"], full: ["ics mcp", "ics-mcp-stdio"] });

describe.each(PROGRAMS)("%s", (bin) => {
  const run = (box, args: string[], options = {}) => box.run(process.execPath, [...BINS[bin], ...args], options);

  test.each(["--config", "--dir", "--source"])(
    "with %s and no environment, answers what was piped in and exits",
    async (flag) => {
      const box = sandbox();
      const places = {
        "--source": box.write("shelf/work.ics", calendarWith("Review")),
        "--dir": box.path("shelf"),
        "--config": box.write("other.yaml", "calendars: [{ id: work, path: shelf/work.ics }]"),
      };
      // Named, so that the developer's own configuration is not found.
      const settings = ["--config", box.write("empty.yaml", "timezone: UTC")];
      const args = [...BINS[bin], ...settings, flag, places[flag], "--tz", "Asia/Tokyo", ...NOW];
      const child = spawn(process.execPath, args, { env: {}, cwd: box.root });
      const { code, json, stderr } = await finished(child, `not json\n${AGENDA}\r\n`);
      expect(json).toMatchObject({
        id: 7,
        result: { structuredContent: { events: [{ start: "2027-03-08T19:00:00+09:00" }] } },
      });
      expect([code, stderr]).toEqual([0, expect.stringContaining("A message was dropped")]);
    },
  );

  test("answers a piped call that has a byte order mark and no line break, once its feed has arrived", async () => {
    const feed = await feedServer((_, response) => setTimeout(() => response.end(calendarWith("Review")), 300));
    const { cwd, env } = sandbox();
    const child = spawn(process.execPath, [...BINS[bin], "--source", feed.link, ...NOW], { cwd, env });
    const { code, json, stderr } = await finished(child, `\ufeff${AGENDA}`);
    expect([code, stderr, json.result.structuredContent.events[0].title]).toEqual([0, "", "Review"]);
  });

  test("exits when its input closes, though a feed hangs", async () => {
    const feed = await feedServer(() => {});
    const box = sandbox();
    box.write("ics.yaml", `fetch_timeout_seconds: 600\ncalendars: [{ id: work, url: "${feed.link}" }]`);
    const child = spawn(process.execPath, BINS[bin], { cwd: box.cwd, env: box.env, timeout: 30_000 });
    await expect.poll(() => feed.fetches, { timeout: 20_000 }).toBe(1);
    expect(await finished(child)).toMatchObject({ code: 0, stdout: "", stderr: "" });
  });

  test("exits when its client stops reading", async () => {
    const { cwd, env } = sandbox();
    const child = spawn(process.execPath, [...BINS[bin], "--demo"], { cwd, env, timeout: 30_000 });
    child.stdout.destroy();
    child.stdin.write(`${AGENDA}\n`);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test.each([
    ["--source -", "carries the protocol"],
    ["--config missing.yaml", "does not exist"],
    ["--tz Europe/Berln", "Europe/Berlin"],
    ["--calendar work", "--"],
    [`--url=https://example.com/${LINK_SECRET}`, "--url"],
    [`--print-config --source https://example.com/${LINK_SECRET}`, "ics add"],
    ["--print-config --client vscod", '"vscode"'],
  ])("%s is bad usage, on standard error only", async (line, advice) => {
    const { code, stdout, stderr } = await run(sandbox(), line.split(" "));
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(advice)]);
    expect(stderr).not.toContain(LINK_SECRET);
  });

  test.each([
    [[], {}],
    [["--source", "shelf/work.ics"], {}],
    [["--dir", "shelf", "--read-only"], {}],
    [["--config", "empty.yaml"], { ICS_DIR: "shelf", ICS_TZ: "Asia/Tokyo" }],
  ])("--print-config %j gives a block that works from another folder", async (flags, env) => {
    const box = sandbox();
    box.write("shelf/work.ics", calendarWith("Review"));
    box.write("ics.yaml", "calendars: [{ id: work, path: shelf/work.ics }]");
    box.write("empty.yaml", "timezone: UTC");
    const block = (await run(box, ["--print-config", ...flags, ...NOW], { env })).json.mcpServers.ics;
    expect([block.command, block.args[0]].every(isAbsolute)).toBe(true);
    const { call } = await connect(
      new StdioClientTransport({ ...block, env: { ...block.env, HOME: box.home }, cwd: box.home }),
    );
    expect((await call("get_events")).json.events).toMatchObject([{ title: "Review" }]);
  });

  test("--print-config carries the shell's TZ, which a client would not pass on", async () => {
    const { json } = await run(sandbox(), ["--print-config", "--demo"], { env: { TZ: "Asia/Tokyo" } });
    expect(json.mcpServers.ics.env.TZ).toBe("Asia/Tokyo");
  });

  test("--print-config names the secrets that the file reads, without their values", async () => {
    const box = sandbox();
    box.write("ics.yaml", `calendars: [{ id: work, url: "\${ICS_WORK_URL}" }]`);
    const env = {
      ICS_WORK_URL: `https://example.com/${LINK_SECRET}`,
      ICS_AUTH_TOKEN: LINK_SECRET,
      ICS_GOOGLE_CLIENT_SECRET: LINK_SECRET,
    };
    const { json, stdout, stderr } = await run(box, ["--print-config", "--client", "vscode"], { env });
    expect(json.servers.ics).toMatchObject({ type: "stdio", env: { ICS_WORK_URL: "FILL IN" } });
    expect(json.servers.ics.env.XDG_CONFIG_HOME).toBe(box.env.XDG_CONFIG_HOME);
    expect(stderr).toContain("ICS_GOOGLE_CLIENT_SECRET, ICS_WORK_URL");
    expect(stdout + stderr).not.toMatch(new RegExp(`${LINK_SECRET}|ICS_AUTH_TOKEN`));
  });
});
