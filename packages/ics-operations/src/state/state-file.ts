import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { IcsError } from "ics-core";
import { icsError, oneLine } from "ics-core/internal";
import { withLock, writeFileAtomic } from "ics-sources/internal";
import type * as z from "zod";
import { keyPath } from "../catalogue/schema-issues.js";

/** One kind of state. The file holds `{ "format": VERSION, ...state }`. */
export interface StateFormat<State extends object> {
  /** Raised whenever an older release could misread the file. */
  version: number;
  schema: z.ZodType<State>;
  /** What helps when the file is corrupt, as a sentence. */
  advice: string;
}

/** Replaces the file atomically. Only code that holds the lock is given this function. */
export type SaveState<State> = (state: State) => Promise<void>;

/** A JSON file in `state_dir`. A file that cannot be understood is reported and left in place. */
export class StateFile<State extends object> {
  readonly path: string;
  readonly #format: StateFormat<State>;

  constructor(stateDir: string, name: string, format: StateFormat<State>) {
    this.path = join(stateDir, name);
    this.#format = format;
  }

  /**
   * Resolves to undefined when there is no file. Rejects with `state_corrupt`, `state_too_new` or `state_unreadable`.
   */
  async read(): Promise<State | undefined> {
    const text = await this.#text();
    if (text === undefined) return undefined;
    const { format, ...state } = this.#object(text);
    const { version, schema } = this.#format;
    if (typeof format === "number" && format > version) {
      const message = `${oneLine(this.path)} was written by a newer ics (format ${format}; this one reads ${version}) and was left as it is. Upgrade ics.`;
      throw icsError("state_too_new", message);
    }
    if (format !== version) throw this.corrupt("it names no known format");
    const parsed = schema.safeParse(state);
    if (parsed.success) return parsed.data;
    throw this.corrupt(`${oneLine(keyPath(parsed.error.issues[0]?.path ?? [])) || "its content"} is not as expected`);
  }

  /**
   * Runs `work` while no other process changes the file. Read it inside `work`; to start afresh, save without reading.
   * With `wait: false`, a lock that is taken rejects at once with `locked`, class `conflict`.
   */
  locked<Result>(work: (save: SaveState<State>) => Promise<Result>, options?: { wait?: boolean }): Promise<Result> {
    return withLock(this.path, () => work((state) => this.write(state)), options);
  }

  /** Replaces the file atomically. Use `locked` for a file that several processes may change. */
  async write(state: State): Promise<void> {
    const text = `${JSON.stringify({ format: this.#format.version, ...state }, null, 1)}\n`;
    // The file is private, because state reveals what is on somebody's calendar.
    await writeFileAtomic(this.path, text, { mode: 0o600 });
  }

  async #text(): Promise<string | undefined> {
    try {
      return await readFile(this.path, "utf8");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") return undefined;
      const message = `${oneLine(this.path)} cannot be read (${code}). Check state_dir and its permissions.`;
      throw icsError("state_unreadable", message);
    }
  }

  #object(text: string): Record<string, unknown> {
    let value: unknown;
    try {
      value = JSON.parse(text.replace(/^\ufeff/, ""));
    } catch {
      throw this.corrupt("it is not JSON");
    }
    if (typeof value !== "object" || value === null || Array.isArray(value)) throw this.corrupt("it is no object");
    return value as Record<string, unknown>;
  }

  corrupt(reason: string): IcsError {
    const message = `${oneLine(this.path)} is corrupt (${reason}) and was left as it is. ${this.#format.advice}`;
    return icsError("state_corrupt", message);
  }
}
