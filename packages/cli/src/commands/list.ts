import type { CommandEntry } from "../frame/command.js";

/** Every command, under its heading in help. A command is loaded only when it is named. */
// biome-ignore format: a line for each command
export const COMMAND_GROUPS: Readonly<Record<string, readonly CommandEntry[]>> = {
  "See your time": [
    { name: "agenda", summary: "List events, day by day", guesses: ["list", "ls", "events", "today", "tomorrow"], load: () => import("./agenda.js") },
    { name: "week", summary: "Draw the week as a grid", load: () => import("./week.js") },
    { name: "now", summary: "Print the current or next event in one line", load: () => import("./now.js") },
    { name: "free", summary: "Find free time", guesses: ["busy", "slots", "availability"], load: () => import("./free.js") },
    { name: "meet", summary: "Find a time that suits several people", guesses: ["meeting", "schedule"], load: () => import("./meet.js") },
    { name: "conflicts", summary: "Find double bookings", load: () => import("./conflicts.js") },
    { name: "search", summary: "Find events by words, guest or place", guesses: ["find", "grep"], load: () => import("./search.js") },
    { name: "show", summary: "Show everything about one event", guesses: ["get", "read", "info"], load: () => import("./show.js") },
    { name: "next", summary: "List the next times of a series", load: () => import("./next.js") },
    { name: "export", summary: "Write the agenda as Markdown, ICS, CSV or free/busy", load: () => import("./export.js") },
    { name: "resolve", summary: "Say what a date or time means", load: () => import("./resolve.js") },
  ],
  "Change events": [
    { name: "create", summary: "Create an event or a series", guesses: ["new", "book", "schedule"], load: () => import("./create.js") },
    { name: "update", summary: "Change an event, one occurrence or a series", guesses: ["edit", "change", "rename"], load: () => import("./update.js") },
    { name: "move", summary: "Move an event or one occurrence", guesses: ["mv", "reschedule", "postpone"], load: () => import("./move.js") },
    { name: "exclude", summary: "Skip one occurrence of a series", guesses: ["skip"], load: () => import("./exclude.js") },
    { name: "done", summary: "Mark an event or one occurrence as done", guesses: ["complete", "finish"], load: () => import("./done.js") },
    { name: "delete", summary: "Delete an event, occurrences or a series", guesses: ["cancel", "del"], load: () => import("./delete.js") },
  ],
  "Declare events in YAML": [
    { name: "plan", summary: "Show what would make the calendars match calendars/*.yaml", guesses: ["diff", "preview"], load: () => import("./plan.js") },
    { name: "apply", summary: "Show that plan, ask, and carry it out", guesses: ["sync", "push"], load: () => import("./apply.js") },
    { name: "state drift", summary: "List declared events that somebody changed or deleted", guesses: ["drift"], load: () => import("./state-drift.js") },
    { name: "state refresh", summary: "Record declared events as they are now", guesses: ["refresh"], load: () => import("./state-refresh.js") },
  ],
  "Manage calendars": [
    { name: "add", summary: "Add a feed, file, folder or zip", guesses: ["init", "import", "subscribe"], load: () => import("./add.js") },
    { name: "remove", summary: "Take a calendar out of the configuration", guesses: ["rm", "unsubscribe"], load: () => import("./remove.js") },
    { name: "auth google", summary: "Sign in to Google Calendar", guesses: ["login", "signin", "google"], load: () => import("./auth-google.js") },
    { name: "check", summary: "Check the configuration and try every calendar", guesses: ["doctor", "status", "validate"], load: () => import("./check.js") },
    { name: "calendars", summary: "List the calendars", load: () => import("./calendars.js") },
    { name: "calendars create", summary: "Make a calendar in a folder or account", load: () => import("./calendars-create.js") },
    { name: "calendars delete", summary: "Delete a calendar with all its events", load: () => import("./calendars-delete.js") },
    { name: "overview", summary: "Summarize each calendar and list its problems", load: () => import("./overview.js") },
  ],
  "Scripts and agents": [
    { name: "mcp", summary: "Serve an agent on standard input and output", guesses: ["stdio"], load: () => import("./mcp.js") },
    { name: "serve", summary: "Serve agents over HTTP", guesses: ["server", "http"], load: () => import("./serve.js") },
    { name: "watch", summary: "Tell of new, moved and cancelled events", guesses: ["changes", "notify", "monitor"], load: () => import("./watch.js") },
    { name: "call", summary: "Run an operation, with JSON in and out", load: () => import("./call.js") },
    { name: "completion", summary: "Print the completion script for a shell", load: () => import("./completion.js") },
  ],
};

export const COMMANDS: readonly CommandEntry[] = Object.values(COMMAND_GROUPS).flat();

/** The command that the first one or two words name. */
export function findCommand(words: readonly string[]): CommandEntry | undefined {
  const named = (length: number): CommandEntry | undefined =>
    COMMANDS.find(({ name }) => name === words.slice(0, length).join(" "));
  return named(2) ?? named(1);
}

/** The commands whose first word is `word` and that have a second. */
export function subcommandsOf(word: string): CommandEntry[] {
  return COMMANDS.filter(({ name }) => name.startsWith(`${word} `));
}
