import { spawn } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { feedServer } from "../mcp/testing/feed-server.js";
import { connectHttp, listening, TOKEN } from "../mcp/testing/servers.js";
import { finished } from "../testing/cli.js";
import { CHECKOUT, copyRepository, expectPage, INSTALL_TIMEOUT_MS, run, scratchFolders } from "./testing/scratch.js";

const read = (name: string) => readFileSync(join(CHECKOUT, name), "utf8");
const STEPS = [
  ...read("Dockerfile")
    .replaceAll("\\\n", "")
    .matchAll(/^([A-Z]+) (.*)$/gm),
].map(([, verb, text]) => ({ verb, text }));
const step = (verb: string) => STEPS.findLast((each) => each.verb === verb).text;
const commandOf = (verb: string): string[] => JSON.parse(/\[.*\]$/.exec(step(verb))[0]);
const SERVICE = parse(read("compose.yaml")).services.ics;
const newFolder = scratchFolders();

/** Does the Dockerfile's steps in folders, with no engine, and returns the last stage's root. */
async function buildByHand(context: string) {
  const roots: string[] = [];
  let folder = "";
  for (const { verb, text } of STEPS) {
    if (verb === "FROM") roots.push(newFolder());
    if (verb === "WORKDIR") {
      folder = join(roots[roots.length - 1], text);
      mkdirSync(folder);
    }
    if (verb === "RUN") await run(folder, ["sh", "-c", text]);
    if (verb !== "COPY") continue;
    const words = text.replace("--from=build ", "").split(" ");
    const target = resolve(folder, words.pop());
    for (const source of words.map((word) => join(text.startsWith("--from") ? roots[0] : context, word))) {
      cpSync(source, statSync(source).isFile() ? join(target, basename(source)) : target, { recursive: true });
    }
  }
  return roots[roots.length - 1];
}

test("the build context holds what the Dockerfile copies, and no real configuration", () => {
  const ignored = read(".dockerignore").split("\n");
  const copies = STEPS.filter(({ verb, text }) => verb === "COPY" && !text.startsWith("--from"));
  const copied = copies.flatMap(({ text }) => text.split(" ").slice(0, -1));
  expect(ignored.filter((line) => line.startsWith("!"))).toEqual(copied.map((name) => `!${name}`));
  expect(ignored).toEqual(expect.arrayContaining(["*", "**/ics.yaml"]));
  expect(read(".gitignore")).toMatch(/^\/?ics\.yaml$/m);
});

test("the image's files serve as its user on a read-only tree", { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const root = await buildByHand(copyRepository(newFolder()));
  const feed = await feedServer();
  const mounted = join(root, SERVICE.volumes[0].target);
  mkdirSync(join(mounted, ".."), { recursive: true });
  writeFileSync(mounted, read("ics.example.yaml").replace(/https:\S+\.ics/, feed.link));
  // A copy, because Node itself may be installed where only its owner can go.
  const node = join(root, "node");
  cpSync(process.execPath, node, { dereference: true });
  chmodSync(root, 0o755);
  await run(root, ["chmod", "-R", "a+rX,a-w", "."]);
  onTestFinished(() => run(root, ["chmod", "-R", "u+w", "."]));

  const inRoot = (word: string) => (word.startsWith("/") ? join(root, word) : word);
  const variables = step("ENV")
    .split(" ")
    .map((pair) => pair.split("=").map(inRoot));
  const [uid, gid] = step("USER").split(":").map(Number);
  expect(uid).toBeGreaterThan(0);
  const start = ([, ...args]: string[]) =>
    spawn(node, args.map(inRoot), {
      cwd: inRoot(step("WORKDIR")),
      env: { ...Object.fromEntries(variables), HOME: root, ICS_AUTH_TOKEN: TOKEN },
      ...(process.getuid() === 0 && { uid, gid }),
    });
  const onPort = (words: string[], port: string) => words.map((word) => word.replace(step("EXPOSE"), port));

  const checked = await finished(start([...commandOf("ENTRYPOINT"), "check"]));
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining("work"), stderr: "" });
  const { url, child, exited } = await listening(start([...commandOf("ENTRYPOINT"), ...onPort(commandOf("CMD"), "0")]));
  const { call } = await connectHttp(url);
  expect((await call("get_events", { start: "2027-03-08" })).json.events).toMatchObject([{ title: "Review" }]);
  await expectPage(url);
  const health = async () => (await finished(start(onPort(commandOf("HEALTHCHECK"), new URL(url).port)))).code;
  expect(await health()).toBe(0);
  child.kill("SIGTERM");
  expect([await exited, await health()]).toEqual([[0, null], 1]);
});
