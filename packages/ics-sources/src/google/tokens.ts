import { icsError } from "ics-core/internal";
import { statusError } from "../http/errors.js";
import type { OAuthClient } from "./credentials.js";
import type { Endpoints } from "./endpoints.js";
import { badResponse, SUBJECT } from "./errors.js";
import { textOf } from "./json.js";
import type { Exchange } from "./retry.js";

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
