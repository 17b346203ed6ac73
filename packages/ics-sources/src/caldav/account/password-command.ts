import { spawn } from "node:child_process";
import { icsError } from "ics-core/internal";
import { systemCode } from "../../disk/file-error.js";
import type { Environment } from "../../http/proxy.js";

/** A program that prints a password. No shell reads its words. */
export interface PasswordCommand {
  words: readonly string[];
  /** The folder in which it runs. */
  cwd: string;
  /** Told when it starts and ends. In between, it may be asking on the terminal. */
  onRunning?: ((isRunning: boolean) => void) | undefined;
}

/** Long enough for somebody to unlock a password manager. */
const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_CHARS = 65_536;

/**
 * Resolves to the first line that the command prints. No error repeats its words or its output, since either may hold
 * the password. It gets no standard input, which may carry a protocol.
 */
export function runPasswordCommand(
  { words: [program = "", ...args], cwd }: PasswordCommand,
  env: Environment | undefined,
  timeoutMs: number = TIMEOUT_MS,
): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    const fail = (reason: string, advice = "To see why, run it yourself in the folder of the configuration."): void =>
      reject(icsError("not_signed_in", `The password_command ${reason}. ${advice}`));
    const failToStart = (error: unknown): void =>
      fail(`could not be started (${systemCode(error)})`, "Its first word must be a program on the PATH, or a path.");
    try {
      const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "ignore"], windowsHide: true });
      const timer = setTimeout(() => {
        child.kill("SIGKILL");
        child.stdout.destroy();
        fail(`did not finish within ${timeoutMs / 1000} s`);
      }, timeoutMs).unref();
      let output = "";
      child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
        if (output.length < MAX_OUTPUT_CHARS) output += chunk;
      });
      child.on("error", failToStart).on("close", (code, signal) => {
        clearTimeout(timer);
        const [password] = output.split(/\r?\n/, 1);
        if (code !== 0) fail(signal ? `was ended by ${signal}` : `exited with ${code}`);
        else if (password) resolve(password);
        else fail("printed no password", "It must print it as its first line.");
      });
    } catch (error) {
      failToStart(error);
    }
  });
}
