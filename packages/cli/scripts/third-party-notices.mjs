import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const PREFACE = `The files in this folder hold code of the packages below, each under its own licence.
None was changed but by bundling. Its source is at the address given, and in the npm package of that name and version.
`;

/** A Rollup plugin that writes the licences of the packages whose code ends up in the bundle, beside it. */
export const thirdPartyNotices = {
  name: "third-party-notices",
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => Object.entries(chunk.modules ?? {}));
    const folders = modules.flatMap(
      ([id, { renderedLength }]) => (renderedLength > 0 && PACKAGE_FOLDER.exec(id)?.[0]) || [],
    );
    const notices = new Set([...new Set(folders)].map(noticeOf).sort());
    const source = [PREFACE, ...notices].join(`\n${"=".repeat(80)}\n`);
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
  },
};

function noticeOf(folder) {
  const { name, version, license, author, repository, homepage } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const fallback = `By ${author?.name ?? author ?? "its authors"}. The package has no licence file; the terms are at https://spdx.org/licenses/${license}.html`;
  const source = repository?.url ?? repository ?? homepage ?? `https://www.npmjs.com/package/${name}`;
  return `${name} ${version} (${license ?? "see below"})\nSource: ${source}\n\n${texts.join("\n\n") || fallback}\n`;
}
