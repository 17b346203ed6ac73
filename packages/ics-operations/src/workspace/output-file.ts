import { realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { IcsError } from "ics-core";
import { icsError, invalidArgument } from "ics-core/internal";
import { resolveInside } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import { quoteId } from "../configuration/config.js";
import { resolvePath } from "../configuration/places.js";
import type { ConfiguredSource } from "./source.js";
import type { Workspace } from "./workspace.js";

/**
 * Resolves an `output_file`. Unless the transport allows any path, it must be inside one of the user's own writable
 * folders, and a relative path starts from the first of them.
 */
export async function resolveOutputFile(path: string, { workspace, outputFiles }: CallContext): Promise<string> {
  if (path.includes("\0"))
    throw invalidArgument((nameOf) => `${nameOf("output_file")} cannot hold a NUL character. Remove it.`);
  if (outputFiles === "anywhere") return resolvePath(workspace.cwd, path, {});
  const folders = workspace.sources.flatMap((source) =>
    source.disk?.isFolder && isMineToChange(source) ? source.disk.path : [],
  );
  let refusal: unknown = icsError(
    "outside_folder",
    "output_file must be inside a writable calendar folder, and none is configured. Call again without it.",
  );
  for (const folder of isAbsolute(path) ? folders : folders.slice(0, 1)) {
    try {
      return await confinedPath(folder, path, workspace);
    } catch (error) {
      if (!(error instanceof IcsError) || error.code !== "outside_folder") throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/**
 * The real path of a file that a confined caller wants to make in `folder`. The file may not be hidden, because tools
 * take their settings from such files. Nor may it be inside a source that is read-only or somebody else's.
 */
export async function confinedPath(folder: string, path: string, { sources }: Workspace): Promise<string> {
  const real = await resolveInside(folder, path);
  const parts = relative(await resolveInside(folder, "."), real).split(sep);
  if (parts.some((part) => part.startsWith("."))) {
    throw invalidArgument("output_file cannot be hidden. Give a path in which no name begins with a dot.");
  }
  for (const source of sources) {
    const { id, disk } = source;
    if (!disk || isMineToChange(source) || !(await resolveInside(disk.path, real).catch(() => undefined))) continue;
    const message = `output_file would go into the calendar ${quoteId(id)}, which is not yours to change. Give another path.`;
    throw icsError("read_only", message, { calendarId: id });
  }
  return real;
}

function isMineToChange({ id, config, owners }: ConfiguredSource): boolean {
  return config.write !== "none" && !owners.has(id);
}

/** The real path of something that may not be there yet. */
async function located(path: string): Promise<string> {
  const parent = resolve(path, "..");
  return realpath(path).catch(async () =>
    parent === path ? path : (await located(parent)) + path.slice(parent.length),
  );
}

/** The id of the source that the path is, or is in. */
export async function sourceHolding(path: string, { workspace }: CallContext): Promise<string | undefined> {
  const real = await located(path);
  for (const { id, disk } of workspace.sources) {
    if (disk && `${real}${sep}`.startsWith(`${await located(disk.path)}${sep}`)) return id;
  }
  return undefined;
}
