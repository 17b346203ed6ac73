// Writes one calendar, in a process of its own: node write-worker.mjs ENGINE COUNT
import { createHash } from "node:crypto";
import * as ics from "../packages/ics-core/dist/index.js";

const [name, count] = process.argv.slice(2);
const engine = await import(`./engines/${name}.mjs`);
const FIRST_MS = Date.UTC(2027, 0, 1);
const STEP_MS = 5 * 60_000;

const events = Array.from({ length: Number(count) }, (_, i) => ({
  uid: `booking-${i}@example.com`,
  title: `Booking ${i}`,
  start: new Date(FIRST_MS + i * STEP_MS),
  end: new Date(FIRST_MS + (i + 6) * STEP_MS),
  description: `A first talk about order ${i}, its price, and the day on which it can be delivered to the café.`,
  location: `Room ${i % 40}`,
}));

const startedAt = performance.now();
// Encoding it makes both engines pay for joining their pieces, which the runtime would put off.
const bytes = Buffer.from(engine.write(events));
const ms = performance.now() - startedAt;

const readBack = ics.getOccurrences([ics.parseCalendar(bytes)], { start: new Date(FIRST_MS), days: 366 });
const rows = readBack.map((one) => [one.uid, one.title, one.startMs, one.endMs, one.description, one.location]);
if (rows.length !== events.length) throw new Error(`${name} wrote ${rows.length} of ${events.length} events.`);
console.log(JSON.stringify({ ms, digest: createHash("sha256").update(JSON.stringify(rows)).digest("hex") }));
