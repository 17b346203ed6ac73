import { icsError } from "ics-core/internal";
import { basicAuthorization, decodeUrlPart } from "../http/request.js";

/** A feed's address, and the headers that may be sent only to its origin. All of it is secret. */
export interface FeedLink {
  /** Without a user name or password. */
  url: URL;
  /** With lower-case names. */
  headers: Record<string, string>;
  /** The user name and password as the link spelt them, with the `@`. */
  userinfo: string;
}

/** Whether the text is meant as a feed link, and not as a path. */
export function isFeedLink(text: string): boolean {
  return /^\s*(?:https?|webcals?):\/\//i.test(text);
}

/** The address that is fetched for a link. */
export function webAddress(link: string): string {
  return link.trim().replace(/^webcals?:/i, "https:");
}

export function parseFeedLink(link: string, givenHeaders: Record<string, string> = {}): FeedLink {
  if (!isFeedLink(link) || !URL.canParse(webAddress(link))) {
    throw icsError(
      "invalid_url",
      "The feed link is not a valid address. Copy it again, whole; it begins with https://, http:// or webcal://.",
    );
  }
  const url = new URL(webAddress(link));
  const { username, password } = url;
  const headers = Object.fromEntries(Object.entries(givenHeaders).map(([name, value]) => [name.toLowerCase(), value]));
  const userinfo = username || password ? `${username}${password && `:${password}`}@` : "";
  if (userinfo) headers.authorization ??= basicAuthorization(decodeUrlPart(username), decodeUrlPart(password));
  return { url: Object.assign(url, { username: "", password: "", hash: "" }), headers, userinfo };
}
