import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { here } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";
import { TIME_ZONE } from "../windows.mjs";
import { workload } from "../workloads.mjs";

const EMPTY = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//bench//EN\r\nEND:VCALENDAR\r\n";

/** Runs the built CLI in a bare environment, and gives its result and its time. */
async function ics(cwd, ...words) {
  const args = [here("../packages/cli/dist/ics.js"), ...words, "--json", "--now", "2027-03-08T08:00Z"];
  const startMs = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd,
    env: { HOME: cwd, TZ: TIME_ZONE },
    maxBuffer: 2 ** 30,
  });
  return { ms: performance.now() - startMs, ...JSON.parse(stdout) };
}

async function intoFile(cwd, name, rounds) {
  writeFileSync(`${cwd}/ics.yaml`, "calendars: [{ id: c, path: c.ics, write: in_place }]");
  const [reads, imports, repeats] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    writeFileSync(`${cwd}/c.ics`, EMPTY);
    rmSync(`${cwd}/.ics`, { recursive: true, force: true });
    const read = await ics(cwd, "agenda", "--source", workload(name));
    const [first, second] = [await ics(cwd, "import", workload(name)), await ics(cwd, "import", workload(name))];
    if (!first.change_id || second.unchanged !== first.created || (await ics(cwd, "agenda")).total !== read.total)
      throw new Error(`The import of ${name} is not whole.`);
    reads.push(read.ms);
    imports.push(first.ms);
    repeats.push(second.ms);
  }
  const against = (samples) => `${rounded(ratio(samples, reads))} times as long as \`ics agenda\` on it`;
  printRow([`\`${name}\` into an empty file`, figure(imports), against(imports)]);
  printRow(["the same again, which changes nothing", figure(repeats), against(repeats)]);
}

async function intoRadicale(cwd, count) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const host = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  const flags = ["--server-hosts", host, "--storage-filesystem-folder", `${cwd}/radicale`, "--logging-level", "info"];
  const server = spawn("radicale", ["--config", "", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  try {
    while (!log.includes("server ready")) await once(server.stderr, "data", { signal: AbortSignal.timeout(30_000) });
    const url = `http://${host}/me/c/`;
    await fetch(url, { method: "MKCALENDAR", headers: { authorization: `Basic ${btoa("me:me")}` } });
    writeFileSync(`${cwd}/ics.yaml`, `calendars: [{ id: c, caldav: { url: "${url}", username: me, password: me } }]`);
    const event = (_, uid) => `BEGIN:VEVENT\r\nUID:${uid}\r\nDTSTART:${2020 + (uid % 9)}0308T090000Z\r\nEND:VEVENT\r\n`;
    writeFileSync(`${cwd}/many.ics`, EMPTY.replace("END:", `${Array.from({ length: count }, event).join("")}END:`));
    const { ms, created } = await ics(cwd, "import", "many.ics");
    const requests = (method) => log.split(`${method} request for`).length - 1;
    const ownMs = [...log.matchAll(/ in ([\d.]+) seconds/g)].reduce((sum, [, seconds]) => sum + seconds * 1000, 0);
    const detail = `${requests("REPORT")} sync, ${requests("PUT")} PUTs; ${rounded((100 * ownMs) / ms)}% of the time is Radicale's`;
    printRow([`${created} items into Radicale`, `${rounded(ms / 1000)} s`, detail]);
  } finally {
    server.kill();
    await once(server, "close");
  }
}

export async function transfer({ sized, rounds, items }) {
  printHead("Import", ["import", "time", "of note"]);
  const cwd = mkdtempSync(`${tmpdir()}/ics-import-`);
  try {
    await intoFile(cwd, sized("work", 20_000), rounds);
    if (!spawnSync("radicale", ["--version"]).error) await intoRadicale(cwd, items);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
