import { invalidArgument, oneLine, plainText, quote } from "ics-core/internal";

/** An iTIP message, with what a mail needs around it. */
export interface Mail {
  /** A bare address, as is each of `to`. */
  from: string;
  to: string[];
  subject: string;
  body: string;
  method: "REQUEST" | "CANCEL" | "REPLY";
  /** The iTIP text. */
  calendar: string;
}

const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = "[\\p{L}\\p{M}\\p{N}_-]+";
const MAILBOX = new RegExp(`^${ATOM}(?:\\.${ATOM})*@${LABEL}(?:\\.${LABEL})*$`, "u");

/** Whether the text is one bare address: no name, list, group, quotes, line break or encoded word. */
export function isMailbox(address: string): boolean {
  return address.length <= 254 && MAILBOX.test(address) && !/=\?.*\?=/.test(address);
}

/**
 * An iMIP mail (RFC 6047), as the bytes of an .eml file. A recipient that is not one plain mailbox is left out.
 * With `sender`, the mail comes from there, and replies go to `mail.from`.
 * Rejects with `invalid_argument` when the sender is not one plain mailbox.
 */
export async function composeMail(mail: Mail, sender = mail.from): Promise<Uint8Array> {
  if (!isMailbox(sender)) {
    throw invalidArgument(`No mail can come from ${quote(sender)}, which is not a plain address. Correct me.`);
  }
  const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
  const mailbox = (address: string) => ({ name: "", address });
  const repliesGoElsewhere = isMailbox(mail.from) && mail.from.toLowerCase() !== sender.toLowerCase();
  const composer = new MailComposer({
    from: mailbox(sender),
    replyTo: repliesGoElsewhere ? mailbox(mail.from) : undefined,
    to: [...new Set(mail.to)].filter(isMailbox).map(mailbox),
    subject: oneLine(mail.subject),
    text: plainText(mail.body).replaceAll("\n", "\r\n") || "\r\n",
    icalEvent: { method: mail.method, content: mail.calendar },
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}
