import type { Scheduling } from "ics-core/internal";
import { isSuccess } from "../../http/request.js";
import type { Collection } from "../sync/collection.js";
import { refusal } from "../webdav/errors.js";
import { isSogo } from "../webdav/sogo.js";

/** These statuses say that the server has no OPTIONS for us. After any other failure, we cannot tell whom a write reaches. */
const NO_OPTIONS = [400, 403, 404, 405, 501];

/** Asks the server whether it sends invitations and answers (RFC 6638). */
export async function schedulingOf({ client, url, addresses }: Collection): Promise<Scheduling | undefined> {
  const { status, headers } = await client.run((dav) => dav({ method: "OPTIONS", url }));
  if (!isSuccess(status) && !NO_OPTIONS.includes(status)) throw refusal(status, headers);
  // Xandikos, which sends nothing, has a longer word that begins the same.
  if (
    !headers
      .get("dav")
      ?.toLowerCase()
      .split(/\s*,\s*/)
      .includes("calendar-auto-schedule")
  )
    return undefined;
  const followsRfc = !isSogo(url);
  return {
    addresses: addresses.length > 0 ? addresses : undefined,
    tells: "always",
    heedsMarks: followsRfc,
    cancelsWithCalendar: followsRfc,
  };
}
