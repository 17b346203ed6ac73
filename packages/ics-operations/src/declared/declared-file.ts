import { basename } from "node:path";
import { IcsError } from "ics-core";
import { type DeclaredEvent, icsError, namedZone, readDeclaration, resolveInstant } from "ics-core/internal";
import * as z from "zod";
import { parseYamlValue, readYamlFile, type YamlFile, yamlBoolean, yamlList } from "../configuration/yaml-file.js";
import type { Workspace } from "../workspace/workspace.js";
import { DECLARED_FOLDER, declaredPaths } from "./declared-paths.js";

const ABSOLUTE_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d?:\d\d(?::\d\d)? ?(?:Z|[+-]\d\d:?\d\d)?)?$/;
const EVENT_ID = /^[a-z0-9][a-z0-9._-]{0,99}$/;

const words = (): z.ZodString => z.string().regex(/\S/, "must not be empty.");
// A relative time such as "friday" would make every plan a different one.
const time = (): z.ZodString =>
  z
    .string()
    .regex(ABSOLUTE_TIME, "must be a date such as 2027-03-08, or a time such as 2027-03-08T09:30.")
    .refine(exists, "is no date or time that exists.");

/**
 * Whether the date or time exists. The parser's own error is not used, because it suggests relative times, which are
 * not allowed here.
 */
function exists(text: string): boolean {
  try {
    return Number.isFinite(resolveInstant(text, {}));
  } catch {
    return false;
  }
}

function fields() {
  return {
    end: time().optional().describe("Of an all-day event, its last day."),
    duration: z.string().optional().describe("In place of end, such as 15m, 1h30m or 2d. Defaults to 1h, or one day."),
    location: z.string().optional(),
    description: z.string().optional(),
    attendees: yamlList(z.string()).optional().describe("Each is ana@example.com or Ana <ana@example.com>."),
    busy: yamlBoolean().optional().describe("Defaults to true, and for an all-day event to false."),
    reminders: yamlList(z.string()).optional().describe("How long before the start, such as 10m or 1d."),
  };
}

function eventSchema() {
  return z.strictObject({
    id: z
      .string()
      .regex(EVENT_ID, "must be up to 100 lower-case letters, digits and . - _, and begin with a letter or digit.")
      .describe("Stays the same when the event changes."),
    title: words(),
    start: time().describe("A date makes an all-day event."),
    ...fields(),
    timezone: words().optional().describe("In place of the file's."),
    rrule: words().optional().describe("Such as FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10."),
    except: yamlList(time()).optional().describe("Occurrences to leave out."),
    overrides: z
      .array(
        z.strictObject({
          occurrence: time().describe("Its date, or its start in the series."),
          title: words().optional(),
          start: time().optional().describe("A date keeps the time of day."),
          ...fields(),
        }),
      )
      .optional()
      .describe("Occurrences that differ from the series."),
  });
}

/** The contents of a file in calendars/. */
export function declaredSchema() {
  return z.strictObject({
    target: words().describe("The id of a writable calendar in ics.yaml."),
    timezone: words().optional().describe("An IANA zone, such as Europe/Berlin. Defaults to that of ics.yaml."),
    project: words()
      .max(100)
      .optional()
      .describe("Tells projects that share a target apart. Defaults to the folder's name."),
    events: z.array(eventSchema()),
  });
}

/** A valid file in calendars/. */
export interface DeclaredFile {
  /** The file's name without its extension. */
  name: string;
  /** Its path from ics.yaml. */
  file: string;
  yaml: YamlFile;
  target: string;
  project: string | undefined;
  events: DeclaredEvent[];
  warnings: string[];
}

/** No key of the schema is this deep, so stopping here only cuts off an alias that contains itself. */
const MAX_DEPTH = 6;

// macOS and Linux spell an accent in a file's name differently.
export const nameOf = (path: string): string =>
  basename(path)
    .replace(/\.ya?ml$/i, "")
    .normalize("NFC");

/** A key without a value counts as left out. */
function withoutNulls(value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return value ?? undefined;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNulls(item, depth + 1)]));
}

function writtenValue(yaml: YamlFile): unknown {
  const value = yaml.toValue() ?? {};
  // `events:` with every event commented out is an empty list. Without the key, the file may be cut off.
  return withoutNulls(Object(value).events === null ? { ...value, events: [] } : value);
}

function checkZone(yaml: YamlFile, timezone: string): void {
  try {
    namedZone(timezone);
  } catch (error) {
    throw error instanceof IcsError ? yaml.error(["timezone"], `is not valid. ${error.message}`) : error;
  }
}

/** Rejects with `invalid_config`, which names the file, the line and the key. */
export async function readDeclaredFile(path: string, workspace: Workspace): Promise<DeclaredFile> {
  const yaml = await readYamlFile(path);
  if (!yaml) throw icsError("invalid_config", `${path} leads to no file. Mend the link, or remove it.`);
  const values = parseYamlValue(yaml, declaredSchema(), writtenValue(yaml));
  const { target, timezone, project, events: declarations } = values;
  if (timezone !== undefined) checkZone(yaml, timezone);
  const warnings: string[] = [];
  const firstUses = new Map<string, number>();
  const events = declarations.map((declaration, index) => {
    const first = firstUses.get(declaration.id);
    const errorAt = (keys: readonly (string | number)[], predicate: string): IcsError =>
      yaml.error(["events", index, ...keys], predicate);
    if (first !== undefined) {
      throw errorAt(["id"], `is already used on line ${yaml.lineOf(["events", first, "id"])}. Change one.`);
    }
    firstUses.set(declaration.id, index);
    return readDeclaration(declaration, timezone ?? workspace.timezone, { errorAt, warnings });
  });
  const file = `${DECLARED_FOLDER}/${basename(path)}`;
  const usesDefaultZone = events.some(({ times }, index) => !times.style.isDate && !declarations[index]?.timezone);
  if (usesDefaultZone && (timezone ?? workspace.config.timezone) === undefined) {
    warnings.push(`${file} has no timezone, so this machine's is used (${workspace.timezone}). Add one to the file.`);
  }
  return { name: nameOf(path), file, yaml, target, project, events, warnings };
}

/**
 * Reads every declared file. A mistake in one fails the whole read, because the events of a skipped file would look
 * deleted.
 */
export async function readDeclaredFiles(workspace: Workspace): Promise<DeclaredFile[]> {
  const files: DeclaredFile[] = [];
  for (const path of declaredPaths(workspace.config)) {
    const twin = files.find(({ name }) => name === nameOf(path));
    if (twin) throw icsError("invalid_config", `${path} has the same name as ${twin.file}. Rename one.`);
    files.push(await readDeclaredFile(path, workspace));
  }
  return files;
}
