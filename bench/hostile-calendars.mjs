// Calendars under 1 MB that are made to be costly. In each, the event to ask about has the uid `a`.
const DAY = 86_400_000;
const MONDAY = Date.UTC(2027, 2, 8);
const FIRST_YEAR = "DTSTART:00010101T090000Z";
const START = "DTSTART:20270308T090000Z";

const basic = (wall) => new Date(wall).toISOString().replace(/[-:]/g, "").slice(0, 15);
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const block = (name, lines) => `BEGIN:${name}\n${lines.replaceAll("|", "\n")}\nEND:${name}\n`;
const uidOf = (index) => (index === 0 ? "a" : index);
const event = (index, lines) => block("VEVENT", `UID:${uidOf(index)}|${lines}|SUMMARY:s`);
const year = (index) => String(1000 + ((index * 37) % 8999));

/** As many parts as fit in `bytes`. */
function fill(bytes, part) {
  let text = "";
  for (let index = 0, used = 0; ; index++) {
    const next = part(index);
    used += Buffer.byteLength(next);
    if (used > bytes) return text;
    text += next;
  }
}

const events = (lines) => (bytes) => fill(bytes, (index) => event(index, lines(index)));
const tasks = (lines) => (bytes) => fill(bytes, (index) => block("VTODO", `UID:${uidOf(index)}|${lines(index)}`));
const series = (start, rule) => events(() => `${start}|DURATION:PT1M|RRULE:${rule}`);
const repeated = (text) => (bytes) => event(0, `${START}|DURATION:PT2M|RRULE:FREQ=MINUTELY|${text(bytes)}`);
const observance = (lines) => block("STANDARD", `TZOFFSETFROM:+0100|TZOFFSETTO:+0200|${lines}`);
const zone = (id, observances) => `BEGIN:VTIMEZONE\nTZID:${id}\n${observances}END:VTIMEZONE\n`;
const ZONES = Intl.supportedValuesOf("timeZone");
const SCALES = "CHINESE DANGI HEBREW COPTIC ETHIOPIC ISLAMIC ISLAMIC-UMALQURA INDIAN PERSIAN GREGORIAN".split(" ");
const scale = (index) => `RSCALE=${SCALES[index % SCALES.length]}`;
const oneEvent = (line) => (bytes) => event(0, `${START}|${fill(bytes, (i) => `${line(i)}|`)}RRULE:FREQ=DAILY`);
const EVERY_DAY = "BYDAY=MO,TU,WE,TH,FR,SA,SU";
const EVERY_MINUTE = `BYHOUR=${range(24)};BYMINUTE=${range(60)}`;

/** Letters in an order that no regex engine can learn. */
function noise(length) {
  let state = 1;
  const letter = () => {
    state = (state * 48_271) % 2_147_483_647;
    return "ab"[(state >> 8) & 1];
  };
  return Array.from({ length }, letter).join("");
}

const SHAPES = {
  "hourly series": series(START, "FREQ=HOURLY"),
  "daily series": series(START, "FREQ=DAILY"),
  "secondly series": series(START, "FREQ=SECONDLY"),
  "series just under their limit": () =>
    range(9)
      .map((i) => event(i, `${START}|DURATION:PT1S|RRULE:FREQ=SECONDLY;INTERVAL=${7 + i}`))
      .join(""),
  "answer just under the limit": () =>
    range(4)
      .map((i) => event(i, `${START}|DURATION:PT9H|RRULE:FREQ=MINUTELY`))
      .join(""),
  "twenty rules each": events(() => `${START}${"|RRULE:FREQ=MINUTELY".repeat(20)}`),
  "dense lists": series(START, `FREQ=DAILY;${EVERY_MINUTE};BYSECOND=${range(60)};BYSETPOS=1`),
  "long day lists": series(FIRST_YEAR, `FREQ=YEARLY;COUNT=9000;BYYEARDAY=${range(300, 40)};BYWEEKNO=1`),
  "set positions": series(FIRST_YEAR, `FREQ=YEARLY;COUNT=735000;${EVERY_DAY};BYSETPOS=${range(366, 1)}`),
  "rules that never fire": series(FIRST_YEAR, "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=6;COUNT=2"),
  "sparse minutely rules": series("DTSTART:19000101T090000Z", "FREQ=MINUTELY;INTERVAL=1440;BYHOUR=3"),
  "counts from the year 1": series(FIRST_YEAR, "FREQ=DAILY;BYMONTH=1,2,3;BYDAY=MO,TU;COUNT=600000"),
  "exclusion rules": events(
    () => `${START}|RRULE:FREQ=MINUTELY${"|EXRULE:FREQ=YEARLY;BYDAY=MO;BYSETPOS=2".repeat(18)}|EXRULE:FREQ=MINUTELY`,
  ),
  "ranges of overrides": (bytes) =>
    event(0, `${START}|RRULE:FREQ=MINUTELY`) +
    fill(bytes, (i) =>
      event(0, `RECURRENCE-ID;RANGE=THISANDFUTURE:${basic(MONDAY + i * DAY)}Z|${START}|DURATION:P${i}D`),
    ),
  "extra dates": (bytes) =>
    event(
      0,
      `${START}|RDATE;TZID=Europe/Berlin:${fill(bytes, (i) => `${year(i)}0${1 + (i % 9)}15T090000,`)}20270309T090000`,
    ),
  "excluded days": (bytes) =>
    event(
      0,
      `${START}|RRULE:FREQ=SECONDLY|EXDATE;VALUE=DATE:${fill(bytes, (i) => `${basic(MONDAY + i * DAY).slice(0, 8)},`)}20270308`,
    ),
  "long instances": events(() => "DTSTART;TZID=America/Los_Angeles:19700101T090000|DURATION:P21000D|RRULE:FREQ=DAILY"),
  "one series of long instances": () =>
    event(0, "DTSTART:19700101T090000Z|DURATION:P21000D|RRULE:FREQ=HOURLY;INTERVAL=12"),
  "masters with one uid": (bytes) =>
    fill(bytes / 2, (i) => event(0, `DTSTART:00010101T0900${10 + (i % 50)}Z|RRULE:FREQ=MONTHLY;COUNT=${90_000 + i}`)) +
    fill(bytes / 2, (i) => event(0, `RECURRENCE-ID:${year(i)}0308T080000Z|${START}`)),
  "masters and ranges with one uid": (bytes) =>
    fill(bytes / 2, (i) => event(0, `${FIRST_YEAR}|RRULE:FREQ=MONTHLY;COUNT=${90_000 + i}`)) +
    fill(bytes / 2, (i) => event(0, `RECURRENCE-ID;RANGE=THISANDFUTURE:${year(i)}0308T080000Z|${START}`)),
  "many zone definitions": (bytes) =>
    fill(
      bytes,
      (i) =>
        zone(`Z${i}`, observance("DTSTART:00010101T000000|RRULE:FREQ=MONTHLY;BYDAY=MO;COUNT=90000")) +
        event(i, `DTSTART;TZID=Z${i}:20270308T090000`),
    ),
  "a zone that changes daily": (bytes) =>
    zone("Z", observance(`DTSTART:00010101T000000|RRULE:FREQ=YEARLY;${EVERY_DAY}`).repeat(400)) +
    fill(bytes - 60_000, (i) => event(i, `DTSTART;TZID=Z:${year(i)}0308T090000|RRULE:FREQ=DAILY`)),
  "a zone of listed changes": (bytes) =>
    zone(
      "Z",
      fill(bytes / 2, (i) => observance(`DTSTART:${year(i)}0101T000000`)),
    ) +
    fill(bytes / 2, (i) =>
      event(i, `DTSTART;TZID=Z:${year(i)}0308T090000|DTEND:${year(i)}0309T090000Z|RRULE:FREQ=YEARLY`),
    ),
  "unknown zones": events((i) => `DTSTART;TZID=Europe/A${i}/b_c/d_e:20270308T090000`),
  "unknown zones of many calendars": (bytes) =>
    fill(
      bytes,
      (i) =>
        `X-WR-TIMEZONE:a/b${i}/c${i}/d${i}\n${event(i, "DTSTART:20270308T090000")}END:VCALENDAR\nBEGIN:VCALENDAR\n`,
    ),
  "real zones in far years": events(
    (i) => `DTSTART;TZID=${ZONES[i % ZONES.length]}:${year(i)}0308T090000|DURATION:P${i}D|RRULE:FREQ=YEARLY`,
  ),
  "a repeated description": repeated((bytes) => `DESCRIPTION:${noise(bytes)}`),
  "a repeated title": repeated((bytes) => `SUMMARY:s${"会😀".repeat(bytes / 7)}`),
  "a repeated short title": repeated(() => `SUMMARY:s${"会😀".repeat(300)}`),
  "repeated control characters": repeated(() => `DESCRIPTION:${"\u007f".repeat(2000)}`),
  "repeated attendees": repeated((bytes) => fill(bytes, (i) => `ATTENDEE:mailto:${i}@example.com|`)),
  "a repeated uid": (bytes) => event("u".repeat(bytes), `${START}|DURATION:PT2M|RRULE:FREQ=MINUTELY`),
  "combining marks": (bytes) => block("VEVENT", `UID:a|${START}|SUMMARY:s${"\u0316\u0301".repeat(bytes / 4)}`),
  "a long text": (bytes) => event(0, `${START}|DESCRIPTION:${noise(bytes)}`),
  "overlapping events": events(() => `${START}|DURATION:P6D`),
  "broken events": events((i) => `${START}|DTEND:x${i}|RRULE:x${i}`),
  "holes with counted rules": events(
    (i) => `${FIRST_YEAR}|DTEND:x|RRULE:FREQ=MONTHLY;BYDAY=MO;BYSETPOS=2;COUNT=${90_000 + i}`,
  ),
  "holes with one uid": (bytes) => fill(bytes, (i) => event(0, `DTSTART:x|SEQUENCE:${i}`)),
  "holes without a uid": (bytes) => fill(bytes, (i) => block("VEVENT", `DTSTART:${i}`)),
  "holes among overrides": (bytes) =>
    event(0, `${START}|RRULE:FREQ=DAILY`) +
    fill(bytes, (i) => event(0, `RECURRENCE-ID:${basic(MONDAY + i * DAY)}Z|${i % 2 ? START : "DTSTART:x"}`)),
  "holes in far years": events((i) => `DTSTART;TZID=${ZONES[i % ZONES.length]}:${year(i)}0308T090000|DTEND:x`),
  "events without a beginning": (bytes) => fill(bytes, () => `${START}\nEND:VEVENT\n`),
  "events without an end": (bytes) => fill(bytes, () => `BEGIN:VEVENT\n${START}\n`),
  "nested components": (bytes) => event(0, START) + fill(bytes, () => "BEGIN:X\n"),
  "unreadable lines": oneEvent(() => "x"),
  "misspelt lines": oneEvent((i) => `DTEN${i % 10}`),
  "unreadable dates": (bytes) => event(0, `${START}|RDATE:${fill(bytes, () => "x,")}`),
  "unreadable busy periods": (bytes) => block("VFREEBUSY", `FREEBUSY:${fill(bytes, () => "2027/x,")}`),
  "a huge broken rule": (bytes) =>
    event(0, `${START}|DTEND:${"1".repeat(bytes / 2)}|RRULE:${"UNTIL".repeat(bytes / 10)}`),
  "hidden events": (bytes) => fill(bytes, (i) => event(0, `DTSTART:${basic(MONDAY + i * 1000)}Z|SEQUENCE:${i}`)),
  "hidden series": (bytes) => fill(bytes, (i) => event(0, `${START}|SEQUENCE:${i}|RRULE:FREQ=MINUTELY`)),
  "other calendar systems in far years": events(
    (i) => `DTSTART:${year(i)}0308T090000Z|RRULE:${scale(i)};FREQ=YEARLY;SKIP=FORWARD`,
  ),
  "other calendar systems, counted": events(
    (i) => `${FIRST_YEAR}|RRULE:${scale(i)};FREQ=MONTHLY;BYMONTHDAY=30;SKIP=BACKWARD;COUNT=90000`,
  ),
  "lunar rules that never fire": events((i) => `${START}|RRULE:${scale(i + 1)};FREQ=YEARLY;BYMONTHDAY=31;BYMONTH=12`),
  "slow lunar rules": events((i) => `${FIRST_YEAR}|RRULE:${scale(5 + (i % 2))};FREQ=DAILY;BYMONTHDAY=31;COUNT=2`),
  "skipped days": series(START, `RSCALE=HEBREW;FREQ=YEARLY;SKIP=FORWARD;BYMONTHDAY=${range(31, 1)};BYSETPOS=1,-1`),
  "many alarms": oneEvent((i) => `BEGIN:VALARM|TRIGGER:-PT${i}M|REPEAT:9999|DURATION:PT1S|END:VALARM`),
  "many categories": (bytes) => event(0, `${START}|RRULE:FREQ=DAILY|CATEGORIES:${fill(bytes, (i) => `${i},`)}`),
  "many parameters": (bytes) => event(0, `DTSTART${fill(bytes, (i) => `;X${i}=1`)}:20270308T090000Z|RRULE:FREQ=DAILY`),
  "a line of folds": (bytes) => event(0, `${START}|RRULE:FREQ=DAILY|LOCATION:${fill(bytes, () => "<| ")}`),
  "tasks that are never due": tasks(() => `${START}|RRULE:FREQ=MINUTELY|EXRULE:FREQ=MINUTELY`),
  "a circle of subtasks": tasks((i) => `RELATED-TO:${i === 0 ? 19_000 : uidOf(i - 1)}`),
};

export const HOSTILE_SHAPES = Object.keys(SHAPES);

export function hostileCalendar(shape, bytes = 995_000) {
  return `BEGIN:VCALENDAR\nVERSION:2.0\n${SHAPES[shape](bytes)}END:VCALENDAR\n`;
}
