// A link with a mistyped or missing scheme is as secret as any other, so text that may be one is never repeated.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";

const HOST = String.raw`(?:[\p{L}\d_-]+\.)+(?:\p{L}{2,}|xn--[a-z\d-]+)\.?|\d+(?:\.\d+){3}|\[[\da-f:]+\]|localhost|[\w-]+(?=:\d)`;
const BEGINS_WITH_HOST = new RegExp(
  String.raw`^[\s<"']*(?:/{2}|(?:https?|webcals?):?/+)?(?:[^\s/]+@)?(${HOST})(?::\d+)?[/\\?]`,
  "iu",
);

/** Whether text has a scheme, even a mistyped one. */
export function hasScheme(text: string): boolean {
  return /:\/\/|^\s*(?:https?|webcals?)(?::|\/\/)/i.test(text);
}

/** Whether text has a scheme or begins with a host, as `example.com/secret.ics` does. */
export function mayBeLink(text: string): boolean {
  return hasScheme(text) || BEGINS_WITH_HOST.test(text);
}

/** Whether a path is more likely a link: the part of it that does not exist begins like one. */
export function isLinkAsPath(path: string): boolean {
  const whole = resolve(path);
  let existing = whole;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const missing = whole.slice(existing.length).replace(/^[/\\]/, "");
  return mayBeLink(missing) || /[a-z]{2}:[/\\]|\?\w+=/i.test(missing);
}

const WITH_SCHEME = /[a-z][a-z\d+.-]{0,20}:\\?\/\\?\/(?:[^\s/]*@)?([^\s/\\?#:"']+)/gi;

function hostsIn(arg: string): string[] {
  const value = arg.replace(/^--[\w-]+=/, "");
  const withoutScheme = isLinkAsPath(value) ? BEGINS_WITH_HOST.exec(value) : undefined;
  return [...arg.matchAll(WITH_SCHEME), withoutScheme].flatMap((match) => match?.[1]?.toLowerCase() ?? []);
}

/**
 * Removes from a message every link that was typed in `args`. It goes by the host, because a message may have
 * shortened the link or made a path of it. A host on its own is no secret and stays, and so does the name of a flag.
 */
export function hideLinks(message: string, args: readonly string[]): string {
  const hosts = args.flatMap(hostsIn);
  const isLink = (word: string): boolean =>
    hosts.some((host) => {
      const at = word.toLowerCase().indexOf(host);
      return at >= 0 && (word[at - 1] === "@" || /^(?::\d+)?[/\\?#]./.test(word.slice(at + host.length)));
    });
  return message.replace(/[^\s"`]+/g, (word) =>
    isLink(word) ? `${/^'?--[a-z-]+=/.exec(word)?.[0] ?? ""}[link]` : word,
  );
}
