// V8's compiled code of the bundle, kept between runs. It only saves time, so a run never fails for it.

import fs from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";

const DAY_MS = 86_400_000;
/** V8 compiles a function when it is first called, so the code is saved again after this long, with what it lacked. */
const SAVE_AGAIN_MS = 2 * DAY_MS;
const KEEP_MS = 14 * DAY_MS;
const OUR_FILE = /\.v8-code(?:\.\d+)?$/;
const [WRITABLE_BY_OTHERS, STICKY] = [0o022, 0o1000];

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether only this user and root can replace what is in the folder, or the folder itself. */
function isGuarded(folder: string, uid: number): boolean {
  const stats = fs.lstatSync(folder);
  // In a sticky folder, such as /tmp, nobody can rename or remove the entries of others.
  const isShut = (stats.mode & WRITABLE_BY_OTHERS) === 0 || (stats.mode & STICKY) !== 0;
  if (!stats.isDirectory() || !isShut || (stats.uid !== uid && stats.uid !== 0)) return false;
  return dirname(folder) === folder || isGuarded(dirname(folder), uid);
}

/** Makes a private folder, unless it would be inside another user's, as it is under `sudo` with their HOME. */
function makeFolder(folder: string, uid: number): void {
  let parent = dirname(folder);
  while (!fs.existsSync(parent)) parent = dirname(parent);
  if (isGuarded(fs.realpathSync.native(parent), uid)) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/**
 * The real path of the cache's folder. Its files are run as code, so there is none unless no other user can change
 * them. That cannot be told on Windows.
 */
export function privateCacheFolder({ ICS_CODE_CACHE, XDG_CACHE_HOME, HOME }: NodeJS.ProcessEnv): string | undefined {
  const uid = process.geteuid?.();
  const folder = ICS_CODE_CACHE || join(XDG_CACHE_HOME || join(HOME ?? "", ".cache"), "ics-code");
  // `off` is no absolute path either.
  if (uid === undefined || !isAbsolute(folder)) return undefined;
  return attempt(() => {
    if (!fs.existsSync(folder)) makeFolder(folder, uid);
    const real = fs.realpathSync.native(folder);
    const stats = fs.lstatSync(real);
    return stats.uid === uid && (stats.mode & 0o077) === 0 && isGuarded(dirname(real), uid) ? real : undefined;
  });
}

export class CodeCache {
  /** The scripts of this run, by the path of their compiled code. */
  private readonly scripts = new Map<string, Script>();
  private isOutdated = false;

  constructor(private readonly folder: string) {}

  compile(source: string, filename: string): Script {
    // V8 would take the code of any source of the same length, so the name also tells the versions of a file apart.
    const { ino, ctimeMs } = fs.statSync(filename);
    const path = join(this.folder, `${basename(filename)}-${ino}-${ctimeMs}-${process.version}.v8-code`);
    const saved = attempt(() => ({ atMs: fs.statSync(path).mtimeMs, code: fs.readFileSync(path) }));
    const script = new Script(source, { filename, cachedData: saved?.code });
    if (!saved || script.cachedDataRejected || Date.now() - saved.atMs > SAVE_AGAIN_MS) this.isOutdated = true;
    this.scripts.set(path, script);
    return script;
  }

  /** Saves all scripts if one needs it, since a new command also calls more functions of the files that it shares. */
  save(): void {
    if (!this.isOutdated) return;
    attempt(() => {
      this.removeOldFiles();
      for (const [path, script] of this.scripts) {
        const scratch = `${path}.${process.pid}`;
        // V8 does not notice damage inside its code, so a power cut must not leave half a file.
        fs.writeFileSync(scratch, script.createCachedData(), { mode: 0o600, flush: true });
        fs.renameSync(scratch, path);
      }
    });
  }

  private removeOldFiles(): void {
    for (const name of fs.readdirSync(this.folder).filter((one) => OUR_FILE.test(one))) {
      const path = join(this.folder, name);
      attempt(() => Date.now() - fs.statSync(path).mtimeMs > KEEP_MS && fs.unlinkSync(path));
    }
  }
}
