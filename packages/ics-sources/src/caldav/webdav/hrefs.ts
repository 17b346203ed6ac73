import { unescape as percentDecoded } from "node:querystring";
import { decodeUrlPart } from "../../http/request.js";
import { invalidResponse } from "./errors.js";

export function asCollection(url: URL): URL {
  return url.pathname.endsWith("/") ? url : atPath(url, `${url.pathname}/`);
}

/** Another path on the same server, even one that begins with two slashes. */
export function atPath(server: URL, path: string): URL {
  return Object.assign(new URL(server.origin), { pathname: path });
}

/** An href may be a path, a name, a whole address, or (from Xandikos) a whole address with its colons encoded. */
export function resolveHref(href: string, base: URL): URL {
  const unwrapped = /^https?%3A\/\//i.test(href) ? percentDecoded(href) : href;
  const text = unwrapped.replaceAll("#", "%23").replaceAll("?", "%3F");
  const url = text && URL.canParse(text, base.href) ? new URL(text, base) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") throw invalidResponse("an address that is not valid");
  return Object.assign(url, { username: "", password: "" });
}

/**
 * The last part of the path, decoded. It identifies an object in its collection, however the server encodes the
 * address.
 */
export function nameOf({ pathname }: URL): string {
  return decodeUrlPart(pathname.replace(/\/+$/, "").split("/").at(-1) ?? "");
}

/**
 * Whether two addresses have the same path. It ignores the host, which a server behind a proxy gets wrong, repeated
 * slashes, and encoding, even when applied twice.
 */
export function isSamePath(a: URL, b: URL): boolean {
  const plain = ({ pathname }: URL): string => percentDecoded(percentDecoded(`${pathname}/`)).replace(/\/+/g, "/");
  return plain(a) === plain(b);
}

/** The address with one level of encoding removed, or undefined when it does not look encoded twice. */
export function onceDecoded(url: URL): URL | undefined {
  const path = url.pathname.replace(/%25([\da-f]{2})/gi, "%$1");
  return path === url.pathname ? undefined : atPath(url, path);
}
