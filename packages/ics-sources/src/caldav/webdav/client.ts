import { followRedirects, type HttpResponse, isEavesdroppable, type Send, withDeadline } from "../../http/request.js";
import type { SourceSettings } from "../../store.js";
import type { CaldavLocation } from "../open-caldav.js";
import { createDirectFetch, isRead } from "./direct-fetch.js";
import { otherOrigin, SERVER } from "./errors.js";
import { onceDecoded } from "./hrefs.js";
import { type Multistatus, readMultistatus } from "./multistatus.js";
import { checkAccess, mayReceiveCredentials, SignIn } from "./sign-in.js";
import { failsCondition } from "./sogo.js";
import { propElement, xmlDocument } from "./xml.js";

export interface DavRequest {
  method: string;
  url: URL;
  headers?: Record<string, string> | undefined;
  /** A string is sent as XML. */
  body?: string | Uint8Array | undefined;
}

/** Sends a signed request, follows redirects with the same method and body, and resolves whatever the status. */
export type Dav = (request: DavRequest) => Promise<HttpResponse>;

/** Sends requests to one configured server. */
export class DavClient {
  readonly url: URL;
  readonly #location: CaldavLocation;
  readonly #settings: SourceSettings;
  readonly #signIns = new Map<string, SignIn>();

  constructor(location: CaldavLocation, settings: SourceSettings) {
    this.url = checkAccess(location);
    this.#location = location;
    this.#settings = { ...settings, fetch: settings.fetch ?? createDirectFetch() };
  }

  /** Runs `work` under one deadline. */
  run<T>(work: (dav: Dav) => Promise<T>): Promise<T> {
    return withDeadline({ ...this.#settings, subject: SERVER }, (send) => {
      const dav: Dav = async (request) => {
        if (await failsCondition(dav, request))
          return { url: request.url, status: 412, headers: new Headers(), bytes: Buffer.alloc(0) };
        const response = await this.#follow(request, send);
        const url = response.status === 404 && isRead(request.method) ? onceDecoded(request.url) : undefined;
        return url ? this.#follow({ ...request, url }, send) : response;
      };
      return work(dav);
    });
  }

  /** What the user should know about reaching `url`. */
  warningsFor(url: URL): string[] {
    if (!isEavesdroppable(url) && !isEavesdroppable(this.url)) return [];
    return [`${SERVER} is reached over plain http, so others can read the events and the sign-in. Use https://.`];
  }

  /**
   * The secret that names and encrypts this user's replica of `url`. It leaves out the password, so the file cannot be
   * used to test a guessed one.
   */
  cacheSecret(url: URL): string {
    return JSON.stringify([this.url.origin, url.href, this.#location.username, this.#location.token]);
  }

  #follow({ method, url: start, body, ...request }: DavRequest, send: Send): Promise<HttpResponse> {
    const headers = { ...(typeof body === "string" && XML_TYPE), ...request.headers };
    return followRedirects(start, SERVER, async (url) => {
      if (mayReceiveCredentials(this.url, url)) {
        const signIn = this.#signIns.get(url.origin) ?? new SignIn(this.#location);
        this.#signIns.set(url.origin, signIn);
        return signIn.send({ method, url, body }, (authorization) =>
          send({ method, url, body, headers: { ...headers, ...(authorization && { authorization }) } }),
        );
      }
      const response = isRead(method) ? await send({ method, url, body, headers }) : undefined;
      if (!response || response.status === 401 || response.status === 403) throw otherOrigin(url);
      return response;
    });
  }
}

const XML_TYPE = { "content-type": "application/xml; charset=utf-8" };

export async function propfind(dav: Dav, url: URL, depth: "0" | "1", names: readonly string[]): Promise<Multistatus> {
  const body = xmlDocument("d:propfind", propElement(names));
  return readMultistatus(await dav({ method: "PROPFIND", url, headers: { depth }, body }));
}
