import { eventText } from "../../../packages/ics-operations/src/testing/calls.js";
import { type OpenBackend, openFile } from "../../plan/testing/backends.js";
import { Project } from "../../plan/testing/project.js";
import { sandbox } from "../../testing/cli.js";

export { calendarText } from "../../../packages/ics-operations/src/testing/calls.js";

/** An hour-long event in March 2027, from Berlin's `DDTHH`. */
export const at = (uid: string, start: string, ...lines: string[]) => eventText(uid, `202703${start}0000`, ...lines);

export const INTO_LIVE = { id: "block", from: ["work"], to: "live" };

/** A project with two empty calendars, `work` and `live`, and these mirrors. It is Monday 1 March 2027, 09:00 in Berlin. */
export async function mirrored(mirrors: object[], openLive: OpenBackend = openFile, openWork?: OpenBackend) {
  const box = sandbox(["--now", "2027-03-01T09:00"]);
  const [live, work] = [await openLive(box), await (openWork ? openWork(box) : openFile(box, "work"))];
  const it = new Project(box, { ...live, env: { ...live.env, ...work.env } });
  const calendars = [
    { id: "live", ...live.entry },
    { id: "work", ...work.entry },
  ];
  const setMirrors = (next: object[], ...more: object[]) =>
    it.configure({ me: ["me@example.com"], mirrors: next.map((it) => ({ busy_only: true, ...it })) }, [
      ...calendars,
      ...more,
    ]);
  await setMirrors(mirrors);
  return Object.assign(it, {
    work,
    setMirrors,
    setWork: (text: string) => box.write("../live/work.ics", text),
    sync: (input = {}, context = {}) => it.call("sync_mirrors", input, context),
  });
}
