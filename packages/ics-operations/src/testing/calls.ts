import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  AGENT_LIMITS,
  type CallContext,
  findOperation,
  NO_LIMITS,
  openWorkspace,
  runOperation,
  type WorkspaceOptions,
} from "../index.js";
import { scratch } from "./scratch.js";

/** Monday 8 March 2027, 08:00 in Berlin. */
export const NOW_MS = Date.parse("2027-03-08T07:00:00Z");

/** What the CLI passes to a call, and what an MCP server passes. */
export const SHELL = { limits: NO_LIMITS, outputFiles: "anywhere" } as const;
export const AGENT = { limits: AGENT_LIMITS, outputFiles: "confined" } as const;

/** The text of one of the reported inputs whose right outcome is no list of occurrences. */
export const fault = (name: string) =>
  readFileSync(new URL(`../../../ics-core/src/conformance/reports/faults/${name}.ics`, import.meta.url), "utf8");

export function calendarText(...events: string[]) {
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...events, "END:VCALENDAR", ""].join("\r\n");
}

/** An hour-long event; `start` is like `20270308T100000`, in Berlin. */
export function eventText(uid: string, start: string, ...lines: string[]) {
  const title = lines.some((line) => line.startsWith("SUMMARY")) ? [] : [`SUMMARY:${uid}`];
  const times = [`DTSTART;TZID=Europe/Berlin:${start}`, "DURATION:PT1H"];
  return ["BEGIN:VEVENT", `UID:${uid}`, ...title, ...times, ...lines, "END:VEVENT"].join("\r\n");
}

/** A workspace on these files, and a `call` that holds every result against its output schema. */
export async function setUp(files: Record<string, string>, options: Partial<WorkspaceOptions> = {}) {
  const { cwd, env } = scratch(files);
  const workspace = await openWorkspace({ cwd, ...options, env: { ...env, ICS_TZ: "Europe/Berlin", ...options.env } });
  // biome-ignore lint/suspicious/noExplicitAny: tests read results of every shape
  async function call(name: string, input: unknown = {}, context: Partial<CallContext> = {}): Promise<any> {
    const operation = findOperation(name);
    const result = await runOperation(operation, input, { workspace, nowMs: NOW_MS, ...SHELL, ...context });
    const json = JSON.parse(JSON.stringify(result));
    // Parsing drops what the schema lacks, so equality also finds a field that it does not declare.
    expect(operation.output.parse(json)).toEqual(json);
    return json;
  }
  return { cwd, workspace, call };
}

export function titlesOf(result: { events: { title: string }[] }) {
  return result.events.map(({ title }) => title);
}
