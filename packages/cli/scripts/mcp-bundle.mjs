import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

/** The files carry a fixed date, so that the same sources give the same bundle. */
const FILE_DATE = new Date(2020, 0, 1);

/** A Rollup plugin that packs the built program as ics.mcpb, which desktop hosts install with a click. */
export const mcpBundle = {
  name: "mcp-bundle",
  writeBundle: {
    // It waits for the other plugins, which add files to the folder.
    sequential: true,
    order: "post",
    handler() {
      const { version } = JSON.parse(readFileSync("package.json", "utf8"));
      const manifest = { ...JSON.parse(readFileSync("mcpb/manifest.json", "utf8")), version };
      const built = readdirSync("dist").map((name) => `dist/${name}`);
      const files = {
        "manifest.json": Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`),
        "start.cjs": readFileSync("mcpb/start.cjs"),
        ...Object.fromEntries(["LICENSE", ...built].map((path) => [path, readFileSync(path)])),
      };
      writeFileSync("ics.mcpb", zipSync(files, { level: 3, mtime: FILE_DATE }));
    },
  },
};
