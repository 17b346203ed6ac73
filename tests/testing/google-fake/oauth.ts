import { createHash, randomUUID } from "node:crypto";
import { Refusal } from "./refusal.js";

export const CLIENT_ID = "client-1.apps.example.com";
export const CLIENT_SECRET = "secret-of-the-client";
export const REFRESH_TOKEN = "secret-refresh-token";

const EVENTS_SCOPE = "https://www.googleapis.com/auth/calendar.events";

/** Google's sign-in for a desktop client. */
export class FakeOAuth {
  /** What the user does on the consent page. */
  consent: "grant" | "deny" | "untick" = "grant";
  readonly #codes = new Map<string, Record<string, string>>();
  readonly #refreshScopes = new Map([[REFRESH_TOKEN, EVENTS_SCOPE]]);
  readonly #accessScopes = new Map<string, string>();

  /** Takes a refresh token that another fake gave out. */
  accept(refreshToken: string): void {
    this.#refreshScopes.set(refreshToken, EVENTS_SCOPE);
  }

  expireAccessTokens(): void {
    this.#accessScopes.clear();
  }

  /** Every sign-in so far lapses. */
  revoke(): void {
    this.#accessScopes.clear();
    this.#refreshScopes.clear();
  }

  checkAccess(authorization: string | undefined, writes: boolean): void {
    const scope = this.#accessScopes.get(authorization?.replace(/^Bearer /, ""));
    if (scope === undefined) throw new Refusal(401, "authError", "Invalid Credentials");
    if (scope !== EVENTS_SCOPE && (writes || scope !== `${EVENTS_SCOPE}.readonly`)) {
      throw new Refusal(403, "insufficientPermissions");
    }
  }

  /** The consent page: it sends the browser back, or refuses a malformed request. */
  authorize(query: Record<string, string>) {
    const isValid =
      query.client_id === CLIENT_ID &&
      query.response_type === "code" &&
      query.code_challenge_method === "S256" &&
      /^[\w-]{43}$/.test(query.code_challenge) &&
      /^http:\/\/127\.0\.0\.1:\d+\/?$/.test(query.redirect_uri) &&
      query.scope;
    if (!isValid) return { status: 400, body: { error: "invalid_request" } };
    const code = `secret-code-${randomUUID()}`;
    this.#codes.set(code, { ...query, scope: this.consent === "untick" ? "openid" : query.scope });
    const answer = this.consent === "deny" ? { error: "access_denied" } : { code };
    const location = `${query.redirect_uri}?${new URLSearchParams({ ...answer, state: query.state ?? "" })}`;
    return { status: 302, headers: { location } };
  }

  token(form: Record<string, string>) {
    if (form.client_id !== CLIENT_ID || form.client_secret !== CLIENT_SECRET) {
      return { status: 401, body: { error: "invalid_client", error_description: "Unauthorized" } };
    }
    const isSignIn = form.grant_type === "authorization_code";
    const scope = isSignIn
      ? this.#redeem(form)
      : form.grant_type === "refresh_token" && this.#refreshScopes.get(form.refresh_token);
    if (!scope) return { status: 400, body: { error: "invalid_grant", error_description: "Bad Request" } };
    const [access_token, refresh_token] = [`secret-access-${randomUUID()}`, `secret-refresh-${randomUUID()}`];
    this.#accessScopes.set(access_token, scope);
    if (isSignIn) this.#refreshScopes.set(refresh_token, scope);
    const body = { access_token, expires_in: 3599, scope, token_type: "Bearer" };
    return { status: 200, body: isSignIn ? { ...body, refresh_token } : body };
  }

  #redeem({ code, code_verifier = "", redirect_uri }: Record<string, string>) {
    const asked = this.#codes.get(code);
    this.#codes.delete(code);
    const challenge = createHash("sha256").update(code_verifier).digest("base64url");
    const matches = asked?.code_challenge === challenge && asked.redirect_uri === redirect_uri;
    return matches && /^[\w.~-]{43,128}$/.test(code_verifier) && asked.scope;
  }
}
