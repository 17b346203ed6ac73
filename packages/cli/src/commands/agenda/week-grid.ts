import type { EventJson } from "ics-core";
import { oneLine } from "ics-core/internal";
import type { getEventsOperation } from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import type { Colors } from "../../terminal/colors.js";
import { padEnd, truncate, widthOf, wrap } from "../../terminal/width.js";
import { calendarColor, calendarIndexes, calendarsOf, statesOf, titleOf } from "../../text/events.js";
import { indented, table } from "../../text/table.js";
import { incompleteLines, type View } from "../../text/view.js";
import {
  type Clock,
  clockTime,
  dayOf,
  dayOfMonth,
  dayRange,
  lastDayOf,
  minuteOf,
  timeRange,
  weekdayName,
} from "../../text/wall-time.js";
import { type Block, type Column, layOutColumns, ROW_MINUTES, ROWS_PER_DAY } from "./week-layout.js";

/** 09:00 to 17:00 is always drawn, so that a free morning looks like one. */
const CORE_ROWS = [18, 34] as const;
/** Outside those hours, a longer run of rows in which nothing begins or ends is folded into one. */
const MAX_IDLE_ROWS = 3;

type Week = Result<typeof getEventsOperation>;

/** Draws the days as time grids of up to seven columns. */
export function weekText(week: Week, view: View): string[] {
  const calendars = calendarsOf(week.events);
  const indexOf = calendarIndexes(calendars, view);
  const style: CellStyle = {
    clock: view.clock,
    penOf: (event) => penFor(indexOf(event.calendar_id), view.colors),
  };
  const lastDay = lastDayOf(week.window);
  const grids: string[][] = [];
  for (let first = dayOf(week.window.start); first <= lastDay; first += 7) {
    const days = Array.from({ length: Math.min(7, lastDay - first + 1) }, (_, index) => first + index);
    const title = view.colors.bold(`${dayRange(first, first + days.length - 1)} (${week.timezone})`);
    grids.push([...(grids.length > 0 ? [""] : []), title, "", ...drawGrid(days, week, view, style)]);
  }
  return [
    ...incompleteLines(week, "time that looks free may be taken", view),
    ...grids.flat(),
    ...legend(calendars, indexOf, view),
    ...marksLegend(week.events, view),
  ];
}

function drawGrid(days: readonly number[], week: Week, view: View, style: CellStyle): string[] {
  const { colors, clock } = view;
  const gutterWidth = clock === "12" ? 7 : 5;
  const columns = layOutColumns(days, week.events, view.columns - gutterWidth - days.length);
  const today = dayOf(week.now);
  const nowRow = days.includes(today) ? Math.floor(minuteOf(week.now) / ROW_MINUTES) : undefined;
  const gutter = (text: string): string => text.padStart(gutterWidth);
  const separator = colors.dim("┊");
  const line = (label: string, cell: (column: Column) => string): string =>
    (colors.dim(gutter(label)) + columns.map((column) => separator + cell(column)).join("")).trimEnd();
  const rule = colors.dim("─".repeat(gutterWidth) + columns.map(({ width }) => `┼${"─".repeat(width)}`).join(""));

  const header = line("", ({ day, width }) => {
    const name = `${weekdayName(day)} ${dayOfMonth(day)}`;
    if (day !== today) return colors.bold(padEnd(name, width));
    return colors.bold(
      colors.red(padEnd([`${name} today`, `${name}*`].find((text) => text.length <= width) ?? name, width)),
    );
  });
  const allDayRows = Array.from({ length: Math.max(...columns.map(({ allDay }) => allDay.length)) }, (_, index) =>
    line(index === 0 ? "day" : "", ({ allDay, width }) => allDayCell(allDay[index], width, style)),
  );
  const spaces = (width: number): string => " ".repeat(width);
  const nowLine = (width: number): string => (width > 0 ? colors.red("─".repeat(width)) : "");
  const timedRows = visibleRows(columns, nowRow).map((row) => {
    if (row === "fold") return line("⋮", ({ width }) => spaces(width));
    if (row !== nowRow) {
      const label = (row * ROW_MINUTES) % 60 === 0 ? clockTime(row * ROW_MINUTES, clock) : "";
      return line(label, (column) => timedCell(column, row, style, spaces));
    }
    const cells = columns.map((column) =>
      column.day === today
        ? colors.red("▶") + timedCell(column, row, style, nowLine)
        : separator + timedCell(column, row, style, spaces),
    );
    return (colors.bold(colors.red(gutter(clockTime(minuteOf(week.now), clock)))) + cells.join("")).trimEnd();
  });
  return [header, ...allDayRows, rule, ...timedRows, ...crowdedOut(columns, view)];
}

function visibleRows(columns: readonly Column[], nowRow: number | undefined): (number | "fold")[] {
  const wanted = new Set<number>(nowRow === undefined ? [] : [nowRow]);
  for (let row = CORE_ROWS[0]; row < CORE_ROWS[1]; row++) wanted.add(row);
  const covered = new Set<number>();
  for (const { firstRow, endRow } of columns.flatMap(({ blocks }) => blocks)) {
    // A block needs the row with its hour's label, its first two rows for the title, and its last row.
    for (const row of [firstRow - (firstRow % 2), firstRow, Math.min(firstRow + 1, endRow - 1), endRow - 1])
      wanted.add(row);
    for (let row = firstRow; row < endRow; row++) covered.add(row);
  }
  const rows = [...wanted].filter((row) => row < ROWS_PER_DAY).sort((a, b) => a - b);
  return rows.flatMap((row, index) => {
    const previous = rows[index - 1] ?? row - 1;
    const between = Array.from({ length: row - previous - 1 }, (_, offset) => previous + 1 + offset);
    const canFold = between.length > MAX_IDLE_ROWS && !between.some((idle) => covered.has(idle));
    return [...(canFold ? ["fold" as const] : between), row];
  });
}

function crowdedOut(columns: readonly Column[], { colors, clock, columns: width }: View): string[] {
  const rows = columns.flatMap(({ day, crowdedOut }) =>
    crowdedOut.map(({ event }) => [
      `${weekdayName(day)} ${dayOfMonth(day)}`,
      timeRange(event, clock),
      markedTitle(event),
    ]),
  );
  return rows.length === 0 ? [] : ["", colors.bold("No room in the grid for:"), ...indented(table(rows, width - 2))];
}

function legend(calendars: readonly string[], indexOf: (id: string) => number, { colors, columns }: View): string[] {
  const lines = [""];
  let used = columns;
  for (const id of calendars) {
    const { edge, paint } = penFor(indexOf(id), colors);
    const name = truncate(oneLine(id), columns - 3);
    const entry = `${paint(edge.alone + edge.middle, { busy: false })} ${name}`;
    const width = 3 + widthOf(name);
    const fits = used + 3 + width <= columns;
    lines.push(fits ? `${lines.pop()}   ${entry}` : entry);
    used = fits ? used + 3 + width : width;
  }
  return calendars.length > 0 ? lines : ["", "No events."];
}

/** A cell has no room for a word, so these states get a mark. It comes first, where it is never cut off. */
const MARKS: Readonly<Record<string, string>> = { unanswered: "?", tentative: "~" };

function markedStateOf(event: EventJson): string {
  return statesOf(event).find((state) => state in MARKS) ?? "";
}

function markedTitle(event: EventJson): string {
  return (MARKS[markedStateOf(event)] ?? "") + titleOf(event);
}

function marksLegend(events: readonly EventJson[], { colors }: View): string[] {
  const states = new Set(events.map(markedStateOf));
  const used = Object.entries(MARKS).flatMap(([state, mark]) => (states.has(state) ? `${mark} ${state}` : []));
  return used.length > 0 ? [colors.dim(used.join("   "))] : [];
}

/** What cells are drawn with. */
interface CellStyle {
  penOf(event: EventJson): Pen;
  clock: Clock;
}

/** One row of one day, exactly as wide as its column. `blank` fills what no event covers. */
function timedCell(column: Column, row: number, style: CellStyle, blank: (width: number) => string): string {
  const blocks = column.blocks.filter(({ firstRow, endRow }) => firstRow <= row && row < endRow);
  let cell = "";
  let used = 0;
  for (const block of blocks.sort((a, b) => a.lane - b.lane)) {
    const left = Math.round((column.width * block.lane) / block.lanes);
    const right = Math.round((column.width * (block.lane + 1)) / block.lanes);
    cell += blank(left - used) + blockRow(block, row - block.firstRow, right - left, style);
    used = right;
  }
  return cell + blank(column.width - used);
}

function allDayCell(event: EventJson | undefined, width: number, { penOf }: CellStyle): string {
  if (!event) return " ".repeat(width);
  const pen = penOf(event);
  return pen.paint(padEnd(pen.edge.alone + truncate(markedTitle(event), width - 1), width), event);
}

function blockRow(block: Block, index: number, width: number, { penOf, clock }: CellStyle): string {
  const { edge, paint } = penOf(block.event);
  const height = block.endRow - block.firstRow;
  const mark = height === 1 ? edge.alone : index === 0 ? edge.top : index === height - 1 ? edge.bottom : edge.middle;
  return paint(mark + padEnd(blockText(block, width - 1, height, clock)[index] ?? "", width - 1), block.event);
}

/** The title comes first, in brackets when the time stays free. The exact times and the place get the room that is left. */
function blockText({ event, startMinute, endMinute }: Block, width: number, height: number, clock: Clock): string[] {
  const title = event.busy ? markedTitle(event) : `(${markedTitle(event)})`;
  const start = clockTime(startMinute, clock);
  const lines = wrapWords(title, width, height);
  if (height === 1 && startMinute % ROW_MINUTES !== 0 && widthOf(`${start} ${title}`) <= width) {
    return [`${start} ${title}`];
  }
  const times = [`${start}–${clockTime(endMinute, clock)}`, start].find((text) => text.length <= width);
  return [...lines, times ?? "", truncate(oneLine(event.location ?? ""), width)].filter((line) => line !== "");
}

/** A Latin word is shortened, since its halves on two lines would read as two words. */
function wrapWords(title: string, width: number, height: number): string[] {
  const words = title.split(" ").map((word) => (widthOf(word) === word.length ? truncate(word, width) : word));
  return height === 1 ? [truncate(title, width)] : wrap(words.join(" "), width, height);
}

/** The left edge of a block. Each calendar has its own, which tells them apart without colour. */
const EDGES = [
  { alone: "■", top: "┏", middle: "┃", bottom: "┗" },
  { alone: "◆", top: "╔", middle: "║", bottom: "╚" },
  { alone: "●", top: "╭", middle: "│", bottom: "╰" },
  { alone: "▲", top: "╒", middle: "╎", bottom: "╘" },
  { alone: "▼", top: "╓", middle: "╏", bottom: "╙" },
] as const;

/** How the events of one calendar are drawn. */
interface Pen {
  edge: (typeof EDGES)[number];
  /** Busy time is filled in. Time that stays free is only written in the colour. */
  paint(text: string, event: Pick<EventJson, "busy">): string;
}

function penFor(calendarIndex: number, colors: Colors): Pen {
  const color = calendarColor(calendarIndex, colors);
  return {
    edge: EDGES[calendarIndex % EDGES.length] ?? EDGES[0],
    paint: (text, { busy }) => color(busy ? colors.inverse(text) : text),
  };
}
