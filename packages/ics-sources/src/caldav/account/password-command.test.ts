import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { runPasswordCommand } from "./password-command.js";

const run = (words: string[], timeoutMs?: number) => runPasswordCommand({ words, cwd: tmpdir() }, undefined, timeoutMs);

test("the password is the first line, with its spaces, and no shell reads the words", async () => {
  expect(await run(["printf", "%s\\r\\nlogin: me\\n", " $HOME; x "])).toBe(" $HOME; x ");
});

test.each([
  [["sh", "-c", "echo s3cret; echo s3cret >&2; exit 3"], "exited with 3"],
  [["sh", "-c", "echo; echo s3cret"], "printed no password"],
  [["echo s3cret"], "could not be started (ENOENT)"],
  [["echo", "s3cret\0"], "could not be started"],
])("%j fails without repeating the password", async (words, reason) => {
  const error = await run(words).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "not_signed_in", message: expect.stringContaining(reason) });
  expect(error.message).not.toContain("s3cret");
});

test("a command that hangs is ended", async () => {
  await expect(run(["sleep", "600"], 10)).rejects.toThrow("did not finish");
});
