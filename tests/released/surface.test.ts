import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { READERS } from "./testing/read-surfaces.js";
import { breaks, fromText, noteHelp, noteSchema, type Surface, toText } from "./testing/surface.js";

// `pinned/` holds what was released, so it is never edited to make this pass. After a release, pin what it added with
// `ICS_PIN_RELEASE=FOLDER npx vitest run tests/released`, where FOLDER is a built checkout of that release.

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const RELEASE = process.env.ICS_PIN_RELEASE;

test.for(Object.keys(READERS))("nothing is missing from the released %s", async (name) => {
  const read = async (root: string) => {
    const surface: Surface = new Map();
    await READERS[name](root, surface);
    return surface;
  };
  const file = new URL(`pinned/${name}.txt`, import.meta.url);
  if (RELEASE) writeFileSync(file, toText(await read(resolve(RELEASE))));
  const released = fromText(readFileSync(file, "utf8"));
  expect(released.size).toBeGreaterThan(10);
  expect(breaks(released, await read(CHECKOUT))).toEqual([]);
});

/** What breaks between two things that `noteOn` can read. The first goes through its text, as a pinned one does. */
function between(noteOn, before, after) {
  const [released, today] = [new Map(), new Map()];
  noteOn(released, before);
  noteOn(today, after);
  return breaks(fromText(toText(released)), today);
}

const TEXT = { type: "string" };
const PROPERTIES = { uid: TEXT, tz: TEXT, scope: { type: "string", enum: ["this", "all"] } };

test.for([
  [{ tz: undefined }, ["uid"], ["t.tz is gone"]],
  [{ tz: { type: "integer" } }, ["uid"], ["t.tz has lost string free"]],
  [{ tz: { type: "string", enum: ["UTC"] } }, ["uid"], ["t.tz has lost free"]],
  [{ scope: { type: "string", enum: ["all"] } }, ["uid"], ['t.scope has lost "this"']],
  [{}, ["uid", "tz"], ["t.tz is newly required"]],
  [{ why: TEXT }, ["uid", "why"], ["t.why is newly required"]],
  [{ why: { type: "object", properties: { text: TEXT }, required: ["text"] } }, [], []],
  [{ scope: { type: "string", enum: ["this", "following", "all"] } }, ["uid"], []],
])("a schema with %j that requires %j breaks %j", ([changes, required, expected]) => {
  const noteOn = (surface, schema) => noteSchema(surface, "t", JSON.parse(JSON.stringify(schema)), "input");
  const before = { properties: PROPERTIES, required: ["uid"] };
  expect(between(noteOn, before, { properties: { ...PROPERTIES, ...changes }, required })).toEqual(expected);
});

const HELP = `Usage: ics next UID [FROM] [FLAGS]

Flags:
  -c, --calendar ID  Only this calendar
                     (repeatable)
      --clock 12|24  The clock
      --json         Print JSON
`;

test.for([
  ["--json", "--jsonl", ["ics next --json is gone"]],
  ["-c,", "   ", ["ics next --calendar has lost -c"]],
  ["(repeatable)", "", ["ics next --calendar has lost repeatable"]],
  ["--json  ", "--json X", ["ics next --json has lost switch"]],
  ["12|24", "24|48", ['ics next --clock has lost "12"']],
  [" [FROM]", "", ["ics next argument-2 is gone"]],
  ["[FROM]", "FROM", ["ics next argument-2 is newly required"]],
  ["UID", "[UID]", []],
  ["    --json", "-j, --json", []],
])("help in which %j becomes %j breaks %j", ([from, to, expected]) => {
  const noteOn = (surface, help) => noteHelp(surface, "ics next", help);
  expect(between(noteOn, HELP, HELP.replace(from, to))).toEqual(expected);
});
