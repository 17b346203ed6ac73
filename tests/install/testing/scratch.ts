import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, expect } from "vitest";
import { connect, connectHttp, listening, NOW, TOKEN } from "../../mcp/testing/servers.js";
import { finished, sandbox } from "../../testing/cli.js";

export const INSTALL_TIMEOUT_MS = 900_000;
export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

/** What `npm test` and vitest add, some of which points at the checkout. */
const OF_THIS_RUN = /^(?:npm_(?!config_)|npm_config_(?:local_prefix|user_agent)$|INIT_CWD$|NODE_ENV$|VITEST|GIT_)/i;
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name)));

/** Runs a program that must succeed, and resolves to its standard output. */
export async function run(cwd: string, [program, ...args]: string[], env: Record<string, string> = {}) {
  const { code, stdout, stderr } = await finished(spawn(program, args, { cwd, env: { ...ENV, ...env } }));
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Makes folders that last as long as the test file. */
export function scratchFolders() {
  const made: string[] = [];
  afterAll(() => {
    for (const folder of made) rmSync(folder, { recursive: true, force: true });
  }, INSTALL_TIMEOUT_MS);
  return () => {
    made.push(realpathSync(mkdtempSync(join(tmpdir(), "ics-install-"))));
    return made[made.length - 1];
  };
}

/** Copies what a commit of everything would hold, so that nothing is built or installed in the checkout. */
export function copyRepository(folder: string) {
  const listed = execFileSync("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: CHECKOUT, encoding: "utf8" });
  for (const name of listed.split("\0")) {
    if (name && existsSync(join(CHECKOUT, name))) cpSync(join(CHECKOUT, name), join(folder, name));
  }
  return folder;
}

/** Makes the folder a project of its own, so that npm does not look further up. */
export function project(folder: string, manifest: object = {}) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "consumer", private: true, ...manifest }));
  return folder;
}

export async function expectStdioServer(bin: string, args: string[] = []) {
  const { cwd, env } = sandbox();
  const { tools, client } = await connect(
    new StdioClientTransport({ command: bin, args: [...args, "--demo"], cwd, env }),
  );
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["list_calendars", "find_free_time"]));
  expect((await client.readResource({ uri: "ui://ics/calendar" })).contents[0].text).toContain("New event");
}

export async function expectPage(serverUrl: string) {
  expect(await (await fetch(new URL("/assets/main.js", serverUrl))).text()).toContain("New event");
}

export async function expectHttpServer(bin: string, args: string[] = []) {
  const { cwd, env } = sandbox();
  const { url } = await listening(
    spawn(bin, [...args, "--demo", "--port", "0"], { cwd, env: { ...env, ICS_AUTH_TOKEN: TOKEN } }),
  );
  expect((await (await connectHttp(url)).call("get_events")).json.complete).toBe(true);
  await expectPage(url);
}

/** Takes the bin by its path, since `npx ics` would fetch a stranger's package if ours were missing. */
export async function expectWorkingCli(bin: string) {
  const { code, stdout, stderr } = await sandbox().run(bin, ["free", "--days", "3", "--demo", ...NOW]);
  expect([code, stdout], stderr).toEqual([0, expect.stringMatching(/\d\d:\d\d/)]);
  await expectStdioServer(bin, ["mcp"]);
  await expectHttpServer(bin, ["serve"]);
}
