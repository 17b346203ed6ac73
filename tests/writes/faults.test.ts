import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { sized } from "../testing/sizes.js";
import { caldavBackend, googleBackend } from "./testing/backends.js";
import { behindGateway, FAULTS } from "./testing/gateway.js";
import { REVIEW, startOn, WEEKLY } from "./testing/start.js";

const { uid } = WEEKLY;
const SPLIT = ["update_event", { uid, occurrence: "2027-03-24", scope: "following", start: "2027-03-24T15:00" }];
const RETIME = ["update_event", { uid, scope: "all", start: "2027-03-10T11:00" }];
const DELETE = ["delete_event", { uid, scope: "all" }];
const TEAM = `target: cal
timezone: Europe/Berlin
events: [{ id: a, title: A, start: "2027-05-03T09:30" }, { id: b, title: B, start: "2027-05-04T09:30" }]
`;

/** The last call of each is the commit under test. */
const COMMITS = {
  "a new event": [["create_event", { title: "New", start: "2027-03-12T10:00", uid: "new" }]],
  "a new title": [["update_event", { uid, title: "Renamed" }]],
  "a move": [["move_occurrence", { uid, occurrence: "2027-03-24", new_start: "16:00" }]],
  "an exclusion": [["exclude_occurrence", { uid, occurrence: "2027-03-24" }]],
  "a mark": [["mark_done", { uid: REVIEW.uid }]],
  "a retiming": [RETIME],
  "a split": [SPLIT],
  "a deletion": [DELETE],
  "a plan": [["plan_apply", { confirm: true }]],
  "the undo of a split": [SPLIT, ["undo_change"]],
  "the undo of a retiming": [RETIME, ["undo_change"]],
  "the undo of a deletion": [DELETE, ["undo_change"]],
};
const SAYS_IT_WROTE = /was saved|may have been (?:stored|saved)/;
const SEED = 10;
const isOdd = (lines: string[]) => lines.some((line) => line.includes("Odd"));

/** Each fault once, and each as the beginning of an outage. The quick run draws one of these for each request. */
function plansFor(index: number) {
  const all = Object.keys(FAULTS).flatMap((fault) => [false, true].map((staysDown) => ({ fault, staysDown })));
  const count = sized({ quick: 1, full: all.length });
  const [drawn] = fc.sample(fc.shuffledSubarray(all, { minLength: count, maxLength: count }), {
    seed: SEED + index,
    numRuns: 1,
  });
  const statuses = fc.sample(fc.constantFrom(500, 502, 503, 504), { seed: SEED + index, numRuns: count });
  return drawn.map((plan, at) => ({ ...plan, status: statuses[at] }));
}

/** Runs `attempt` with faults at the first request, then at the second, and so on until it makes no further request. */
async function atEveryRequest(gateway, seed: number, attempt: (withFault, label: string) => Promise<void>) {
  for (let index = 0, isReached = true; isReached; index++) {
    isReached = false;
    for (const { fault, staysDown, status } of plansFor(seed + index)) {
      async function withFault(work: () => Promise<unknown>) {
        gateway.requests.length = 0;
        gateway.rule = (at, forward) => {
          isReached ||= at === index;
          return at === index
            ? FAULTS[fault](forward, status)
            : at > index && staysDown
              ? FAULTS.refused(forward, 503)
              : forward();
        };
        const error = await work().then(
          () => undefined,
          (thrown) => thrown,
        );
        gateway.rule = undefined;
        expect(error?.code, error?.message).not.toBe("internal_error");
        return error;
      }
      await attempt(withFault, `request ${index} ${fault}${staysDown ? ", and then an outage" : ""}`);
    }
  }
}

function faultContract(makeBackend, requestsOfMove: string[]) {
  async function start() {
    const started = await startOn(behindGateway(makeBackend), REVIEW, WEEKLY);
    for (const day of ["17", "31"])
      await started.call("update_event", { uid, occurrence: `2027-03-${day}`, title: `Odd ${day}` });
    return started;
  }

  test("a write costs one sync and its conditional requests", async () => {
    const { call, backend } = await start();
    const { requests } = backend.gateway;
    for (const name of ["a move", "a new event", "a retiming", "a split", "the undo of a deletion"]) {
      for (const step of COMMITS[name]) {
        await call("get_events");
        requests.length = 0;
        await call(...step);
        if (name === "a move") expect(requests).toEqual(requestsOfMove);
        expect(
          requests.filter((kind) => kind === "sync"),
          name,
        ).toHaveLength(1);
      }
    }
  });

  test.for(Object.entries(COMMITS).filter(([name]) => sized({ quick: /^a split$/, full: /./ }).test(name)))(
    "%s loses nothing and tells the truth",
    { timeout: 900_000 },
    async ([name, calls]) => {
      const { call, list, backend, box } = await start();
      box.write("calendars/team.yaml", TEAM);
      const agenda = async () =>
        (await list()).map(({ start, title, done }) => `${start.slice(5, 16)} ${title}${done ? " (done)" : ""}`);
      const history = async () => (await call("list_history")).history;
      const base = (await history()).length;
      const [operation, input] = calls.at(-1);
      const prepare = async () => {
        for (const step of calls.slice(0, -1)) await call(...step);
        const digest = operation === "plan_apply" && { plan_digest: (await call("plan_preview")).plan_digest };
        return () => call(operation, { ...input, ...digest });
      };
      // Undo is the way back to the start, so each fault also tests that whatever it left can be undone.
      async function goBack() {
        while ((await history()).slice(0, -base).some(({ undone, undoes }) => !undone && !undoes))
          await call("undo_change");
      }
      const first = await agenda();
      const run = await prepare();
      const before = await agenda();
      await run();
      const after = await agenda();
      expect(after).not.toEqual(before);
      await goBack();

      await atEveryRequest(backend.gateway, name.length * 100, async (withFault, label) => {
        const error = await withFault(await prepare());
        const now = await agenda();
        const context = `${label}: ${error?.message}`;
        if (!error) expect(now, context).toEqual(after);
        else if (!SAYS_IT_WROTE.test(error.message)) expect(now, context).toEqual(before);
        else {
          expect(error.message, context).not.toMatch(/nothing was written/i);
          expect(error.message, context).toContain(`undo the change ${(await history())[0].change_id}`);
          if (/was saved/.test(error.message)) expect(now, context).not.toEqual(before);
          const on = (lines: string[], day: string) => lines.filter((line) => line.startsWith(day));
          for (const day of before.map((line) => line.slice(0, 5)).filter((it) => on(after, it).length > 0)) {
            const isLost = on(now, day).length === 0 || (isOdd(on(before, day)) && !isOdd(on(now, day)));
            // Google drops a series' exceptions with its old times, so only an undo can outlast an outage just then.
            if (isLost)
              expect([name, label, error.message].join(), context).toMatch(new RegExp(`retiming.*outage.*2027-${day}`));
          }
        }
        await goBack().catch((thrown) => expect.fail(`${context} And then: ${thrown.message}`));
        expect(await agenda(), context).toEqual(first);
      });
    },
  );
}

describe("on the Google fake", () => faultContract(googleBackend, ["sync", "GET", "PATCH"]));

describe.skipIf(!hasCaldavServer("radicale"))("on Radicale", () => {
  const makeBackend = caldavBackend("radicale");
  faultContract(makeBackend, ["PROPFIND", "sync", "PUT", "GET"]);

  test.for(sized({ quick: [], full: ["create_calendar", "delete_calendar", "undo_change"] }))(
    "%s of a whole calendar tells the truth",
    { timeout: 900_000 },
    async (operation) => {
      const { backend, connect } = await startOn(behindGateway(makeBackend));
      const calendar_id = `dav/${operation}`;
      const { call } = await connect({ id: "dav", ...backend.account });
      const count = () =>
        call("get_events", { calendar_ids: [calendar_id], days: 60 }).then(
          ({ total }) => total,
          ({ code }) => code,
        );
      const input = { create_calendar: { name: operation }, delete_calendar: { calendar_id, confirm: true } };
      const remove = () => call("delete_calendar", input.delete_calendar);
      if (operation !== "create_calendar") {
        await call("create_calendar", { name: operation });
        for (const event of [REVIEW, WEEKLY]) await call("create_event", { ...event, calendar_id });
      }
      const [before, after] = {
        create_calendar: ["unknown_calendar", 0],
        delete_calendar: [6, "unknown_calendar"],
        undo_change: ["unknown_calendar", 6],
      }[operation];

      await atEveryRequest(backend.gateway, 0, async (withFault, label) => {
        if (operation === "undo_change") await remove();
        const error = await withFault(() => call(operation, input[operation]));
        const [now, context] = [await count(), `${label}: ${error?.message}`];
        if (!error || !SAYS_IT_WROTE.test(error.message)) expect(now, context).toBe(error ? before : after);
        if (operation === "create_calendar") return void (now === 0 && (await remove()));
        if (operation === "undo_change" ? error : now !== 6) await call("undo_change");
        expect(await count(), context).toBe(6);
      });
    },
  );
});
