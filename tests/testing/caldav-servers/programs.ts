import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

/** Every user of every test server has this password. */
export const PASSWORD = "dav-s3cret";
export const USERS = ["me", "ana", "ben"] as const;
export type UserName = (typeof USERS)[number];

/** How one kind of server is started, and where it keeps a user's things. */
export interface ServerKind {
  isInstalled(): boolean;
  /** The system user that it runs as when the tests run as root, which some servers refuse to be. */
  systemUser?: string;
  /** Resolves when the server answers on this port of 127.0.0.1. */
  start(programs: Programs, port: number): Promise<void>;
  /** The path from which the accounts can be discovered. */
  root: string;
  /** Paths below `root`. The default calendar and the inbox are in the home, on a server that schedules. */
  pathsOf(user: UserName): { principal: string; home: string; defaultCalendar?: string; inbox?: string };
}

const READY_WITHIN_MS = 40_000;

/** The programs of one server, and the temporary folder in which they work. */
export class Programs {
  readonly folder: string;
  /** The system user that they run as. */
  readonly user: { username: string; uid: number; gid: number };
  readonly #running: { child: ChildProcess; signal: NodeJS.Signals }[] = [];
  #log = "";

  constructor(name: string, systemUser?: string) {
    this.user = systemUser && userInfo().uid === 0 ? lookUp(systemUser) : userInfo();
    this.folder = this.#own(mkdtempSync(join(tmpdir(), `ics-${name}-`)));
  }

  write(name: string, text: string): string {
    const path = join(this.folder, name);
    writeFileSync(path, text, { mode: 0o700 });
    return this.#own(path);
  }

  makeFolders(...names: string[]): void {
    for (const path of names.map((name) => join(this.folder, name))) {
      mkdirSync(path);
      this.#own(path);
    }
  }

  /** Runs a program to its end. */
  async run(program: string, args: string[], input = ""): Promise<void> {
    const finished = promisify(execFile)(program, args, this.#options());
    // A program may end without reading its input.
    finished.child.stdin?.on("error", () => {}).end(input);
    await finished;
  }

  /** Starts a program that stays in the foreground. `signal` must end it together with its children. */
  start(program: string, args: string[], signal: NodeJS.Signals = "SIGKILL"): void {
    const child = spawn(program, args, { ...this.#options(), stdio: ["ignore", "pipe", "pipe"] });
    const note = (text: unknown): void => {
      this.#log = `${this.#log}${text}`.slice(-4000);
    };
    for (const output of [child.stdout, child.stderr]) output.on("data", note);
    child.on("error", note);
    this.#running.push({ child, signal });
  }

  /** Repeats `probe` until it passes. Gives up when a program has ended. */
  async until(probe: (log: string) => unknown): Promise<void> {
    const deadline = Date.now() + READY_WITHIN_MS;
    for (let cause: unknown; ; await setTimeout(25)) {
      try {
        if ((await probe(this.#log)) !== false) return;
      } catch (error) {
        cause = error;
      }
      if (Date.now() > deadline || this.#running.some(({ child }) => hasEnded(child))) {
        throw new Error(`The server in ${this.folder} did not start:\n${this.#log}`, { cause });
      }
    }
  }

  async stop(): Promise<void> {
    for (const { child, signal } of this.#running.splice(0).reverse()) {
      if (!hasEnded(child) && child.kill(signal)) await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  #own(path: string): string {
    chownSync(path, this.user.uid, this.user.gid);
    return path;
  }

  #options() {
    const { uid, gid, username } = this.user;
    const env = { PATH: process.env.PATH, HOME: this.folder, USER: username, LANG: "C.UTF-8", PYTHONUNBUFFERED: "1" };
    return { cwd: this.folder, env, uid, gid };
  }
}

function lookUp(username: string): Programs["user"] {
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, username])));
  return { username, uid, gid };
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
