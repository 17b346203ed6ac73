import { inspect } from "node:util";
import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { answers, startFeedServer } from "../testing/feed-server.js";
import { startSmtpServer } from "../testing/smtp-server.js";
import { composeMail, type Mail } from "./compose.js";
import { sendMail } from "./send.js";

const calendar = "BEGIN:VCALENDAR\r\nMETHOD:REQUEST\r\nX-NOTE:Grüße\r\nEND:VCALENDAR\r\n";
const mail: Mail = {
  from: "me@example.com",
  to: ["ana@example.com", "Ben@Example.com"],
  subject: "Invitation: Büro",
  body: "Monday\n.\nat nine",
  method: "REQUEST",
  calendar,
};
const account = { username: "me", password: "hunter2-secret" };
const WAIT_MS = 20_000;

test("the calendar is an alternative to the text, with its method and charset", async () => {
  const raw = Buffer.from(await composeMail(mail)).toString();
  expect(raw).toMatch(/multipart\/alternative.*text\/plain.*text\/calendar; charset=utf-8; method=REQUEST/s);
  expect(raw).not.toMatch(/[^\r]\n|[^\0-\x7f]/);
  const read = await PostalMime.parse(raw, { attachmentEncoding: "utf8" });
  expect(read).toMatchObject({ subject: mail.subject, from: { address: mail.from } });
  expect(read.text?.trim()).toBe(mail.body);
  expect(read.attachments[0]?.content).toBe(calendar.replaceAll("\r", ""));
});

test("it signs in and sends, over TLS where that is offered", async () => {
  const server = await startSmtpServer({ account, startTls: true });
  expect(await sendMail(mail, server.settings, WAIT_MS)).toEqual({ accepted: mail.to });
  expect(server.mails).toMatchObject([{ from: mail.from, to: mail.to, isEncrypted: true }]);
  expect(server.mails[0]?.raw).not.toMatch(/^Reply-To/im);
});

test("a configured sender leaves the author in Reply-To", async () => {
  const server = await startSmtpServer();
  await sendMail(mail, { ...server.settings, from: "robot@example.com" }, WAIT_MS);
  expect(server.mails[0]?.from).toBe("robot@example.com");
  expect(server.mails[0]?.raw).toMatch(/^From: robot@example.com\r$/m);
  expect(server.mails[0]?.raw).toMatch(/^Reply-To: me@example.com\r$/m);
});

test("event text adds no header and no recipient", async () => {
  const server = await startSmtpServer();
  const odd = [
    "a@example.com, eve@example.com",
    "a@example.com\r\nBcc: eve@example.com",
    "a@example.com>\r\nRCPT TO:<eve@example.com",
    "Eve <eve@example.com>",
    "all:eve@example.com;",
    "=?utf-8?q?eve?=@example.com",
    "urn:uuid:1",
  ];
  const text = "Hi\r\nBcc: eve@example.com\r\n.\r\nRCPT TO:<eve@example.com>\r\n\r\n";
  const { accepted, error } = await sendMail(
    { ...mail, from: odd[1] ?? "", to: [...odd, "o'hara+x@example.com"], subject: text, body: text },
    { ...server.settings, from: "robot@example.com" },
    WAIT_MS,
  );
  expect(accepted).toEqual(["o'hara+x@example.com"]);
  expect(error?.message).toMatch(/^No mail goes to "a@example.com, eve@example.com", .*"urn:uuid:1"/);
  expect(server.mails.map(({ to }) => to)).toEqual([accepted]);
  const { headers } = await PostalMime.parse(server.mails[0]?.raw ?? "");
  expect(
    headers
      .map(({ key }) => key)
      .sort()
      .join(" "),
  ).toBe("content-type date from message-id mime-version subject to");
  await expect(composeMail({ ...mail, from: odd[1] ?? "" })).rejects.toMatchObject({ code: "invalid_argument" });
});

test("a refusal names who got nothing", async () => {
  const server = await startSmtpServer();
  server.refuses = ["ana@example.com"];
  const refused = { code: "mail_refused", message: expect.stringContaining("ana@example.com (SMTP 550)") };
  expect(await sendMail(mail, server.settings, WAIT_MS)).toMatchObject({ accepted: [mail.to[1]], error: refused });
  const toAna = { ...mail, to: server.refuses };
  expect(await sendMail(toAna, server.settings, WAIT_MS)).toMatchObject({ accepted: [], error: refused });
  server.refuses = "everything";
  expect(await sendMail(mail, server.settings, WAIT_MS)).toMatchObject({
    accepted: [],
    error: { code: "mail_refused" },
  });
});

test("a wrong or missing password is named, and never repeated", async () => {
  const { settings } = await startSmtpServer({ account });
  for (const wrong of [{ password: "wrong-secret" }, { username: undefined }]) {
    const { error } = await sendMail(mail, { ...settings, ...wrong }, WAIT_MS);
    expect(error).toMatchObject({ code: "unauthorized", message: expect.stringContaining("smtp.password") });
    expect(inspect(error)).not.toContain("secret");
  }
});

test.each([false, true])("beyond loopback, nothing is said without trusted TLS (offered: %s)", async (startTls) => {
  const server = await startSmtpServer({ account, startTls });
  // This spelling reaches the test's server, and is not one that counts as loopback.
  const { error } = await sendMail(mail, { ...server.settings, host: "127.1" }, WAIT_MS);
  expect(error?.code).toBe("tls_error");
  expect(server).toMatchObject({ signIns: 0, mails: [] });
});

test("a server that is silent or down is an error, not a rejection", async () => {
  const silent = await startFeedServer(answers.hang());
  const settings = { host: "127.0.0.1", port: Number(new URL(silent.origin).port) };
  expect((await sendMail(mail, settings, 50)).error?.code).toBe("timeout");
  await silent.close();
  expect((await sendMail(mail, settings, WAIT_MS)).error?.code).toBe("connection_refused");
});
