import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { IcsError } from "ics-core";
import { type ErrorCode, icsError, invalidArgument } from "ics-core/internal";
import { systemCode } from "../disk/file-error.js";
import { untilAborted } from "../http/request.js";
import { DEFAULT_LIMITS } from "../reading.js";
import {
  credentialsPath,
  givenClient,
  loadCredentials,
  type OAuthClient,
  readJsonFile,
  type SignInPlace,
  storeCredentials,
} from "./credentials.js";
import { endpointsOf, requestTokens } from "./oauth.js";
import { badResponse, objectOf, textOf } from "./replies.js";
import { withRetries } from "./retry.js";

const EVENTS_SCOPE = "https://www.googleapis.com/auth/calendar.events";
const WAIT_MS = 600_000;
const AGAIN = "Nothing was stored. Run the command again.";

export interface SignInOptions extends SignInPlace {
  /** The JSON file of a desktop client, as the Cloud console offers it. */
  clientFile?: string | undefined;
  readOnly?: boolean | undefined;
  /** Defaults to any free one. */
  port?: number | undefined;
  /** How long to wait for the user to finish signing in. */
  waitMs?: number | undefined;
  /** Brings the user to Google's consent page. */
  showLink(link: string): void;
}

/** The file's own `auth_uri` and `token_uri` are ignored, so that no file decides where a token goes. */
async function clientInFile(path: string): Promise<OAuthClient> {
  const file = await readJsonFile(path);
  if (!file) throw invalidArgument("There is no file at the path after --client-file. Check it.");
  const client = objectOf(file.installed);
  const clientId = textOf(client?.client_id);
  if (clientId) return { clientId, clientSecret: textOf(client?.client_secret) };
  throw invalidArgument(
    'The file after --client-file holds no OAuth client of the type "Desktop app". Create one in the Google Cloud console and download its JSON.',
  );
}

async function clientOf(options: SignInOptions): Promise<OAuthClient> {
  if (options.clientFile !== undefined) return clientInFile(options.clientFile);
  const client = givenClient(options.env) ?? (await loadCredentials(options).catch(() => undefined));
  if (client) return client;
  throw invalidArgument(
    'Signing in needs an OAuth client of your own. In the Google Cloud console, enable the Calendar API, create a client of the type "Desktop app" and download its JSON. Then pass that with --client-file.',
  );
}

const refused = (code: ErrorCode, message: string): IcsError => icsError(code, `${message} ${AGAIN}`);

/** Signs in through the browser, with PKCE, and stores the refresh token. Resolves to the path of that file. */
export async function signIn(options: SignInOptions): Promise<string> {
  const endpoints = endpointsOf(options.env);
  const client = await clientOf(options);
  const scope = options.readOnly ? `${EVENTS_SCOPE}.readonly` : EVENTS_SCOPE;
  const [state, verifier] = [randomBytes(32).toString("base64url"), randomBytes(48).toString("base64url")];
  const { redirectUri, answer, close } = await listenForRedirect(state, options.port ?? 0);
  const query = new URLSearchParams({
    client_id: client.clientId,
    redirect_uri: redirectUri,
    response_type: "code",
    scope,
    state,
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
    access_type: "offline",
    // Without consent, a second sign-in brings no refresh token.
    prompt: "select_account consent",
  });
  let code: string | null;
  try {
    options.showLink(`${endpoints.authorize}?${query}`);
    const reply = await untilAborted(answer, AbortSignal.timeout(options.waitMs ?? WAIT_MS)).catch(() => {
      throw refused("sign_in_timeout", "The browser did not come back from Google in time.");
    });
    code = reply.get("code");
  } finally {
    close();
  }
  if (!code) throw refused("access_denied", "Access was not granted on Google's page.");

  const grant = { grant_type: "authorization_code", code, code_verifier: verifier, redirect_uri: redirectUri };
  const { refreshToken, scopes } = await withRetries({ ...DEFAULT_LIMITS, env: options.env }, (exchange) =>
    requestTokens(exchange, endpoints, { ...client, remedy: AGAIN }, grant),
  );
  if (scopes?.includes(scope) === false) throw refused("access_denied", "The box for your calendars was not ticked.");
  if (!refreshToken) throw badResponse();
  await storeCredentials(options, client, refreshToken);
  return credentialsPath(options);
}

/** Waits on this machine for the browser to come back from Google. */
export interface RedirectListener {
  redirectUri: string;
  /** The query of the first request that carries the right `state`. Any other is turned away, and the wait goes on. */
  answer: Promise<URLSearchParams>;
  close(): void;
}

async function listenForRedirect(state: string, port: number): Promise<RedirectListener> {
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on("request", ({ method, url = "" }, response) => {
      const query = new URLSearchParams(url.startsWith("/?") ? url.slice(2) : "");
      const isAnswer = method === "GET" && query.get("state") === state;
      response.writeHead(isAnswer ? 200 : 400, {
        "content-type": "text/plain; charset=utf-8",
        "cache-control": "no-store",
      });
      if (isAnswer) response.once("close", () => resolve(query));
      response.end(
        isAnswer
          ? "ics has Google's answer. Close this tab and go back to the terminal.\n"
          : "This is not the sign-in that ics is waiting for. Use the link in the terminal.\n",
      );
    });
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const message = `Cannot wait for Google's answer on port ${port} (${systemCode(error)}). Choose another with --port.`;
    throw icsError("port_unavailable", message);
  }
  return {
    redirectUri: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answer,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
