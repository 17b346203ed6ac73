import { expect, test } from "vitest";
import { calendarText, eventText } from "../../packages/ics-operations/src/testing/calls.js";
import { sandbox } from "../testing/cli.js";

const invited = (answer = "") => `ORGANIZER;CN=Ana:mailto:ana@example.com\r\nATTENDEE${answer}:mailto:me@example.com`;
const WORK = calendarText(
  eventText("offsite", "20270309T100000", invited()),
  eventText("over", "20270308T070000", invited()),
  eventText("physio", "20270309T103000"),
  eventText("weekly", "20270310T100000", invited(";PARTSTAT=NEEDS-ACTION"), "RRULE:FREQ=WEEKLY;COUNT=4"),
  eventText("perhaps", "20270311T100000", invited(";PARTSTAT=TENTATIVE")),
);

function withWork(work = WORK, settings = "me: me@example.com", ...entries: string[]) {
  const box = sandbox(["--now", "2027-03-08T09:00", "--tz", "Europe/Berlin"]);
  box.write("work.ics", work);
  box.write("ics.yaml", `${settings}\ncalendars: [${["{ id: work, path: work.ics }", ...entries]}]`);
  return box;
}

test("ics invitations lists what is open, with conflicts and the way to answer", async () => {
  const box = withWork();
  const { code, stdout } = await box.ics(["invitations"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^2 unanswered invitations.*Ana <ana@example.com>.*physio.*ics accept offsite\n/s);
  expect(stdout).toMatch(/every week.*4 times in this window.*ics accept weekly\n/s);
  expect((await box.ics(["invitations", "wednesday", "--json"])).json.invitations).toMatchObject([
    { event: { uid: "weekly", unanswered: true }, count: 1, answer_with: { uid: "weekly" }, conflicts: [] },
  ]);
});

test("the agenda and the week mark what is not settled", async () => {
  const box = withWork();
  expect((await box.ics(["agenda"])).stdout).toMatch(/offsite \(unanswered\).*perhaps \(tentative\)/s);
  expect((await box.ics(["week"], { env: { COLUMNS: "120" } })).stdout).toMatch(
    /\?off.*~perhaps.*\? unanswered +~ tentative/s,
  );
});

test("a stranger's uid stays one argument of the command that is shown", async () => {
  const uid = "--x $(touch ran) 'a' \\' `touch ran`";
  const box = withWork(calendarText(eventText(uid, "20270309T100000", invited(), "SUMMARY:Odd")));
  const [, words] = /ics accept (.*)/.exec((await box.ics(["invitations"])).stdout) ?? [];
  expect((await box.shell(`ics show --json ${words}`)).json.event.uid).toBe(uid);
});

test("it says when it cannot know", async () => {
  const nobody = await withWork(WORK, "").ics(["invitations"]);
  expect([nobody.code, nobody.stderr]).toEqual([2, expect.stringContaining("me: [you@example.com]")]);
  const entries = ["{ id: known, path: work.ics, me: me@example.com }", "{ id: gone, path: gone.ics }"];
  const partly = await withWork(WORK, "", ...entries).ics(["invitations"]);
  expect(partly).toMatchObject({ code: 1, stderr: expect.stringContaining("work has meetings, but") });
  expect(partly.stdout).toMatch(/^Incomplete: calendar "gone" is missing.*ics accept offsite --calendar known/s);
});
