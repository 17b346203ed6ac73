import { IcsError } from "ics-core";
import { namedZone, parseWorkingTime } from "ics-core/internal";
import { hasScheme, hideLinks, isFeedLink, isMailbox } from "ics-sources/internal";
import * as z from "zod";
import {
  DEFAULT_MIRROR_TITLE,
  DEFAULT_WORKING_DAYS,
  DEFAULT_WORKING_HOURS,
  DEFAULTS,
  ID_PATTERN,
  ID_RULE,
  MIN_TOKEN_CHARS,
} from "./config.js";
import { providerKeys } from "./providers.js";
import { asBoolean, asNumber, yamlBoolean, yamlList, yamlNumber } from "./yaml-file.js";

/** The contents of ics.yaml, as written. */
export type FileValues = z.output<ReturnType<typeof fileSchema>>;
export type CalendarValues = z.output<ReturnType<typeof calendarSchema>>;

/** A schema for text that `check` accepts. The error that `check` throws becomes the message. */
function checkedText(check: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    try {
      check(text);
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
      context.addIssue({ code: "custom", message: `is not valid. ${hideLinks(error.message, [text])}` });
    }
  });
}

const text = (): z.ZodString => z.string().min(1);
const id = (): z.ZodString => z.string().regex(ID_PATTERN, ID_RULE);
const addresses = (): z.ZodType<string[]> => yamlList(z.string().regex(/\S@\S/, "must be an email address."));
const windowDays = () => yamlNumber(z.int().min(1).max(3650)).default(60);

function workingTime() {
  return {
    timezone: checkedText(namedZone).optional().describe("An IANA zone, such as Europe/Berlin."),
    working_hours: checkedText((hours) => parseWorkingTime(hours))
      .optional()
      .meta({ description: "Such as mon-thu 09:00-17:00; fri 09:00-13:00.", default: DEFAULT_WORKING_HOURS }),
    working_days: checkedText((days) => parseWorkingTime(undefined, days))
      .optional()
      .meta({ description: "Such as mon-thu,sat.", default: DEFAULT_WORKING_DAYS }),
  };
}

/** What follows a comma in an unquoted value is read as a name, so no message about a name repeats it. */
function headersSchema() {
  const name = z
    .string()
    .regex(/^[\w!#$%&'*+.^`|~-]+$/, "is not a header's name. Put quotes around a value with a comma in it.")
    .refine(
      (text) =>
        !/^(?:host|connection|keep-alive|upgrade|expect|content-length|transfer-encoding|proxy-.*)$/i.test(text),
      "belongs to the connection, and cannot be set. Remove it.",
    );
  const value = z
    .string()
    .trim()
    .regex(/^[\t -~]*$/, "must be one line of ASCII text.");
  return z.preprocess(
    (headers, context) => {
      if (typeof headers === "object" && Object.values(headers ?? {}).includes(undefined)) {
        context.addIssue({
          code: "custom",
          message: "has a name without a value. Put quotes around a value with a comma in it.",
        });
      }
      return headers;
    },
    z.record(name, value),
  );
}

function calendarSchema() {
  return z.strictObject({
    id: id(),
    description: z.string().optional().describe("Tells people and agents what the calendar is for."),
    url: z
      .string()
      .trim()
      .refine(isFeedLink, "must be a link that begins https://, http:// or webcal://. For a file, use path.")
      .optional()
      .describe("A feed."),
    headers: headersSchema().optional().describe("Sent with a feed's requests, and kept as secret as its link."),
    path: text()
      .refine((path) => !hasScheme(path), "is a link. Use url for a feed.")
      .optional()
      .describe("A file, folder or zip, relative to this file."),
    ...providerKeys(),
    me: addresses().optional().describe("More addresses of the owner, for this calendar."),
    busy: z.enum(["always", "never"]).optional().describe("Makes every event busy or free."),
    all_day: z.enum(["busy", "free"]).optional().describe("Makes all-day events busy or free."),
    ignore: yamlList(text()).optional().describe("Uids of unreadable events that do not make an answer incomplete."),
    write: z.enum(["copy", "in_place", "none"]).optional().describe("How a file is changed; none refuses all changes."),
  });
}

function personSchema() {
  return z.strictObject({
    calendars: yamlList(text()).optional().describe("Ids of their calendars."),
    emails: addresses().optional(),
    ...workingTime(),
  });
}

function feedSchema() {
  return z.strictObject({
    id: id(),
    calendars: yamlList(text()).optional().describe("Defaults to all of mine."),
    busy_only: yamlBoolean().default(false).describe("Publishes only when I am busy, not why."),
    days: windowDays(),
    token: z
      .string()
      .min(MIN_TOKEN_CHARS)
      .regex(/^[^\s/\\?#%]*$/, "goes into a link, so it must hold no space and none of / \\ ? # %."),
  });
}

function mirrorSchema() {
  return z.strictObject({
    id: id().describe("Marks its copies, so it must not change."),
    from: yamlList(text()).describe("The calendars to copy."),
    to: text().describe("The calendar that takes the copies."),
    busy_only: yamlBoolean().optional().describe("Copies only when I am busy, not why. A title implies it."),
    title: z
      .string()
      .trim()
      .min(1)
      .max(200)
      .refine((title) => !/[\p{Cc}\p{Cs}]/u.test(title), "must be one line of plain text.")
      .optional()
      .meta({ description: "The title of a copy that has no text of its own.", default: DEFAULT_MIRROR_TITLE }),
    days: windowDays(),
  });
}

function smtpSchema() {
  return z.strictObject({
    host: z
      .string()
      .regex(
        /^(?:[\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*)$/,
        "must be a name such as mail.example.com, without a scheme or port.",
      ),
    port: yamlNumber(z.int().min(1).max(65_535))
      .default(587)
      .describe("465 speaks TLS; any other must offer STARTTLS."),
    username: text().optional(),
    password: text().optional(),
    from: z
      .string()
      .refine(isMailbox, "must be a bare email address.")
      .optional()
      .describe("The sender of every mail."),
  });
}

function trustProxySchema() {
  return z.preprocess(
    (value) => {
      const read = asNumber(asBoolean(value));
      return typeof read === "string" ? read.split(/\s*,\s*/) : read;
    },
    z.union([z.boolean(), z.int().min(0), z.array(text())], "must be true, false, a number of proxies or addresses."),
  );
}

export function fileSchema() {
  const setting = <Schema extends z.ZodType>(key: keyof typeof DEFAULTS, schema: Schema, description: string) =>
    schema.optional().meta({ description, default: DEFAULTS[key] });
  return z.strictObject({
    ...workingTime(),
    me: addresses().optional().describe("My addresses. An invitation that I declined is free time."),
    default_calendar: text().optional().describe("Takes new events."),
    cache_ttl_seconds: setting("cache_ttl_seconds", yamlNumber(z.number().min(0)), "How long a feed's copy is fresh."),
    max_stale_seconds: setting("max_stale_seconds", yamlNumber(z.number().min(0)), "How old a copy may answer."),
    fetch_timeout_seconds: setting(
      "fetch_timeout_seconds",
      yamlNumber(z.number().min(0.01).max(86_400)),
      "The deadline for one remote read or write.",
    ),
    max_feed_bytes: setting("max_feed_bytes", yamlNumber(z.int().min(1)), "The cap on one calendar, decompressed."),
    max_description_chars: setting(
      "max_description_chars",
      yamlNumber(z.int().min(0)),
      "Where lists cut descriptions.",
    ),
    state_dir: setting("state_dir", text(), "Holds watch and plan state."),
    auth_token: z.string().min(MIN_TOKEN_CHARS).optional().describe("HTTP: the bearer token."),
    host: setting("host", text(), "HTTP: the address to listen on."),
    port: setting("port", yamlNumber(z.int().min(0).max(65_535)), "HTTP: the port."),
    path: setting("path", z.string().regex(/^\/[\w./~-]*$/, "must be a route such as /mcp."), "HTTP: the MCP route."),
    allow_writes: setting("allow_writes", yamlBoolean(), "HTTP: offers the tools that change calendars."),
    allowed_hosts: yamlList(text()).optional().describe("HTTP: more Host headers to accept."),
    allowed_origins: yamlList(text()).optional().describe("HTTP: more Origin headers to accept."),
    trust_proxy: trustProxySchema().optional().describe("HTTP: true, the number of proxies, or their addresses."),
    calendars: z.array(calendarSchema()).optional(),
    people: z
      .record(z.string().regex(/^[^:/@,]{1,64}$/, "must be short, and hold none of : / @ and comma."), personSchema())
      .optional()
      .describe("Other people, by name."),
    feeds: z.array(feedSchema()).optional().describe("HTTP: feeds to publish."),
    mirrors: z.array(mirrorSchema()).optional().describe("Keep copies of some calendars' events in another."),
    smtp: smtpSchema().optional().describe("Sends invitations and answers where no calendar server does."),
  });
}
