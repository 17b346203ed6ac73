import { readlink, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { icsError, oneLine } from "ics-core/internal";
import { onDisk, systemCode } from "./file-error.js";

const MAX_LINKS = 40;

/** Where an absolute path leads once every link is followed, even when its end does not exist yet. */
export async function realLocation(path: string, linksLeft = MAX_LINKS): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const missing = systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR";
    if (!missing || linksLeft === 0 || dirname(path) === path) throw error;
  }
  const parent = await realLocation(dirname(path), linksLeft);
  const location = join(parent, basename(path));
  const target = await readlink(location).catch(() => undefined);
  return target === undefined ? location : realLocation(resolve(parent, target), linksLeft - 1);
}

/**
 * The real path of `path`, which is absolute or relative to `folder` and need not exist. Rejects with `outside_folder`
 * when it leads out of the folder, by `..` or by a link. Use the returned path from then on.
 */
export async function resolveInside(folder: string, path: string): Promise<string> {
  if (path.includes("\0")) throw icsError("invalid_argument", "A path cannot hold a NUL character. Remove it.");
  const root = await onDisk(folder, "read", () => realLocation(resolve(folder)));
  const real = await onDisk(path, "read", () => realLocation(resolve(folder, path)));
  const route = relative(root, real);
  if (route === ".." || route.startsWith(`..${sep}`) || isAbsolute(route)) {
    throw icsError(
      "outside_folder",
      `${oneLine(path)} leads outside the folder ${oneLine(folder)}, where nothing is read or written. Keep the file inside that folder.`,
    );
  }
  return real;
}
