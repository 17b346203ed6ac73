import type { EventJson } from "ics-core";
import { groupBy } from "ics-core/internal";
import { DAY_MINUTES, dayOf, lastDayOf, minutesOn } from "../../text/wall-time.js";

export const ROW_MINUTES = 30;
export const ROWS_PER_DAY = DAY_MINUTES / ROW_MINUTES;

/** An event's place in the column of one day. */
export interface Block {
  event: EventJson;
  startMinute: number;
  endMinute: number;
  firstRow: number;
  /** The row after its last one. */
  endRow: number;
  /** Its position among the blocks that stand side by side. `lanes` is the number of positions. */
  lane: number;
  lanes: number;
}

/** Whether the event goes in the all-day row of that day, as a timed one does on a day that it fills. */
function fillsDay(event: EventJson, day: number): boolean {
  const [from, to] = minutesOn(day, event);
  return touchesDay(event, day) && (event.all_day || to - from === DAY_MINUTES);
}

function touchesDay(event: EventJson, day: number): boolean {
  return dayOf(event.start) <= day && day <= lastDayOf(event);
}

/** Gives the timed events of a day their rows, and puts those that share a row side by side. */
function blocksOn(day: number, events: readonly EventJson[]): Block[] {
  const blocks = events
    .filter((event) => touchesDay(event, day))
    .map((event): Block => {
      const [startMinute, endMinute] = minutesOn(day, event);
      const firstRow = Math.floor(startMinute / ROW_MINUTES);
      const endRow = Math.max(firstRow + 1, Math.ceil(endMinute / ROW_MINUTES));
      return { event, startMinute, endMinute, firstRow, endRow, lane: 0, lanes: 1 };
    })
    .sort((a, b) => a.startMinute - b.startMinute || b.endMinute - a.endMinute);
  giveUpSharedRows(blocks);
  for (const cluster of clusters(blocks)) assignLanes(cluster);
  return blocks;
}

/** 09:00–09:45 and 09:45–10:30 would share a row and look like a clash, so the earlier one gives that row up. */
function giveUpSharedRows(sorted: readonly Block[]): void {
  const latestStarts = new Map(sorted.map(({ firstRow, startMinute }) => [firstRow, startMinute]));
  for (const block of sorted) {
    const isFollowed = (latestStarts.get(block.endRow - 1) ?? -1) >= block.endMinute;
    if (isFollowed && block.endRow - block.firstRow > 1) block.endRow -= 1;
  }
}

function clusters(blocks: readonly Block[]): Block[][] {
  const all: Block[][] = [];
  let endRow = -1;
  for (const block of blocks) {
    if (block.firstRow >= endRow) all.push([]);
    all.at(-1)?.push(block);
    endRow = Math.max(endRow, block.endRow);
  }
  return all;
}

function assignLanes(cluster: readonly Block[]): void {
  const laneEnds: number[] = [];
  let lane = 0;
  for (const [index, block] of cluster.entries()) {
    // No lane becomes free within a row, so the search goes on from the last one that was taken.
    if (block.firstRow !== cluster[index - 1]?.firstRow) lane = 0;
    while ((laneEnds[lane] ?? 0) > block.firstRow) lane++;
    block.lane = lane;
    laneEnds[lane] = block.endRow;
  }
  for (const block of cluster) block.lanes = laneEnds.length;
}

/** Room for a block's edge, one wide character and an ellipsis. */
const MIN_LANE_WIDTH = 4;
/** Room for a heading such as `Wed 10`. */
const MIN_DAY_WIDTH = 6;
const MAX_LANE_WIDTH = 36;

/** One day of the grid. */
export interface Column {
  day: number;
  width: number;
  allDay: EventJson[];
  blocks: Block[];
  /** Events that the column is too narrow for. They are listed under the grid. */
  crowdedOut: Block[];
}

/** Shares the width among the days: an empty day gets little, and one with overlaps gets more. */
export function layOutColumns(days: readonly number[], events: readonly EventJson[], totalWidth: number): Column[] {
  const columns = days.map((day) => {
    const byFilling = groupBy(events, (event) => fillsDay(event, day));
    const [allDay, blocks] = [byFilling.get(true) ?? [], blocksOn(day, byFilling.get(false) ?? [])];
    const lanes = blocks.reduce((most, block) => Math.max(most, block.lanes), 1);
    const weight = blocks.length + allDay.length === 0 ? 0.4 : 1 + 0.5 * Math.min(lanes - 1, 2);
    return { day, allDay, blocks, weight, maxWidth: MAX_LANE_WIDTH * weight, width: MIN_DAY_WIDTH };
  });
  for (let spare = totalWidth - days.length * MIN_DAY_WIDTH; spare > 0; spare--) {
    const [neediest] = columns
      .filter(({ width, maxWidth }) => width < maxWidth)
      .sort((a, b) => a.width / a.weight - b.width / b.weight);
    if (!neediest) break;
    neediest.width += 1;
  }
  return columns.map(({ day, width, allDay, blocks }) => {
    const room = Math.floor(width / MIN_LANE_WIDTH);
    return {
      day,
      width,
      allDay,
      blocks: blocks
        .filter(({ lane }) => lane < room)
        .map((block) => ({ ...block, lanes: Math.min(block.lanes, room) })),
      crowdedOut: blocks.filter(({ lane }) => lane >= room),
    };
  });
}
