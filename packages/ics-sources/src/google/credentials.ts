import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText, icsError, oneLine, readInput } from "ics-core/internal";
import { fileError, systemCode } from "../disk/file-error.js";
import { writeFileAtomic } from "../disk/write.js";
import type { Environment } from "../http/proxy.js";
import { parseObject, textOf } from "./replies.js";

const FORMAT_VERSION = 1;

export interface OAuthClient {
  clientId: string;
  clientSecret: string | undefined;
}

export interface Credentials extends OAuthClient {
  refreshToken: string;
  /** What the user should do when Google no longer accepts these credentials. */
  remedy: string;
}

/** Where a sign-in is looked for. */
export interface SignInPlace {
  env: Environment;
  /** Holds what `ics auth google` stores. */
  credentialsDir: string;
  /** The name of the sign-in, when the user has several. */
  account?: string | undefined;
}

export interface GivenCredentials {
  clientId?: string | undefined;
  clientSecret?: string | undefined;
  refreshToken?: string | undefined;
}

export function credentialsPath({ credentialsDir, account }: SignInPlace): string {
  return join(credentialsDir, account === undefined ? "google.json" : `google-${account}.json`);
}

function signInCommand({ account }: SignInPlace): string {
  return `\`ics auth google${account === undefined ? "" : ` --account ${account}`}\``;
}

/** A JSON file as any editor may have saved it. Undefined when there is none, and empty when it holds no object. */
export async function readJsonFile(path: string): Promise<Record<string, unknown> | undefined> {
  try {
    return parseObject(decodeText(readInput(await readFile(path)).bytes).trim()) ?? {};
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw fileError(error, path, "read");
  }
}

export async function loadCredentials(place: SignInPlace): Promise<Credentials | undefined> {
  const path = credentialsPath(place);
  const file = await readJsonFile(path);
  if (!file) return undefined;
  const remedy = `Run ${signInCommand(place)} to sign in again.`;
  const [clientId, refreshToken] = [textOf(file.client_id), textOf(file.refresh_token)];
  if (file.version === FORMAT_VERSION && clientId && refreshToken) {
    return { clientId, clientSecret: textOf(file.client_secret), refreshToken, remedy };
  }
  const fault = Number(file.version) > FORMAT_VERSION ? "is from a newer version of ics" : "is damaged";
  throw icsError("bad_credentials_file", `${oneLine(path)} ${fault}. ${remedy}`);
}

export async function storeCredentials(place: SignInPlace, client: OAuthClient, refreshToken: string): Promise<void> {
  const file = {
    version: FORMAT_VERSION,
    client_id: client.clientId,
    client_secret: client.clientSecret,
    refresh_token: refreshToken,
  };
  await writeFileAtomic(credentialsPath(place), `${JSON.stringify(file, null, 2)}\n`, { mode: 0o600 });
}

/** The client that a calendar's entry names, else the environment's. */
export function givenClient(env: Environment, given: GivenCredentials = {}): OAuthClient | undefined {
  const clientId = textOf(given.clientId) ?? textOf(env.ICS_GOOGLE_CLIENT_ID);
  const clientSecret = textOf(given.clientSecret) ?? textOf(env.ICS_GOOGLE_CLIENT_SECRET);
  return clientId === undefined ? undefined : { clientId, clientSecret };
}

/**
 * Finds the refresh token: the configuration's, else the environment's, else the stored one. A stored token is used
 * with the client that was stored with it.
 */
export async function findCredentials(given: GivenCredentials, place: SignInPlace): Promise<Credentials> {
  const own = textOf(given.refreshToken);
  // The environment's token must not stand in for a named account, whose `primary` is another calendar.
  const refreshToken = own ?? (place.account === undefined ? textOf(place.env.ICS_GOOGLE_REFRESH_TOKEN) : undefined);
  const command = signInCommand(place);
  if (refreshToken === undefined) {
    const stored = await loadCredentials(place);
    if (stored) return stored;
    throw icsError("not_signed_in", `You are not signed in to Google. Run ${command}.`);
  }
  const name = own ? "the calendar's refresh_token" : "ICS_GOOGLE_REFRESH_TOKEN";
  const client = givenClient(place.env, given) ?? (await loadCredentials(place));
  if (client)
    return { ...client, refreshToken, remedy: `Run ${command} to sign in again, then replace or remove ${name}.` };
  throw icsError(
    "not_signed_in",
    `Google needs the client that goes with ${name}. Set ICS_GOOGLE_CLIENT_ID and ICS_GOOGLE_CLIENT_SECRET, or remove it and run ${command}.`,
  );
}
