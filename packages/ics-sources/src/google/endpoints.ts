import { icsError } from "ics-core/internal";
import { isLoopback } from "../http/request.js";

export type Environment = Readonly<Record<string, string | undefined>>;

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
