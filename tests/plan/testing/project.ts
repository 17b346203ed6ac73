import { rmSync } from "node:fs";
import { parseCalendar } from "ics-core";
import { decodeText } from "ics-core/internal";
import { type CallContext, findOperation, openWorkspace, runOperation, type Workspace } from "ics-operations";
import { expect } from "vitest";
import { stringify } from "yaml";
import { SHELL } from "../../../packages/ics-operations/src/testing/calls.js";
import { type Sandbox, sandbox } from "../../testing/cli.js";
import { openItem } from "../../testing/commits.js";
import { type Backend, type OpenBackend, openFile } from "./backends.js";

export const NOW_MS = Date.parse("2027-03-01T08:00:00Z");
export const SPRING = { start: "2027-03-01", end: "2027-05-31" };

export const STANDUP = {
  id: "standup",
  title: "Standup",
  start: "2027-03-08T09:30",
  duration: "15m",
  rrule: "FREQ=WEEKLY;BYDAY=MO,WE,FR;COUNT=4",
  except: ["2027-03-10"],
  overrides: [{ occurrence: "2027-03-12", start: "2027-03-12T11:00" }],
};
export const RETRO = { id: "retro", title: "Retro", start: "2027-03-26T15:00", location: "Room 4" };
export const TRIP = { id: "trip", title: "Trip", start: "2027-04-14", end: "2027-04-15" };

/** A folder with an ics.yaml whose calendar `live` is the backend's. */
export class Project {
  workspace: Workspace;

  constructor(
    readonly box: Sandbox,
    readonly backend: Backend,
    readonly folder = ".",
  ) {}

  /** Writes ics.yaml and loads it, as a server does at its start. */
  async configure(settings: object = {}, calendars: object[] = [{ id: "live", ...this.backend.entry }]) {
    this.box.write(`${this.folder}/ics.yaml`, stringify({ timezone: "Europe/Berlin", calendars, ...settings }));
    const env = { ...this.box.env, ...this.backend.env };
    this.workspace = await openWorkspace({ cwd: this.box.path(this.folder), env });
    return this;
  }

  /** Another project, or another checkout of this one, with the same calendar. */
  beside(folder: string, settings: object = {}) {
    return new Project(this.box, this.backend, `../${folder}`).configure(settings);
  }

  declare(events: object[], { file = "team", ...keys }: Record<string, string> = {}) {
    this.box.write(`${this.folder}/calendars/${file}.yaml`, stringify({ target: "live", ...keys, events }));
  }

  remove(path: string) {
    rmSync(this.box.path(`${this.folder}/${path}`), { recursive: true, force: true });
  }

  /** Holds every result against its output schema. */
  async call(name: string, input: object = {}, context: Partial<CallContext> = {}) {
    const operation = findOperation(name);
    const whole = { workspace: this.workspace, nowMs: NOW_MS, ...SHELL, ...context };
    const json = JSON.parse(JSON.stringify(await runOperation(operation, input, whole)));
    expect(operation.output.parse(json)).toEqual(json);
    return json;
  }

  ics(line: string) {
    return this.box.ics(line.split(" "), { cwd: this.folder, env: this.backend.env });
  }

  /** The actions, such as `create team/standup`. */
  async plan() {
    return (await this.call("plan_preview")).actions.map(({ action, calendar, id }) => `${action} ${calendar}/${id}`);
  }

  async apply() {
    const { plan_digest } = await this.call("plan_preview");
    return this.call("plan_apply", { plan_digest, confirm: true });
  }

  async events(calendarId = "live") {
    await this.workspace.read([calendarId], { fresh: true });
    return (await this.call("get_events", { ...SPRING, calendar_ids: [calendarId] })).events;
  }

  /** Such as `03-08T09:30 Standup`. */
  async agenda(calendarId?: string) {
    return (await this.events(calendarId)).map(({ start, title }) => `${start.slice(5, 16)} ${title}`);
  }

  async uidOf(id: string): Promise<string> {
    return (await this.events()).find(({ uid }) => uid.startsWith(`${id}-`)).uid;
  }

  /** One event's lines as the provider has them. */
  async textOf(uid: string) {
    const [{ store }] = await this.workspace.choose(["live"]);
    return decodeText((await store.open()).get(uid).bytes).replace(/\r?\n[ \t]/g, "");
  }

  /** Stores the VEVENTs of `text` as another app would, in place of any with their uid. */
  async store(text: string) {
    const uid = /^UID:(.*)$/m.exec(text)[1];
    const [{ store }] = await this.workspace.choose(["live"]);
    const stored = await openItem(store, uid);
    const others = (event: string) => (event.replace(/\r?\n[ \t]/g, "").includes(`UID:${uid}\r`) ? "" : event);
    const events = /BEGIN:VEVENT.*?END:VEVENT\r?\n/gs;
    const kept = decodeText(stored.bytes).replace(events, others);
    const bytes = Buffer.from(kept.replace("END:VCALENDAR", (end) => text.match(events).join("") + end));
    expect(parseCalendar(bytes).problems).toEqual([]);
    await stored.save(bytes);
  }
}

export async function project(open: OpenBackend = openFile) {
  const box = sandbox();
  return new Project(box, await open(box)).configure();
}

/** A project in which these events are declared and applied. */
export async function appliedProject(events: object[], open?: OpenBackend) {
  const it = await project(open);
  it.declare(events);
  await it.apply();
  return it;
}
