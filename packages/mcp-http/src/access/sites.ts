import { isIP } from "node:net";
import type { FastifyServerOptions } from "fastify";
import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import type { Config } from "ics-operations";

const HOST = /^(\[[\da-f:.]+\]|[\w.-]+)(?::(\d{1,5}))?$/;
const HOST_ENTRY = /^(\*|\[[\da-f:.]+\]|(?:\*\.)?[\w.-]+)(?::(\d{1,5}))?$/;
const ORIGIN_ENTRY = /^(?:\*|[a-z][a-z\d+.-]*:\/\/[^\s/?#@*]+)$/;
const LOOPBACK_ORIGIN = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?$/;

/**
 * A test for the `Host` header. DNS rebinding needs a name of the attacker's, so `localhost` and bare addresses always
 * pass. An entry is a name, `*.domain` or `*`, and holds for every port unless it has one.
 */
export function hostMatcher(entries: readonly string[]): (header: string) => boolean {
  const allowed = entries.map((entry, index) => {
    const [, name, port] = HOST_ENTRY.exec(entry.toLowerCase()) ?? [];
    if (name !== undefined) return { name, port };
    throw badEntry("allowed_hosts", index, "a name such as calendar.example.com, with no scheme or path");
  });
  return (header) => {
    const [, name, port] = HOST.exec(header.toLowerCase()) ?? [];
    if (name === undefined) return false;
    if (name === "localhost" || isIP(name.replace(/^\[|\]$/g, "")) !== 0) return true;
    return allowed.some(
      (entry) =>
        (entry.port === undefined || entry.port === port) &&
        (entry.name.startsWith("*") ? name.endsWith(entry.name.slice(1)) : name === entry.name),
    );
  };
}

/** A test for the `Origin` headers that are listed. An entry is an origin or `*`. */
export function originMatcher(entries: readonly string[]): (header: string) => boolean {
  const allowed = new Set(
    entries.map((entry, index) => {
      const origin = normalOrigin(entry);
      if (ORIGIN_ENTRY.test(origin)) return origin;
      throw badEntry("allowed_origins", index, "an origin such as https://app.example.com, with a scheme and no path");
    }),
  );
  return (header) => allowed.has("*") || allowed.has(normalOrigin(header));
}

/** Whether the origin is on the browser's own machine. */
export function isLoopbackOrigin(header: string): boolean {
  return LOOPBACK_ORIGIN.test(header);
}

function normalOrigin(origin: string): string {
  return origin
    .toLowerCase()
    .replace(/\/$/, "")
    .replace(/^(http:.*):80$|^(https:.*):443$/, "$1$2");
}

/** The error for an entry of a list in the configuration. */
function badEntry(key: string, index: number, expected: string): IcsError {
  return icsError("invalid_config", `${key}[${index}] must be ${expected}.`);
}

const NAMED_RANGES = ["loopback", "linklocal", "uniquelocal"];

/** `trust_proxy` as Fastify takes it. Throws `invalid_config`. */
export function proxyTrust(trust: Config["trustProxy"]): NonNullable<FastifyServerOptions["trustProxy"]> {
  if (typeof trust === "boolean") return trust;
  if (typeof trust === "number") return (_address, hop) => hop < trust;
  const bad = trust.findIndex((entry) => !isRange(entry));
  if (bad >= 0) throw badEntry("trust_proxy", bad, "an address or a range such as 10.0.0.0/8, not a name");
  return trust;
}

function isRange(entry: string): boolean {
  const [, address = "", bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return NAMED_RANGES.includes(entry) || (family !== 0 && Number(bits ?? 0) <= (family === 4 ? 32 : 128));
}
