import { describe, expect, test } from "vitest";
import * as z from "zod";
import { type CallContext, defineOperation, isUsageError, runOperation, toFailure } from "../index.js";
import { wholeNumber } from "./arguments.js";
import { findOperation } from "./catalogue.js";

const context = { nowMs: 0 } as CallContext;

const echo = defineOperation({
  name: "echo",
  title: "Echo",
  description: "",
  writes: "optional",
  writingArguments: ["record", "output_file"],
  input: () =>
    z.strictObject({
      start: z.string().optional(),
      query: z.string().optional(),
      days: wholeNumber(1).default(7),
      calendar_ids: z.array(z.string()).optional(),
      format: z.enum(["markdown", "csv"]).optional(),
      record: z.boolean().optional(),
      output_file: z.string().optional(),
    }),
  output: () => z.looseObject({}),
  handler: async (input) => input,
});

describe("arguments", () => {
  test.each([
    [undefined, { days: 7 }],
    [{ start: null, days: null }, { days: 7 }],
    [{ calendar_ids: '["a", "b"]' }, { days: 7, calendar_ids: ["a", "b"] }],
    [{ calendar_ids: "a" }, { days: 7, calendar_ids: ["a"] }],
    [
      { days: "3", record: "false", query: 2027 },
      { days: 3, record: false, query: "2027" },
    ],
    [{ query: "[1]" }, { days: 7, query: "[1]" }],
  ])("%j is read as %j", async (raw, expected) => {
    expect(await runOperation(echo, raw, context)).toEqual(expected);
  });

  test.each([
    [{ dayz: 1 }, 'echo has no argument "dayz". Did you mean "days"?'],
    [{ from: "today" }, 'Did you mean "start"?'],
    [{ calendarId: null }, 'Did you mean "calendar_ids"?'],
    [{ constructor: 1 }, 'no argument "constructor". It takes start, query, days,'],
    [{ days: 0 }, "days must be at least 1."],
    [{ days: 1.5 }, "days must be a whole number."],
    [{ days: "" }, "days must be a number."],
    [{ calendar_ids: '["a"' }, "calendar_ids must be a list."],
    [{ calendar_ids: [1] }, "calendar_ids[0] must be text."],
    [{ format: "cvs" }, 'format must be one of markdown, csv. Did you mean "csv"?'],
    [[], "must be a JSON object"],
  ])("%j is refused", async (raw, message) => {
    const error = await runOperation(echo, raw, context).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(isUsageError(error)).toBe(true);
  });
});

test("a read-only context refuses writes and writing arguments", async () => {
  const readOnly = { ...context, readOnly: true };
  expect(await runOperation(echo, { record: false }, readOnly)).toEqual({ days: 7, record: false });
  await expect(runOperation(echo, { record: "true" }, readOnly)).rejects.toMatchObject({ code: "read_only" });
  await expect(runOperation({ ...echo, writes: "adds" }, {}, readOnly)).rejects.toMatchObject({ code: "read_only" });
});

test("output_file is refused where it is not offered", async () => {
  const call = runOperation(echo, { output_file: "a.csv" }, { ...context, outputFiles: "none" });
  await expect(call).rejects.toThrow("Call again without output_file.");
});

test("a foreign error becomes an IcsError without its link", async () => {
  const broken = { ...echo, handler: () => Promise.reject(new TypeError("cannot get https://example.com/s3cret")) };
  const error = await runOperation(broken, {}, context).catch((thrown) => thrown);
  expect(toFailure(error)).toEqual({
    error: { code: "internal_error", class: "fatal", message: expect.stringContaining("cannot get [link]") },
  });
  expect(error.cause).toBeUndefined();
  expect(isUsageError(error)).toBe(false);
});

test("a failure can be worded with a transport's own names for the arguments", async () => {
  const error = await runOperation(findOperation("get_events"), { days: 0, limit: 0 }, context).catch((it) => it);
  expect(error.message).toBe("days must be at least 1. limit must be at least 1.");
  expect(error.messageWith((name) => `--${name}`)).toBe("--days must be at least 1. --limit must be at least 1.");
});
