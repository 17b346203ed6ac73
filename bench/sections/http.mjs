import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { load } from "../http/clients.mjs";
import { here } from "../measure.mjs";
import { figure, printHead, printRow, ratio, rounded } from "../report.mjs";
import { TIME_ZONE } from "../windows.mjs";
import { workload } from "../workloads.mjs";

const [LEAST_DOWNLOADS, REFRESH_PATIENCE_MS] = [3, 60_000];

const NOTHING = {
  paramsOf: () => ({ name: "nothing", arguments: {} }),
  isGood: (text) => text.includes('"structuredContent"'),
};
const EACH_DAY = {
  paramsOf(call) {
    const start = new Date(Date.UTC(2027, 0, 1 + (call % 365))).toISOString().slice(0, 10);
    return { name: "get_events", arguments: { start, days: 1 } };
  },
  isGood: (text) => text.includes('"complete":true') && /"total":[1-9]/.test(text),
};

/** Runs `work` against a server whose one calendar is a feed on loopback. The feed differs on every download. */
async function withServer(name, ttlSeconds, work) {
  const bytes = readFileSync(workload(name));
  let downloads = 0;
  const feed = createServer((_, response) => response.write(bytes, () => response.end(`${++downloads}\r\n`)));
  await once(feed.listen(0, "127.0.0.1"), "listening");
  const cwd = mkdtempSync(`${tmpdir()}/ics-bench-`);
  const calendars = [{ id: "work", url: `http://127.0.0.1:${feed.address().port}/work.ics` }];
  writeFileSync(`${cwd}/ics.yaml`, JSON.stringify({ timezone: TIME_ZONE, cache_ttl_seconds: ttlSeconds, calendars }));
  const token = randomUUID();
  const options = {
    cwd,
    env: { ICS_AUTH_TOKEN: token },
    execArgv: ["--expose-gc"],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  };
  const server = fork(here("http/server.mjs"), options);
  const reply = async () => (await once(server, "message", { signal: AbortSignal.timeout(30_000) }))[0];
  try {
    const url = new URL(await reply());
    return await work({
      call: (tool, calls) => load({ url, token, calls, ...tool }),
      megabytesHeld: () => server.send("memory") && reply(),
      downloads: () => downloads,
    });
  } finally {
    server.kill("SIGKILL");
    feed.close().closeAllConnections();
    rmSync(cwd, { recursive: true });
  }
}

export async function http({ sized, rounds, calls }) {
  // Large enough that no day is empty.
  const name = sized("work", 20_000, 5000);
  printHead(`The HTTP server, with 50 clients on \`${name}\``, ["measure", "result"]);
  await withServer(name, 3600, async ({ call }) => {
    const rates = new Map([
      [NOTHING, []],
      [EACH_DAY, []],
    ]);
    // The first round warms the server up.
    for (let round = 0; round <= rounds; round++) {
      for (const [tool, perSecond] of rates) {
        const result = await call(tool, calls / 4);
        if (result.failed > 0) throw new Error(`${result.failed} calls failed.`);
        if (round > 0) perSecond.push(result.perSecond);
      }
    }
    printRow(["a tool that does nothing", figure(rates.get(NOTHING), "calls/s")]);
    const share = ratio(rates.get(EACH_DAY), rates.get(NOTHING));
    const result = `${figure(rates.get(EACH_DAY), "calls/s")}, ${Math.round(share * 100)}% of that`;
    printRow(["`get_events` for one day, another day each call", result]);
  });
  await withServer(name, 1, async ({ call, downloads }) => {
    let [made, failed] = [0, 0];
    const deadline = performance.now() + REFRESH_PATIENCE_MS;
    do {
      failed += (await call(EACH_DAY, calls)).failed;
      made += calls;
    } while (downloads() < LEAST_DOWNLOADS && performance.now() < deadline);
    printRow([`${made} calls while the feed changes`, `${failed} failed, ${downloads()} downloads`]);
  });
  await withServer(name, 3600, async ({ call, megabytesHeld }) => {
    await call(EACH_DAY, calls / 4);
    const before = await megabytesHeld();
    await call(EACH_DAY, calls);
    const after = await megabytesHeld();
    const result = `${rounded(before)} MB, then ${rounded(after)} MB`;
    printRow([`memory held before and after ${calls} calls`, result]);
  });
}
