import { once } from "node:events";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { onTestFinished } from "vitest";
import type { Sandbox } from "../testing/cli.js";

/** Puts TLS in front of a server on loopback, and resolves to the port. The certificate is the sandbox's cert.pem. */
export async function startTlsFront(box: Sandbox, url: string): Promise<number> {
  await box.shell(
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem " +
      "-subj /CN=test -addext subjectAltName=IP:127.0.0.1",
  );
  const front = createServer({ key: box.read("key.pem"), cert: box.read("cert.pem") }, (socket) =>
    pipeline(socket, connect(Number(new URL(url).port), "127.0.0.1"), socket, () => {}),
  );
  onTestFinished(() => void front.close());
  await once(front.listen(0, "127.0.0.1"), "listening");
  return front.address().port;
}
