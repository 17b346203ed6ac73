import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A mail that the server took: its envelope, and its bytes as text. */
export interface ReceivedMail {
  from: string;
  to: string[];
  raw: string;
  isEncrypted: boolean;
}

interface SmtpServerOptions {
  /** The sign-in that the server insists on. */
  account?: { username: string; password: string };
  /** Offers STARTTLS, with a certificate that nobody signed. */
  startTls?: boolean;
}

const refusal = (responseCode: number, message: string): Error => Object.assign(new Error(message), { responseCode });

/**
 * Starts a mail server on loopback that stops when the test ends. `settings` fits `sendMail` and the key `smtp`.
 * Set `refuses` to some recipients, or to `"everything"`.
 */
export async function startSmtpServer({ account, startTls = false }: SmtpServerOptions = {}) {
  const server = new SMTPServer({
    authOptional: !account,
    allowInsecureAuth: true,
    disabledCommands: startTls ? [] : ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      smtp.signIns++;
      if (username === account?.username && password === account?.password) done(null, { user: username });
      // Like a careless real server, it repeats what it was given.
      else done(refusal(535, `No user ${username} with the password ${password}`));
    },
    onRcptTo({ address }, _session, done) {
      done(smtp.refuses !== "everything" && smtp.refuses.includes(address) ? refusal(550, "No such user") : null);
    },
    async onData(stream, { envelope, secure }, done) {
      const raw = (await buffer(stream)).toString();
      if (smtp.refuses === "everything") return done(refusal(554, "Not today"));
      const from = envelope.mailFrom ? envelope.mailFrom.address : "";
      smtp.mails.push({ from, to: envelope.rcptTo.map(({ address }) => address), raw, isEncrypted: secure });
      done();
    },
  });
  // A client that hangs up is no fault of the server's.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const smtp = {
    settings: { host: "127.0.0.1", port: (server.server.address() as AddressInfo).port, ...account },
    mails: [] as ReceivedMail[],
    refuses: [] as string[] | "everything",
    signIns: 0,
    close: () => new Promise<void>((resolve) => server.close(() => resolve())),
  };
  onTestFinished(smtp.close);
  return smtp;
}
