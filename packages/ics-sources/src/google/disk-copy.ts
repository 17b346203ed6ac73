import { randomUUID } from "node:crypto";
import { type SealedFile, sealedFile } from "../disk/sealed.js";
import type { GoogleCalendar } from "./mapping/index.js";
import { Snapshot } from "./snapshot.js";

/** Raise it when the layout or the mapping to iCalendar changes, since the file holds the mapping's result. */
const FORMAT_VERSION = 1;

/** A snapshot, and how far it is known to be right. */
export interface Copy {
  snapshot: Snapshot;
  syncToken: string | undefined;
  fetchedAt: number;
}

interface Confirmation extends Omit<Copy, "snapshot"> {
  /** Names one writing of the events, so that another process's token is never paired with them. */
  edition: string;
}

interface Facts extends Confirmation {
  version: number;
  calendar: GoogleCalendar;
  ownAddresses: string[];
  /** The body is this much iCalendar, and then the events as JSON. */
  textBytes: number;
}

/** The synced copy in the cache folder. A sync without news rewrites only a small second file. */
export class DiskCopy {
  readonly #events: SealedFile<Facts>;
  readonly #confirmation: SealedFile<Confirmation>;
  #stored: { snapshot: Snapshot; edition: string } | undefined;

  constructor(folder: string, secret: string) {
    this.#events = sealedFile(folder, secret, "google");
    this.#confirmation = sealedFile(folder, secret, "google-sync");
  }

  async load(maxBytes: number): Promise<Copy | undefined> {
    const [file, later] = await Promise.all([this.#events.load(), this.#confirmation.load()]);
    if (file?.facts.version !== FORMAT_VERSION || file.facts.textBytes > maxBytes) return undefined;
    const { calendar, ownAddresses, textBytes, edition } = file.facts;
    const rendering = { bytes: file.body.subarray(0, textBytes), ownAddresses };
    const snapshot = new Snapshot(calendar, () => JSON.parse(file.body.toString("utf8", textBytes)), rendering);
    const { syncToken, fetchedAt } = later?.facts.edition === edition ? later.facts : file.facts;
    this.#stored = { snapshot, edition };
    return { snapshot, syncToken, fetchedAt };
  }

  async save({ snapshot, syncToken, fetchedAt }: Copy): Promise<void> {
    if (this.#stored?.snapshot === snapshot) {
      return this.#confirmation.save({ edition: this.#stored.edition, syncToken, fetchedAt });
    }
    const edition = randomUUID();
    const { calendar, events, rendering } = snapshot;
    const { bytes, ownAddresses } = rendering;
    this.#stored = { snapshot, edition };
    await this.#events.save(
      { version: FORMAT_VERSION, edition, syncToken, fetchedAt, calendar, ownAddresses, textBytes: bytes.length },
      Buffer.concat([bytes, Buffer.from(JSON.stringify(events))]),
    );
  }
}
