import { IcsError, parseCalendar } from "ics-core";
import { type CalendarText, icsError } from "ics-core/internal";
import type { Reading, SourceSettings, Store } from "./store.js";

/** The limits of a source that nobody configured. */
export const DEFAULT_LIMITS = { maxBytes: 200_000_000, timeoutMs: 20_000, maxStaleMs: 604_800_000, ttlMs: 600_000 };

/** Parses one calendar. Cut-off input gives its whole events and an `error`. */
export function parseReading(bytes: Uint8Array, id: string, settings: SourceSettings): Reading {
  let error: IcsError | undefined;
  const onError = (reported: IcsError): void => {
    error ??= reported;
  };
  const calendar = parseCalendar(bytes, { ...settings.optionsFor(id), id, onError });
  return error ? { calendar, error } : { calendar };
}

/** The same error, naming the calendar that it is about. */
export function withCalendarId(error: IcsError, calendarId: string): IcsError {
  return new IcsError(error.code, error.message, { class: error.class, calendarId });
}

/** Makes sure that a failure of `work` names the calendar. */
export async function forCalendar<T>(calendarId: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof IcsError ? withCalendarId(error, calendarId) : error;
  }
}

/** A calendar that is known to be there and cannot be read. It is listed so that its time does not look free. */
export function unreadableStore(id: string, kind: string, error: IcsError): Store {
  return { id, kind, read: () => Promise.reject(withCalendarId(error, id)) };
}

export function tooLarge(subject: string, maxBytes: number): IcsError {
  return icsError(
    "too_large",
    `${subject} holds more than the limit of ${maxBytes} bytes. If it really is a calendar, raise max_feed_bytes (maxBytes in the library).`,
  );
}

/** Gathers a stream, and stops reading as soon as it passes `maxBytes`. */
export async function readCapped(
  stream: AsyncIterable<Uint8Array>,
  subject: string,
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(subject, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** Parses what is about to be edited. Cut-off input is refused as `truncated`. */
export function parseText(bytes: Uint8Array, id: string, settings: SourceSettings): CalendarText {
  return { bytes, calendar: parseCalendar(bytes, { ...settings.optionsFor(id), id }) };
}

/** For `catch`: gives an `IcsError` as a value, and throws anything else again. */
export function asIcsError(error: unknown): IcsError {
  if (error instanceof IcsError) return error;
  throw error;
}
