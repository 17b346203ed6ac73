import fc from "fast-check";
import { IcsError } from "ics-core";
import { expect, test } from "vitest";
import { sized } from "../testing/sizes.js";
import { onEveryBackend } from "./testing/backends.js";
import { type Project, project } from "./testing/project.js";

const SEED = Number(process.env.ICS_PLAN_SEED ?? 6);
const RUNS = Number(process.env.ICS_PLAN_RUNS ?? sized({ quick: 2, full: 6 }));
const IDS = ["a", "b", "c"];
const DAY_MS = 86_400_000;

/** Days count from 22 March, so that series cross the clock change on the 28th. */
const dateOf = (day: number) => new Date(Date.UTC(2027, 2, 22) + day * DAY_MS).toISOString().slice(0, 10);

const shape = fc.record({
  file: fc.constantFrom("team", "team", "other"),
  title: fc.constantFrom("Review", "Lunch, late; outside"),
  location: fc.constantFrom(undefined, "Room 4"),
  day: fc.nat(1),
  clock: fc.constantFrom("", "T09:00", "T09:00", "T14:30"),
  everyDays: fc.constantFrom(1, 7, 7),
  // What becomes of each later occurrence. Without any, it is a single event.
  later: fc.array(fc.constantFrom("plain", "excluded", "moved", "renamed"), { maxLength: 4 }),
});
type Shape = typeof shape extends fc.Arbitrary<infer Value> ? Value : never;

const id = fc.constantFrom(...IDS);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant("declare"), id, shape }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("undeclare"), id }) },
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom("rename", "move", "exclude", "delete", "copy"), pick: fc.nat() }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant("apply"), skip: fc.nat(4), applied: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom("refresh", "lose state") }) },
);

function declarationOf(id: string, { title, location, day, clock, everyDays, later }: Shape) {
  const dates = (fate: string) => later.flatMap((it, index) => (it === fate ? day + (index + 1) * everyDays : []));
  const series = later.length > 0 && {
    rrule: `FREQ=${everyDays === 1 ? "DAILY" : "WEEKLY"};COUNT=${later.length + 1}`,
    except: dates("excluded").map(dateOf),
    overrides: [
      ...dates("moved").map((at) => ({ occurrence: dateOf(at), start: dateOf(at + 2) + clock })),
      ...dates("renamed").map((at) => ({ occurrence: dateOf(at), title: "Special" })),
    ],
  };
  return { id, title, location, start: dateOf(day) + clock, ...series };
}

/** Worked out here, with nothing of the product's. */
function occurrencesOf(id: string, { title, location, day, clock, everyDays, later }: Shape) {
  return ["plain", ...later].flatMap((fate, index) => {
    const start = dateOf(day + index * everyDays + (fate === "moved" ? 2 : 0)) + clock;
    return fate === "excluded" ? [] : `${id} ${start} ${fate === "renamed" ? "Special" : title} ${location}`;
  });
}

function writeFiles(it: Project, declared: Map<string, Shape>) {
  for (const file of ["team", "other"]) {
    const events = [...declared].filter(([, shape]) => shape.file === file).map((entry) => declarationOf(...entry));
    it.declare(events, { file });
  }
}

async function editLive(it: Project, kind: string, pick: number, foreign: Map<string, string>) {
  const ours = (await it.events()).filter(({ uid }) => !foreign.has(uid));
  if (ours.length === 0) return;
  const { uid, occurrence } = ours[pick % ours.length];
  if (kind === "copy") {
    const copy = `copy${foreign.size}-${uid}`;
    await it.store((await it.textOf(uid)).replaceAll(uid, copy));
    foreign.set(copy, await it.textOf(copy));
  } else if (kind === "rename") {
    await it.call("update_event", { uid, occurrence: pick % 2 ? occurrence : undefined, title: "Theirs" });
  } else if (kind === "move") await it.call("move_occurrence", { uid, occurrence, new_start: dateOf(40) });
  else if (kind === "exclude" && occurrence) await it.call("exclude_occurrence", { uid, occurrence });
  else await it.call("delete_event", { uid, scope: "all" });
}

/** A failed write can leave Google with an exception that its series lacks. Only an apply gets rid of that. */
function unlessUnstorable(error: IcsError) {
  if (error.code !== "unsupported_by_provider") throw error;
}

onEveryBackend(["radicale"], (open) => {
  test(
    "after any history and one more apply, the live side is as declared and foreign events are untouched",
    async () => {
      let failures = 0;
      const history = fc.array(step, { minLength: 8, maxLength: 16 });
      const property = fc.asyncProperty(
        fc.tuple(shape, shape, shape),
        history,
        fc.boolean(),
        async (first, steps, keepsStrays) => {
          const it = await project(open);
          if (it.backend.google) it.backend.google.primary.keepsStrayExceptions = keepsStrays;
          const declared = new Map(first.map((shape, index) => [IDS[index], shape]));
          await it.call("create_event", { uid: "a", title: "Review", start: `${dateOf(0)}T09:00` });
          const foreign = new Map([["a", await it.textOf("a")]]);
          writeFiles(it, declared);
          await it.apply();
          for (const step of steps) {
            if ("shape" in step) declared.set(step.id, step.shape);
            else if ("id" in step) declared.delete(step.id);
            else if ("pick" in step) await editLive(it, step.kind, step.pick, foreign).catch(unlessUnstorable);
            else if ("skip" in step) {
              it.backend.fail(step);
              await it.apply().catch((error) => {
                if (!(error instanceof IcsError) || !error.message.includes("Changes made before that")) throw error;
                failures++;
              });
              it.backend.recover();
            } else if (step.kind === "refresh") await it.call("state_refresh");
            else it.remove(".ics");
            writeFiles(it, declared);
          }
          await it.apply();

          const live = (await it.events())
            .filter(({ uid }) => !foreign.has(uid))
            .map(({ uid, start, title, location }) => `${uid[0]} ${start.slice(0, 16)} ${title} ${location}`);
          expect(live.sort()).toEqual([...declared].flatMap((entry) => occurrencesOf(...entry)).sort());
          for (const [uid, text] of foreign) expect(await it.textOf(uid)).toBe(text);
          expect((await it.call("plan_preview")).actions).toEqual([]);
          expect((await it.call("state_drift")).drift).toEqual([]);
        },
      );
      await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
      expect(failures).toBeGreaterThan(0);
    },
    60_000 + RUNS * 10_000,
  );
});
