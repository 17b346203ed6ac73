import { groupBy } from "../base/lists.js";
import { Name } from "../syntax/indexing/cursor.js";
import { isBreak, isFoldMark, skipBreaks } from "../syntax/lines.js";
import type { CalendarFile } from "./calendar-file.js";
import type { EventRecord } from "./event-record.js";
import { noteHarmless, reconcile, stableNames } from "./identity.js";

/**
 * The first row with each hash. It is a hash table of fixed size, because a Map would spend more time growing than
 * being filled.
 */
export class FirstRows {
  /** Pairs of a hash and its row plus one; 0 marks a free pair. */
  private readonly cells: Int32Array;
  private readonly shift: number;

  constructor(rowCount: number) {
    const bits = 33 - Math.clz32(rowCount);
    this.cells = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  /** -1 when no row has the hash. */
  get(hash: number): number {
    return (this.cells[this.cellOf(hash) + 1] as number) - 1;
  }

  /** Keeps the row if it is the first with its hash, and gives whichever is. */
  add(hash: number, row: number): number {
    const cell = this.cellOf(hash);
    if (this.cells[cell + 1] === 0) {
      this.cells[cell] = hash;
      this.cells[cell + 1] = row + 1;
    }
    return (this.cells[cell + 1] as number) - 1;
  }

  private cellOf(hash: number): number {
    const { cells } = this;
    let cell = (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
    // Each hash probes with an odd stride of its own, so that neighbours form no long run.
    while (cells[cell + 1] !== 0 && cells[cell] !== hash) cell = (cell + ((hash | 1) << 1)) & (cells.length - 1);
    return cell;
  }
}

const [COLON, BACKSLASH] = [58, 92];
const EMPTY = 0;

/** Adds one character to a hash. The result has 30 bits, so that the runtime keeps it as a small integer. */
function mix(hash: number, code: number): number {
  return (Math.imul(hash, 16_777_619) ^ code) & 0x3fffffff;
}

function hashOfText(uid: string): number {
  let hash = EMPTY;
  for (let i = 0; i < uid.length; i++) hash = mix(hash, uid.charCodeAt(i));
  return hash;
}

/** The hash of a row's uid. A uid of plain ASCII, as nearly all are, is not decoded for it. */
function hashOfUid({ bytes, outline, eventRows }: CalendarFile, row: number): number {
  const nameEnd = outline.events.cell(row, Name.UID);
  if (nameEnd === 0 || bytes[nameEnd] !== COLON) return hashOfText(eventRows.record(row).uid);
  let hash = EMPTY;
  for (let at = nameEnd + 1; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte > 32 && byte < 127 && byte !== BACKSLASH) hash = mix(hash, byte);
    else if (!isBreak(byte)) return hashOfText(eventRows.record(row).uid);
    else {
      at = skipBreaks(bytes, at);
      if (at === bytes.length || !isFoldMark(bytes[at])) break;
    }
  }
  return hash;
}

/** Reconciles the events that share a hash, uid by uid, since different uids can have the same hash. */
function reconcileEach(records: readonly EventRecord[]): EventRecord[] {
  if (records.every(({ uid }) => uid === records[0]?.uid)) return reconcile(records);
  return [...groupBy(records, ({ uid }) => uid).values()].flatMap(reconcile);
}

/**
 * The current events of a file, by uid. Events that share a uid are *settled* when one of them is first needed:
 * outdated ones are dropped, and overrides join their master.
 */
export class UidIndex {
  /** The hash of each row's uid. */
  private readonly hashes: Int32Array;
  /** The first row with each hash. Most hashes have no other, and their events are not decoded. */
  private readonly firstRows: FirstRows;
  /** The rows of each hash that several have. */
  private readonly shared = new Map<number, number[]>();
  private readonly settled = new Map<number, EventRecord[]>();
  private readonly outdated = new Set<EventRecord>();

  constructor(private readonly file: CalendarFile) {
    const { eventRows } = file;
    this.hashes = new Int32Array(file.outline.events.size);
    this.firstRows = new FirstRows(eventRows.rows.length);
    const nameless: EventRecord[] = [];
    for (let i = 0; i < eventRows.rows.length; i++) {
      const row = eventRows.rows[i] as number;
      const hash = hashOfUid(file, row);
      if (hash === EMPTY && eventRows.record(row).uid === "") nameless.push(eventRows.record(row));
      else this.add(row, hash);
    }
    this.deriveUids(nameless);
  }

  /** The settled records of these rows, without the outdated ones. */
  current(rows: readonly number[]): EventRecord[] {
    const { shared, settled, outdated, hashes } = this;
    const { eventRows } = this.file;
    const records: EventRecord[] = [];
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] as number;
      if (settled.size < shared.size && shared.has(hashes[row] as number)) this.settle(hashes[row] as number);
      records.push(eventRows.record(row));
    }
    return outdated.size === 0 ? records : records.filter((record) => !outdated.has(record));
  }

  settleAll(): void {
    if (this.settled.size === this.shared.size) return;
    for (const hash of this.shared.keys()) this.settle(hash);
  }

  /** The masters and overrides that have this uid, else those that have this ref. */
  find(uidOrRef: string): EventRecord[] {
    const byUid = this.withUid(uidOrRef);
    const mark = uidOrRef.lastIndexOf("#");
    if (byUid.length > 0 || mark === -1) return byUid;
    return this.withUid(uidOrRef.slice(0, mark)).filter(({ ref }) => ref === uidOrRef);
  }

  /** The placed rows, outdated ones too, whose uids have the hash of this one. */
  rowsLike(uid: string): readonly number[] {
    const hash = hashOfText(uid);
    const row = this.firstRows.get(hash);
    return this.shared.get(hash) ?? (row === -1 ? [] : [row]);
  }

  private withUid(uid: string): EventRecord[] {
    const hash = hashOfText(uid);
    const row = this.firstRows.get(hash);
    if (row === -1) return [];
    this.settle(hash);
    return (this.settled.get(hash) ?? [this.file.eventRows.record(row)]).filter((record) => record.uid === uid);
  }

  private add(row: number, hash: number): void {
    this.hashes[row] = hash;
    const firstRow = this.firstRows.add(hash, row);
    if (firstRow === row) return;
    const rows = this.shared.get(hash);
    if (rows) rows.push(row);
    else this.shared.set(hash, [firstRow, row]);
  }

  private settle(hash: number): void {
    if (this.settled.has(hash)) return;
    const records = this.shared.get(hash)?.map((row) => this.file.eventRows.record(row));
    if (!records) return;
    const current = reconcileEach(records);
    this.settled.set(hash, current);
    if (current.length === records.length) return;
    for (const record of records) this.outdated.add(record);
    for (const record of current) this.outdated.delete(record);
  }

  private deriveUids(nameless: readonly EventRecord[]): void {
    stableNames(nameless).forEach((name, index) => {
      const record = nameless[index] as EventRecord;
      record.uid = `derived-${name}`;
      noteHarmless(record, "missing_uid", "The event has no UID. One is derived.");
      this.add(record.row, hashOfText(record.uid));
    });
  }
}
