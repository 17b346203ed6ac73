import { IcsError } from "ics-core";
import { icsError, readInput } from "ics-core/internal";
import { retryAfterMs, statusError } from "../http/errors.js";
import { followRedirects, type HttpLimits, isGone, isSuccess, withDeadline } from "../http/request.js";
import { withCharsetDecoded } from "./charset.js";
import type { FeedLink } from "./link.js";

const SUBJECT = "The feed's server";

/** The headers that let a server answer that the feed has not changed. */
export interface Validators {
  etag?: string | undefined;
  lastModified?: string | undefined;
}

export type Download =
  | { outcome: "body"; bytes: Buffer; validators: Validators; cutOff: IcsError | undefined }
  | { outcome: "unchanged" }
  | { outcome: "refused"; error: IcsError; retryAfterMs: number | undefined };

/** Asks for a feed once. Rejects with an `IcsError` when no answer comes. */
export async function download(
  link: FeedLink,
  { etag, lastModified }: Validators,
  limits: Omit<HttpLimits, "subject"> & { clock: () => number },
): Promise<Download> {
  const common = {
    accept: "text/calendar, */*;q=0.5",
    ...(etag && { "if-none-match": etag }),
    ...(lastModified && { "if-modified-since": lastModified }),
  };
  const { status, headers, bytes, cutOff } = await withDeadline({ ...limits, subject: SUBJECT }, (send) =>
    followRedirects(link.url, SUBJECT, (url) =>
      send({
        url,
        headers: { ...common, ...headersFor(url, link) },
        wantsBody: isSuccess,
        keepPartial: true,
      }),
    ),
  );
  if (status === 304 && (etag || lastModified)) return { outcome: "unchanged" };
  if (!isSuccess(status)) {
    const error = refusalOf(status, link);
    return { outcome: "refused", error, retryAfterMs: retryAfterMs(headers, limits.clock()) };
  }
  const validators = {
    etag: headers.get("etag") ?? undefined,
    lastModified: headers.get("last-modified") ?? undefined,
  };
  const body = hideLink(withCharsetDecoded(bytes, headers.get("content-type")), link);
  return { outcome: "body", bytes: body, validators, cutOff: status === 206 ? onlyAPart() : cutOff };
}

function isOutlook({ protocol, hostname }: URL): boolean {
  return (
    protocol === "https:" &&
    /^outlook\.(?:(?:office|office365|live)\.com|office365\.us|cloud\.microsoft)$/.test(hostname)
  );
}

/** Any of the user's headers may be a credential. Only Outlook's hosts, which redirect to each other, share a User-Agent. */
function headersFor(url: URL, link: FeedLink): Record<string, string> {
  if (url.origin === link.url.origin) return link.headers;
  const agent = link.headers["user-agent"];
  return agent && isOutlook(link.url) && isOutlook(url) ? { "user-agent": agent } : {};
}

function refusalOf(status: number, { url, headers }: FeedLink): IcsError {
  const error = statusError(status, SUBJECT);
  if (!isOutlook(url) || headers["user-agent"] || isGone(status) || status === 429) return error;
  const advice = `Microsoft serves some links only to browsers. If yours opens in one, give the calendar that browser's User-Agent: headers: { User-Agent: "Mozilla/5.0 …" }.`;
  return new IcsError(error.code, `${error.message} ${advice}`, { class: error.class });
}

function onlyAPart(): IcsError {
  return icsError("truncated", `${SUBJECT} sent only a part of the calendar (HTTP 206). Try again later.`);
}

const FOLD = String.raw`(?:(?:\r\n?|\n)[ \t])?`;
const STAND_IN = "feed-link.invalid";
/** A path this long may be the secret by itself: providers serve the same one from many hosts. */
const SECRET_PATH_CHARS = 24;

function folded(text: string): string {
  return [...text].map((char) => char.replace(/[^a-z\d]/i, "\\$&")).join(FOLD);
}

/** The ways to write one character or `%XX` of a link: plain, escaped for iCalendar, or inside another link. */
function spellingsOf(piece: string): string[] {
  if (/^[a-z\d]$/i.test(piece)) return [piece];
  const code = piece.length === 1 ? piece.charCodeAt(0) : Number.parseInt(piece.slice(1), 16);
  const char = String.fromCharCode(code);
  const hex = code.toString(16).padStart(2, "0");
  const encoded = [hex, hex.toUpperCase()].flatMap((digits) => [`%${digits}`, `%25${digits}`]);
  // A line break is never part of a value, and a bare percent sign would begin the other spellings.
  const plain = code > 0x20 && (char !== "%" || piece === "%") ? [char] : [];
  return [...new Set([...encoded, ...plain, ...(char === "," || char === ";" ? [`\\${char}`] : [])])];
}

/** Matches the text, or its beginning, however it is spelt and folded. */
function asWritten(text: string, maxChars?: number): string {
  const pieces = text.match(/%[\da-f]{2}|./gi) ?? [];
  return pieces
    .slice(0, maxChars)
    .map((piece) => `(?:${spellingsOf(piece).map(folded).join("|")})`)
    .join(FOLD);
}

/** Replaces the link where a feed repeats it, as its name or in an event, so that no answer can give it away. */
function hideLink(bytes: Buffer, { url, userinfo }: FeedLink): Buffer {
  const path = url.pathname + url.search;
  if (path === "/" && !userinfo) return bytes;
  const input = readInput(bytes).bytes;
  const text = Buffer.from(input.buffer, input.byteOffset, input.length).toString("latin1");
  // The pattern of a long signed link is slow, and few feeds hold even its beginning.
  if (!new RegExp(asWritten(path, SECRET_PATH_CHARS)).test(text)) return bytes;
  const signIn = userinfo && `(?:${asWritten(userinfo)}${FOLD})?`;
  const host = `(${signIn}${asWritten(url.host)}${FOLD})${path.length >= SECRET_PATH_CHARS ? "?" : ""}`;
  // A longer address that merely begins like the link is another page's.
  const pattern = new RegExp(String.raw`${host}${asWritten(path)}(?!${FOLD}[\w/%~-])`, "g");
  const hidden = text.replace(pattern, (_, withHost?: string) => (withHost ? STAND_IN : `/${STAND_IN}`));
  return hidden === text ? bytes : Buffer.from(hidden, "latin1");
}
