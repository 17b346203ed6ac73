import { invalidArgument } from "ics-core/internal";
import type { Values } from "./command.js";
import type { Input } from "./input.js";

/** The `prepare` of plans. To ignore one of these flags would apply more than was meant. */
export function wholeProject(input: Input, values: Values): Input {
  const stray = ["calendar", "source", "dir", "demo"].find((name) => values.has(name));
  if (stray) throw invalidArgument(`This command covers every declared calendar, so it does not take --${stray}.`);
  return input;
}
