import { createHash, randomBytes } from "node:crypto";
import { icsError } from "ics-core/internal";
import { basicAuthorization, type HttpResponse, isEavesdroppable } from "../../http/request.js";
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

const MAX_ATTEMPTS = 4;

type SendWith = (authorization: string | undefined) => Promise<HttpResponse>;

/** Signs in to one server, and remembers the scheme that it asked for. */
export class SignIn {
  readonly #credentials: CaldavLocation;
  #scheme: "basic" | DigestChallenge | undefined;

  constructor(credentials: CaldavLocation) {
    this.#credentials = credentials;
  }

  /** Sends the request, and again when the server asks for another way. A refused password is not repeated. */
  async send(request: SignedRequest, sendWith: SendWith): Promise<HttpResponse> {
    const { username, password = "", token } = this.#credentials;
    if (token !== undefined) return sendWith(`Bearer ${token}`);
    if (username === undefined) return sendWith(undefined);

    // Over plain http, the server is first asked which scheme it takes, so that the password is not sent when Digest
    // would do.
    this.#scheme ??= isEavesdroppable(request.url)
      ? (challengeOf(await sendWith(undefined)) ?? "basic")
      : ("basic" as const);
    let scheme = this.#scheme;
    for (let attempt = 1; ; attempt++) {
      const response = await sendWith(
        scheme === "basic"
          ? basicAuthorization(username, password)
          : digestAuthorization(scheme, { username, password }, request),
      );
      const challenge = challengeOf(response);
      const isWorthRepeating = attempt === 1 || challenge?.parameters.get("stale")?.toLowerCase() === "true";
      if (!challenge || !isWorthRepeating || attempt === MAX_ATTEMPTS) return response;
      this.#scheme = scheme = challenge;
    }
  }
}

function challengeOf({ status, headers }: HttpResponse): DigestChallenge | undefined {
  return status === 401 ? digestChallengeIn(headers.get("www-authenticate") ?? "") : undefined;
}

/** The Digest algorithms, with the strongest first. */
const HASHES = new Map([
  ["SHA-512-256", "sha512-256"],
  ["SHA-256", "sha256"],
  ["MD5", "md5"],
]);
const PART = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g;

/** A server's Digest challenge (RFC 7616). Its text is as headers have it: one character a byte. */
export interface DigestChallenge {
  hashName: string;
  parameters: Map<string, string>;
  uses: number;
}

export interface SignedRequest {
  method: string;
  url: URL;
  body?: string | Uint8Array | undefined;
}

/** The best Digest challenge in a `WWW-Authenticate` header, which may hold several of any scheme. */
export function digestChallengeIn(header: string): DigestChallenge | undefined {
  const offers: Map<string, string>[] = [];
  let current: Map<string, string> | undefined;
  for (const [, name = "", quoted, bare] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, "$1") ?? bare;
    if (value !== undefined) current?.set(name.toLowerCase(), value);
    else {
      current = new Map();
      if (name.toLowerCase() === "digest") offers.push(current);
    }
  }
  for (const [algorithm, hashName] of HASHES) {
    const parameters = offers.find(
      (offer) =>
        offer.has("nonce") && (offer.get("algorithm") ?? "MD5").toUpperCase().replace("-SESS", "") === algorithm,
    );
    if (parameters) return { hashName, parameters, uses: 0 };
  }
  return undefined;
}

const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
const utf8Bytes = (text: string): string => Buffer.from(text).toString("latin1");

/** The value of an `Authorization` header that answers the challenge. */
export function digestAuthorization(
  challenge: DigestChallenge,
  { username, password }: { username: string; password: string },
  { method, url, body = "" }: SignedRequest,
  cnonce: string = randomBytes(16).toString("hex"),
): string {
  const { realm = "", nonce = "", opaque, algorithm, qop: offered = "" } = Object.fromEntries(challenge.parameters);
  const hashOf = (data: string | Uint8Array): string => createHash(challenge.hashName).update(data).digest("hex");
  const hash = (...parts: string[]): string => hashOf(Buffer.from(parts.join(":"), "latin1"));
  const qop = ["auth", "auth-int"].find((known) => offered.split(/[\s,]+/).includes(known));
  const count = (++challenge.uses).toString(16).padStart(8, "0");
  const uri = url.pathname + url.search;

  const lasting = hash(utf8Bytes(username), realm, utf8Bytes(password));
  const secret = /-sess$/i.test(algorithm ?? "") ? hash(lasting, nonce, cnonce) : lasting;
  const request = qop === "auth-int" ? hash(method, uri, hashOf(body)) : hash(method, uri);
  const response = qop ? hash(secret, nonce, count, cnonce, qop, request) : hash(secret, nonce, request);

  const fields = Object.entries({ username: utf8Bytes(username), realm, nonce, uri, response, opaque }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name}=${quoted(value)}`),
  );
  if (algorithm) fields.push(`algorithm=${algorithm}`);
  if (qop) fields.push(`qop=${qop}`, `nc=${count}`, `cnonce=${quoted(cnonce)}`);
  return `Digest ${fields.join(", ")}`;
}
