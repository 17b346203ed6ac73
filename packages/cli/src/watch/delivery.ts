import { IcsError } from "ics-core";
import { oneLine } from "ics-core/internal";
import type { checkChangesOperation, ResultOf } from "ics-operations";
import type { Values } from "../frame/command.js";
import { harmlessJson, printNotes } from "../terminal/output.js";

type News = ResultOf<typeof checkChangesOperation>;

/** JSON on one line. A line break inside a string is escaped, so every real one is layout. */
export function jsonLine(value: unknown): string {
  return harmlessJson(value).replace(/\n */g, "");
}

/** Unlike other output, news that nobody got must not count as told. */
function printOrFail(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => {
      if (error) reject(new IcsError("output_closed", "The news could not be printed, so nothing was recorded."));
      else resolve();
    });
  });
}

/** Gives news to the `--exec` command, or else prints it. A single run under `--json` prints its result afterwards. */
export async function deliver(news: News, values: Values): Promise<void> {
  const command = values.text("exec");
  const isJson = values.has("json");
  if (command !== undefined) {
    const { execWithInput } = await import("./exec.js");
    await execWithInput(command, `${jsonLine(news)}\n`, isJson ? process.stderr : process.stdout);
  } else if (!isJson) {
    await printOrFail(news.message);
    printNotes((news.warnings ?? []).map((warning) => `warning: ${oneLine(warning)}`));
  }
  if (isJson && values.has("every")) await printOrFail(jsonLine(news));
}
