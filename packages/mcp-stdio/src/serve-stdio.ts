import { pipeline, type Readable, Transform } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { invalidArgument } from "ics-core/internal";
import { createMcpService, openServerContext, type ServerContext, type ServerOptions } from "ics-operations/mcp";
import { loadApp } from "ics-web";

/**
 * Serves this process's standard input and output, and resolves when the input closes. Calls that are still running
 * then get their answers, after which nothing keeps the process alive. Rejects with an `IcsError` if it cannot start.
 */
export async function serveStdio(options: ServerOptions): Promise<void> {
  const { stdin, stdout, stderr } = process;
  const context = await openStdioContext(options);
  const server = createMcpService(context).createServer();
  // The SDK's error is not printed, because it quotes the line, which may hold a secret.
  server.onerror = () => stderr.write("ics: A message was dropped. Each line must be one JSON-RPC message.\n");
  const input = wholeLines(stdin);
  const finished = new Promise<void>((resolve) => {
    input.once("close", resolve);
    stdout.on("error", () => resolve());
    server.onclose = resolve;
  });
  // Each answer that waits for a slow client adds a `drain` listener, and Node would warn of a leak.
  stdout.setMaxListeners(0);
  if (stdin.isTTY) stderr.write("Waiting for an MCP client. To set one up, run this again with --print-config.\n");
  const stopRefreshing = context.workspace.keepFresh();
  await server.connect(new StdioServerTransport(input));
  await finished;
  stopRefreshing();
  stdin.destroy();
}

/** Opens the stdio server's context, which keeps replicas on disk and remembers the plans that it has shown. */
export async function openStdioContext(options: ServerOptions): Promise<ServerContext> {
  if (options.sources?.some((source) => source === "-" || source === "/dev/stdin")) {
    throw invalidArgument("Standard input carries the protocol, so it cannot be a calendar. Give --source a file.");
  }
  const context = await openServerContext({ ...options, diskCache: true, onFetch: undefined });
  return { ...context, issuedDigests: new Set(), loadApp };
}

/** The input without a byte order mark, and with its last line ended. The SDK would drop the message in either case. */
function wholeLines(input: Readable): Readable {
  const decoder = new TextDecoder();
  let isLineOpen = false;
  const lines = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const text = decoder.decode(chunk, { stream: true });
      if (text) isLineOpen = !text.endsWith("\n");
      done(null, text);
    },
    flush: (done) => done(null, isLineOpen ? "\n" : undefined),
  });
  // A failure closes `lines`, which its reader sees.
  return pipeline(input, lines, () => {});
}
