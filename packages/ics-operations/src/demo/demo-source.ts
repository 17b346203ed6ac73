import { type Calendar, parseCalendar } from "ics-core";
import type { Source, SourceSettings, Store } from "ics-sources/internal";
import { unknownCalendar } from "../workspace/choose-calendars.js";
import type { WorkspaceReadOptions } from "../workspace/workspace.js";
import { DEMO_CALENDARS } from "./demo-calendars.js";
import { demoText, firstWeekAt } from "./demo-text.js";

/** A bundled, read-only calendar, written around the time of each call. */
export function openDemo(name: string, { id, optionsFor, clock }: SourceSettings): Source {
  const demo = DEMO_CALENDARS[name];
  if (!demo) throw unknownCalendar(name, Object.keys(DEMO_CALENDARS));
  let latest: { firstWeek: number; calendar: Calendar } | undefined;
  const store: Store = {
    id,
    kind: "demo",
    async read(options?: WorkspaceReadOptions) {
      const firstWeek = firstWeekAt(options?.nowMs ?? clock());
      if (latest?.firstWeek !== firstWeek) {
        latest = { firstWeek, calendar: parseCalendar(demoText(demo, firstWeek), { id, ...optionsFor(id) }) };
      }
      return { calendar: latest.calendar };
    },
  };
  const whyReadOnly = 'is a sample. Add a calendar of your own with "ics add ID PATH"';
  return { id, kind: "demo", isRemote: false, whyReadOnly, fingerprint: `demo-${name}`, stores: async () => [store] };
}
