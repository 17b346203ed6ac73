import { existsSync } from "node:fs";
import { parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { icsError, invalidArgument } from "ics-core/internal";
import { isFeedLink } from "ics-sources/internal";
import type { CalendarConfig, CalendarLocation, Environment } from "./config.js";
import { beginsWithHost, looksLikeLink } from "./names.js";
import { resolvePath } from "./user-folders.js";

/** What `--source` or `ics add` was given: a link, a path, or `-`. */
export function parseLocation(text: string, cwd: string, env: Environment): CalendarLocation {
  const trimmed = text.trim();
  if (trimmed === "") throw invalidArgument("A calendar's path or link is empty. Is a variable unset?");
  if (text === "-") return { kind: "stdin" };
  if (isFeedLink(trimmed)) return { kind: "feed", url: trimmed };
  if (trimmed.startsWith("file:///")) return { kind: "path", path: pathOfFileUrl(trimmed) };
  if (looksLikeLink(text) || (beginsWithHost(text) && !existsSync(resolve(cwd, text.slice(0, text.indexOf("/")))))) {
    throw invalidArgument("A calendar's link must begin https://, http:// or webcal://.");
  }
  return { kind: "path", path: resolvePath(cwd, text, env) };
}

function pathOfFileUrl(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw invalidArgument("That file:// address names no file. Give the file's path instead.");
  }
}

/** Calendars named after their files, `stdin` or `feed`. A name that is taken gets `-2`, `-3` and so on. */
export function calendarsOfSources(sources: readonly string[], cwd: string, env: Environment): CalendarConfig[] {
  if (sources.filter((source) => source === "-").length > 1) {
    throw invalidArgument("Standard input can be read only once. Give - as one source.");
  }
  const calendars: CalendarConfig[] = [];
  for (const source of sources) {
    const location = parseLocation(source, cwd, env);
    const name = location.kind === "path" ? parse(location.path).name || "calendar" : location.kind;
    let id = name;
    for (let count = 2; calendars.some((other) => other.id === id); count++) id = `${name}-${count}`;
    calendars.push({ id, location });
  }
  return calendars;
}

/** The folder in `ICS_DIR` and the account in `CALDAV_URL`. */
export function calendarsOfEnvironment(cwd: string, env: Environment): CalendarConfig[] {
  const calendars = calendarsOfSources(env.ICS_DIR ? [env.ICS_DIR] : [], cwd, env);
  const url = env.CALDAV_URL || env.CALDAV_BASE_URL;
  if (!url) return calendars;
  const username = env.CALDAV_USERNAME || env.CALDAV_USER || undefined;
  const password = env.CALDAV_PASSWORD || undefined;
  if (!/^https?:\/\//i.test(url)) throw icsError("invalid_config", "CALDAV_URL must begin https:// or http://.");
  if (!username !== !password) {
    const missing = username ? "CALDAV_PASSWORD" : "CALDAV_USERNAME";
    throw icsError("invalid_config", `${missing} is not set. Set both the user name and the password, or neither.`);
  }
  const id = calendars[0]?.id === "caldav" ? "caldav-2" : "caldav";
  return [...calendars, { id, location: { kind: "caldav", url, username, password } }];
}
