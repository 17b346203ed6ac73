import { signal } from "@preact/signals";
import type * as catalogue from "ics-operations";
import type * as z from "zod";

/** The operations that the view calls. Only their types are imported. */
interface Operations {
  list_calendars: typeof catalogue.listCalendarsOperation;
  get_events: typeof catalogue.getEventsOperation;
  search_events: typeof catalogue.searchEventsOperation;
  read_event: typeof catalogue.readEventOperation;
  find_conflicts: typeof catalogue.findConflictsOperation;
  find_free_time: typeof catalogue.findFreeTimeOperation;
  find_meeting_time: typeof catalogue.findMeetingTimeOperation;
  list_tasks: typeof catalogue.listTasksOperation;
  create_event: typeof catalogue.createEventOperation;
  update_event: typeof catalogue.updateEventOperation;
  delete_event: typeof catalogue.deleteEventOperation;
  respond_to_event: typeof catalogue.respondToEventOperation;
  create_task: typeof catalogue.createTaskOperation;
  update_task: typeof catalogue.updateTaskOperation;
  import_events: typeof catalogue.importEventsOperation;
  undo_change: typeof catalogue.undoChangeOperation;
}

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = z.input<Operations[Name]["input"]>;
export type Result<Name extends OperationName> = z.input<Operations[Name]["output"]>;

/** What the view runs in: a page that speaks REST, or an MCP host. */
export interface Host {
  /** Resolves to the operation's result, or rejects with a {@link CallError}. */
  call(name: string, input: object): Promise<unknown>;
  /** How often the view looks for changes that were made elsewhere. */
  pollMs: number;
  /** Opens a link in place of the browser, which a sandboxed frame cannot ask to. */
  openLink?(url: string): void;
  /** Offers a text as a download. */
  saveFile?(name: string, text: string): void;
  signOut?(): void;
}

/** A failed call. Its message is written for people. */
export class CallError extends Error {
  readonly code: string;
  /** Whether somebody else changed the item first. */
  readonly isConflict: boolean;

  constructor(error: { code: string; class?: string; message: string }) {
    super(error.message);
    this.code = error.code;
    this.isConflict = error.class === "conflict";
  }
}

/** Absent while nobody is signed in. */
export const host = signal<Host | undefined>(undefined);

export async function call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Result<Name>> {
  const current = host.peek();
  if (!current) throw new CallError({ code: "unauthorized", message: "You are signed out. Sign in again." });
  return (await current.call(name, input)) as Result<Name>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
