import { fastify } from "fastify";
import { expect, onTestFinished, test } from "vitest";
import icsMcp from "./index.js";

const authToken = "a-token-for-the-plugin";
const payload = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_calendars" } };

test("it serves under a prefix, through the app's hooks, and leaves the app's own routes alone", async () => {
  const app = fastify();
  onTestFinished(() => app.close());
  app.addHook("onSend", async (_request, reply) => void reply.header("x-app", "mine"));
  app.get("/", async () => "home");
  await app.register(icsMcp, { prefix: "/calendar", demo: true, authToken, allowedHosts: ["app.example"] });
  const post = (headers: Record<string, string>) =>
    app.inject({ method: "POST", url: "/calendar/mcp", payload, headers });

  const answer = await post({ authorization: `Bearer ${authToken}`, host: "app.example" });
  expect(answer.json().result.structuredContent.calendars[0]).toMatchObject({ id: "work", writable: false });
  expect(answer.headers["x-app"]).toBe("mine");
  expect((await post({})).statusCode).toBe(401);
  expect((await app.inject({ url: "/", headers: { origin: "https://other.example" } })).body).toBe("home");
  expect((await app.inject({ url: "/calendar/other" })).statusCode).toBe(404);
});

test.each([
  [{}, [404, 404, 404]],
  [{ rest: true }, [200, 200, 404]],
  [{ web: true }, [200, 200, 200]],
])(
  "with %j, REST, its document and the page answer %j, and the app's log gets no argument",
  async (options, statuses) => {
    let log = "";
    const app = fastify({ logger: { stream: { write: (line) => (log += line) } } });
    onTestFinished(() => app.close());
    await app.register(icsMcp, { demo: true, authToken, ...options });
    const headers = { authorization: `Bearer ${authToken}` };
    const answers = ["/api/search_events?query=divorce", "/api/openapi.json", "/"].map((url) =>
      app.inject({ url, headers }),
    );
    expect((await Promise.all(answers)).map(({ statusCode }) => statusCode)).toEqual(statuses);
    if (statuses[0] === 200) expect(log).toMatch(/^(?![\s\S]*divorce)[\s\S]*search_events/);
  },
);

test("it cannot be registered with a short token", async () => {
  const app = fastify().register(icsMcp, { demo: true, authToken: "short" });
  await expect(app.ready()).rejects.toMatchObject({ code: "invalid_config" });
});
