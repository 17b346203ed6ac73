import { readFileSync } from "node:fs";
import { getOccurrences, parseCalendar } from "ics-core";
import { describe, expect, test } from "vitest";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { CORPUS, hasCorpus, hasProgram } from "../testing/requirements.js";
import { sized } from "../testing/sizes.js";
import { caldavBackend, fileBackend } from "../writes/testing/backends.js";
import { startTransfers } from "./testing/transfers.js";

const CONFIG = `[calendars]
[[c]]
path = ~/vdir
[locale]
local_timezone = UTC
default_timezone = UTC
timeformat = %H:%M
dateformat = %Y-%m-%d
longdateformat = %Y-%m-%d
datetimeformat = %Y-%m-%dT%H:%M
longdatetimeformat = %Y-%m-%dT%H:%M
`;

/** Cases of the corpus from several producers, with series, overrides and zones. khal misreads some others as they are. */
const SAMPLE = [
  "ical-expander/all-day.ics",
  "ical.js/parserv2.ics",
  "ical4j/ArgentinaHolidays.ics",
  "ical4j/EXDATE.ics",
  "node-ical/biweekly-exdate-until.ics",
  "node-ical/test_with_forward_TZ.ics",
  "recurring-ical-events/alarm_recurring_and_acknowledged_at_2024_11_27_16_27.ics",
  "recurring-ical-events/event_10_times.ics",
  "recurring-ical-events/issue_15_duplicated_events.ics",
  "recurring-ical-events/issue_223_thunderbird.ics",
].slice(0, sized({ quick: 1, full: undefined }));

function khalReadsAlike(makeBackend) {
  test.for(SAMPLE)("%s", async (file) => {
    const cases = readFileSync(`${CORPUS}/cases.jsonl`, "utf8").trim().split("\n");
    const { from, to } = cases.map((line) => JSON.parse(line)).find((it) => it.file === `feeds/${file}`);
    const { importPath, backupPath, box } = await startTransfers(makeBackend);
    await importPath(`${CORPUS}/feeds/${file}`);
    const backup = await backupPath();
    const ours = getOccurrences([parseCalendar(readFileSync(backup))], { start: from, end: to, timeZone: "UTC" })
      .map((occurrence) => occurrence.toJSON())
      .map(({ start, end, title }) => `${start.slice(0, 16)} ${end.slice(0, 16)} ${title}`.trim());

    const config = box.write("khal.conf", CONFIG);
    box.write(`${box.home}/vdir/displayname`, "c");
    expect(await box.run("khal", ["-c", config, "import", "--batch", backup])).toMatchObject({ code: 0 });
    const format = ["--format", "{start-long} {end-long} {title}", "--day-format", ""];
    const { stdout } = await box.run("khal", ["-c", config, "list", ...format, from, to]);
    expect(ours).not.toEqual([]);
    // It lists an event on each of its days.
    const theirs = new Set(stdout.trim().split(/\s*\n/));
    expect(theirs).toEqual(new Set(ours));
  });
}

describe.skipIf(!hasCorpus() || !hasProgram("khal"))("khal reads alike the backup", () => {
  describe("of a file, after an import of", () => khalReadsAlike(fileBackend));
  describe.skipIf(!hasCaldavServer("radicale"))("of Radicale, after an import of", () =>
    khalReadsAlike(caldavBackend("radicale")),
  );
});
