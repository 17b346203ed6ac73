import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type CallContext, checkChangesOperation, openWorkspace, runOperation } from "ics-operations";
import { expect } from "vitest";
import { calendarText, eventText, NOW_MS, SHELL } from "../../../packages/ics-operations/src/testing/calls.js";
import { type Sandbox, sandbox } from "../../testing/cli.js";

export { calendarText };

export const ALL_KINDS = ["new", "moved", "cancelled"];

/** An hour-long event; `start` is like `09T10`, in March 2027 in Berlin. */
export const at = (uid: string, start: string, ...lines: string[]) =>
  eventText(uid, `202703${start}0000`, "DTSTAMP:20270101T000000Z", ...lines);

export function configure(box: Sandbox, calendars: object[], settings = {}) {
  box.write("ics.yaml", JSON.stringify({ timezone: "Europe/Berlin", calendars, ...settings }));
}

/** A watch whose clock starts on Monday 8 March 2027 at 08:00. Like cron's, each run opens the workspace anew. */
export function watchIn(box = sandbox()) {
  let nowMs = NOW_MS;
  return {
    box,
    wait(hours: number) {
      nowMs += Math.round(hours * 3_600_000);
    },
    async run(input = {}, context: Partial<CallContext> = {}) {
      const workspace = await openWorkspace({ cwd: box.cwd, env: box.env, diskCache: true, clock: () => nowMs });
      const given = { record: true, kinds: ALL_KINDS, ...input };
      const result = await runOperation(checkChangesOperation, given, {
        workspace,
        nowMs,
        ...SHELL,
        ...context,
      });
      expect(checkChangesOperation.output.parse(result)).toEqual(result);
      expect(result.notify).toBe(result.message !== "");
      return result;
    },
    async message(input = {}) {
      return (await this.run(input)).message;
    },
    /** The default watch's files, by name. */
    state() {
      const folder = box.path(".ics/watch/default");
      return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    },
  };
}
