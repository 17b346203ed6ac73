// pnpm bench [--tiny] [targets] [peers] [scaling] [http] [page] [import] [hostile]. Prints Markdown tables; docs/performance.md has the method.
import { availableParallelism, cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { hostile } from "./sections/hostile.mjs";
import { http } from "./sections/http.mjs";
import { page } from "./sections/page.mjs";
import { peers } from "./sections/peers.mjs";
import { scaling } from "./sections/scaling.mjs";
import { targets } from "./sections/targets.mjs";
import { transfer } from "./sections/transfer.mjs";
import { TIME_ZONE } from "./windows.mjs";

// node-ical reads dates in the process's zone.
process.env.TZ = TIME_ZONE;

const SECTIONS = { targets, peers, scaling, http, page, import: transfer, hostile };
const { values, positionals } = parseArgs({ options: { tiny: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);

const settings = values.tiny
  ? {
      sized: (shape, size, least = 10) => `${shape} ${Math.max(size / 100, least)}`,
      rounds: 1,
      warmRounds: 1,
      samples: { week: 2, month: 2, year: 2, first: 3 },
      calls: 200,
      shapes: 1,
      items: 20,
      written: 100,
    }
  : {
      sized: (shape, size) => `${shape} ${size}`,
      rounds: 7,
      warmRounds: 3,
      samples: { week: 52, month: 15, year: 15, first: 21 },
      calls: 20_000,
      items: 2000,
      written: 10_000,
    };

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(
  `Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}, ${memory}.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) await SECTIONS[name](settings);
