import type { HttpResponse } from "../../http/request.js";
import { basicAuthorization, isEavesdroppable } from "../../http/request.js";
import type { CaldavLocation } from "../open-caldav.js";
import { type DigestChallenge, digestAuthorization, digestChallengeIn, type SignedRequest } from "./digest-sign-in.js";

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

    // Where others can listen, the password is not volunteered to a server that may take Digest.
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
