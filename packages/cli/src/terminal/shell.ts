import { spawn, spawnSync } from "node:child_process";

/** Why a command did not succeed. A `reason` continues a sentence about it, such as "exited with 7". */
export type ShellFailure = "timeout" | { reason: string };

interface ShellOptions {
  /** Its standard input, where no shell interprets the text. */
  input: string;
  output: NodeJS.WriteStream;
  timeoutMs: number;
}

/** How long a command that is asked to end may take to clean up. */
const GRACE_MS = 2000;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const IS_WINDOWS = process.platform === "win32";

/** Sends a signal to a command and to all that it has started. Windows can only end them. */
function signalAll(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, signal);
  } catch {
    // They have all ended already.
  }
}

/**
 * Runs a shell command, and resolves to undefined when it has succeeded. It gets a process group of its own, so that a
 * timeout can end its children too.
 */
export async function runShell(command: string, options: ShellOptions): Promise<ShellFailure | undefined> {
  const { input, output, timeoutMs } = options;
  const child = spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ["pipe", output, "inherit"] });
  // A terminal's Ctrl-C does not reach that group, so it is passed on. It then has its usual effect on this process.
  const passOn = (signal: NodeJS.Signals): void => {
    const isHandled = process.listenerCount(signal) > 1;
    if (signal !== "SIGTERM" || !isHandled) signalAll(child.pid, signal);
    if (!isHandled) process.off(signal, passOn).kill(process.pid, signal);
  };
  const signals = IS_WINDOWS ? [] : ENDING_SIGNALS;
  for (const signal of signals) process.prependListener(signal, passOn);

  let isLate = false;
  let timer = setTimeout(() => {
    isLate = true;
    signalAll(child.pid, "SIGTERM");
    timer = setTimeout(() => signalAll(child.pid, "SIGKILL"), GRACE_MS);
  }, timeoutMs);
  const reason = await new Promise<string | undefined>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => resolve(`could not be started (${error.code})`));
    child.on("exit", (code, signal) =>
      resolve(code === 0 ? undefined : signal ? `was ended by ${signal}` : `exited with ${code}`),
    );
    // A command may succeed without reading its input.
    child.stdin.on("error", () => {}).end(input);
  });
  clearTimeout(timer);
  for (const signal of signals) process.off(signal, passOn);
  if (!isLate) return reason === undefined ? undefined : { reason };
  // The shell has ended, but a child may have ignored the request.
  signalAll(child.pid, "SIGKILL");
  return "timeout";
}
