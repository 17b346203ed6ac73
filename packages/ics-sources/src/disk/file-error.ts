import { IcsError } from "ics-core";
import { type ErrorMessage, icsError, oneLine } from "ics-core/internal";
import { isLinkAsPath } from "../link-like.js";

/** The code of a failed system call, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : undefined;
}

export function fileExists(path: string, advice?: Exclude<ErrorMessage, string>): IcsError {
  return icsError(
    "file_exists",
    (nameOf) =>
      `${oneLine(path)} already exists and was left as it is. ${advice?.(nameOf) ?? "Move it away or choose another name."}`,
  );
}

export function notAFile(path: string): IcsError {
  return icsError("not_a_file", `${oneLine(path)} is not an ordinary file. Give the path of a file.`);
}

/** Turns the failure of a system call into an `IcsError`. Any other error is returned as it is. */
export function fileError(error: unknown, path: string, action: "read" | "write"): unknown {
  const code = systemCode(error);
  if (error instanceof IcsError || code === undefined) return error;
  const shown = oneLine(path);
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
    case "ENAMETOOLONG":
      return icsError(
        "file_not_found",
        isLinkAsPath(path)
          ? "There is no file at that path. If it is a feed link, begin it with https://, http:// or webcal://."
          : `Cannot ${action} ${shown}: there is no such file or folder. Check the path.`,
      );
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return icsError(
        "permission_denied",
        `This user may not ${action} ${shown} (${code}). Check the permissions of the file and its folder.`,
      );
    case "EISDIR":
      return notAFile(path);
    case "ELOOP":
      return icsError("link_loop", `${shown} is a symbolic link that leads in a circle. Mend or remove it.`);
    case "ENOSPC":
    case "EDQUOT":
      return icsError("disk_full", `There is no room to write ${shown}. Free some space and try again.`);
    case "EBUSY":
      return icsError(
        "file_busy",
        `${shown} is in use. Close the program that holds it; in a container, mount its folder and not the file alone.`,
      );
    default:
      return icsError(`${action}_failed`, `Cannot ${action} ${shown} (${code}). Check the disk and try again.`);
  }
}

/** Runs `work` on a path, and turns any failure of the file system into an `IcsError`. */
export async function onDisk<T>(path: string, action: "read" | "write", work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw fileError(error, path, action);
  }
}
