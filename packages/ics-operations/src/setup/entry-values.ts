import { existsSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { invalidArgument } from "ics-core/internal";
import type { CalendarConfig } from "../configuration/config.js";
import { parseLocation } from "../configuration/load-config.js";
import { type ConfigPlace, type DiscoveryOptions, resolvePath } from "../configuration/places.js";
import type { EntryValues } from "./config-edits.js";

/** What the user has said about a new entry. */
export interface EntryOptions extends DiscoveryOptions {
  id: string;
  /** A link, a path or a mail address. `${NAME}` is stored as it is, and read from the environment on every use. */
  location: string;
  description?: string | undefined;
  /** The owner's addresses in this calendar. */
  me?: readonly string[] | undefined;
  /** A feed's headers, each as `Name: value`. A value may hold `${NAME}`. */
  headers?: readonly string[] | undefined;
  write?: CalendarConfig["write"];
}

/** The entry's keys. A link is under `url`, though it may turn out to be CalDAV. A mail address gives no location. */
export function entryValues(options: EntryOptions, place: ConfigPlace): EntryValues {
  const { id, write } = options;
  if (options.me?.some((address) => !/\S@\S/.test(address))) throw invalidArgument("--me takes an email address.");
  const address = mailAddressIn(options);
  const me = (options.me?.length ? options.me : address ? [address] : undefined)?.map(literal);
  const location = address ? {} : locationValues(options, place);
  const headers = options.headers?.length ? Object.fromEntries(options.headers.map(parseHeader)) : undefined;
  if (headers && !location.url) throw invalidArgument("--header is only for a feed's link. Leave it out.");
  return { id, description: options.description && literal(options.description), ...location, headers, me, write };
}

/** The location, when it is a mail address. Google names its exports like one, so a file comes first. */
export function mailAddressIn({ location, cwd, env }: EntryOptions): string | undefined {
  const address = location.trim();
  const looksLikeOne = /^[^\s@/\\:]+@[^\s@/\\:]+\.[^\s@/\\:]+$/.test(address) && !/\.(?:ics|zip)$/i.test(address);
  return looksLikeOne && !existsSync(resolvePath(cwd, location, env)) ? address : undefined;
}

function locationValues(options: EntryOptions, place: ConfigPlace): Pick<EntryValues, "url" | "path"> {
  const { cwd, env } = options;
  const variable = /^\$\{(\w+)\}/.exec(options.location)?.[1];
  if (variable && !env[variable]) throw invalidArgument(`${variable} is not set in the environment.`);
  const location = parseLocation((variable && env[variable]) || options.location, cwd, env);
  if (location.kind === "feed") return { url: variable ? options.location : location.url };
  if (location.kind !== "path") throw invalidArgument("Standard input cannot be added. Give a link or a path.");
  // A path inside the configuration's folder is stored as a relative one, so that the folder can be moved.
  const route = relative(dirname(place.path), location.path) || ".";
  const path = /^(?:\.\.|~)/.test(route) ? location.path : route.split(sep).join("/");
  return { path: variable ? options.location : literal(path) };
}

function parseHeader(line: string): [name: string, value: string] {
  const [, name, value] = /^([^\s:]+):\s*(\S.*)$/.exec(line.trim()) ?? [];
  if (!name || !value) throw invalidArgument('--header takes a name, a colon and a value: --header "User-Agent: ics".');
  return [name, value];
}

/** Escapes text, so that the file does not read a variable in it. */
export function literal(text: string): string {
  return text.replaceAll("${", () => "$${");
}

/** The secret that the entry holds in plain text, as a noun. */
export function writtenSecretOf({ url, headers = {}, caldav }: EntryValues): string | undefined {
  const isWritten = (text: string | undefined): boolean => text !== undefined && !/(?<!\$)\$\{/.test(text);
  if (isWritten(caldav?.password)) return "password";
  if (isWritten(url)) return "link";
  return Object.values(headers).some(isWritten) ? "header" : undefined;
}
