import { icsError } from "ics-core/internal";
import { withLock, writeFileAtomic } from "ics-sources/internal";
import { sourceIdOf } from "../configuration/config.js";
import { type DiscoveryOptions, discoverConfig } from "../configuration/discovery.js";
import { unknownCalendar } from "../workspace/choose-calendars.js";

export interface RemoveCalendarOptions extends DiscoveryOptions {
  id: string;
}

export interface RemoveCalendarResult {
  id: string;
  config_file: string;
  warnings?: string[];
}

/** Takes an entry out of the configuration, even out of an invalid one. The calendar itself is not touched. */
export async function removeCalendar(options: RemoveCalendarOptions): Promise<RemoveCalendarResult> {
  const { id } = options;
  const [{ readYamlFile }, { referencesIn }, { calendarIdsIn, withoutCalendar }] = await Promise.all([
    import("../configuration/yaml-file.js"),
    import("../configuration/config-file.js"),
    import("./config-edits.js"),
  ]);
  const path = discoverConfig(options)?.path;
  const missing = icsError("no_calendars", "There is no configuration file, so there is nothing to remove.");
  if (!path || !(await readYamlFile(path))) throw missing;
  const warnings = await withLock(path, async () => {
    const file = await readYamlFile(path);
    if (!file) throw missing;
    const ids = calendarIdsIn(file);
    if (!ids.includes(id)) throw unknownCalendar(id, ids);
    // Dropping the mention too would leave a person or a published feed looking free.
    const mention = referencesIn(file.toValue()).find(({ calendarId }) => sourceIdOf(calendarId) === id);
    if (mention) throw file.error(mention.path, `still names "${id}". Change that first; nothing was removed.`);
    return writeFileAtomic(path, withoutCalendar(file, ids.indexOf(id)));
  });
  return { id, config_file: path, ...(warnings.length > 0 && { warnings }) };
}
