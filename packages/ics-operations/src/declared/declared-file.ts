import { basename } from "node:path";
import { IcsError } from "ics-core";
import { type DeclaredEvent, icsError, namedZone, readDeclaration } from "ics-core/internal";
import { readYamlFile, type YamlFile } from "../configuration/yaml-file.js";
import { parseYamlValue } from "../configuration/yaml-values.js";
import type { Workspace } from "../workspace/workspace.js";
import { DECLARED_FOLDER, declaredPaths } from "./declared-paths.js";
import { declaredSchema } from "./declared-schema.js";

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

/** Deeper than any key of the schema, and so the end of an alias that contains itself. */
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
  const {
    target,
    timezone,
    project,
    events: declarations,
  } = parseYamlValue(yaml, declaredSchema(), writtenValue(yaml));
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

/** Reads every file anew. One mistake fails them all, since a file that is skipped would look deleted. */
export async function readDeclaredFiles(workspace: Workspace): Promise<DeclaredFile[]> {
  const files: DeclaredFile[] = [];
  for (const path of declaredPaths(workspace.config)) {
    const twin = files.find(({ name }) => name === nameOf(path));
    if (twin) throw icsError("invalid_config", `${path} has the same name as ${twin.file}. Rename one.`);
    files.push(await readDeclaredFile(path, workspace));
  }
  return files;
}
