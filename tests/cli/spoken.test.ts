import fc from "fast-check";
import { expect, test } from "vitest";
import { dateAndTime, isoDate } from "../../packages/cli/src/text/wall-time.js";
import { formatInstant, namedZone } from "../../packages/ics-core/src/internal.js";
import { calendarText, eventText, setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { sandbox } from "../testing/cli.js";

function home() {
  const box = sandbox(["--source", "home.ics", "--now", "2027-03-08T08:00", "--tz", "Europe/Berlin"]);
  box.write("home.ics", calendarText(eventText("review", "20270309T140000")));
  return box;
}

test("whatever span the CLI prints reads back as that span", async () => {
  const { call } = await setUp({});
  const zone = namedZone("Europe/Berlin");
  const quarterAt = (quarter: number) => formatInstant(quarter * 900_000, zone);
  const days = fc.integer({ min: 19_000, max: 23_000 });
  const spans = fc.oneof(
    fc.tuple(days, fc.nat(400)).map(([day, more]) => ({ start: isoDate(day), end: isoDate(day + more) })),
    fc
      .tuple(days, fc.nat(95), fc.nat(200))
      .map(([day, at, length]) => ({ start: quarterAt(day * 96 + at), end: quarterAt(day * 96 + at + length) })),
  );
  const property = fc.asyncProperty(spans, fc.constantFrom("12", "24"), async (span, clock) => {
    const { resolved, end = resolved } = await call("resolve_datetime", { value: dateAndTime(span, clock) });
    expect({ start: resolved, end }).toEqual(span);
  });
  await fc.assert(property, { seed: 15, numRuns: 500 });
});

test.for([
  ["agenda february", "2027-02-01T00:00", "2027-03-01T00:00"],
  ["agenda March 15", "2027-03-15T00:00", "2027-03-16T00:00"],
  ["agenda february --days 2", "2027-02-01T00:00", "2027-02-03T00:00"],
  ["free thursday afternoon", "2027-03-11T12:00", "2027-03-11T18:00"],
  ["week 17 March", "2027-03-15T00:00", "2027-03-22T00:00"],
])("ics %s is from %s to %s", async ([line, start, end]) => {
  const { window } = (await home().shell(`ics ${line} --json`)).json;
  expect(window).toEqual({ start: `${start}:00+01:00`, end: `${end}:00+01:00` });
});

test("a read says on standard error how it read the words, and a write says so once", async () => {
  const box = home();
  const read = await box.shell("ics agenda tue 14:00-15:00");
  expect(read.stdout).toContain("review");
  expect(read.stderr).toBe('assumed: "tue 14:00-15:00" is Tue 2027-03-09 14:00 to Tue 2027-03-09 15:00\n');
  const write = await box.shell("ics move review tomorrow noon -n");
  expect(write).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining('"tomorrow noon" is Tue 2027-03-09 12:00'),
  });
});

test("week and --until say how they read the words", async () => {
  const box = home();
  expect((await box.shell("ics week the 17th")).stderr).toBe('assumed: "the 17th" is Wed 2027-03-17\n');
  const { json } = await box.shell("ics create Gym tue 18:00 --repeat weekly --until june -n --json");
  expect(json.assumed).toContain('until "june" is until 2027-06-30');
});

test.for([
  ["create Gym tue 18:00 --repeat weekly --until june", "FREQ=WEEKLY;UNTIL=20270630T215959Z"],
  ["create Gym tue --rrule FREQ=DAILY --until 'March 1'", "FREQ=DAILY;UNTIL=20280301"],
  ["update review --repeat 'every weekday' --count 3", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;COUNT=3"],
  ["tasks add Rent April 1 --repeat 'every month, 6 in all'", "FREQ=MONTHLY;COUNT=6"],
])("ics %s writes %s", async ([line, rule]) => {
  expect((await home().shell(`ics ${line} -n --json`)).json.patch).toContain(`+RRULE:${rule}\r`);
});

test.for([
  ["tue 18:00 --repeat 'every weekday until june'", "every week on Mon, Tue, Wed, Thu, Fri, until 2027-06-30"],
  ["tue 18:00 --repeat daily --until '20 march 18:00'", "every day, until 2027-03-20 18:00"],
  ["tue 18:00 --repeat weekly --until june --tz America/Los_Angeles", "every week, until 2027-06-30"],
  ["tue --repeat fortnightly --until june", "every 2 weeks, until 2027-06-30"],
  ["tue --rrule 'FREQ=DAILY;BYMONTH=3;UNTIL=20280301'", "FREQ=DAILY;BYMONTH=3;UNTIL=20280301"],
])("the rule of %s is printed as %s, which reads back", async ([flags, words]) => {
  const box = home();
  const { stdout } = await box.shell(`ics create Gym ${flags} -n`);
  expect(stdout).toContain(`Repeats  ${words}\n`);
  const again = await box.shell(`ics create Gym ${flags.replace(/--r.*?(?= --tz|$)/, `--repeat '${words}'`)} -n`);
  expect(again.stdout).toContain(/^\+RRULE:.*UNTIL.*$/m.exec(stdout)[0]);
});

test("a move by a distance says that it counts from now", async () => {
  expect((await home().shell("ics move review +1h -n --json")).json.assumed).toContain('"+1h" counts from now');
});

test("--repeat changes and removes a task's rule", async () => {
  const box = home();
  await box.shell("ics tasks add Rent friday --uid rent -i");
  const ruleAfter = async (words: string) =>
    (await box.shell(`ics tasks update rent --repeat '${words}' -i --json`)).json.task.rrule;
  expect([await ruleAfter("yearly"), await ruleAfter("")]).toEqual(["FREQ=YEARLY", undefined]);
});

test.for([
  ["--until june", "--until needs --repeat"],
  ["--repeat daily --until june --count 2", "not both"],
  ["--repeat 'daily until june' --count 2", "has an end already"],
  ["--repeat daily --count 0", "1 or more"],
  ["--repeat often", "every weekday"],
  ["--duration 1h", "Leave out --duration"],
])("ics create with %s is bad usage", async ([flags, advice]) => {
  const run = await home().shell(`ics create Gym tue 18:00-19:00 ${flags}`);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(advice as string) });
});
