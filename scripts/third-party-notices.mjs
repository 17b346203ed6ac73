import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const PREFACE = `This bundle holds code of the packages below, each under its own licence.
None was changed but by bundling. Its source is at the address given, and in the npm package of that name and version.
`;

/** The licences of the packages that these bundled files belong to. */
export function thirdPartyNotices(paths) {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return [PREFACE, ...notices].join(`\n${"=".repeat(80)}\n`);
}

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
