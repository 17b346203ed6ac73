import { describe, expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { hasProgram } from "../testing/requirements.js";
import { configured, SECRET, serveFeed, WORK } from "./testing/calendars.js";
import { openTerminal } from "./testing/terminal.js";

describe.skipIf(!hasProgram("tmux"))("on a terminal", () => {
  test.each([
    ["ics agenda", true],
    ["NO_COLOR=1 ics agenda", false],
    ["ics agenda | cat", false],
  ])("%s has colour: %s", async (command, hasColor) => {
    const terminal = await openTerminal(configured(), command);
    await terminal.shows(/Standup[\s\S]*\[exit 0]/);
    expect((await terminal.screen({ styles: true })).includes("\u001b[")).toBe(hasColor);
  });

  test("a slow fetch shows progress, which is wiped when the answer comes", async () => {
    let release = () => {};
    const feed = await serveFeed((_, response) => {
      release = () => response.end(WORK);
    });
    const terminal = await openTerminal(configured(`{ id: team, url: "${feed.url}" }`), "ics agenda");
    await terminal.shows("Fetching team…");
    await expect.poll(() => feed.requests, { timeout: 30_000 }).toBe(1);
    release();
    await terminal.shows("[exit 0]");
    expect(await terminal.screen()).not.toContain("Fetching");
  });

  test("progress is not drawn over the prompt of a password_command", async () => {
    const server = await serveFeed((_, response) => response.writeHead(401).end());
    const box = configured(
      `{ id: dav, caldav: { url: "${server.url}", username: me, password_command: [sh, ask.sh] } }`,
    );
    // The pause is longer than that before progress shows.
    box.write("ask.sh", "printf Pass >/dev/tty; sleep 1; printf phrase: >/dev/tty; head -n 1 /dev/tty");
    const terminal = await openTerminal(box, "ics agenda --config ics.yaml");
    await terminal.shows("phrase:");
    expect((await terminal.screen()).trim()).toBe("Passphrase:");
    await terminal.press("secret", "Enter");
    await terminal.shows("[exit 1]");
  });

  test("ics add asks for a link without showing it", async () => {
    const feed = await serveFeed(WORK);
    const box = sandbox();
    const terminal = await openTerminal(box, "ics add work");
    await terminal.shows("Feed link");
    await terminal.press(feed.url);
    await terminal.shows("****");
    await terminal.press("Enter");
    await terminal.shows("Your own mail address");
    await terminal.press("Enter");
    await terminal.shows("[exit 0]");
    expect(await terminal.screen()).not.toContain(SECRET);
    expect(box.read(`${box.home}/.config/ics/ics.yaml`)).toContain(feed.url);
  });

  test("Ctrl-C at that prompt adds nothing", async () => {
    const terminal = await openTerminal(sandbox(), "ics add work");
    await terminal.shows("Feed link");
    await terminal.press("C-c");
    await terminal.shows(/Nothing was changed\.\n\[exit 1]/);
  });

  test.each([80, 160])("ics week fills %i columns and wraps no line", async (columns) => {
    const terminal = await openTerminal(configured(), "ics week", columns);
    await terminal.shows("[exit 0]");
    const [, , header, allDay, rule] = (await terminal.screen()).split("\n");
    expect(header).toMatch(/Mon 8.*Sun 14/);
    expect(allDay).toContain("Visit");
    expect(rule).toMatch(new RegExp(`^[─┼]{${columns}}$`));
  });
});
