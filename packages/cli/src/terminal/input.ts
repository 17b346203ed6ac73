import { spawn } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { decodeText, icsError, readInput } from "ics-core/internal";

/** All of standard input, in whatever encoding the program before the pipe wrote it. */
export async function readStandardInput(): Promise<string> {
  return decodeText(readInput(await buffer(process.stdin)).bytes);
}

/** Whether there is a terminal to ask a question on. */
export function canPrompt(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

/** Asks on standard error, and keeps the answer off the screen and out of the shell's history. */
export async function askSecret(message: string): Promise<string> {
  const { default: password } = await import("@inquirer/password");
  return answerTo(password({ message, mask: "*" }, { output: process.stderr, clearPromptOnDone: true }));
}

/** Asks for a line on standard error, until `check` gives no reason to refuse it. */
export async function askText(message: string, check: (answer: string) => string | undefined): Promise<string> {
  const { default: input } = await import("@inquirer/input");
  const validate = (answer: string): string | true => check(answer.trim()) ?? true;
  return (await answerTo(input({ message, validate }, { output: process.stderr }))).trim();
}

/** Asks a yes-or-no question on standard error. */
export async function askToConfirm(message: string, byDefault = false): Promise<boolean> {
  const { default: confirm } = await import("@inquirer/confirm");
  return answerTo(confirm({ message, default: byDefault }, { output: process.stderr }));
}

/** Lets the user pick one of several, on standard error. */
export async function askToChoose<Value>(message: string, choices: { name: string; value: Value }[]): Promise<Value> {
  const { default: select } = await import("@inquirer/select");
  return answerTo(select({ message, choices, pageSize: 10, loop: false }, { output: process.stderr }));
}

async function answerTo<Answer>(question: Promise<Answer>): Promise<Answer> {
  try {
    return await question;
  } catch (error) {
    if (error instanceof Error && error.name === "ExitPromptError") {
      throw icsError("cancelled", "Cancelled. Nothing was changed.");
    }
    throw error;
  }
}

function systemOpener(): string[] {
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return [process.platform === "darwin" ? "open" : "xdg-open"];
}

/** Opens a link with `BROWSER`, else with the system's browser when at a terminal. It fails silently. */
export function openInBrowser(link: string): void {
  const { BROWSER } = process.env;
  const [program, ...args] = BROWSER ? [BROWSER] : canPrompt() ? systemOpener() : [];
  if (program === undefined) return;
  spawn(program, [...args, link], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
