import { chmodSync, existsSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { startDnsServer } from "../../packages/ics-sources/src/testing/dns-server.js";
import { HOME, SECRET, serveFeed, WORK } from "../cli/testing/calendars.js";
import { openTerminal } from "../cli/testing/terminal.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { type Sandbox, sandbox } from "../testing/cli.js";
import { hasProgram } from "../testing/requirements.js";
import { object, startRelay } from "./relay.js";
import { startTlsFront } from "./tls-front.js";

const configOf = (box: Sandbox): string => `${box.home}/.config/ics/ics.yaml`;
const FOUND = /✓ +dav\/team +caldav +1 event/;

describe.skipIf(!hasCaldavServer("radicale") || !hasProgram("openssl"))("ics add with a CalDAV account", () => {
  const server = useCaldavServer("radicale");
  beforeAll(async () => (await server.createCalendar("team")).put("retro.ics", object("retro", "Retro")));

  /** A sandbox whose DNS server names the CalDAV server, behind TLS, for example.com. Its TXT path is out of date. */
  async function withDns() {
    const box = sandbox(["--now", "2027-03-08T08:00"]);
    const relay = await startRelay(server, ({ path }) => (path === "/old/" ? { status: 404 } : undefined));
    const srv = [{ target: "127.0.0.1", port: await startTlsFront(box, relay.origin) }];
    const dns = await startDnsServer({ "example.com": { srv, txt: "path=/old/" } });
    box.env.NODE_OPTIONS = `--require ${box.write("dns.cjs", `require("node:dns").promises.setServers(["${dns}"]);`)}`;
    box.env.NODE_EXTRA_CA_CERTS = box.path("cert.pem");
    return { box, relay };
  }

  test("an address is known for CalDAV, and a refused sign-in adds nothing", async () => {
    const box = sandbox();
    const add = (flags: string[], input = "") => box.ics(["add", "dav", server.url, ...flags], { input });
    expect(await add([])).toMatchObject({ code: 1, stderr: expect.stringContaining("pass --username") });
    expect(await add(["--username", "me"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--password-") });
    const refused = await add(["--username", "me", "--password-stdin"], "wrong-s3cret\n");
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/^(?!.*s3cret).*Nothing was added.*401/s) });
    expect(existsSync(configOf(box))).toBe(false);
  });

  test.each([
    [["--password-stdin"], true],
    [["--password-env", "DAV_PASSWORD"], false],
    [["--password-command", `sh -c 'echo "$DAV_PASSWORD"'`], false],
    [["--password-command", "./password.sh"], false],
  ])("%j signs in, now and later, and stores the password: %s", async (flags, isStored) => {
    const box = sandbox(["--now", "2027-03-08T08:00"]);
    box.env.DAV_PASSWORD = server.password;
    chmodSync(box.write("password.sh", '#!/bin/sh\necho "$DAV_PASSWORD"'), 0o700);
    const input = `${server.password}\n`;
    const added = await box.ics(["add", "dav", server.url, "--username", "me", ...flags], { input });
    expect(added).toMatchObject({ code: 0, stderr: "", stdout: expect.stringMatching(FOUND) });
    expect(added.stdout).not.toContain(server.password);
    expect(box.read(configOf(box)).includes(server.password)).toBe(isStored);
    expect((await box.ics(["check"])).stdout).toMatch(FOUND);
  });

  test("a command runs once, in its file's folder, and never from a file that was merely found", async () => {
    const box = sandbox(["--now", "2027-03-08T08:00"]);
    box.write("home.ics", HOME);
    box.write("deep/keep", "");
    box.write("password.sh", `echo ran >> runs; echo ${server.password}`);
    const caldav = `{ url: "${server.url}", username: me, password_command: [sh, password.sh] }`;
    box.write("ics.yaml", `calendars: [{ id: home, path: home.ics }, { id: dav, caldav: ${caldav} }]`);
    const { json } = await box.ics(["agenda", "--json"], { cwd: "deep" });
    expect(json).toMatchObject({
      events: [{ title: "Dentist" }, { title: "Visit" }],
      errors: [{ calendar_id: "dav", message: expect.stringContaining("runs no command") }],
    });
    const added = await box.ics(["add", "b", server.url, "--username", "me", "--password-command", "sh password.sh"]);
    expect(added).toMatchObject({ code: 2, stderr: expect.stringContaining("--config") });
    expect((await box.ics(["mcp", "--print-config"])).stderr).toContain("will run its commands");
    await box.ics(["agenda", "--config", "ics.yaml", "--calendar", "home"]);
    expect(existsSync(box.path("runs"))).toBe(false);
    expect((await box.ics(["calendars", "--config", "../ics.yaml"], { cwd: "deep" })).stdout).toContain("dav/team");
    expect(box.read("runs")).toBe("ran\n");
  });

  test("a mail address leads to a server outside its domain only when that is trusted", async () => {
    const { box, relay } = await withDns();
    const add = (...flags: string[]) =>
      box.ics(["add", "dav", "me@example.com", "--password-stdin", ...flags], { input: server.password });
    for (const refused of [await add(), await add("--trust-host", "dav.example.com")]) {
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--trust-host 127.0.0.1") });
    }
    expect(relay.seen).toEqual([]);
    expect((await add("--trust-host", "127.0.0.1")).stdout).toMatch(FOUND);
    expect(relay.seen[0].path).toBe("/old/");
    expect(box.read(configOf(box))).toMatch(/url: https:\/\/127\.0\.0\.1:\d+\/\n +username: me\n.*me@example\.com/s);
  });

  test.skipIf(!hasProgram("tmux"))("the README sets up a feed, an account and a file on a terminal", async () => {
    const { box } = await withDns();
    const feed = await serveFeed(WORK);
    box.write(`${box.home}/family.ics`, HOME);
    const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
    const [, block] = /## Your calendars.*?```sh\n(.*?)```/s.exec(readme);
    const terminal = await openTerminal(box, `sh -e ${box.write("readme.sh", block)} > out.txt`, 160);
    for (const [question, answer] of [
      ["Feed link", feed.url],
      ["Your own mail address", "me@example.com"],
      ["Send your password there?", "y"],
      ["Password at 127.0.0.1", server.password],
      ["Change the file in place?", "y"],
    ]) {
      await terminal.shows(question);
      await terminal.press(answer, "Enter");
    }
    await terminal.shows("[exit 0]");
    for (const title of ["Standup", "Retro", "Dentist"]) expect(box.read("out.txt")).toContain(title);
    expect(box.read(`${box.home}/family.ics`)).toContain("SUMMARY:Swimming");
    expect(box.read("out.txt") + (await terminal.screen())).not.toMatch(new RegExp(`${SECRET}|${server.password}`));
  });
});
