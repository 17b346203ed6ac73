import { parseCalendar } from "ics-core";
import { changesBetween } from "ics-core/internal";
import { commit } from "../../packages/ics-operations/src/commit/commit.js";
import { tempFolder } from "../../packages/ics-sources/src/testing/calendars.js";

/** Opens a store for one uid. `save` commits whatever differs in the new text, as an operation would. */
export async function openItem(store, uid: string) {
  const writer = await store.open();
  const { bytes, calendar } = writer.textFor(uid);
  async function save(text: string | Uint8Array, options = {}) {
    const file = { bytes: Buffer.from(text), calendar: parseCalendar(Buffer.from(text)) };
    const { native } = writer.get(uid) ?? {};
    const changes = changesBetween(calendar, file.calendar).map((change) => ({
      ...change,
      after: change.after && { ...change.after, native },
    }));
    const target = { id: store.id, source: { fingerprint: store.id }, store, open: store.open };
    const items = [{ calendar: target, writer, changes, file }];
    const context = { workspace: { config: { stateDir: tempFolder() } }, nowMs: Date.now() };
    return commit({ operation: "test", summary: "A test", items, allOrNothing: true, ...options }, context);
  }
  return { bytes, calendar, save };
}

export async function saveItem(store, uid: string, text: string | Uint8Array, options = {}) {
  return (await openItem(store, uid)).save(text, options);
}
