import { resolve } from "node:path";
import { invalidArgument, oneLine } from "ics-core/internal";
import { type AddCalendarOptions, type AddCalendarResult, addCalendar, type Questions } from "ics-operations";
import type { Command, Values } from "../frame/command.js";
import { configurationOptions, nowMsOf } from "../frame/context.js";
import { present } from "../frame/operation-command.js";
import { askSecret, askText, askToConfirm, canPrompt, readStandardInput } from "../terminal/input.js";
import type { View } from "../text/view.js";
import { checkLines } from "./setup.js";

const WRITE_MODES = ["in_place", "copy", "none"] as const;
const QUESTIONS: Questions = { text: askText, secret: askSecret, confirm: askToConfirm };

export const addCommand: Command = {
  details:
    "It tries the calendar, then writes it to the configuration, which it creates if there is none. " +
    "A feed link is a secret: leave it out to be asked for it, and it stays out of your shell's history. " +
    "For a CalDAV account, give its address or your mail address. On a terminal, it asks for what no flag says.",
  positionals: [
    { name: "id", help: "A short name: lower-case letters, digits, - and _" },
    {
      name: "url-or-path",
      optional: true,
      complete: "files",
      help: "Or a mail address, or - to read it from standard input",
    },
  ],
  flags: [
    { name: "description", value: "TEXT", help: "What the calendar is for" },
    { name: "me", value: "EMAIL", repeatable: true, help: "Your address in it, so that what you declined is free" },
    { name: "replace", help: "Give an existing id the new link or path" },
    { name: "write", value: "HOW", choices: WRITE_MODES, help: "in_place, copy (to FILE.new) or none (read-only)" },
    { name: "in-place", help: "The same as --write in_place" },
    { name: "header", value: "TEXT", repeatable: true, help: "Send 'Name: value' with a feed's requests (repeatable)" },
    { name: "caldav", help: "The link is a CalDAV address, even if it also works as a feed" },
    { name: "username", value: "NAME", help: "The CalDAV user name" },
    { name: "password-command", value: "COMMAND", help: "Run this for the password, at every use" },
    { name: "password-env", value: "NAME", help: "Read the password from this variable, at every use" },
    { name: "password-stdin", help: "Read the password from standard input, and store it" },
    { name: "trust-host", value: "HOST", help: "Sign in there, if DNS names it for the mail address" },
    { name: "no-input", help: "Ask nothing" },
  ],
  examples: [
    "ics add work --me me@example.com",
    "ics add home ~/Downloads/home.ics --in-place",
    "ics add dav me@example.com",
    'ics add dav https://example.com/dav/ --username me --password-command "pass show dav"',
    "ics add work - --replace < link.txt",
  ],
  async run(values) {
    const options = configurationOptions(values);
    const ask = canPrompt() && !values.has("no-input") ? QUESTIONS : undefined;
    const result = await addCalendar({
      ...options,
      ask,
      id: values.required("id"),
      description: values.text("description"),
      me: values.list("me"),
      replace: values.has("replace"),
      write: writeModeOf(values),
      headers: values.list("header"),
      caldav: values.has("caldav"),
      username: values.text("username"),
      trustHost: values.text("trust-host"),
      tz: values.text("tz"),
      nowMs: nowMsOf(values, () => Intl.DateTimeFormat().resolvedOptions().timeZone),
      ...(await passwordOf(values, ask)),
      location: await locationOf(values, ask),
    });
    await present(result, values, addText);
    // The calendar is added even when it has a fault to report, as an empty folder has.
    return 0;
  },
};

async function locationOf(values: Values, ask: Questions | undefined): Promise<string> {
  const typed = values.text("url-or-path");
  if (typed !== undefined && typed !== "-") return typed;
  if (/[/.:]/.test(values.required("id"))) {
    throw invalidArgument("The id comes first. For example: ics add work URL-OR-PATH");
  }
  if (typed === undefined && !ask) {
    throw invalidArgument("Give a link or a path after the id, or - to read it from standard input.");
  }
  const location = (await (ask?.secret("Feed link, CalDAV or mail address, or path:") ?? readStandardInput())).trim();
  if (location !== "" && !location.includes("\n")) return location;
  throw invalidArgument("Expected one line, with a link or a path. Nothing was added.");
}

function writeModeOf(values: Values): AddCalendarOptions["write"] {
  if (!values.has("in-place")) return WRITE_MODES.find((mode) => mode === values.text("write"));
  if (values.has("write")) throw invalidArgument("Give --in-place or --write, not both.");
  return "in_place";
}

/** No flag takes the password itself, because other users can see a program's arguments. */
async function passwordOf(
  values: Values,
  ask: Questions | undefined,
): Promise<Pick<AddCalendarOptions, "password" | "passwordVariable" | "passwordCommand">> {
  const given = ["password-command", "password-env", "password-stdin"].filter((name) => values.has(name));
  if (given.length > 1) throw invalidArgument(`Give --${given[0]} or --${given[1]}, not both.`);
  const [command, variable] = [values.text("password-command"), values.text("password-env")];
  if (command !== undefined) return { passwordCommand: wordsOf(command) };
  if (variable !== undefined) {
    // The text is not repeated, since it may be the password itself.
    if (/^[A-Za-z_]\w*$/.test(variable) && process.env[variable]) return { passwordVariable: variable };
    throw invalidArgument("--password-env takes the name of a variable that is set, without a $.");
  }
  if (given.length === 0) return {};
  if (ask) return { password: await ask.secret("Password:") };
  if (values.text("url-or-path") === "-") {
    throw invalidArgument("Standard input can be read only once. Give the address after the id.");
  }
  return { password: (await readStandardInput()).replace(/^\ufeff|\r?\n$/g, "") };
}

/** Splits a command at spaces, except between quotes. What only a shell could run is refused. */
function wordsOf(command: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  if (!words || /["'|;&<>`$]/.test(command.replace(quoted, ""))) {
    throw invalidArgument(
      "--password-command takes a program and its arguments, which no shell reads. For a pipe, write \"sh -c 'A | B'\".",
    );
  }
  const [program = "", ...args] = words.map((word) => word.replace(quoted, "$1$2"));
  // The command will run in another folder.
  return [/^\.\.?[/\\]/.test(program) ? resolve(program) : program, ...args];
}

function addText(result: AddCalendarResult, view: View): string[] {
  const { id, config_file: file, created, replaced, timezone } = result;
  const copyNote = "A change goes to FILE.new. To change the calendar itself, repeat this with --replace --in-place.";
  return [
    ...checkLines(result, view),
    oneLine(replaced ? `Replaced ${id} in ${file}` : `Added ${id} to ${file}`),
    ...(created ? [`That file is new, with the zone ${timezone}. Now try \`ics agenda\` or \`ics free\`.`] : []),
    ...(result.writes_copy ? [copyNote] : []),
  ];
}
