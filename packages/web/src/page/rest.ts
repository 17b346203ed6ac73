import { CallError } from "../data/host.js";

const UNREACHABLE = { code: "unreachable", message: "The server does not answer. Check that ics is still running." };
const NO_ANSWER_MS = 120_000;

/** The server does not accept the token. A calendar that refuses its own password is an ordinary `CallError`. */
export class WrongToken extends CallError {}

/** Posts to a route beside the page, and resolves to its JSON. Rejects with a `CallError`. */
export async function post(route: string, token: string, input: object): Promise<unknown> {
  // A header holds a byte for each character, and the server compares the token's UTF-8.
  const bytes = String.fromCharCode(...new TextEncoder().encode(token));
  const response = await fetch(route, {
    method: "POST",
    headers: { authorization: `Bearer ${bytes}`, "content-type": "application/json" },
    body: JSON.stringify(input),
    signal: AbortSignal.timeout(NO_ANSWER_MS),
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  if (typeof body?.error?.message !== "string") throw new CallError(UNREACHABLE);
  throw response?.status === 401 || response?.status === 429 ? new WrongToken(body.error) : new CallError(body.error);
}
