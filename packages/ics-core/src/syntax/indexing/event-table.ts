import type { Span } from "../component.js";
import { LAST_COLUMN } from "./cursor.js";

const START = LAST_COLUMN + 1;
const END = LAST_COLUMN + 2;
const WIDTH = LAST_COLUMN + 3;

/** A line that may occur many times in an event: a rule or a list of dates. */
export interface RepeatLine {
  name: number;
  nameEnd: number;
}

/**
 * Where the lines of each VEVENT are, with one row for each event and one column for each `Name`. A cell holds the
 * offset after the line's name, or 0 when the event has no such line.
 */
export class EventTable {
  size = 0;
  readonly repeatLines = new Map<number, RepeatLine[]>();
  private cells = new Int32Array(WIDTH * 16);

  /** Adds a row for the event that begins at `start`. */
  open(start: number): void {
    if ((this.size + 1) * WIDTH > this.cells.length) {
      const grown = new Int32Array(this.cells.length * 2);
      grown.set(this.cells);
      this.cells = grown;
    }
    this.cells[this.size++ * WIDTH + START] = start;
  }

  close(end: number): void {
    this.cells[(this.size - 1) * WIDTH + END] = end;
  }

  /** Forgets the last row, whose event was cut off. */
  discard(): void {
    this.size--;
    this.repeatLines.delete(this.size);
    this.cells.fill(0, this.size * WIDTH, (this.size + 1) * WIDTH);
  }

  /**
   * Records a line of the open event. Returns false, and ignores the line, when it repeats a property that may occur
   * only once.
   */
  record(name: number, nameEnd: number): boolean {
    const row = this.size - 1;
    if (name <= LAST_COLUMN) {
      if (this.cells[row * WIDTH + name] !== 0) return false;
      this.cells[row * WIDTH + name] = nameEnd;
      return true;
    }
    const lines = this.repeatLines.get(row);
    if (lines) lines.push({ name, nameEnd });
    else this.repeatLines.set(row, [{ name, nameEnd }]);
    return true;
  }

  cell(row: number, column: number): number {
    return this.cells[row * WIDTH + column] as number;
  }

  span(row: number): Span {
    return { start: this.cell(row, START), end: this.cell(row, END) };
  }

  lengthOf(row: number): number {
    return this.cell(row, END) - this.cell(row, START);
  }

  /** The first row whose event ends after the offset, or `size` when none does. */
  firstRowFrom(offset: number): number {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.cell(middle, END) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The row of the event that holds the offset. */
  rowAt(offset: number): number | undefined {
    const row = this.firstRowFrom(offset);
    return row < this.size && this.cell(row, START) <= offset ? row : undefined;
  }
}
