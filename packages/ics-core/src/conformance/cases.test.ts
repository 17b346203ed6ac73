import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { CORPUS, hasCorpus } from "../../../../tests/testing/requirements.js";
import { getOccurrences, parseCalendar } from "../index.js";
import { LAST_WALL } from "../time/civil.js";
import { ianaZone } from "../time/named-zones.js";
import { Recurrence } from "../time/rules/recurrence.js";
import { readRule } from "../time/rules/rule.js";
import { parseTimeText } from "../time/values.js";
import { UTC } from "../time/zone.js";

const readLines = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const utc = (ms) => new Date(ms).toISOString().replace(".000", "");
const sorted = (rows) => rows.map(({ start, uid, end, title }) => `${start} ${uid} ${end} ${title ?? ""}`).sort();

function check(folder, { file, tz, from, to, me, occurrences, problem_uids = [] }) {
  const calendar = parseCalendar(readFileSync(`${folder}/${file}`), { me });
  const actual = getOccurrences([calendar], { start: from, end: `${to}T00:00`, timeZone: tz }).map((found) => ({
    uid: found.uid.startsWith("derived-") ? null : found.uid,
    title: found.title,
    start: found.allDay ? found.start.toString() : utc(found.startMs),
    end: found.allDay ? found.end.add({ days: 1 }).toString() : utc(found.endMs),
    busy: found.busy,
  }));
  expect(sorted(actual)).toEqual(sorted(occurrences));
  for (const { uid, busy } of occurrences.filter((row) => "busy" in row)) {
    expect(actual.find((row) => row.uid === uid).busy).toBe(busy);
  }
  expect(calendar.problems.map(({ uid }) => uid)).toEqual(expect.arrayContaining(problem_uids));
}

describe.each(["quirks", "reports"])("%s", (name) => {
  const folder = fileURLToPath(new URL(name, import.meta.url));
  const cases = readLines(`${folder}/cases.jsonl`);
  test.each(cases)("$id", (example) => check(folder, example));
});

describe.skipIf(!hasCorpus())("corpus", () => {
  const rows = (name) => (hasCorpus() ? readLines(`${CORPUS}/${name}`) : [{ id: name }]);

  test.each(rows("cases.jsonl"))("$id", (example) => check(CORPUS, example));

  test.each(rows("rrules.jsonl"))("rule $id", ({ dtstart, tzid, rrule, exdate = [], instances, complete }) => {
    const wallOf = (text) => parseTimeText(text).wall;
    const { wall, form } = parseTimeText(dtstart);
    const zone = tzid ? ianaZone(tzid) : form === "utc" ? UTC : undefined;
    const found = [];
    new Recurrence(readRule(rrule), { wall, zone, isDate: form === "date" }).forEach(wall, LAST_WALL, (instance) => {
      if (!exdate.map(wallOf).includes(instance)) found.push(instance);
      return found.length < instances.length + (complete ? 1 : 0);
    });
    expect(found.map(utc)).toEqual(instances.map(wallOf).map(utc));
  });
});
