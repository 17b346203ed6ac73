import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { calendarText, eventText, setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { startSmtpServer } from "../../packages/ics-sources/src/testing/smtp-server.js";
import { sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { hasPythonModule, PYTHON } from "../testing/requirements.js";
import { SPRING } from "./testing/people.js";

const [ME, ANA, BEN] = ["me", "ana", "ben"].map((name) => `${name}@example.com`);
const SYNC = { uid: "sync", title: "Büro sync", start: "2027-03-10T09:00", rrule: "FREQ=WEEKLY;COUNT=3" };
const NOTIFY = { uid: "sync", notify_attendees: true };

/** Somebody with a calendar in a file. Each of their calls is a minute later than the one before. */
async function personWith(address: string, smtp?: object) {
  const config = { me: [address], smtp, calendars: [{ id: "cal", path: "cal.ics", write: "in_place" }] };
  const it = await setUp({ "cal.ics": calendarText(), "ics.yaml": JSON.stringify(config) });
  let calls = 0;
  const call = (name, input = {}) =>
    it.call(name, input, { nowMs: Date.parse("2027-03-08T07:00Z") + 60_000 * ++calls });
  const events = async () => (await call("get_events", SPRING)).events;
  return {
    call,
    events,
    take: (text) => call("import_events", { text }),
    agenda: async () => (await events()).map(({ start, title }) => `${start.slice(5, 16)} ${title}`),
    answers: async () => (await events()).map(({ attendees }) => attendees.map(({ response }) => response).join()),
  };
}

const READ_MAILS = `
import email, email.policy, icalendar, json, sys
for raw in json.load(sys.stdin):
    mail = email.message_from_string(raw, policy=email.policy.default)
    part = next(p for p in mail.walk() if p.get_content_type() == "text/calendar")
    calendar = icalendar.Calendar.from_ical(part.get_content())
    event = calendar.walk("VEVENT")[0]
    assert part.get_param("method") == calendar["METHOD"] and "DTSTAMP" in event and not calendar.walk("VALARM")
    assert not any(c.errors for c in calendar.walk()) and calendar.walk("VTIMEZONE")
    print(calendar["METHOD"], event["SEQUENCE"], event["ORGANIZER"], event.decoded("DTSTART").isoformat(), mail["Subject"])
`;

describe("between two files, by a mail server", () => {
  test("an invitation, an update, an answer and a cancellation go round", async () => {
    const smtp = await startSmtpServer();
    const [me, ana] = [await personWith(ME, smtp.settings), await personWith(ANA, smtp.settings)];
    async function pass(from, to, operation, input, counts) {
      const address = to === me ? ME : ANA;
      const sent = smtp.mails.length;
      expect(await from.call(operation, { ...input, dry_run: true })).toMatchObject({
        notified: [address],
        messages: [],
      });
      expect(await from.call(operation, input)).toMatchObject({ notified: [address], messages: [] });
      expect(smtp.mails.slice(sent).map((mail) => mail.to)).toEqual([[address]]);
      expect(await to.take(smtp.mails[sent].raw)).toMatchObject({ ...counts, skipped: [] });
      expect(await to.take(smtp.mails[sent].raw)).toMatchObject({ applied: false });
      expect([await ana.agenda(), await ana.answers()]).toEqual([await me.agenda(), await me.answers()]);
    }
    await pass(
      me,
      ana,
      "create_event",
      { ...SYNC, ...NOTIFY, attendees: [ANA], reminder_minutes: [10] },
      { created: 1 },
    );
    await pass(me, ana, "update_event", { ...NOTIFY, scope: "all", start: "2027-03-10T11:00" }, { updated: 1 });
    await pass(ana, me, "respond_to_event", { uid: "sync", response: "accepted" }, { updated: 1 });
    await pass(
      ana,
      me,
      "respond_to_event",
      { uid: "sync", occurrence: "2027-03-17", response: "declined", comment: "Away; sorry" },
      { updated: 1 },
    );
    expect((await me.events()).map(({ attendees }) => attendees[0])).toMatchObject([
      { response: "accepted" },
      { response: "declined", comment: "Away; sorry" },
      { response: "accepted" },
    ]);
    await pass(me, ana, "exclude_occurrence", { ...NOTIFY, occurrence: "2027-03-24" }, { cancelled: 1 });
    await pass(me, ana, "delete_event", { ...NOTIFY, scope: "all" }, { cancelled: 1 });
    expect(await ana.take(smtp.mails[1].raw)).toMatchObject({ applied: false, skipped: [{ uid: "sync" }] });
    expect(await ana.agenda()).toEqual([]);

    if (!hasPythonModule("icalendar")) return;
    const input = JSON.stringify(smtp.mails.map(({ raw }) => raw));
    const { stdout, stderr } = spawnSync(PYTHON, ["-c", READ_MAILS], {
      input,
      encoding: "utf8",
      env: { PYTHONUTF8: "1" },
    });
    expect([stderr, ...stdout.trim().replaceAll(`mailto:${ME} 2027-03-`, "").split("\n")]).toEqual([
      "",
      "REQUEST 0 10T09:00:00+01:00 Invitation: Büro sync",
      "REQUEST 1 10T11:00:00+01:00 Updated: Büro sync",
      "REPLY 1 10T11:00:00+01:00 Accepted: Büro sync",
      "REPLY 1 17T11:00:00+01:00 Declined: Büro sync",
      "CANCEL 2 24T11:00:00+01:00 Cancelled: Büro sync",
      "CANCEL 3 10T11:00:00+01:00 Cancelled: Büro sync",
    ]);
  });

  test("a mail that fails takes nothing back, and stays in messages", async () => {
    const smtp = await startSmtpServer();
    smtp.refuses = [BEN];
    const me = await personWith(ME, smtp.settings);
    const result = await me.call("create_event", {
      ...SYNC,
      ...NOTIFY,
      title: "A\nBcc: eve@example.com",
      attendees: [ANA, BEN],
    });
    expect(result).toMatchObject({ applied: true, notified: [ANA], messages: [{ method: "REQUEST", to: [BEN] }] });
    expect([smtp.mails.map(({ to }) => to), /^Bcc/m.test(smtp.mails[0].raw.split("\r\n\r\n")[0])]).toEqual([
      [[ANA]],
      false,
    ]);
  });

  test("nothing is mailed unasked, for a reminder, or for a change that went to a copy", async () => {
    const smtp = await startSmtpServer();
    const me = await personWith(ME, smtp.settings);
    const nobody = { notified: [], messages: [] };
    expect(await me.call("create_event", { ...SYNC, attendees: [ANA] })).toMatchObject(nobody);
    expect(await me.call("update_event", { ...NOTIFY, in_place: false })).toMatchObject({
      notified: [],
      messages: [{ to: [ANA] }],
    });
    expect(await me.call("update_event", NOTIFY)).toMatchObject({ notified: [ANA] });
    expect(await me.call("update_event", { ...NOTIFY, reminder_minutes: [5] })).toMatchObject(nobody);
    expect(await me.call("update_event", { uid: "sync", title: "B" })).toMatchObject({
      ...nobody,
      warnings: [expect.stringMatching(/not told.*ana@/)],
    });
    expect(smtp.mails).toHaveLength(1);
  });
});

describe("a message", () => {
  async function invited() {
    const [me, ana] = [await personWith(ME), await personWith(ANA)];
    const said = async (person, ...call) => (await person.call(...call)).messages.map(({ text }) => text);
    const [invitation] = await said(me, "create_event", { ...SYNC, ...NOTIFY, attendees: [ANA, BEN] });
    await ana.take(invitation);
    const answer = async (response) => (await said(ana, "respond_to_event", { uid: "sync", response }))[0];
    return { me, ana, said, invitation, answer };
  }
  const skippedFor = (reason) => ({ applied: false, skipped: [{ reason: expect.stringMatching(reason) }] });

  test("of another organizer changes nothing", async () => {
    const { ana, invitation } = await invited();
    const forged = invitation.replace(`mailto:${ME}`, "mailto:eve@example.com").replace("SEQUENCE:0", "SEQUENCE:9");
    for (const method of ["REQUEST", "CANCEL"])
      expect(await ana.take(forged.replace("METHOD:REQUEST", `METHOD:${method}`))).toMatchObject(
        skippedFor(/organizer/),
      );
  });

  test("cannot bring another organizer's occurrence along", async () => {
    const { ana, invitation } = await invited();
    const foreign = eventText("sync", "20270317T150000Z", "RECURRENCE-ID:20270317T090000Z", "SEQUENCE:9");
    const text = invitation
      .replace("END:VCALENDAR", `${foreign.trimEnd()}\r\nEND:VCALENDAR`)
      .replace("SEQUENCE:9", "$&\r\nORGANIZER:mailto:eve@example.com");
    expect(await ana.take(text)).toMatchObject(skippedFor(/organizer/));
  });

  test("that adds occurrences does not replace the series", async () => {
    const { ana, invitation } = await invited();
    const text = invitation.replace("METHOD:REQUEST", "METHOD:ADD").replace("SEQUENCE:0", "SEQUENCE:1");
    expect(await ana.take(text.replace(/RRULE:FREQ=WEEKLY.*\r\n/, ""))).toMatchObject(skippedFor(/METHOD:ADD/));
  });

  test("that uninvites another guest cancels nothing for me or the organizer", async () => {
    const { me, ana } = await invited();
    const { messages } = await me.call("update_event", { ...NOTIFY, remove_attendees: [BEN] });
    const { text } = messages.find(({ method }) => method === "CANCEL");
    for (const person of [ana, me]) expect(await person.take(text)).toMatchObject(skippedFor(/somebody else/));
  });

  test("that cancels is outdated once the deletion is undone, and needs no start", async () => {
    const { me, ana, said } = await invited();
    const [cancel] = await said(me, "delete_event", { ...NOTIFY, scope: "all" });
    const taken = await ana.take(cancel.replace(/^DT(?:START|END);.*\r\n/gm, ""));
    expect([taken.cancelled, taken.warnings]).toEqual([1, undefined]);
    await ana.take((await said(me, "undo_change", { notify_attendees: true }))[0]);
    expect(await ana.take(cancel)).toMatchObject(skippedFor(/newer version/));
    expect(await ana.agenda()).toHaveLength(3);
  });

  test("with an answer changes only that guest's, and only if it is their latest to this version", async () => {
    const { me, answer } = await invited();
    const [first, second] = [await answer("accepted"), await answer("declined")];
    await me.take(second.replace("SUMMARY:Büro sync", "SUMMARY:Mine now").replace("T090000", "T150000"));
    expect([(await me.agenda())[0], (await me.answers())[0]]).toEqual([
      "03-10T09:00 Büro sync",
      "declined,needs-action",
    ]);
    expect(await me.take(first)).toMatchObject(skippedFor(/answered again/));
    expect(await me.take(second.replace(ANA, "eve@example.com"))).toMatchObject(skippedFor(/not among/));
    expect(
      await me.take(second.replace("END:VEVENT", `ATTENDEE;PARTSTAT=DECLINED:mailto:${BEN}\r\nEND:VEVENT`)),
    ).toMatchObject(skippedFor(/exactly one/));
    await me.call("update_event", { ...NOTIFY, scope: "all", start: "2027-03-10T11:00" });
    expect(await me.take(await answer("tentative"))).toMatchObject(skippedFor(/earlier version/));
  });

  test("with an update keeps my reminder, and my answer until the time changes", async () => {
    const { me, ana, said, answer } = await invited();
    await answer("accepted");
    await ana.call("update_event", { uid: "sync", reminder_minutes: [7] });
    await ana.take((await said(me, "update_event", { ...NOTIFY, location: "Room 4" }))[0]);
    expect((await ana.events())[0]).toMatchObject({ location: "Room 4", response: "accepted" });
    await ana.take((await said(me, "update_event", { ...NOTIFY, scope: "all", duration_minutes: 20 }))[0]);
    expect((await ana.call("read_event", { uid: "sync" })).event).toMatchObject({
      response: "needs-action",
      alarms: [{ minutes_before: 7 }],
    });
  });

  test("uninvites a guest who is taken off the list, or off one occurrence", async () => {
    const { me, ana } = await invited();
    const remove = async (occurrence?) => {
      const { messages } = await me.call("update_event", { ...NOTIFY, occurrence, remove_attendees: [ANA] });
      const [cancel, ...others] = messages.filter(({ to }) => to.includes(ANA));
      expect([cancel.method, cancel.to, cancel.text.includes("STATUS"), others]).toEqual(["CANCEL", [ANA], false, []]);
      await ana.take(cancel.text);
      return (await ana.agenda()).length;
    };
    expect([await remove("2027-03-17"), await remove(), (await me.agenda()).length]).toEqual([2, 0, 3]);
  });

  test("for a split brings both halves", async () => {
    const { me, ana, said } = await invited();
    for (const text of await said(me, "update_event", {
      ...NOTIFY,
      occurrence: "2027-03-17",
      scope: "following",
      title: "Later",
    }))
      await ana.take(text);
    expect(await ana.agenda()).toEqual(await me.agenda());
  });

  test("is saved by the shell as a mail or as iCalendar, also after the answer was given", async () => {
    const box = sandbox(["--now", "2027-03-08T08:00Z"]);
    box.write("ics.yaml", `me: [${ANA}]\ncalendars: [{ id: cal, path: cal.ics, write: in_place }]`);
    box.write("cal.ics", calendarText());
    await box.ics(["import", box.write("invite.ics", (await invited()).invitation)]);
    expect(await box.ics(["decline", "sync", "--save-message", "cal.ics"])).toMatchObject({ code: 2 });
    expect((await box.ics(["decline", "sync"])).stdout).toMatch(/Not sent +Declined: Büro sync, for me@example.com/);
    for (const file of ["no.eml", "no.ics"]) await box.ics(["decline", "sync", "--save-message", file]);
    expect(box.read("no.eml")).toMatch(/^To: me@example.com.*method=REPLY/ms);
    expect(box.read("no.ics").replaceAll("\r\n ", "")).toMatch(
      /^METHOD:REPLY.*^ATTENDEE;PARTSTAT=DECLINED:mailto:ana/ms,
    );
  });
});

test("deleting a calendar in a folder names the guests who keep its meetings", async () => {
  const config = { me: [ME], calendars: [{ id: "mine", path: "mine", write: "in_place" }] };
  const { call } = await setUp({ "mine/work.ics": calendarText(), "ics.yaml": JSON.stringify(config) });
  await call("create_event", { ...SYNC, ...NOTIFY, attendees: [ANA] });
  await call("create_event", { ...SYNC, uid: "draft", attendees: [BEN] });
  expect(await call("delete_calendar", { calendar_id: "mine/work", confirm: true })).toMatchObject({
    notified: [],
    warnings: [expect.stringContaining(`keep the calendar's meetings: "${ANA}".`)],
  });
});

test("the examples in the manual run", () =>
  runDocExamples("docs/invitations.md", sandbox(["--now", "2027-03-08T08:00"])));
