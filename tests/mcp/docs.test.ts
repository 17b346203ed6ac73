import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { hasProgram } from "../testing/requirements.js";
import { send, startHttp, TOKEN } from "./testing/servers.js";

test.each(["docs/agents.md", "docs/agent-install.md"])("the examples of %s run", (page) => runDocExamples(page));

test("the examples of SKILL.md run", () => runDocExamples("SKILL.md", sandbox(["--demo"])));

test.runIf(hasProgram("curl"))("the requests and the settings of docs/http.md work", async () => {
  const page = readFileSync(new URL("../../docs/http.md", import.meta.url), "utf8");
  const box = sandbox();
  const file = box.write("ics.yaml", /^```yaml title="ics.yaml"\n([^`]+)/m.exec(page)[1]);
  const { url } = await startHttp(box, ["--demo", "--config", file]);
  const command = /^curl [^`]+/m.exec(page)[0].replace("http://127.0.0.1:8000/mcp", url);
  const { json } = await box.shell(command, { env: { ICS_AUTH_TOKEN: TOKEN } });
  expect(json.result.structuredContent).toMatchObject({ complete: true, slots: expect.any(Array) });
  const restCalls = page
    .match(/^curl .*\/api\/.*/gm)
    .map((line) => line.replace("http://127.0.0.1:8000", new URL(url).origin));
  const results = await Promise.all(restCalls.map((line) => box.shell(line, { env: { ICS_AUTH_TOKEN: TOKEN } })));
  expect(results.map((run) => run.json)).toMatchObject([{ events: expect.any(Array) }, { slots: expect.any(Array) }]);
  expect((await send(url, { headers: { host: "a.lan.example.com" } })).status).toBe(200);
});
