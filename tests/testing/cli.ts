import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built bin, unless `ICS_BIN` names an installed one. `npm test` builds it; by hand, run `npm run build` in packages/cli. */
export const ICS_BIN = process.env.ICS_BIN ?? fileURLToPath(new URL("../../packages/cli/dist/ics.js", import.meta.url));

const CODE_CACHE = process.env.ICS_TEST_CODE_CACHE && { ICS_CODE_CACHE: process.env.ICS_TEST_CODE_CACHE };

export interface RunOptions {
  /** Standard input, which is otherwise empty. */
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
  /** Relative to the sandbox's working folder. */
  cwd?: string;
}

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, parsed. */
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into results of every shape
  readonly json: any;
}

export const shellQuote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** A home, a config folder, a cache folder and a working folder of its own, in which to run the built `ics`. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "ics-test-")));
  readonly home = join(this.root, "home");
  readonly cwd = join(this.root, "work");
  /** Nothing of the developer's environment but the PATH, to which `ics` is added. The zone is UTC. */
  readonly env: Record<string, string> = {
    PATH: [join(this.root, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: this.home,
    XDG_CONFIG_HOME: join(this.home, ".config"),
    XDG_CACHE_HOME: join(this.home, ".cache"),
    XDG_STATE_HOME: join(this.home, ".local/state"),
    LANG: "C.UTF-8",
    TZ: "UTC",
    ...CODE_CACHE,
  };

  readonly #running = new Set<ChildProcessWithoutNullStreams>();

  /** `flags` are put before the arguments of every run, such as `--now`. */
  constructor(readonly flags: readonly string[] = []) {
    for (const folder of [this.home, this.cwd, join(this.root, "bin")]) mkdirSync(folder);
    const command = [process.execPath, ICS_BIN, ...flags].map(shellQuote).join(" ");
    writeFileSync(join(this.root, "bin/ics"), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  }

  path(name: string): string {
    return resolve(this.cwd, name);
  }

  /** Writes a file, with its folders, and returns its absolute path. */
  write(name: string, content: string | Uint8Array): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  /** Runs `ics` to its end. It does not block, so a server in the test's own process can answer it. */
  ics(args: readonly string[], options: RunOptions = {}): Promise<Run> {
    return finished(this.start(args, options), options.input);
  }

  /** Starts `ics` and leaves its streams and its end to the caller. */
  start(args: readonly string[], options: RunOptions = {}): ChildProcessWithoutNullStreams {
    return this.#spawn(process.execPath, [ICS_BIN, ...this.flags, ...args], options);
  }

  /** Runs any program, with `ics` on its PATH. */
  run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Run> {
    return finished(this.#spawn(program, args, options), options.input);
  }

  shell(line: string, options: RunOptions = {}): Promise<Run> {
    return this.run("sh", ["-c", line], options);
  }

  /** Ends its programs first, since one that is still shutting down writes its code cache into the home. */
  async remove(): Promise<void> {
    await Promise.all([...this.#running].map((child) => child.kill("SIGKILL") && once(child, "exit")));
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  #spawn(program: string, args: readonly string[], { cwd = ".", env }: RunOptions): ChildProcessWithoutNullStreams {
    const child = spawn(program, args, { cwd: this.path(cwd), env: { ...this.env, ...env }, timeout: 50_000 });
    this.#running.add(child);
    return child.once("exit", () => this.#running.delete(child));
  }
}

/** A sandbox that is removed when the current test ends. */
export function sandbox(flags: readonly string[] = []): Sandbox {
  const box = new Sandbox(flags);
  onTestFinished(() => box.remove());
  return box;
}

/** Feeds a process its input and collects what it prints. */
export function finished(child: ChildProcessWithoutNullStreams, input: string | Uint8Array = ""): Promise<Run> {
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    stdout += chunk;
  });
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    stderr += chunk;
  });
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  return new Promise((done, fail) => {
    child.on("error", fail).on("close", (code) => {
      const run = { code, stdout, stderr };
      // It is inherited, because vitest reads every own property to show a failed comparison, and output may be no JSON.
      const parsed = Object.defineProperty({}, "json", { get: () => JSON.parse(stdout) });
      done(Object.setPrototypeOf(run, parsed));
    });
  });
}
