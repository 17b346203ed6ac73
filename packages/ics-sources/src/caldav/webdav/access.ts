import { icsError } from "ics-core/internal";
import type { CaldavLocation } from "../open-caldav.js";
import { asCollection } from "./hrefs.js";

const ICLOUD_HOSTS = [/^(?:p\d+-)?caldav\.icloud\.com$/, /^(?:p\d+-)?caldav\.icloud\.com\.cn$/];
const CONTROL = /[\p{Cc}\u2028\u2029]/u;

function refuse(message: string): never {
  throw icsError("invalid_config", message);
}

/** The configured address, once it and the credentials are fit to be sent. No message repeats any of them. */
export function checkAccess({ url: given, username = "", password = "", token }: CaldavLocation): URL {
  const text = given.trim();
  if (!/^https?:\/\//i.test(text) || CONTROL.test(text) || !URL.canParse(text)) {
    refuse("The CalDAV address is not valid. Copy it again, whole and on one line; it begins https:// or http://.");
  }
  const url = new URL(text);
  if (url.username || url.password) {
    refuse("The CalDAV address holds a user name or password. Take them out, and give them as username and password.");
  }
  if (/[?#]/.test(text)) {
    refuse("The CalDAV address has a query or fragment. Leave out all from the ? or #; a link to a feed goes in url.");
  }
  if (CONTROL.test(username + password)) {
    refuse("The CalDAV user name or password holds a line break or another control character. Remove it.");
  }
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    refuse("The CalDAV token holds a line break, a space or a character that no token has. Copy it again.");
  }
  return asCollection(url);
}

/** Whether credentials meant for `configured` may go to `target`. iCloud moves each account to a numbered host. */
export function mayReceiveCredentials(configured: URL, target: URL): boolean {
  if (target.origin === configured.origin) return true;
  return ICLOUD_HOSTS.some((hosts) =>
    [configured, target].every(
      ({ protocol, hostname, port }) => protocol === "https:" && !port && hosts.test(hostname),
    ),
  );
}
