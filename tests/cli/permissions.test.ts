import { execFileSync } from "node:child_process";
import { chmodSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { hasProgram } from "../testing/requirements.js";

const CREATE = ["create", "Lunch", "--start", "2027-03-08T12:00", "--calendar", "home"];
const CALENDAR = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:test\r\nEND:VCALENDAR\r\n";

describe.runIf(process.platform === "linux" && hasProgram("setfacl"))("a private file with an ACL", () => {
  test.for([
    ["home.ics", [...CREATE, "--in-place"]],
    ["home.ics.new", CREATE],
    ["ics.yaml", ["add", "again", "home.ics"]],
    ["ics.yaml", ["remove", "home"]],
  ] as const)("%s keeps it after %j, or warns and stays private", async ([name, args]) => {
    const write = async (env = {}) => {
      const box = sandbox();
      const config = "calendars:\n  - { id: home, path: home.ics }\n";
      for (const path of [box.write("home.ics", CALENDAR), box.write("ics.yaml", config)]) {
        chmodSync(path, 0o600);
        execFileSync("setfacl", ["-m", "u:1234:rw", path]);
      }
      const { code, stderr } = await box.ics(args, { env });
      expect(code, stderr).toBe(0);
      return { path: box.path(name), stderr };
    };

    const kept = await write();
    expect(kept.stderr).not.toContain("fewer users");
    expect(execFileSync("getfacl", ["-cnp", kept.path], { encoding: "utf8" })).toContain("user:1234:rw-\ngroup::---");

    const narrowed = await write({ PATH: "/nonexistent" });
    expect(narrowed.stderr).toContain(`${name} is open to fewer users`);
    expect(statSync(narrowed.path).mode & 0o777).toBe(0o600);
  });
});
