import type { CommandEntry } from "../frame/command.js";

/** Every command, under its heading in help. A command is loaded only when it is named. */
// biome-ignore format: a line for each command
export const COMMAND_GROUPS: Readonly<Record<string, readonly CommandEntry[]>> = {
  "See your time": [
    { name: "agenda", summary: "List events, day by day", guesses: ["list", "ls", "events", "today", "tomorrow"], load: async () => (await import("./agenda/commands.js")).agendaCommand },
    { name: "week", summary: "Draw the week as a grid", load: async () => (await import("./agenda/commands.js")).weekCommand },
    { name: "web", summary: "Open your calendar in the browser", guesses: ["ui", "gui", "open", "browser", "month"], load: async () => (await import("./servers.js")).webCommand },
    { name: "now", summary: "Print the current or next event in one line", load: async () => (await import("./agenda/commands.js")).nowCommand },
    { name: "free", summary: "Find free time", guesses: ["busy", "slots", "availability"], load: async () => (await import("./free.js")).freeCommand },
    { name: "meet", summary: "Find a time that suits several people", guesses: ["meeting", "schedule"], load: async () => (await import("./meet.js")).meetCommand },
    { name: "conflicts", summary: "Find double bookings", load: async () => (await import("./conflicts.js")).conflictsCommand },
    { name: "invitations", summary: "List the invitations that you have not answered", guesses: ["invites", "inbox", "pending"], load: async () => (await import("./invitations.js")).invitationsCommand },
    { name: "search", summary: "Find events by words, guest or place", guesses: ["find", "grep"], load: async () => (await import("./search.js")).searchCommand },
    { name: "show", summary: "Show everything about one event", guesses: ["get", "read", "info"], load: async () => (await import("./show.js")).showCommand },
    { name: "next", summary: "List the next times of a series", load: async () => (await import("./show.js")).nextCommand },
    { name: "report", summary: "Add up where your time goes", guesses: ["stats", "time", "hours"], load: async () => (await import("./report.js")).reportCommand },
    { name: "export", summary: "Write the agenda as Markdown, ICS, CSV or free/busy", load: async () => (await import("./export.js")).exportCommand },
    { name: "resolve", summary: "Say what a date or time means", load: async () => (await import("./resolve.js")).resolveCommand },
  ],
  "Change events": [
    { name: "create", summary: "Create an event or a series", guesses: ["new", "book", "schedule"], load: async () => (await import("./edit/commands.js")).createCommand },
    { name: "update", summary: "Change an event, one occurrence or a series", guesses: ["edit", "change", "rename"], load: async () => (await import("./edit/commands.js")).updateCommand },
    { name: "move", summary: "Move an event or one occurrence", guesses: ["mv", "reschedule", "postpone"], load: async () => (await import("./edit/commands.js")).moveCommand },
    { name: "exclude", summary: "Skip one occurrence of a series", guesses: ["skip"], load: async () => (await import("./edit/commands.js")).excludeCommand },
    { name: "done", summary: "Mark an event or one occurrence as done", guesses: ["complete", "finish"], load: async () => (await import("./edit/commands.js")).doneCommand },
    { name: "delete", summary: "Delete an event, occurrences or a series", guesses: ["cancel", "del"], load: async () => (await import("./edit/commands.js")).deleteCommand },
    { name: "undo", summary: "Take back a change", guesses: ["revert", "rollback", "restore", "redo"], load: async () => (await import("./history.js")).undoCommand },
    { name: "history", summary: "List the changes that can be undone", guesses: ["log", "journal"], load: async () => (await import("./history.js")).historyCommand },
    { name: "mirror", summary: "Keep copies of some calendars' events in another", guesses: ["copy", "block"], load: async () => (await import("./mirror.js")).mirrorCommand },
  ],
  "Answer invitations": [
    { name: "accept", summary: "Accept an invitation", guesses: ["yes", "respond", "rsvp", "answer"], load: async () => (await import("./edit/commands.js")).acceptCommand },
    { name: "decline", summary: "Decline an invitation", guesses: ["no", "reject"], load: async () => (await import("./edit/commands.js")).declineCommand },
    { name: "maybe", summary: "Accept an invitation tentatively", guesses: ["tentative"], load: async () => (await import("./edit/commands.js")).maybeCommand },
  ],
  "Keep tasks": [
    { name: "tasks", summary: "List what is to be done", guesses: ["todo", "todos", "reminders"], load: async () => (await import("./tasks/commands.js")).tasksCommand },
    { name: "tasks add", summary: "Add a task", load: async () => (await import("./tasks/commands.js")).tasksAddCommand },
    { name: "tasks update", summary: "Change or reopen a task", load: async () => (await import("./tasks/commands.js")).tasksUpdateCommand },
    { name: "tasks done", summary: "Complete a task", load: async () => (await import("./tasks/commands.js")).tasksDoneCommand },
    { name: "tasks delete", summary: "Delete a task", load: async () => (await import("./tasks/commands.js")).tasksDeleteCommand },
  ],
  "Copy calendars": [
    { name: "import", summary: "Put a file's events and tasks into a calendar", guesses: ["upload", "load", "restore"], load: async () => (await import("./transfer.js")).importCommand },
    { name: "backup", summary: "Write each calendar, whole, to a folder", guesses: ["dump", "save"], load: async () => (await import("./transfer.js")).backupCommand },
  ],
  "Declare events in YAML": [
    { name: "plan", summary: "Show what would make the calendars match calendars/*.yaml", guesses: ["diff", "preview"], load: async () => (await import("./plan/commands.js")).planCommand },
    { name: "apply", summary: "Show that plan, ask, and carry it out", guesses: ["sync", "push"], load: async () => (await import("./plan/commands.js")).applyCommand },
    { name: "state drift", summary: "List declared events that somebody changed or deleted", guesses: ["drift"], load: async () => (await import("./plan/commands.js")).stateDriftCommand },
    { name: "state refresh", summary: "Record declared events as they are now", guesses: ["refresh"], load: async () => (await import("./plan/commands.js")).stateRefreshCommand },
  ],
  "Manage calendars": [
    { name: "add", summary: "Add a feed, CalDAV account, file, folder or zip", guesses: ["init", "subscribe"], load: async () => (await import("./add.js")).addCommand },
    { name: "remove", summary: "Take a calendar out of the configuration", guesses: ["rm", "unsubscribe"], load: async () => (await import("./setup.js")).removeCommand },
    { name: "auth google", summary: "Sign in to Google Calendar", guesses: ["login", "signin", "google"], load: async () => (await import("./setup.js")).authGoogleCommand },
    { name: "check", summary: "Check the configuration and try every calendar", guesses: ["doctor", "status", "validate"], load: async () => (await import("./setup.js")).checkCommand },
    { name: "calendars", summary: "List the calendars", load: async () => (await import("./calendars.js")).calendarsCommand },
    { name: "calendars create", summary: "Make a calendar in a folder or account", load: async () => (await import("./calendars.js")).calendarsCreateCommand },
    { name: "calendars delete", summary: "Delete a calendar with all its events", load: async () => (await import("./calendars.js")).calendarsDeleteCommand },
    { name: "overview", summary: "Summarize each calendar and list its problems", load: async () => (await import("./calendars.js")).overviewCommand },
  ],
  "Scripts and agents": [
    { name: "mcp", summary: "Serve an agent on standard input and output", guesses: ["stdio"], load: async () => (await import("./servers.js")).mcpCommand },
    { name: "serve", summary: "Serve MCP, REST and the calendar page over HTTP", guesses: ["server", "http"], load: async () => (await import("./servers.js")).serveCommand },
    { name: "watch", summary: "Tell of new, moved and cancelled events", guesses: ["changes", "notify", "monitor"], load: async () => (await import("./watch.js")).watchCommand },
    { name: "call", summary: "Run an operation, with JSON in and out", load: async () => (await import("./call.js")).callCommand },
    { name: "completion", summary: "Print the completion script for a shell", load: async () => (await import("../completion/command.js")).completionCommand },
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
