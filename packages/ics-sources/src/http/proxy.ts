import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import type { buildConnector, Dispatcher } from "undici";
import { networkError } from "./errors.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A proxy, and the variable that names it. Its address may hold a password. */
export interface ProxySetting {
  variable: string;
  address: string;
}

/** The proxy that the environment names for an address, by the rules of curl. */
export function proxyFor(url: URL, env: Environment): ProxySetting | undefined {
  const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const variable = [name, name.toUpperCase()].find((spelling) => env[spelling]?.trim());
  if (!variable) return undefined;
  const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  if (exceptions.some((exception) => covers(exception, url))) return undefined;
  const address = env[variable]?.trim() ?? "";
  return { variable, address: address.includes("://") ? address : `http://${address}` };
}

/** An entry of NO_PROXY is `*`, an IPv4 network, or a host with all names under it and perhaps a port. */
function covers(exception: string, { hostname, port, protocol }: URL): boolean {
  if (exception === "*" || `[${exception}]` === hostname) return true;
  const [, network = "", bits] = /^([\d.]+)\/(\d+)$/.exec(exception) ?? [];
  const prefixOf = (ip: string): number =>
    Math.floor(ip.split(".").reduce((sum, part) => sum * 256 + Number(part), 0) / 2 ** (32 - Number(bits)));
  if (bits) return prefixOf(network) === prefixOf(hostname);
  const [, host, onlyPort] = /^\*?\.?(.+?)(?::(\d+))?$/.exec(exception) ?? [];
  if (onlyPort && onlyPort !== (port || (protocol === "https:" ? "443" : "80"))) return false;
  return host !== undefined && `.${hostname}`.endsWith(`.${host}`);
}

/** A `fetch` through the proxy. Its connections are closed when `signal` aborts. */
export function proxiedFetch({ variable, address }: ProxySetting, subject: string, signal: AbortSignal): typeof fetch {
  return async (url, init) => {
    const undici = await import("undici");
    signal.throwIfAborted();
    const factory = (origin: URL, options: object): Dispatcher =>
      new undici.Pool(origin, { ...options, connect: withoutRetry((options as { connect: Connector }).connect) });
    let dispatcher: Dispatcher;
    try {
      // Most proxies open tunnels only to port 443, so plain http goes without one.
      dispatcher = new undici.ProxyAgent({ uri: address, proxyTunnel: false, factory });
    } catch {
      const advice = "Give one such as http://proxy.example.com:3128, or unset it.";
      throw icsError("invalid_config", `${variable} is not the address of an http or https proxy. ${advice}`);
    }
    signal.addEventListener("abort", () => void dispatcher.destroy().catch(() => {}), { once: true });
    try {
      return (await undici.fetch(String(url), { ...(init as object), dispatcher })) as unknown as Response;
    } catch (error) {
      throw proxyError(error, variable, subject);
    }
  };
}

type Connector = buildConnector.connector;

/** When a proxy hangs up on a tunnel, undici connects again without end. It does not for an error that has no code. */
function withoutRetry(connect: Connector): Connector {
  return (options, done) =>
    connect(options, (...result) =>
      result[0] ? done(new Error("No connection", { cause: result[0] }), null) : done(...result),
    );
}

function proxyError(error: unknown, variable: string, subject: string): IcsError {
  // undici has the proxy's status only in the text of an error.
  let status: string | undefined;
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    status ??= /^Proxy [\w ]+\((\d{3})\)/.exec(cause.message)?.[1];
  }
  if (!status) return networkError(error, `${subject}, or the proxy in ${variable},`);
  const advice = status === "407" ? "Put its user name and password in that address" : "Check that it allows the host";
  return icsError(
    "network_error",
    `${subject} was not reached: the proxy in ${variable} refused (HTTP ${status}). ${advice}, or add the host to NO_PROXY.`,
  );
}
