import { icsError } from "ics-core/internal";
import { statusError } from "../http/errors.js";
import type { Environment } from "../http/proxy.js";
import { isLoopback } from "../http/request.js";
import type { OAuthClient } from "./credentials.js";
import { badResponse, SUBJECT, textOf } from "./replies.js";
import type { Exchange } from "./retry.js";

export interface Endpoints {
  api: string;
  authorize: string;
  token: string;
}

const GOOGLE: Endpoints = {
  api: "https://www.googleapis.com/calendar/v3",
  authorize: "https://accounts.google.com/o/oauth2/v2/auth",
  token: "https://oauth2.googleapis.com/token",
};

/** Tokens go to these addresses, so only the environment can change them, and only to this machine. */
export function endpointsOf(env: Environment): Endpoints {
  const given = env.ICS_GOOGLE_ENDPOINT;
  if (!given) return GOOGLE;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !isLoopback(url) || url.href !== `${url.origin}/`) {
    throw icsError(
      "invalid_config",
      "ICS_GOOGLE_ENDPOINT may only name a port on this machine, such as http://127.0.0.1:8080. Unset it to use Google.",
    );
  }
  const { origin } = url;
  return { api: `${origin}/calendar/v3`, authorize: `${origin}/o/oauth2/v2/auth`, token: `${origin}/token` };
}

export interface Tokens {
  accessToken: string;
  lifetimeMs: number;
  /** Only after a sign-in. */
  refreshToken: string | undefined;
  scopes: string[] | undefined;
}

/** Trades a sign-in's code or a refresh token for an access token. `remedy` says what to do about a refusal. */
export async function requestTokens(
  exchange: Exchange,
  endpoints: Endpoints,
  { clientId, clientSecret, remedy }: OAuthClient & { remedy: string },
  grant: Record<string, string>,
): Promise<Tokens> {
  const form = new URLSearchParams({ ...grant, client_id: clientId });
  if (clientSecret !== undefined) form.set("client_secret", clientSecret);
  const { status, json } = await exchange({
    url: new URL(endpoints.token),
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: form.toString(),
  });
  if (json?.error === "invalid_grant") {
    throw icsError("token_expired", `The sign-in to Google has lapsed or was revoked. ${remedy}`);
  }
  if (status === 400 || status === 401 || status === 403) {
    const message = `Google refused the OAuth client. Check its id and secret in the Cloud console. ${remedy}`;
    throw icsError("unauthorized", message);
  }
  if (status !== 200) throw statusError(status, SUBJECT);
  const accessToken = textOf(json?.access_token);
  if (!json || !accessToken) throw badResponse();
  return {
    accessToken,
    lifetimeMs: (Number(json.expires_in) || 0) * 1000,
    refreshToken: textOf(json.refresh_token),
    scopes: textOf(json.scope)?.split(" "),
  };
}
