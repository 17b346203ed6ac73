import { MIMEType } from "node:util";
import { type Calendar, type CalendarOptions, parseCalendar } from "ics-core";
import { bytesOf, icsError, methodOf, readInput, topicOf, withMethod } from "ics-core/internal";
import type { Attachment, Email } from "postal-mime";
import { withCharsetDecoded } from "../feed/charset.js";

/** An mbox puts a line such as `From ana@example.com Mon Mar 8 09:00:00 2027` before each mail. */
const MBOX_LINE = String.raw`From \S+ [^\n]*\n`;
/** A byte order mark, empty lines, and the length with which Apple Mail begins its files. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?\s*(?:\d+ *\r?\n)?/;
const MAX_HEADER_BYTES = 262_144;
const MAX_FORWARDS = 10;
const CALENDAR_HEADER =
  /^content-type:\s*((?:text\/calendar|application\/ics|text\/x-vcalendar)\b.*(?:\r?\n[ \t].*)*)/gim;
const STAND_IN = "application/x-calendar-part-";

/** Each byte as one character, so that patterns apply and no byte changes. */
function rawText(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

function contentOf({ content }: Attachment): Buffer {
  return Buffer.from(content as ArrayBuffer);
}

/** Whether the input begins with the headers of a mail. */
export function isMail(input: Uint8Array): boolean {
  const start = rawText(readInput(input.subarray(0, MAX_HEADER_BYTES)).bytes).replace(PREAMBLE, "");
  const [headers = ""] = start.replace(new RegExp(`^${MBOX_LINE}`), "").split(/\n\r?\n/, 1);
  return (
    /^[\w-]+:/.test(headers) &&
    /^(?:from|subject|received|mime-version|content-type):/im.test(headers) &&
    !/^BEGIN:V/im.test(headers)
  );
}

/**
 * The calendars in a saved mail or an mbox, each once, those of forwarded mails included.
 * Rejects with `not_a_calendar` when there is none, and with `truncated` when one is cut off.
 */
export async function readMail(input: Uint8Array, options: CalendarOptions): Promise<Calendar[]> {
  const text = rawText(readInput(input).bytes).replace(PREAMBLE, "");
  const mails = text.startsWith("From ") ? text.split(new RegExp(String.raw`(?:^|(?<=\n\r?\n))${MBOX_LINE}`)) : [text];
  const reader = new MailReader(options);
  for (const mail of mails) await reader.read(mail, 0);
  if (reader.found.size > 0) return [...reader.found.values()];
  throw icsError(
    "not_a_calendar",
    `The mail holds no calendar${reader.whyNone ?? ". Save the invitation itself as an .eml file, with its attachments, or save its .ics attachment."}`,
  );
}

/** A calendar in a mail. Mailers put one beside the text, and attach it again. */
interface CalendarPart {
  calendar: Calendar;
  isAttached: boolean;
}

class MailReader {
  /** By their text without folds and line breaks. */
  readonly found = new Map<string, Calendar>();
  whyNone: string | undefined;
  /** The Content-Type that each stand-in replaces. */
  readonly #types = new Map<string, string>();

  constructor(private readonly options: CalendarOptions) {}

  async read(mail: string, forwards: number): Promise<void> {
    const { attachments, text = "" } = await this.#parse(mail);
    const parts = attachments.flatMap((attachment) => this.#calendarIn(attachment) ?? []);
    const pasted = parts.length === 0 ? /^BEGIN:VCALENDAR\s*\n.*/ims.exec(text)?.[0] : undefined;
    const calendars = pasted ? [parseCalendar(withoutSignature(pasted), this.options)] : withoutSecondCopies(parts);
    for (const calendar of calendars) {
      const key = rawText(bytesOf(calendar)).replace(/\r?\n[ \t]|[\r\n]/g, "");
      if (!this.found.has(key)) this.found.set(key, calendar);
    }
    for (const attachment of attachments) {
      const { mimeType, filename } = attachment;
      if (/pkcs7-mime|pgp-encrypted/.test(mimeType)) {
        this.whyNone =
          " that can be read: it is encrypted or sealed. Open it in your mail app, and save its .ics attachment.";
      } else if (/ms-tnef/.test(mimeType)) {
        this.whyNone = " but perhaps in winmail.dat, which only Outlook reads. Ask for the event as an .ics file.";
      } else if (/^message\/(?:rfc822|global)$/.test(mimeType) || /\.eml$/i.test(filename ?? "")) {
        if (forwards === MAX_FORWARDS) throw unreadable();
        await this.read(rawText(contentOf(attachment)), forwards + 1);
      }
    }
  }

  /**
   * postal-mime decodes a calendar part before its lines are unfolded, and trusts its charset, which spoils characters.
   * Under a stand-in type it hands over the bytes, which are then decoded as a feed's are.
   */
  async #parse(mail: string): Promise<Email> {
    const { default: PostalMime } = await import("postal-mime");
    const relabelled = mail.replace(CALENDAR_HEADER, (_, contentType: string) => {
      const standIn = STAND_IN + this.#types.size;
      this.#types.set(standIn, contentType.replace(/\s+/g, " "));
      return `Content-Type: ${standIn}`;
    });
    return PostalMime.parse(Buffer.from(relabelled, "latin1"), { forceRfc822Attachments: true }).catch(() => {
      throw unreadable();
    });
  }

  #calendarIn(attachment: Attachment): CalendarPart | undefined {
    const contentType = this.#types.get(attachment.mimeType);
    const bytes = withCharsetDecoded(contentOf(attachment), contentType ?? null);
    const start = rawText(readInput(bytes.subarray(0, 1024)).bytes).replace(PREAMBLE, "");
    // A mail app that has not downloaded an attachment saves it as an empty part.
    if (!(contentType ? start : /^BEGIN:VCALENDAR/i.test(start))) return undefined;
    return {
      calendar: withMethod(parseCalendar(bytes, this.options), methodIn(contentType ?? "")),
      isAttached: attachment.disposition === "attachment" || !/^text\/calendar/i.test(contentType ?? ""),
    };
  }
}

function methodIn(contentType: string): string {
  try {
    return new MIMEType(contentType).params.get("method") ?? "";
  } catch {
    return "";
  }
}

function withoutSignature(pasted: string): string {
  return /^.*\nEND:VCALENDAR/is.exec(pasted)?.[0] ?? pasted;
}

/**
 * The two copies may differ, since only the one beside the text is sure to name its method and charset. That one is
 * kept, with the method of the other if it has none.
 */
function withoutSecondCopies(parts: readonly CalendarPart[]): Calendar[] {
  const kept: Calendar[] = [];
  const inline = new Map<string, number>();
  for (const { calendar } of parts.filter(({ isAttached }) => !isAttached)) {
    inline.set(topicOf(calendar), kept.push(calendar) - 1);
  }
  for (const { calendar } of parts.filter(({ isAttached }) => isAttached)) {
    const index = inline.get(topicOf(calendar));
    if (index === undefined) kept.push(calendar);
    else kept[index] = withMethod(kept[index] as Calendar, methodOf(calendar) ?? "");
  }
  return kept;
}

function unreadable(): Error {
  return icsError("too_large", "The mail has too many parts, or is nested too deeply. Save its .ics attachment.");
}
