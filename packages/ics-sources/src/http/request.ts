import { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { tooLarge } from "../reading.js";
import { forbiddenHeader, networkError, timedOut } from "./errors.js";
import { type Environment, proxiedFetch, proxyFor } from "./proxy.js";

const USER_AGENT = "ics-sources (calendar client)";
const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface HttpLimits {
  /** Begins each error message, and is never an address: "The feed's server". */
  subject: string;
  timeoutMs: number;
  /** The cap on one body, counted after decompression. */
  maxBytes: number;
  fetch?: typeof fetch | undefined;
  /** Names a proxy, which is used unless `fetch` is given. */
  env?: Environment | undefined;
  signal?: AbortSignal | undefined;
}

export interface HttpRequest {
  url: URL;
  method?: string | undefined;
  headers?: Record<string, string> | undefined;
  body?: string | Uint8Array | undefined;
  /** Statuses whose body is wanted. Any other body is dropped unread. Defaults to all. */
  wantsBody?: ((status: number) => boolean) | undefined;
  /** Return what arrived before the connection broke, with `cutOff` set, rather than reject. */
  keepPartial?: boolean | undefined;
}

export interface HttpResponse {
  url: URL;
  status: number;
  headers: Headers;
  bytes: Buffer;
  cutOff?: IcsError | undefined;
}

/** Sends one request and reads its answer, whatever the status. It follows no redirect. */
export type Send = (request: HttpRequest) => Promise<HttpResponse>;

/** Runs any number of requests under one deadline, which covers their bodies too. */
export async function withDeadline<T>(limits: HttpLimits, work: (send: Send) => Promise<T>): Promise<T> {
  const { subject, timeoutMs, signal } = limits;
  signal?.throwIfAborted();
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(timedOut(subject, timeoutMs)), Math.min(timeoutMs, MAX_TIMER_MS));
  try {
    const result = work((request) => exchange(request, limits, controller.signal));
    return await untilAborted(untilAborted(result, controller.signal), signal);
  } finally {
    clearTimeout(timer);
    // Closes whatever is still open, so that nothing keeps the process alive.
    controller.abort();
  }
}

/** Repeats `sendTo` at each address that the server redirects to. It decides what to send to which origin. */
export async function followRedirects(
  start: URL,
  subject: string,
  sendTo: (url: URL) => Promise<HttpResponse>,
): Promise<HttpResponse> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await sendTo(url);
    if (!REDIRECTS.has(response.status)) return response;
    const location = response.headers.get("location");
    const next = location && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (next?.protocol !== "https:" && next?.protocol !== "http:") {
      throw icsError("bad_redirect", `${subject} redirects to something that is no web address. Check the address.`);
    }
    url = Object.assign(next, { username: "", password: "" });
  }
  throw icsError(
    "too_many_redirects",
    `${subject} redirected more than ${MAX_REDIRECTS} times. The address may need a browser's sign-in: copy it again from the calendar's settings.`,
  );
}

function toHeaders(given: Record<string, string> | undefined): Headers {
  try {
    const headers = new Headers(given);
    if (!headers.has("user-agent")) headers.set("user-agent", USER_AGENT);
    return headers;
  } catch {
    throw forbiddenHeader();
  }
}

async function exchange(request: HttpRequest, limits: HttpLimits, signal: AbortSignal): Promise<HttpResponse> {
  const { url, method = "GET", body, wantsBody = () => true } = request;
  const { subject, maxBytes, env = {} } = limits;
  // A proxy cannot reach this machine's loopback, and need not learn the link.
  const proxy = isLoopback(url) ? undefined : proxyFor(url, env);
  const send = limits.fetch ?? (proxy ? proxiedFetch(proxy, subject, signal) : fetch);
  const headers = toHeaders(request.headers);
  const chunks: Uint8Array[] = [];
  let response: Response | undefined;
  let cutOff: IcsError | undefined;
  let size = 0;
  try {
    response = await send(url.href, { method, headers, body, redirect: "manual", signal } as RequestInit);
    if (!wantsBody(response.status)) await response.body?.cancel().catch(() => {});
    else {
      for await (const chunk of response.body ?? []) {
        signal.throwIfAborted();
        size += chunk.length;
        if (size > maxBytes) break;
        chunks.push(chunk);
      }
    }
  } catch (error) {
    signal.throwIfAborted();
    cutOff = proxy && error instanceof IcsError ? error : networkError(error, subject);
    if (!response || !request.keepPartial) throw cutOff;
  }
  if (size > maxBytes) throw tooLarge("The download", maxBytes);
  return { url, status: response.status, headers: response.headers, bytes: Buffer.concat(chunks), cutOff };
}

/** The longest delay that a timer takes. A longer one would fire at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Settles like `work`, or rejects with the signal's reason as soon as it aborts, whether or not `work` heeds it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export function isLoopback({ hostname }: Pick<URL, "hostname">): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(?:\.\d+){3}$/.test(hostname);
}

/** Whether what is sent to this address can be read on the way. */
export function isEavesdroppable(url: URL): boolean {
  return url.protocol === "http:" && !isLoopback(url);
}

/** The value of an `Authorization` header. */
export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

export function isGone(status: number): boolean {
  return status === 404 || status === 410;
}

/** Decodes a part of a URL. A part whose encoding is not valid is returned as it is. */
export function decodeUrlPart(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
