import { expect, test } from "vitest";
import { getEvent, parseCalendar } from "../index.js";
import { decodeFile } from "./encoding.js";

const TEXT =
  "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:a\r\nDTSTART:20270308\r\nSUMMARY:Fête\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n";
const asBytes = Buffer.from(TEXT).toString("latin1");

test.each([
  ["UTF-8", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["Windows-1252", Buffer.from(TEXT, "latin1")],
  ["UTF-8 that is folded inside a character", Buffer.from(asBytes.replace("\xc3", "\xc3\r\n "), "latin1")],
])("a file in %s means the same as a text", (_, bytes) => {
  expect(getEvent([parseCalendar(decodeFile(bytes))], { uid: "a" }).title).toBe("Fête");
});
