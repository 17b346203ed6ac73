import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each layer may import only from itself and from those before it. */
const LAYERS = ["base", "syntax", "time", "model", "query", "edit", "compare", "transfer", "invitations", "export"];
const SOURCE = new URL("../", import.meta.url);

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\/.*\.ts$/.test(path) && !/\.test\.ts$|(?:^|\/)(?:testing|conformance)\//.test(path));

/** Every import within the package, imports of types included. */
const imports = files.flatMap((from) =>
  [...readFileSync(new URL(from, SOURCE), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g)].map(([, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
  })),
);

const layerOf = (path: string): number => LAYERS.indexOf(path.split("/")[0]);

test("every source folder is a layer", () => {
  expect([...new Set(files.map((path) => path.split("/")[0]))].sort()).toEqual(LAYERS.toSorted());
  expect(imports).toContainEqual({ from: "time/zone.ts", to: "time/civil.js" });
});

test("no file imports from a later layer or from an entry point", () => {
  expect(imports.filter(({ from, to }) => layerOf(to) === -1 || layerOf(to) > layerOf(from))).toEqual([]);
});

test("no folders import each other in a circle", () => {
  let edges = imports.map(({ from, to }) => [from, to].map(posix.dirname)).filter(([from, to]) => from !== to);
  // An import of a folder that imports nothing is in no circle. When none of those is left, the rest form one.
  for (let count = -1; count !== edges.length; ) {
    count = edges.length;
    const importers = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => importers.has(to));
  }
  expect([...new Set(edges.map((edge) => edge.join(" imports ")))]).toEqual([]);
});
