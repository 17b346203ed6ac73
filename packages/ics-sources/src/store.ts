import type { Calendar, CalendarOptions, IcsError } from "ics-core";
import type { CalendarText, Change, Item, Scheduling } from "ics-core/internal";
import type { Environment } from "./http/proxy.js";

/** What every source is opened with. Opening does no I/O. */
export interface SourceSettings {
  id: string;
  /** How to parse the calendar with this id. The calendars of one source may belong to different people. */
  optionsFor(calendarId: string, told?: ProviderFacts): Pick<CalendarOptions, "me" | "busy" | "allDay" | "ignore">;
  /** The cap on one calendar, counted after decompression. */
  maxBytes: number;
  /** The deadline for one remote read or write, body included. */
  timeoutMs: number;
  /** How old a copy may be and still answer during an outage. */
  maxStaleMs: number;
  /** Epoch milliseconds, for the age of copies. */
  clock: () => number;
  /** Where copies outlive the process. Without it they stay in memory. */
  cacheDir?: string | undefined;
  /** Ignore what is in `cacheDir`, and replace it. */
  refresh?: boolean | undefined;
  fetch?: typeof fetch | undefined;
  /** Names the proxy of feeds and Google, if there is one. A password command runs with it. */
  env?: Environment | undefined;
}

/** What a provider says about a calendar that bears on how it is read. */
export interface ProviderFacts {
  /** The addresses under which the provider knows the signed-in user, in lower case and without `mailto:`. */
  addresses: readonly string[];
  /** Whether the calendar is marked as one that does not block that user's time. */
  isTransparent: boolean;
}

/** One entry of the configuration: a feed, file, folder, zip or account. */
export interface Source {
  readonly id: string;
  /**
   * A label to show, such as `folder` or `caldav`. Code must not branch on it: the other properties say what the source
   * can do.
   */
  readonly kind: string;
  /** A digest of the address, fit for a state file: it changes with the address and does not reveal it. */
  readonly fingerprint: string;
  /** Whether it is reached over the network. */
  readonly isRemote: boolean;
  /** Where it is on this machine, if it is. */
  readonly disk?: { path: string; isFolder: boolean } | undefined;
  /** Why nothing in it can ever be changed, as the rest of a sentence that begins with the calendar's name. */
  readonly whyReadOnly?: string | undefined;
  /**
   * The stores of its calendars: one named `ID` for a file, feed or collection, and `ID/NAME` for each in a folder, zip
   * or account. Rejects with an `IcsError` when they cannot be listed.
   */
  stores(options?: CallOptions): Promise<Store[]>;
  /** Present in a folder or account, where calendars can be made. */
  readonly calendars?: CalendarMaker | undefined;
  /** Keeps the copy fresh in the background, until the returned function is called. */
  keepFresh?(): () => void;
}

export type ItemKind = "events" | "tasks";

export interface CalendarMaker {
  create(name: string, holding: ItemKind): Promise<Store>;
  /**
   * Makes a deleted calendar again. It overwrites nothing, and rejects with class `conflict` when another calendar has
   * its place. With `resumes`, the one in its place is what an earlier restore has left.
   */
  restore(backup: Backup, resumes: boolean): Promise<Pick<Applied, "warnings" | "stoppedBy">>;
}

/** Where one calendar's items are kept. */
export interface Store {
  readonly id: string;
  readonly kind: string;
  /** The name that the provider gives it. */
  readonly name?: string | undefined;
  /** Set when its provider lets it hold just one kind of item. */
  readonly only?: ItemKind | undefined;
  /** Where the provider keeps the other kind, as a sentence. */
  readonly otherKindNote?: string | undefined;
  /** Rejects with an `IcsError` when there is nothing to answer from. Never resolves to an empty stand-in. */
  read(options?: ReadOptions): Promise<Reading>;
  /** What a file or a stream holds, unparsed, for a caller that also takes other things than calendars. */
  readonly bytes?: (() => Promise<Uint8Array>) | undefined;
  /** Opens the calendar as the provider has it, never from a stale copy. Absent when it cannot be changed. */
  readonly open?: ((options?: CallOptions) => Promise<Writer>) | undefined;
}

export interface CallOptions {
  /**
   * Any object that identifies one operation. Reads with the same object share one sync, until something is written to
   * the calendar.
   */
  call?: object | undefined;
}

export interface ReadOptions extends CallOptions {
  /** Ask the provider whatever the age of the copy, and fail rather than answer from it. */
  fresh?: boolean | undefined;
}

export interface Reading {
  calendar: Calendar;
  /** When a remote calendar was last confirmed, in epoch milliseconds. */
  fetchedAt?: number | undefined;
  /** Why the answer is not whole: the input is cut off, or an older copy answers. */
  error?: IcsError | undefined;
  /** With `error`, when an older copy answers: the last time that it was confirmed. */
  staleSince?: number | undefined;
  /** What the user should know about the source, such as a password sent over plain http. */
  warnings?: string[] | undefined;
}

/**
 * A calendar as it was when it was opened, with the changes that were applied through this writer since. Every write is
 * on condition that the provider still holds just that.
 */
export interface Writer {
  /** Tells the calendar from another that later gets its id: where its file really is, or the end of its address. */
  readonly place: string;
  /** Present when the calendar is one file, which takes any number of changes in one atomic step. */
  readonly file?: CalendarText | undefined;
  /** Set when one change takes several requests, so that a failure can leave a part of it written. */
  readonly writesInParts?: boolean;
  /** The text in which to edit this uid: the whole file, the object that holds it, or a blank calendar. */
  textFor(uid: string): CalendarText;
  get(uid: string): Item | undefined;
  /**
   * Carries out changes, and takes nothing back. A server takes one change at a time. When the provider holds something
   * else by now, this rejects with class `conflict`. After any rejection, only opening it again tells what it holds.
   */
  apply(changes: readonly Change[], options?: ApplyOptions): Promise<Applied>;
  /** Throws what `apply` would refuse without asking the provider, so that a dry run can say it. */
  check?(change: Change): void;
  /** How the provider passes changes on to other people. Absent, or undefined, when it tells nobody. */
  scheduling?(): Promise<Scheduling | undefined>;
  /** Present when it may not take an imported item as it is. */
  readonly intake?: Intake | undefined;
  /** Present when the whole calendar can be deleted. */
  readonly deletion?: { backUp(): Promise<Backup>; run(): Promise<void> } | undefined;
}

/** How a provider takes items that come from elsewhere. */
export interface Intake {
  /** Whether it replaces SEQUENCE and DTSTAMP with its own. */
  restamps: boolean;
  /**
   * The change to apply, and the names of what the provider is known to drop from it. Rejects with
   * `unsupported_by_provider` when it cannot take the item at all.
   */
  prepare(change: Change): Promise<{ change: Change; losses: string[] }>;
}

export interface ApplyOptions {
  /** Let the provider mail the attendees of my meeting, or the organizer of somebody else's. */
  notifyAttendees?: boolean | undefined;
  /** The whole `file` with the changes made. An edit knows best where its lines go, so this is written as it is. */
  file?: CalendarText | undefined;
  /** Leave the `file` alone, and write the result beside it. */
  copy?: CopyPlace | undefined;
}

/** Where a changed copy of a file goes. Nothing may be there yet. Without `outputFile`, it is `FILE.new`. */
export interface CopyPlace {
  /** Starts from the calendar's folder, and must stay in it. */
  outputFile?: string | undefined;
  /** `outputFile` as an absolute path, for a caller who may name any. It must not lead out of a configured folder. */
  typedPath?: string | undefined;
}

export interface Applied {
  /** A path, or for a remote calendar its id. Never a link. */
  writtenTo: string;
  warnings: string[];
  /** The failure that stopped a change after a part of it was written. */
  stoppedBy?: IcsError | undefined;
  /** Why the writer could not learn what the provider made of the change. It then holds what was sent. */
  unreadBecause?: IcsError | undefined;
}

/** All that is needed to make a deleted calendar again. It holds no link. */
export interface Backup {
  /** Its path in the folder, or the last part of its address. */
  place: string;
  /** What the provider says about the calendar itself, such as its name and colour. */
  properties: Record<string, string>;
  /** The file, or every object, by name. Tasks and notes are among them. */
  contents: { name: string; bytes: Uint8Array }[];
}
