import { addressOf, isUnscheduled } from "../edit/attendees.js";
import type { Draft } from "../edit/draft.js";
import { EventEdit } from "../edit/event-edit.js";
import { keyLine, overrideFor } from "../edit/one-occurrence.js";
import { type Calendar, fileOf, parseCalendar } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { eventUidsOf, type Item } from "../model/item.js";
import { partAt } from "../model/part.js";
import { overridesInView } from "../model/series.js";
import { propertiesOf } from "../syntax/component.js";
import { BLANK_CALENDAR } from "../syntax/content-line.js";
import { UTC } from "../time/zone.js";
import { type Carried, Carrier, revised } from "../transfer/carrier.js";

/** Names a part of a meeting: an instance by its key, or the master. */
export type PartKey = number | "master";

/** One version of an item that has an organizer or guests, cut into the parts that a message is made of. */
export class Meeting {
  /** The master, and the overrides that are shown. */
  readonly records = new Map<PartKey, EventRecord>();
  readonly main: EventRecord;
  readonly #carrier = new Carrier(parseCalendar(BLANK_CALENDAR));

  private constructor(
    private readonly calendar: Calendar,
    records: readonly EventRecord[],
  ) {
    const master = records.find(({ recurrenceId }) => !recurrenceId);
    if (master) this.records.set("master", master);
    for (const [record, key] of overridesInView(master, records, UTC)) this.records.set(key, record);
    this.main = master ?? (records[0] as EventRecord);
  }

  /** Undefined unless the item is an event with an organizer or an attendee. */
  static of(item: Item | undefined): Meeting | undefined {
    const calendar = item && parseCalendar(item.bytes);
    const records = calendar ? fileOf(calendar).byUid.find(eventUidsOf(calendar)[0] ?? "") : [];
    const hasPeople = records.some(({ details }) => details.organizer ?? details.attendees[0]);
    return calendar && hasPeople ? new Meeting(calendar, records) : undefined;
  }

  get organizer(): string | undefined {
    return [this.main, ...this.records.values()]
      .find(({ details }) => details.organizer)
      ?.details.organizer?.email.toLowerCase();
  }

  get sequence(): number {
    return [...this.records.values()].reduce((most, { sequence }) => Math.max(most, sequence), 0);
  }

  /** The instances that an EXDATE or a cancelled override skips. */
  get skipped(): number[] {
    const starts = this.main.series?.startsFrom(UTC);
    const excluded = starts?.keysOfExdates(1).filter((key) => starts.has(key) && !this.records.has(key)) ?? [];
    const cancelled = [...this.records].flatMap(([key, record]) => (key !== "master" && record.cancelled ? key : []));
    return [...excluded, ...cancelled];
  }

  /** The parts that list each attendee. Unless `withUnscheduled`, a line that says that they were not invited does not count. */
  partsByAttendee(withUnscheduled: boolean): Map<string, PartKey[]> {
    const parts = new Map<string, PartKey[]>();
    for (const [key, record] of this.records) {
      const lines = propertiesOf(record.decode(), "ATTENDEE").filter((line) => withUnscheduled || !isUnscheduled(line));
      for (const address of new Set(lines.map(addressOf))) parts.get(address)?.push(key) ?? parts.set(address, [key]);
    }
    return parts;
  }

  /** The record that says what an instance is. */
  recordAt(key: PartKey): EventRecord | undefined {
    return this.records.get(key) ?? this.records.get("master");
  }

  /** One part by itself. An instance without an override is written out as its series makes it. */
  part(key: PartKey): Carried {
    const record = this.recordAt(key) as EventRecord;
    const carried = this.#carrier.carry(record.file, partAt(record.file, record.row));
    if (this.records.has(key) || !record.series) return carried;
    return { ...carried, text: overrideFor(this.#edit(), record.series, key as number).draft.toString() };
  }

  /** The meeting as somebody has it who is invited to these parts. */
  view(keys: readonly PartKey[]): Carried[] {
    const own = new Set(keys);
    const { series } = this.main;
    const others = [...this.records].filter(([key]) => !own.has(key));
    const exclude = (draft: Draft): void => {
      for (const [key] of others)
        if (series && key !== "master") draft.add(keyLine(this.#edit(), "EXDATE", series, key));
    };
    return keys.map((key) =>
      key === "master" && others.length > 0 ? revised(this.part(key), exclude) : this.part(key),
    );
  }

  itemOf(parts: readonly Carried[]): Item {
    return this.#carrier.itemOf(this.main.uid, parts);
  }

  #edit(): EventEdit {
    return new EventEdit(this.calendar, { uid: this.main.ref ?? this.main.uid, now: new Date(0) });
  }
}
