import dns from "node:dns";
import { domainToASCII } from "node:url";
import { icsError, invalidArgument } from "ics-core/internal";
import { systemCode } from "../../disk/file-error.js";

/** Where a mail domain has its CalDAV server. */
export interface CaldavService {
  host: string;
  /** Whether the host is the domain or lies in it. DNS can be forged, so any other needs the user's consent. */
  isInDomain: boolean;
  /** The addresses to try, in order. */
  urls: string[];
}

type Resolver = Pick<dns.promises.Resolver, "resolveSrv" | "resolveTxt">;

const HOST_NAME = /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/;
const ADVICE = "Give the CalDAV address from your provider's settings instead.";

/**
 * Finds the server as RFC 6764 does: by the domain's SRV and TXT records, or else at the domain itself. Records for
 * CalDAV without TLS are not asked for, since a password follows.
 */
export async function lookUpService(mailDomain: string, resolver: Resolver = dns.promises): Promise<CaldavService> {
  const domain = domainToASCII(mailDomain);
  if (!HOST_NAME.test(domain))
    throw invalidArgument("That mail address has no valid domain. Check what follows the @.");
  const name = `_caldavs._tcp.${domain}`;
  const records = await resolver.resolveSrv(name).catch((error: unknown) => {
    const code = systemCode(error);
    if (code === dns.NODATA || code === dns.NOTFOUND) return [];
    throw icsError("host_not_found", `DNS gave no answer about ${domain} (${code}). Check your connection. ${ADVICE}`);
  });
  const [best] = records.sort((a, b) => a.priority - b.priority || b.weight - a.weight);
  if (!best) return { host: domain, isInDomain: true, urls: [`https://${domain}/`] };

  const target = best.name.toLowerCase().replace(/\.$/, "");
  const address = `https://${target}:${best.port}/`;
  // A domain says that it has no such service by a record with an empty target.
  if (!HOST_NAME.test(target) || !URL.canParse(address)) {
    throw icsError("not_caldav", `The DNS records of ${domain} name no CalDAV server. ${ADVICE}`);
  }
  const root = new URL(address);
  const texts = await resolver.resolveTxt(name).catch(() => []);
  const path = texts.flat().find((text) => /^path=\/./i.test(text));
  const withPath = path ? [Object.assign(new URL(root), { pathname: path.slice("path=".length) }).href] : [];
  const host = root.hostname;
  return { host, isInDomain: host === domain || host.endsWith(`.${domain}`), urls: [...withPath, root.href] };
}
