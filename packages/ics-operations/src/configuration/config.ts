import type { IcsError } from "ics-core";
import { quote } from "ics-core/internal";
import { mayBeLink, type SmtpSettings } from "ics-sources/internal";
import type { AccountLocation } from "./providers.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export const MIN_TOKEN_CHARS = 16;
export const DEFAULT_MIRROR_TITLE = "Busy";
export const DEFAULT_WORKING_HOURS = "09:00-17:00";
export const DEFAULT_WORKING_DAYS = "mon-fri";

/** Where a calendar lives. Links, passwords and tokens in here must never reach output. */
export type CalendarLocation =
  | { kind: "path"; path: string }
  | { kind: "stdin" }
  | { kind: "feed"; url: string; headers?: Record<string, string> | undefined }
  | AccountLocation
  | { kind: "demo"; name: string };

/** One entry of `calendars`. */
export interface CalendarConfig {
  id: string;
  description?: string | undefined;
  location: CalendarLocation;
  /** The owner's addresses in this calendar, on top of `me` or the person's `emails`. */
  me?: string[] | undefined;
  busy?: "always" | "never" | undefined;
  allDay?: "busy" | "free" | undefined;
  /** The uids of unreadable events that do not make an answer incomplete. */
  ignore?: string[] | undefined;
  /** How a file is changed; the default is `copy`. For other sources, only `none` has an effect. */
  write?: "copy" | "in_place" | "none" | undefined;
  /** Set when the entry cannot be used as things are. Every use of it then fails, and the other entries work. */
  obstacle?: Obstacle | undefined;
}

/** What keeps a valid entry from being used: unset variables, or a command in a file that was merely found. */
export interface Obstacle {
  error: IcsError;
  /** The entry's other values hold stand-ins for these. */
  unsetVariables: string[];
}

/** One entry of `people`. */
export interface PersonConfig {
  name: string;
  /** Each is `ID` or `ID/NAME`. */
  calendars: string[];
  emails: string[];
  timezone?: string | undefined;
  workingHours?: string | undefined;
  workingDays?: string | undefined;
}

/** One entry of `feeds`, which the HTTP server publishes. */
export interface FeedConfig {
  id: string;
  /** When this is absent, the feed publishes all of the user's own calendars. */
  calendars?: string[] | undefined;
  busyOnly: boolean;
  days: number;
  token: string;
}

/** One entry of `mirrors`. */
export interface MirrorConfig {
  id: string;
  /** Each is `ID` or `ID/NAME`. An empty list copies nothing, and so removes the copies. */
  from: string[];
  to: string;
  busyOnly: boolean;
  title: string;
  days: number;
}

/** The file, the environment and the flags together, with defaults filled in and paths absolute. */
export interface Config {
  /** Absent when there is no configuration file. */
  file: string | undefined;
  /** Absent when none is configured; `Workspace.timezone` then has the system's. */
  timezone: string | undefined;
  me: string[];
  workingHours: string | undefined;
  workingDays: string | undefined;
  defaultCalendar: string | undefined;
  cacheTtlSeconds: number;
  maxStaleSeconds: number;
  fetchTimeoutSeconds: number;
  maxFeedBytes: number;
  maxDescriptionChars: number;
  stateDir: string;
  authToken: string | undefined;
  host: string;
  port: number;
  path: string;
  allowWrites: boolean;
  allowedHosts: string[];
  allowedOrigins: string[];
  /** `true`, the number of proxies in front, or their addresses. */
  trustProxy: boolean | number | string[];
  calendars: CalendarConfig[];
  people: PersonConfig[];
  feeds: FeedConfig[];
  mirrors: MirrorConfig[];
  /** The server that sends invitations and answers where no calendar server does. */
  smtp: SmtpSettings | undefined;
  /** Set when the calendars and people are the bundled samples. */
  isDemo?: true;
}

export const DEFAULTS = {
  cache_ttl_seconds: 600,
  max_stale_seconds: 604_800,
  fetch_timeout_seconds: 20,
  max_feed_bytes: 200_000_000,
  max_description_chars: 2000,
  state_dir: ".ics",
  host: "127.0.0.1",
  port: 8000,
  path: "/mcp",
  allow_writes: false,
} as const;

/** Whether working hours bring their own days, as `mon-thu 09:00-17:00` does. */
export function namesDays(workingHours: string): boolean {
  return /[a-z]/i.test(workingHours);
}

/** The `ID` of `ID/NAME`, or of `ID`. */
export function sourceIdOf(calendarId: string): string {
  return calendarId.split("/", 1)[0] ?? calendarId;
}

export const ID_PATTERN = /^[a-z0-9_-]{1,64}$/;
export const ID_RULE = "must be made of lower-case letters, digits, - and _.";

/** Quotes a calendar's id for a message. Text that may be a secret link, given in the wrong place, is not repeated. */
export function quoteId(text: string): string {
  return mayBeLink(text) ? "(a link, where an id belongs)" : quote(text);
}
