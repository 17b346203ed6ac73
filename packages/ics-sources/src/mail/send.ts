import { once } from "node:events";
import type { Socket } from "node:net";
import { IcsError } from "ics-core";
import { icsError, listSome, quote } from "ics-core/internal";
import type { SMTPConnectionSendInfo, SMTPError } from "nodemailer/lib/smtp-connection";
import { networkError, timedOut } from "../http/errors.js";
import { isLoopback, MAX_TIMER_MS, untilAborted } from "../http/request.js";
import { composeMail, isMailbox, type Mail } from "./compose.js";

/** The server that takes our mail. The password must never reach output. */
export interface SmtpSettings {
  host: string;
  /** 465 speaks TLS from the start. Any other port must offer STARTTLS, unless the host is this machine. */
  port: number;
  username?: string | undefined;
  password?: string | undefined;
  /** The sender of every mail, where the server accepts only one. */
  from?: string | undefined;
}

/** What became of a mail. There is an `error` whenever a recipient is missing from `accepted`. */
export interface Delivery {
  /** The recipients that the server took the mail for, spelt as they were given. */
  accepted: string[];
  error?: IcsError;
}

const SUBJECT = "The mail server";
const IMPLICIT_TLS_PORT = 465;

/** Sends one mail to those of its recipients that are plain mailboxes. It never rejects. */
export async function sendMail(mail: Mail, smtp: SmtpSettings, timeoutMs: number): Promise<Delivery> {
  const recipients = [...new Set(mail.to)];
  const to = recipients.filter(isMailbox);
  const errors: IcsError[] = [];
  let accepted: string[] = [];
  try {
    if (to.length > 0) {
      const from = smtp.from ?? mail.from;
      const sent = await submit({ from, to }, await composeMail(mail, from), smtp, timeoutMs);
      accepted = to.filter((address) => sent.accepted.includes(address));
      if (accepted.length < to.length) errors.push(refusedRecipients(sent.rejectedErrors ?? []));
    }
  } catch (error) {
    errors.push(explain(error));
  }
  if (to.length < recipients.length) {
    const named = listSome(recipients.filter((address) => !isMailbox(address)).map(quote), 10);
    errors.push(icsError("mail_refused", `No mail goes to ${named}: that is not a plain address. Correct it.`));
  }
  const [first] = errors;
  if (!first) return { accepted };
  const message = errors.map((error) => error.message).join(" ");
  return { accepted, error: icsError(first.code, message, { class: first.class }) };
}

/** One connection, under one deadline. We open the socket ourselves, so that nothing of it outlives the call. */
async function submit(
  envelope: { from: string; to: string[] },
  bytes: Uint8Array,
  { host, port, username, password }: SmtpSettings,
  timeoutMs: number,
): Promise<SMTPConnectionSendInfo> {
  const [{ connect }, { default: SMTPConnection }] = await Promise.all([
    import("node:net"),
    import("nodemailer/lib/smtp-connection"),
  ]);
  const waitMs = Math.min(timeoutMs, MAX_TIMER_MS);
  const isLocal = isLoopback({ hostname: host.includes(":") ? `[${host}]` : host.toLowerCase() });
  const socket: Socket = connect({ host, port });
  const connection = new SMTPConnection({
    host,
    port,
    connection: socket,
    secure: port === IMPLICIT_TLS_PORT,
    requireTLS: !isLocal,
    // A relay on this machine seldom has a certificate that anybody signed, and may do without TLS anyway.
    tls: isLocal ? { rejectUnauthorized: false } : undefined,
    greetingTimeout: waitMs,
    socketTimeout: waitMs,
  });
  const failure = new AbortController();
  const timer = setTimeout(() => failure.abort(timedOut(SUBJECT, timeoutMs)), waitMs);
  connection.on("error", (error) => failure.abort(error));
  const step = <T>(start: (done: (error?: Error | null, value?: T) => void) => void): Promise<T> =>
    untilAborted(
      new Promise((resolve, reject) => start((error, value) => (error ? reject(error) : resolve(value as T)))),
      failure.signal,
    );
  try {
    await untilAborted(once(socket, "connect"), failure.signal);
    await step((done) => connection.connect(done));
    if (username !== undefined) await step((done) => connection.login({ user: username, pass: password }, done));
    const sent = await step<SMTPConnectionSendInfo>((done) => connection.send(envelope, Buffer.from(bytes), done));
    connection.quit();
    return sent;
  } finally {
    clearTimeout(timer);
    connection.close();
    socket.destroy();
  }
}

/** Only the number of the server's reply is repeated, because its text may echo the password. */
function explain(thrown: unknown): IcsError {
  if (thrown instanceof IcsError) return thrown;
  const error: SMTPError = Object(thrown);
  const { code, originalCode, command, responseCode, rejectedErrors } = error;
  if (!code) return icsError("internal_error", "The mail could not be made. Please report this.", { cause: thrown });
  if (rejectedErrors) return refusedRecipients(rejectedErrors);
  if (code === "ETLS" || /cert|ssl|tls/i.test(code === "ESOCKET" ? `${originalCode} ${error.message}` : "")) {
    return icsError(
      "tls_error",
      `${SUBJECT} could not be reached securely, so nothing was sent. Check smtp.port: 465 speaks TLS, and any other must offer STARTTLS. For a private certificate, set NODE_EXTRA_CA_CERTS.`,
    );
  }
  const status = responseCode ? ` (SMTP ${responseCode})` : "";
  if (isTemporary(error)) return icsError("server_error", `${SUBJECT} cannot take mail now${status}. Try again later.`);
  if (code === "EAUTH" || responseCode === 530) {
    return icsError(
      "unauthorized",
      `${SUBJECT} wants a sign-in, or refused the one given${status}. Check smtp.username and smtp.password; many providers want an app password.`,
    );
  }
  if (command === "MAIL FROM" && code === "EENVELOPE") {
    return icsError("mail_refused", `${SUBJECT} refused the sender${status}. Set smtp.from to the account's address.`);
  }
  if (responseCode || code === "EMESSAGE") {
    return icsError("mail_refused", `${SUBJECT} refused the mail${status}. Check that the account may send mail.`);
  }
  if (code === "EPROTOCOL") return icsError("bad_response", `${SUBJECT} does not speak SMTP. Check smtp.port.`);
  const cause = code === "ECONNECTION" ? "ECONNRESET" : (originalCode ?? code);
  return networkError(Object.assign(new Error(), { code: cause }), SUBJECT);
}

function refusedRecipients(refusals: readonly SMTPError[]): IcsError {
  const named = listSome(
    refusals.map(({ recipient, responseCode }) => `${recipient} (SMTP ${responseCode})`),
    10,
  );
  return refusals.every(isTemporary)
    ? icsError("server_error", `${SUBJECT} cannot take mail for ${named} now. Try again later.`)
    : icsError("mail_refused", `${SUBJECT} refused ${named}. Check the address, and that the account may send there.`);
}

function isTemporary({ responseCode = 0 }: SMTPError): boolean {
  return responseCode >= 400 && responseCode < 500;
}
