import { bytesOf, methodOf } from "ics-core/internal";
import { expect, test } from "vitest";
import { calendarText, cutOffText, failure, titlesOf } from "../testing/calendars.js";
import { composeMail } from "./compose.js";
import { isMail, readMail } from "./read.js";

const HEAD = "From: ana@example.com\r\nSubject: Invitation\r\n";
const raw = (text: string) => Buffer.from(text).toString("latin1");
const plain = (type: string, body: string) => `Content-Type: ${type}\r\n\r\n${body}`;
const base64 = (type: string, body: string) =>
  `Content-Transfer-Encoding: base64\r\n${plain(type, btoa(body).replace(/.{76}/g, "$&\r\n"))}`;
const attached = (part: string) => `Content-Disposition: attachment; filename="a"\r\n${part}`;
const mixed = (boundary: string, ...parts: string[]) =>
  HEAD +
  plain(
    `multipart/mixed; boundary=${boundary}`,
    `${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join("")}--${boundary}--\r\n`,
  );
const saying = (method: string, title: string) => calendarText(title).replace("VERSION", `METHOD:${method}\r\nVERSION`);

/** The method and the titles of each calendar in a mail, which has a character for each byte. */
async function read(mail: string) {
  const bytes = Buffer.from(mail, "latin1");
  expect(isMail(bytes)).toBe(true);
  const calendars = await readMail(bytes, {});
  return calendars.map((calendar) => [methodOf(calendar) ?? "-", ...titlesOf({ calendar })].join(" "));
}

test("our own mail gives its calendar once, byte for byte", async () => {
  const calendar = saying("REPLY", "Grüße");
  const mail = { from: "a@example.com", to: ["b@example.com"], subject: "", body: "", calendar };
  const found = await readMail(await composeMail({ ...mail, method: "REPLY" }), {});
  expect(found.map((one) => Buffer.from(bytesOf(one)).toString())).toEqual([calendar]);
});

test.each([
  ["8-bit UTF-8", plain("text/calendar; charset=utf-8", calendarText(raw("Büro €"))), "Büro €"],
  ["a fold inside a character", base64("text/calendar; charset=utf-8", calendarText("B\xc3\r\n \xbcro")), "Büro"],
  ["Windows-1252", base64("TEXT/Calendar; charset=windows-1252", calendarText("B\xfcro \x80")), "Büro €"],
  ["text that was decoded already", plain("text/calendar; charset=iso-8859-2", calendarText(raw("Łódź"))), "Łódź"],
  ["Shift_JIS", base64('text/calendar;\r\n\tcharset="Shift_JIS"', calendarText("\x89\xef\x8b\x63")), "会議"],
  [
    "quoted-printable",
    `Content-Transfer-Encoding: quoted-printable\r\n${plain("text/calendar; charset=koi8-r", calendarText("=E4=\r\n=C1 =3D"))}`,
    "Да =",
  ],
  ["an attachment of any type", attached(base64("application/octet-stream", calendarText("Talk"))), "Talk"],
  ["text pasted into the body", plain("text/plain", `Here:\r\n\r\n${calendarText("Talk")}\r\n-- \r\nAna`), "Talk"],
])("%s is read", async (_, part, title) => {
  expect(await read(HEAD + part)).toEqual([`- ${title}`]);
  expect(await read(mixed("b", plain("text/plain", "Hello"), part))).toEqual([`- ${title}`]);
});

test("the header's method counts only where the calendar has none", async () => {
  expect(await read(HEAD + plain('text/calendar; method="reply"', calendarText("A")))).toEqual(["REPLY A"]);
  expect(await read(HEAD + plain("text/calendar; method=CANCEL", saying("REQUEST", "A")))).toEqual(["REQUEST A"]);
  expect(await read(HEAD + plain("text/calendar; method=A:B", calendarText("A")))).toEqual(["- A"]);
});

test("the attached copy is dropped, even when it lacks the method and the charset", async () => {
  const text = calendarText("\x89\xef\x8b\x63");
  const parts = [attached(base64("application/ics", text)), base64("text/calendar; method=REPLY; charset=sjis", text)];
  expect(await read(mixed("b", ...parts))).toEqual(["REPLY 会議"]);
  const announced = attached(plain("application/ics", saying("REPLY", "A")));
  expect(await read(mixed("b", plain("text/calendar", calendarText("A")), announced))).toEqual(["REPLY A"]);
});

test("different calendars all count, in forwarded mails and an mbox too", async () => {
  const [a, b, c] = ["A", "B", "C"].map((title) => plain("text/calendar; method=REPLY", calendarText(title)));
  const inner = mixed("inner", b, attached(base64("message/rfc822", HEAD + c)));
  const outer = mixed("outer", a, plain("message/rfc822", inner), plain("message/rfc822", HEAD + a));
  expect(await read(outer)).toEqual(["REPLY A", "REPLY B", "REPLY C"]);
  expect(await read(mixed("b", attached(a), attached(b)))).toEqual(["REPLY A", "REPLY B"]);
  const mbox = [a, b].map((part) => `From ana@example.com Mon Mar  8 09:00:00 2027\n${HEAD}${part}\n`).join("");
  expect(await read(mbox)).toEqual(["REPLY A", "REPLY B"]);
});

test.each([
  [mixed("b", plain("text/plain", "Hello"), attached(plain("text/calendar", ""))), "not_a_calendar", ".eml file"],
  [mixed("b", base64("application/ms-tnef", "x")), "not_a_calendar", "winmail.dat"],
  [HEAD + base64("application/pkcs7-mime", "x"), "not_a_calendar", "encrypted"],
  [HEAD + base64("text/calendar", cutOffText("A")), "truncated", "cut off"],
  [(HEAD + plain("message/rfc822", "")).repeat(50), "too_large", "nested"],
])("a mail without a whole calendar says why (%#)", async (mail, code, words) => {
  expect(await failure(read(mail))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a calendar is no mail, whatever comes before it or is in it", () => {
  const text = calendarText("A\r\nFrom: ana@example.com\r\n");
  for (const before of ["", "\ufeff\r\n", "Content-Type: text/calendar\r\n", "Warning: a script failed\n\n"]) {
    expect(isMail(Buffer.from(before + text))).toBe(false);
  }
});
