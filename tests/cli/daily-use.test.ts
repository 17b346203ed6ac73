import { describe, expect, test } from "vitest";
import { hasProgram } from "../testing/requirements.js";
import { at, calendar, configured } from "./testing/calendars.js";
import { openTerminal } from "./testing/terminal.js";

function withBudgets(...entries: string[]) {
  const box = configured("{ id: plans, path: plans.ics, write: in_place }", ...entries);
  const events = [
    `UID:b1|SUMMARY:Budget review|${at("0310T1000", "0310T1100")}|X-APPLE-TRAVEL-DURATION:PT30M`,
    `UID:b2|SUMMARY:Budget kick-off|${at("0311T1000", "0311T1100")}|DESCRIPTION:Before the review`,
    `UID:kick|SUMMARY:=Football|${at("0312T1000", "0312T1100")}`,
  ];
  box.write("plans.ics", calendar(...events));
  return { box, ics: (words: string, ...more: string[]) => box.ics([...words.split(" "), ...more]) };
}

describe("words of a title", () => {
  test("name the one event that has them, but an exact uid wins", async () => {
    const { ics } = withBudgets();
    expect((await ics("move", "bud review", "friday", "14:00", "--json")).json.event).toMatchObject({
      uid: "b1",
      weekday: "Fri",
    });
    expect((await ics("show kick --json")).json.event.uid).toBe("kick");
    expect((await ics("show udget")).stderr).toContain('No event has the uid "udget", or those words in its title');
  });

  test("that several have are refused with refs, which then work; tools take a ref but no words", async () => {
    const { ics, box } = withBudgets();
    const before = box.read("plans.ics");
    const { code, stderr } = await ics("delete budget");
    const [, ref] = /; (\w{12}) \(Budget kick-off, Thu 11 Mar 2027 10:00, plans\)/.exec(stderr);
    expect([code > 0, box.read("plans.ics")]).toEqual([true, before]);
    expect((await ics('call read_event {"uid":"football"}')).json.error.code).toBe("not_found");
    expect((await ics(`call delete_event {"uid":"${ref}"}`)).json.deleted.uid).toBe("b2");
  });

  test.each([
    [
      "the only one to come, over one that is long past",
      "0115",
      "budget rev",
      /"budget rev" is "Budget review" on 2027-03-10, since the other/,
    ],
    ["neither, when the other was recent", "0301", "budget rev", /2 events match/],
    ["neither, when several are to come", "0115", "budget", /3 events match/],
  ])("take %s", async (_, day, words, said) => {
    const { ics, box } = withBudgets("{ id: old, path: old.ics }");
    box.write("old.ics", calendar(`UID:b0|SUMMARY:Budget review|${at(`${day}T1000`, `${day}T1100`)}`));
    const { stdout, stderr } = await ics("move", words, "friday", "14:00");
    expect(stdout + stderr).toMatch(said);
  });

  test("are not matched while a calendar that may have another match cannot be read", async () => {
    const { ics, box } = withBudgets("{ id: gone, path: gone.ics }");
    const before = box.read("plans.ics");
    for (const command of ["delete", "show"]) expect((await ics(`${command} football`)).stderr).toContain("gone");
    expect(box.read("plans.ics")).toBe(before);
  });

  test.each([
    ["move budget review friday 14:00", /If "review" is part of the title, put the whole title in quotes\.\n$/],
    ["create Lunch with Ana friday noon", /If "with" is part of the title/],
    ["show budget review", /Put a title of several words in quotes/],
    ["move football mon 12 march 15:00", /give the year that you mean\.\n$/],
    ["move football 03/04/2027", /tue 14:00-15:00\.\n$/],
  ])("need quotes, which only a stray word is told: %s", async (line, said) => {
    expect(await withBudgets().ics(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(said) });
  });

  test("that name a series are told which flag names an occurrence", async () => {
    const { ics } = withBudgets();
    await ics("create Gym tue 18:00 --repeat weekly -c plans");
    expect((await ics("move gym wednesday 19:00")).stderr).toMatch(/For example: --occurrence friday\.\n$/);
    expect((await ics("delete gym")).stderr).toMatch(/For example: --occurrence friday, or --scope all\.\n$/);
  });

  test("name a task, and its parent", async () => {
    const { ics } = withBudgets();
    await ics("tasks add Taxes --uid t1 -c plans");
    expect((await ics("tasks add Receipts --parent taxes --json")).json.task.parent_uid).toBe("t1");
    expect((await ics("tasks done receipts --json")).json.task).toMatchObject({ title: "Receipts", done: true });
  });
});

describe.skipIf(!hasProgram("tmux"))("on a terminal", () => {
  test("several matches are offered as a choice", async () => {
    const { box } = withBudgets();
    const terminal = await openTerminal(box, "ics delete budget");
    await terminal.shows(/Which event\?[\s\S]*Budget review[\s\S]*Budget kick-off/);
    await terminal.press("Down", "Enter");
    await terminal.shows(/Deleted "Budget kick-off"[\s\S]*\[exit 0]/);
  });

  test("an invitation and a write show a ref in place of a long uid", async () => {
    const { box, ics } = withBudgets("{ id: mail, path: mail.ics, me: [me@example.com], write: in_place }");
    const uid = "0400".repeat(28);
    const guests = "ORGANIZER:mailto:ana@example.com|ATTENDEE;PARTSTAT=NEEDS-ACTION:mailto:me@example.com";
    box.write("mail.ics", calendar(`UID:${uid}|SUMMARY:Offsite|${at("0316T1000", "0316T1100")}|${guests}`));
    const terminal = await openTerminal(box, "ics invitations; ics decline offsite");
    await terminal.shows("[exit 0]");
    const [, ref] = /ics accept (\w{12})\n[\s\S]*Ref +\1\n/.exec(await terminal.screen());
    expect((await ics(`accept ${ref}`)).stdout).toMatch(new RegExp(`Uid +${uid}\n`));
  });

  test("a search shows a series as one row unless all are asked for, and a report has bars", async () => {
    const terminal = await openTerminal(
      configured(),
      "ics search standup --days 10; ics search standup --days 10 --all; ics report",
    );
    await terminal.shows("[exit 0]");
    const screen = await terminal.screen();
    expect([screen.match(/Standup ↻/g).length, /Standup ↻ +3 times/.test(screen)]).toEqual([4, true]);
    expect(screen).toMatch(/work +5h 30m +4 events +█{38}\n +home +1h 00m +1 event +█{7}\n/);
  });
});

test("free time can have a step, a limit and travel", async () => {
  const { ics } = withBudgets();
  const starts = async (flags) =>
    (await ics(`free wednesday -c plans --json ${flags}`)).json.slots.map(({ start }) => start.slice(11, 16));
  expect(await starts("--step 30m --limit 3")).toEqual(["09:00", "09:30", "11:00"]);
  expect(await starts("--step 30m --limit 3 --travel")).toEqual(["09:00", "11:00", "11:30"]);
});

test("now takes a format, and names a field that it lacks", async () => {
  const { ics } = withBudgets();
  expect((await ics("now --format", "{title} {in} ({calendar})")).stdout).toBe("Standup in 1h 30m (work)\n");
  expect(await ics("now --format {titel}")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Use {title} {in}"),
  });
});

test("a report's CSV keeps a title from being a formula", async () => {
  const { stdout } = await withBudgets().ics("report friday --by title --format csv");
  expect(stdout).toBe("key,minutes,count\r\n'=Football,60,1\r\n");
});

test("a calendar keeps its symbol in a week in which the others are empty", async () => {
  const { ics } = withBudgets();
  const symbolIn = async (week) => /(\S+) work$/m.exec((await ics(`week ${week}`)).stdout)[1];
  expect(await symbolIn("next")).toBe(await symbolIn("this"));
});
