import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { icsError } from "ics-core/internal";
import { systemCode } from "../disk/file-error.js";

/** Waits on this machine for the browser to come back from Google. */
export interface RedirectListener {
  redirectUri: string;
  /** The query of the first request that carries the right `state`. Any other is turned away, and the wait goes on. */
  answer: Promise<URLSearchParams>;
  close(): void;
}

export async function listenForRedirect(state: string, port: number): Promise<RedirectListener> {
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on("request", ({ method, url = "" }, response) => {
      const query = new URLSearchParams(url.startsWith("/?") ? url.slice(2) : "");
      const isAnswer = method === "GET" && query.get("state") === state;
      response.writeHead(isAnswer ? 200 : 400, {
        "content-type": "text/plain; charset=utf-8",
        "cache-control": "no-store",
      });
      if (isAnswer) response.once("close", () => resolve(query));
      response.end(
        isAnswer
          ? "ics has Google's answer. Close this tab and go back to the terminal.\n"
          : "This is not the sign-in that ics is waiting for. Use the link in the terminal.\n",
      );
    });
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const message = `Cannot wait for Google's answer on port ${port} (${systemCode(error)}). Choose another with --port.`;
    throw icsError("port_unavailable", message);
  }
  return {
    redirectUri: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answer,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
