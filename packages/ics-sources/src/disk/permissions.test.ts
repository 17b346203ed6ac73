import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasProgram } from "../../../../tests/testing/requirements.js";
import { tempFolder } from "../testing/calendars.js";
import { program } from "../testing/processes.js";
import { createNewFile, writeFileAtomic } from "./write.js";

const hasAcls = process.platform === "linux" && hasProgram("setfacl");
const { PATH } = process.env;
const run = (name, ...args) => execFileSync(name, args, { encoding: "utf8", env: { PATH } }).trim();
const aclOf = (path) => run("getfacl", "-cnpE", path).replaceAll("\n", " ");
const modeOf = (path) => statSync(path).mode & 0o7777;

function fileWith(mode, acl?) {
  const path = join(tempFolder({ "a b.ics": "old" }), "a b.ics");
  chmodSync(path, mode);
  if (acl) run("setfacl", "-m", acl, path);
  return path;
}

/** Replaces the file and copies it. Each of the two is described by `look`, and followed by its warnings. */
async function replaceAndCopy(path, look) {
  const copy = `${path}.new`;
  const ofCopy = await createNewFile(copy, "new", { copyOf: path });
  const ofReplaced = await writeFileAtomic(path, "new");
  expect([readFileSync(path, "utf8"), readFileSync(copy, "utf8")]).toEqual(["new", "new"]);
  return { replaced: [look(path), ...ofReplaced], copy: [look(copy), ...ofCopy] };
}

const both = (...expected) => ({ replaced: expected, copy: expected });

/** Leaves only these programs on the PATH, each with the one that stands in for it. */
function onlyPrograms(programs: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, real] of Object.entries(programs)) symlinkSync(run("which", real), join(folder, name));
  vi.stubEnv("PATH", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.for(["600", "640", "644", "660", "664", "604"])("mode %s is kept without a warning", async (octal) => {
  const mode = Number.parseInt(octal, 8);
  expect(await replaceAndCopy(fileWith(mode), modeOf)).toEqual(both(mode));
});

test("a copy can be edited and cannot be run", async () => {
  expect(await replaceAndCopy(fileWith(0o550), modeOf)).toEqual({ replaced: [0o550], copy: [0o640] });
});

describe.runIf(hasAcls)("with access control lists", () => {
  test.for([
    ["u:1234:rw", 0o600, "user::rw- user:1234:rw- group::--- mask::rw- other::---"],
    ["u:1234:-", 0o644, "user::rw- user:1234:--- group::r-- mask::r-- other::r--"],
    ["g:1234:rw,m::r", 0o640, "user::rw- group::r-- group:1234:rw- mask::r-- other::---"],
  ])("the ACL %s is kept", async ([acl, mode, expected]) => {
    expect(await replaceAndCopy(fileWith(mode, acl), aclOf)).toEqual(both(expected));
  });

  test.for([
    [undefined, "user::rw- group::r-- other::---"],
    ["u:1234:r", "user::rw- user:1234:r-- group::r-- mask::r-- other::---"],
  ])("the folder's default adds nobody to a file with the ACL %s", async ([acl, expected]) => {
    const path = fileWith(0o640, acl);
    run("setfacl", "-dm", "u:4321:rw", dirname(path));
    expect(await replaceAndCopy(path, aclOf)).toEqual(both(expected));
  });

  test("the folder's default applies to a new file, unless it is private", async () => {
    const folder = tempFolder();
    run("setfacl", "-dm", "u:4321:rw", folder);
    await createNewFile(join(folder, "plain"), "");
    await writeFileAtomic(join(folder, "private"), "", { mode: 0o600 });
    expect(aclOf(join(folder, "plain"))).toContain("user:4321:rw- group::--- mask::rw-");
    expect(modeOf(join(folder, "private"))).toBe(0o600);
  });

  test.for([
    ["is missing", { ls: "ls" }],
    ["fails", { ls: "ls", cp: "false" }],
    ["succeeds without copying it", { ls: "ls", cp: "true" }],
  ])("when cp %s, only the owner keeps access", async ([, programs]) => {
    const [path, plain] = [fileWith(0o600, "u:1234:rw"), fileWith(0o660)];
    onlyPrograms(programs);
    const because = "because its access control list could not be copied, which takes GNU cp.";
    const advice = "Check its permissions if others need it.";
    expect(await replaceAndCopy(path, modeOf)).toEqual({
      replaced: [0o600, `${path} is open to fewer users than before, ${because} ${advice}`],
      copy: [0o600, `${path}.new is open to fewer users than the original, ${because} ${advice}`],
    });
    expect(await replaceAndCopy(plain, modeOf)).toEqual(both(0o660));
  });

  test.for([
    ["is missing", {}],
    ["refuses GNU's options", { ls: "false", cp: "cp" }],
  ])("when ls %s, the group loses what may be a mask", async ([, programs]) => {
    const [path, secret, open] = [fileWith(0o600, "u:1234:rw"), fileWith(0o600), fileWith(0o664)];
    onlyPrograms(programs);
    expect(await replaceAndCopy(path, modeOf)).toEqual(both(0o600, expect.stringContaining("takes GNU ls")));
    expect(await replaceAndCopy(secret, modeOf)).toEqual(both(0o600));
    expect(await replaceAndCopy(open, modeOf)).toEqual(both(0o664));
  });
});

// Only root can make files for other users and groups.
describe.runIf(hasAcls && process.getuid() === 0)("with several users", () => {
  const ownersOf = (path) => `${statSync(path).uid}:${statSync(path).gid} ${modeOf(path).toString(8)}`;

  test("root keeps the owner and the group, and owns a copy", async () => {
    const path = fileWith(0o640);
    chownSync(path, 1234, 5678);
    expect(await replaceAndCopy(path, ownersOf)).toEqual({ replaced: ["1234:5678 640"], copy: ["0:5678 640"] });
  });

  test("a group that cannot be kept hands its permissions to no other", async () => {
    const cases = [
      { path: fileWith(0o640), gid: 5678, expected: ["1234:1234 600", true] },
      { path: fileWith(0o664), gid: 5678, expected: ["1234:1234 644", true] },
      { path: fileWith(0o604), gid: 5678, expected: ["1234:1234 600", true] },
      { path: fileWith(0o644), gid: 5678, expected: ["1234:1234 644", false] },
      { path: fileWith(0o640, "u:4321:r"), gid: 5678, expected: ["1234:1234 600", true] },
      { path: fileWith(0o640), gid: 8765, expected: ["1234:8765 640", false] },
      { path: fileWith(0o640, "u:4321:rw"), gid: 8765, expected: ["1234:8765 660", false] },
    ];
    for (const { path, gid } of cases) for (const it of [path, dirname(path)]) chownSync(it, 1234, gid);
    const start = await program(`
      import { writeFileAtomic } from "ics-sources/internal";
      process.setgroups([8765]);
      process.setgid(1234);
      process.setuid(1234);
      for (const path of process.argv.slice(2)) console.log((await writeFileAtomic(path, "new")).join());`);
    const { nextLine } = start(cases.map(({ path }) => path));
    for (const { path, expected } of cases) {
      const warned = (await nextLine()).includes("because this user is not in the file's group");
      expect([ownersOf(path), warned]).toEqual(expected);
    }
  });
});
