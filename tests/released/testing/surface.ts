/**
 * What users can rely on, as words about subjects: `get_events arguments.view` has `string`, `"live"` and `"declared"`.
 * More subjects and more words break nobody. The exception is the word `required`, which may only go.
 */
export type Surface = Map<string, Set<string>>;

export const REQUIRED = "required";

export function note(surface: Surface, subject: string, ...words: string[]): void {
  surface.set(subject, new Set([...(surface.get(subject) ?? []), ...words]));
}

export function toText(surface: Surface): string {
  return [...surface].map(([subject, words]) => `${[`${subject}:`, ...words].join(" ")}\n`).join("");
}

export function fromText(text: string): Surface {
  const lines = [...text.matchAll(/^(.+?):(?: (.+))?$/gm)];
  return new Map(lines.map(([, subject, words]) => [subject, new Set(words?.split(" "))]));
}

/** Everything that would break for somebody who relies on `released`. */
export function breaks(released: Surface, today: Surface): string[] {
  const found: string[] = [];
  for (const [subject, words] of released) {
    const present = today.get(subject);
    if (!present) found.push(`${subject} is gone`);
    const lost = present ? [...words].filter((word) => word !== REQUIRED && !present.has(word)) : [];
    if (lost.length > 0) found.push(`${subject} has lost ${lost.join(" ")}`);
  }
  for (const [subject, words] of today) {
    // Something new may require what it likes of those who choose to use it.
    const parent = subject.replace(/[ .][^ .]+$/, "");
    const isNewlyRequired = words.has(REQUIRED) && !released.get(subject)?.has(REQUIRED) && released.has(parent);
    if (isNewlyRequired) found.push(`${subject} is newly required`);
  }
  return found;
}

/** Notes a JSON Schema's keys, types and choices. For an input, it also notes what is required and what is free text. */
export function noteSchema(surface: Surface, subject: string, schema, direction: "input" | "output"): void {
  const isInput = direction === "input";
  const choices = schema.enum ?? ("const" in schema ? [schema.const] : []);
  const types = [schema.type ?? []].flat();
  note(surface, subject, ...types, ...choices.map((choice) => JSON.stringify(choice)));
  if (isInput && types.includes("string") && choices.length === 0 && !schema.pattern) note(surface, subject, "free");
  for (const variant of schema.anyOf ?? schema.oneOf ?? []) noteSchema(surface, subject, variant, direction);
  if (schema.items) noteSchema(surface, `${subject}[]`, schema.items, direction);
  if (schema.additionalProperties?.type) noteSchema(surface, `${subject}.*`, schema.additionalProperties, direction);
  for (const [key, value] of Object.entries(schema.properties ?? {})) {
    noteSchema(surface, `${subject}.${key}`, value, direction);
    if (isInput && schema.required?.includes(key)) note(surface, `${subject}.${key}`, REQUIRED);
  }
}

/** Notes the arguments and the flags in a command's help, whether it is written by ics or by commander. */
export function noteHelp(surface: Surface, command: string, help: string): void {
  note(surface, command);
  const usage = new RegExp(`^Usage: ${command} (.*)$`, "m").exec(help)[1];
  const positionals = usage.split(" ").filter((word) => !/^\[(FLAGS|options)\]$/.test(word));
  for (const [index, word] of positionals.entries()) {
    const traits = [...(word.startsWith("[") ? [] : [REQUIRED]), ...(word.includes("...") ? ["repeatable"] : [])];
    note(surface, `${command} argument-${index + 1}`, ...traits);
  }
  // A flag's text goes on in lines that are indented further than any flag.
  for (const [row, short, long, value] of help.matchAll(
    /^ {2}(?:(-\w), | {4})?(--[\w-]+)(?: (\S+))?.*(?:\n {7}.*)*/gm,
  )) {
    const choices = /^[a-z\d_]+(\|[a-z\d_]+)+$/.test(value ?? "") ? value.split("|").map((it) => `"${it}"`) : [];
    const traits = [short, value ? "value" : "switch", ...choices, row.includes("(repeatable)") && "repeatable"];
    note(surface, `${command} ${long}`, ...traits.filter(Boolean));
  }
}
