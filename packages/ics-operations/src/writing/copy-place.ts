import { dirname } from "node:path";
import { invalidArgument, oneLine, quote } from "ics-core/internal";
import type { CopyPlace } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import type { Committed } from "../commit/commit.js";
import type { WritableCalendar } from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { resolvePath } from "../configuration/places.js";
import { confinedPath } from "../workspace/output-file.js";
import type { WriteArguments } from "./arguments.js";

/** Where the result goes when the calendar itself is to stay as it is. It checks the arguments against the calendar. */
export async function copyPlaceOf(
  { id, source: { disk, config } }: Pick<WritableCalendar, "id" | "source">,
  { in_place: inPlace, output_file: outputFile }: Pick<WriteArguments, "in_place" | "output_file">,
  { outputFiles, workspace }: CallContext,
): Promise<CopyPlace | undefined> {
  if (!outputFile) return !disk || (inPlace ?? config.write === "in_place") ? undefined : {};
  if (!disk) {
    throw invalidArgument(
      (nameOf) =>
        `${nameOf("output_file")} is for files, and ${quoteId(id)} is on a server. Preview with ${nameOf("dry_run")} instead.`,
    );
  }
  if (inPlace) throw invalidArgument((nameOf) => `Give ${nameOf("in_place")} or ${nameOf("output_file")}, not both.`);
  if (!/^[^\0]+\.ics$/i.test(outputFile)) {
    throw invalidArgument(
      (nameOf) => `${nameOf("output_file")} must end in .ics, and ${quote(outputFile)} does not. Give another name.`,
    );
  }
  if (outputFiles === "anywhere") return { outputFile, typedPath: resolvePath(workspace.cwd, outputFile, {}) };
  await confinedPath(disk.isFolder ? disk.path : dirname(disk.path), outputFile, workspace);
  return { outputFile };
}

/** Tells that a write went to `FILE.new`, unless the transport does. */
export function copyWarnings(
  { writtenTo }: Committed,
  copy: CopyPlace | undefined,
  { explainsCopies }: CallContext,
): string[] {
  if (!writtenTo || !copy || copy.outputFile !== undefined || explainsCopies) return [];
  return [
    `The calendar did not change: the result is in ${oneLine(writtenTo)}. To change the calendar itself, repeat with in_place.`,
  ];
}
