import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, test } from "vitest";
import { serveFeed, WORK } from "../cli/testing/calendars.js";
import { type Sandbox, sandbox } from "../testing/cli.js";
import { hasProgram } from "../testing/requirements.js";
import { connect } from "./testing/servers.js";

const BUNDLE = fileURLToPath(new URL("../../packages/cli/ics.mcpb", import.meta.url));
const MONDAY = { start: "2027-03-08", days: 1 };

/** Does what a host does: unpacks the bundle, fills in the settings that it has, and starts the manifest's command. */
async function install(box: Sandbox, settings: Record<string, unknown>) {
  expect((await box.run("python3", ["-m", "zipfile", "--extract", BUNDLE, "My bundle"])).code).toBe(0);
  const manifest = JSON.parse(box.read("My bundle/manifest.json"));
  const { command, args, env } = manifest.server.mcp_config;
  const fill = (text: string): string =>
    text
      .replace(/\$\{__dirname\}/, box.path("My bundle"))
      .replace(/\$\{user_config\.(\w+)\}/, (placeholder, key) => String(settings[key] ?? placeholder));
  const variables = Object.entries(env).map(([name, value]) => [name, fill(value)]);
  const launch = {
    command,
    args: args.map(fill),
    cwd: box.root,
    env: { ...box.env, ...Object.fromEntries(variables) },
  };
  return { manifest, ...(await connect(new StdioClientTransport(launch))) };
}

describe.skipIf(!hasProgram("python3"))("the MCPB bundle", () => {
  test("serves what ics add has set up, for reading, when no setting is filled in", async () => {
    const box = sandbox();
    await box.ics(["add", "work", box.write("work.ics", WORK), "--in-place"]);
    const { manifest, client, tools, call } = await install(box, {});
    expect((await call("get_events", MONDAY)).json.events[0]).toMatchObject({ calendar_id: "work", title: "Standup" });
    expect(tools.map(({ name }) => name)).not.toContain("create_event");
    expect(manifest.version).toBe(client.getServerVersion().version);
    expect("prompts_generated" in manifest).toBe("prompts" in client.getServerCapabilities());
    const used = Object.values(manifest.server.mcp_config.env).map((value) => /user_config\.(\w+)/.exec(value)[1]);
    expect(used).toEqual(Object.keys(manifest.user_config));
  });

  test("serves a feed and a folder from its settings, and changes them when allowed", async () => {
    const box = sandbox();
    box.write("shelf/work.ics", WORK);
    const { url } = await serveFeed(WORK);
    const empty = { caldav_url: "", caldav_username: "", caldav_password: "", config_file: "" };
    const { call } = await install(box, { ...empty, feed_link: url, folder: box.path("shelf"), allow_changes: true });
    expect((await call("list_calendars")).json.calendars).toMatchObject([
      { id: "shelf/work", status: "ok" },
      { id: "feed", status: "ok" },
    ]);
    await call("create_event", { title: "Lunch", start: "2027-03-08T12:00", in_place: true });
    expect(box.read("shelf/work.ics")).toContain("SUMMARY:Lunch");
  });
});
