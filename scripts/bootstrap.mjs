// Installs and builds the workspace with nothing but Node and npm: `node scripts/bootstrap.mjs [PACKAGE | FLAG]`.
// It is silent unless it has to install or something fails, and never writes to standard output.
// `--prepare` builds only the calendar view and the CLI's bundle, which is all that an install from git and the container need.
// `--no-dts` leaves out the type declarations, which take four fifths of a build and are not needed to run anything.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [only] = process.argv.slice(2);
const isPrepare = only === "--prepare";
// pnpm runs `prepare` after each install, the one below included.
const isUnderPnpm = process.env.ICS_BOOTSTRAPPING || process.env.npm_config_user_agent?.startsWith("pnpm/");
if (isPrepare && isUnderPnpm) process.exit(0);

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// npm hands its flags down to scripts. These are about the install that runs this one, and would misplace or thin out ours.
const OUTER_SETTING = /^(?:npm_config_(?:global|location|omit|production|dry_run|package|call)|node_env)$/i;
const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name));

/** @param {string[]} args */
function pnpm(args) {
  const { status, stdout, stderr, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1", ICS_BOOTSTRAPPING: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  console.error(error?.message ?? `${stdout}${stderr}`);
  process.exit(status ?? 1);
}

const INSTALLED = "node_modules/.installed-lock.yaml";
const lock = readFileSync("pnpm-lock.yaml", "utf8");
if (!existsSync(INSTALLED) || readFileSync(INSTALLED, "utf8") !== lock) {
  console.error("Installing and building. This takes a minute, once.");
  pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
  writeFileSync(INSTALLED, lock);
}

const scope = only === "--no-dts" ? ["--", only] : only ? [`--filter=${only}`] : [];
if (isPrepare) pnpm(["--filter", "ics-web", "--filter", "ics-cli", "--workspace-concurrency=1", "run", "build"]);
else pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...scope]);
