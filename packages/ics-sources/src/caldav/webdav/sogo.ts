import { isGone, isSuccess } from "../../http/request.js";
import type { Dav, DavRequest } from "./client.js";
import { refusal } from "./errors.js";

/** SOGo departs from WebDAV in ways that would lose changes. It names itself in every path, and in no header. */
export function isSogo({ pathname }: URL): boolean {
  return pathname.includes("/SOGo/dav/");
}

const bare = (etag: string | null | undefined): string | undefined => etag?.replace(/^W\/|"/g, "");

/**
 * Checks the condition of a write in SOGo's place. SOGo ignores `If-None-Match`, and ignores `If-Match` on a DELETE or
 * when the object is gone. Another client can still get in between this check and the write.
 */
export async function failsCondition(dav: Dav, { url, headers = {} }: DavRequest): Promise<boolean> {
  const [expected, mustBeNew] = [bare(headers["if-match"]), headers["if-none-match"] === "*"];
  if (!isSogo(url) || (expected === undefined && !mustBeNew)) return false;
  const now = await dav({ method: "GET", url });
  if (isGone(now.status)) return !mustBeNew;
  if (!isSuccess(now.status)) throw refusal(now.status, now.headers);
  return mustBeNew || bare(now.headers.get("etag")) !== expected;
}

/** In a sync report SOGo does not encode an object's name, so a percent sign there stands for itself. */
export function encodeSyncHref(href: string): string {
  return href.replace(/[^/]*$/, (name) => name.replaceAll("%", "%25"));
}
