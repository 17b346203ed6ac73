import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type OpenBackend, onEveryBackend, openGoogle } from "../plan/testing/backends.js";
import { NOW_MS } from "../plan/testing/project.js";
import { sized } from "../testing/sizes.js";
import { mirrored } from "./testing/pair.js";

const HOUR_MS = 3_600_000;
const SIDES = ["work", "live"] as const;
const MIRRORS = [
  { id: "to-live", from: ["work"], to: "live" },
  { id: "to-work", from: ["live"], to: "work" },
];

const side = fc.constantFrom(...SIDES);
const edit = fc.record({
  side,
  kind: fc.constantFrom("single", "series", "all-day", "move", "move", "move all", "free", "delete", "delete all"),
  /** Chooses the event to edit, which may be a copy. */
  pick: fc.nat(),
  hours: fc.integer({ min: -12, max: 120 }),
});
const fault = fc.record({
  side,
  kind: fc.constantFrom("none", "down", "refused", "unanswered"),
  skip: fc.nat(2),
});
const round = fc.record({ edits: fc.array(edit, { minLength: 2, maxLength: 4 }), fault, waitHours: fc.nat(12) });

const isCopy = ({ uid }) => uid.endsWith("@mirror.ics");
const timesOf = (events) => events.map(({ start, end }) => `${start}/${end}`).sort();

async function play(seed: number, openLive: OpenBackend, openWork?: OpenBackend) {
  const it = await mirrored(MIRRORS, openLive, openWork);
  const backends = { live: it.backend, work: it.work };
  let [nowMs, serial] = [NOW_MS, 0];
  const call = (name: string, input: object = {}) => it.call(name, input, { nowMs });
  const eventsOf = async (id: string, window: object) =>
    (await call("get_events", { calendar_ids: [id], ...window })).events;
  const coming = (id: string) => eventsOf(id, { start: "now", days: 60 });
  const endedCopies = async (id: string) => {
    const toCome = new Set((await coming(id)).map(({ uid }) => uid));
    return (await eventsOf(id, { start: "2027-02-01", days: 90 })).filter((one) => isCopy(one) && !toCome.has(one.uid));
  };

  async function change({ side, kind, pick, hours }) {
    const time = new Date(nowMs + hours * HOUR_MS).toISOString();
    const secrets = { uid: `secret-${serial++}`, title: "Secret", location: "Secret", description: "Secret" };
    const write = (name: string, input: object) => call(name, { calendar_id: side, ...input });
    if (kind === "single") return write("create_event", { ...secrets, start: time });
    if (kind === "series") return write("create_event", { ...secrets, start: time, rrule: "FREQ=DAILY;COUNT=3" });
    if (kind === "all-day") return write("create_event", { ...secrets, start: time.slice(0, 10), busy: true });
    const events = await eventsOf(side, { start: "-1d", days: 60 });
    const { uid, occurrence, all_day, busy } = events[pick % events.length] ?? {};
    if (!uid) return;
    const whole = occurrence ? { scope: "all" } : {};
    if (kind === "move") return write("update_event", { uid, occurrence, start: all_day ? time.slice(0, 10) : time });
    if (kind === "move all" && !all_day) return write("update_event", { uid, ...whole, start: time });
    if (kind === "free") return write("update_event", { uid, occurrence, busy: !busy });
    return write("delete_event", kind === "delete" ? { uid, occurrence } : { uid, ...whole });
  }

  async function expectConverged() {
    expect(await call("sync_mirrors")).toMatchObject({ errors: [] });
    expect(await call("sync_mirrors")).toMatchObject({ applied: false, complete: true });
    for (const { from, to } of MIRRORS) {
      const originals = (await coming(from[0])).filter((event) => event.busy && !isCopy(event));
      const copies = (await coming(to)).filter(isCopy);
      expect(timesOf(copies)).toEqual(timesOf(originals));
      expect(copies.filter(({ busy }) => !busy)).toEqual([]);
    }
  }

  const totals = { created: 0, updated: 0, deleted: 0, failed: 0 };
  const rounds = fc.sample(round, { seed, numRuns: sized({ quick: 9, full: 21 }), unbiased: true });
  for (const [index, { edits, fault, waitHours }] of rounds.entries()) {
    for (const one of edits) await change(one);
    nowMs += waitHours * HOUR_MS;
    const past = await Promise.all(SIDES.map(endedCopies));
    const other = fault.side === "work" ? "live" : "work";
    const before = timesOf(await coming(other));

    if (fault.kind === "down") backends[fault.side].goDown();
    else if (fault.kind !== "none")
      backends[fault.side].fail({ skip: fault.skip, applied: fault.kind === "unanswered" });
    const result = await call("sync_mirrors");
    backends[fault.side].recover();
    for (const key of ["created", "updated", "deleted"]) totals[key] += result[key];
    totals.failed += Number(!result.complete);
    if (fault.kind === "down") expect(result).toMatchObject({ complete: false, deleted: 0 });
    if (fault.kind === "down" && result.updated === 0)
      expect(timesOf(await coming(other))).toEqual(expect.arrayContaining(before));

    if (index % 3 === 2) await expectConverged();
    expect(await Promise.all(SIDES.map(endedCopies))).toEqual(past);
    for (const id of SIDES) {
      const [{ store }] = await it.workspace.choose([id]);
      const writer = await store.open();
      for (const { uid } of (await coming(id)).filter(isCopy))
        expect(Buffer.from(writer.get(uid).bytes).toString()).not.toMatch(/secret/i);
    }
  }
  // A history in which nothing was copied, or nothing failed, would prove nothing.
  expect(Math.min(totals.created, totals.failed)).toBeGreaterThan(0);
}

const seeds = sized({ quick: [1], full: [1, 2, 3, 4] });

describe("two calendars that are mirrored both ways converge after random edits and failures", () => {
  onEveryBackend(["radicale"], (open, name) => {
    // Radicale's partner is the Google fake, so that both directions can also fail halfway.
    const partner = name === "radicale" ? openGoogle : undefined;
    test.for(seeds)("with the seed %i", { timeout: 240_000 }, (seed) => play(seed, open, partner));
  });
});
