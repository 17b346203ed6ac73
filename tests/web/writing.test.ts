import { describe, expect, test } from "vitest";
import { startSmtpServer } from "../../packages/ics-sources/src/testing/smtp-server.js";
import { hasBrowser } from "../testing/browser.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { calendar, event, WORK, world } from "./testing/calendars.js";
import {
  block,
  button,
  comeBack,
  dialog,
  drag,
  dragBetween,
  field,
  gone,
  pointAt,
  startWeb,
  toast,
  usePages,
} from "./testing/page.js";

const open = usePages();
const STORES = ["a file", ...(hasCaldavServer("radicale") ? ["Radicale"] : [])];

async function start(settings = {}, { search = "", args = [] } = {}) {
  const all = await world(settings);
  const { link, stop } = await startWeb(all.box, args);
  const page = await open(link.replace("#", `${search}#`), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator(".grid .event").first().waitFor();
  return { ...all, page, stop };
}

async function undo(page, text: string) {
  await toast(page, text).getByRole("button", { name: "Undo" }).click();
  await button(toast(page, `Undone: ${text}`), "Dismiss").click();
}

describe.runIf(hasBrowser()).each(STORES)("the page, on %s,", (store) => {
  const server = store === "Radicale" ? useCaldavServer("radicale") : undefined;

  test("creates by dragging and with the form, and takes it back", async () => {
    const { page, spans, call } = await start({ server });
    await dragBetween(page, "2027-03-09 13:00", "2027-03-09 14:00");
    await field(page, "Title").fill("Lunch");
    await page.keyboard.press("Enter");
    await toast(page, "Created “Lunch”").getByText("Overlaps “Budget”").waitFor();
    await block(page, "Lunch, Tue 9 Mar, 13:00 – 14:15").waitFor();
    expect(await spans("Lunch")).toEqual(["09 13:00-14:15"]);
    await undo(page, "Created “Lunch”");
    await gone(block(page, "Lunch"));

    await button(page, "New event").click();
    await field(page, "Title").fill("Trip");
    await field(page, "All day").check();
    expect(await field(page, "Show as busy").isChecked()).toBe(false);
    await field(page, "All day").uncheck();
    expect(await field(page, "Show as busy").isChecked()).toBe(true);
    await field(page, "All day").check();
    await field(page, "Start").press("Backspace");
    await Promise.all([page.waitForResponse(/list_calendars/), comeBack(page)]);
    await page.keyboard.press("Escape");
    await page.getByText("Press Escape again").waitFor();
    expect(await field(page, "Start").inputValue()).toBe("");
    await field(page, "Start").fill("2027-03-16");
    await field(page, "End").fill("2027-03-17");
    await field(page, "Repeat").selectOption("Every week");
    await field(page, "Until (optional)").fill("2027-03-23");
    await field(page, "Location").fill("Köln, Hbf");
    await button(page, "Save").click();
    await block(page, "Trip, Tue 16 Mar – Wed 17 Mar").waitFor();
    expect(await spans("Trip")).toEqual(["16-17", "23-24"]);
    expect((await call("search_events", { query: "trip" })).events[0].location).toBe("Köln, Hbf");
  });

  test("moves, resizes, edits and deletes, each with Undo", async () => {
    const { page, spans, call } = await start({ server });
    await block(page, "Budget").waitFor();
    await dragBetween(page, "2027-03-09 14:00", "2027-03-11 09:00");
    await toast(page, "Moved “Budget”").waitFor();
    expect(await spans("Budget")).toEqual(["11 09:00-10:00"]);
    const box = await block(page, "Budget, Thu 11 Mar").boundingBox();
    const [x, y] = [box.x + 20, box.y + box.height - 1];
    await page.mouse.move(x, y - 10);
    await drag(page, { x, y }, { x, y: y + box.height / 2 });
    await toast(page, "Changed “Budget”").waitFor();
    expect(await spans("Budget")).toEqual(["11 09:00-10:30"]);
    await undo(page, "Changed “Budget”");
    await undo(page, "Moved “Budget”");

    await block(page, "Budget, Tue 9 Mar, 14:00 – 15:00").click();
    await button(page, "Edit").click();
    await field(page, "Title").fill("Costs");
    await field(page, "Start time").fill("16:00");
    await button(page, "Save").click();
    await block(page, "Costs, Tue 9 Mar, 16:00 – 17:00").click();
    expect((await call("read_event", { uid: "budget" })).event.location).toBe("Room 4");
    await button(page, "Delete").click();
    await gone(block(page, "Costs"));
    await gone(page.getByRole("dialog"));
    expect(await spans("Costs")).toEqual([]);
    await page.keyboard.press("Control+z");
    await block(page, "Costs").waitFor();
  });

  test("asks which events of a series are meant", async () => {
    const { page, spans } = await start({ server });
    async function moveWednesday(scope: string, choice = "Move") {
      await block(page, "Gym, Wed 10 Mar, 11:00").waitFor();
      await dragBetween(page, "2027-03-10 11:00", "2027-03-10 09:00");
      await field(page, scope).check();
      await button(dialog(page, "Move “Gym”?"), choice).click();
    }
    const hours = async () => (await spans("Gym")).map((span) => span.slice(3, 5)).join(" ");
    await moveWednesday("All events", "Cancel");
    for (const [scope, wanted] of [
      ["This event", "11 11 09 11 11"],
      ["This and following events", "11 11 09 09 09"],
      ["All events", "09 09 09 09 09"],
    ]) {
      await moveWednesday(scope);
      await toast(page, "Moved “Gym”").waitFor();
      expect(await hours()).toBe(wanted);
      await undo(page, "Moved “Gym”");
    }
    await block(page, "Gym, Thu 11 Mar, 11:00").click();
    await button(page, "Edit").click();
    await field(page, "End time").fill("12:30");
    await button(page, "Save").click();
    await field(page, "All events").check();
    await button(dialog(page, "Save “Gym”?"), "Save").click();
    await block(page, "Gym, Thu 11 Mar, 11:00 – 12:30").click();
    await button(page, "Delete").click();
    await field(page, "This and following events").check();
    await button(dialog(page, "Delete “Gym”?"), "Delete").click();
    await toast(page, "Deleted “Gym”").waitFor();
    expect(await spans("Gym")).toEqual(["08 11:00-12:30", "09 11:00-12:30", "10 11:00-12:30"]);
  });

  test("keeps the hour when an event is dragged across a clock change, from a browser in another zone", async () => {
    const { page, call } = await start({ server }, { search: "?date=2027-03-27" });
    await dragBetween(page, "2027-03-27 10:00", "2027-03-28 10:00");
    await toast(page, "Moved “Brunch”").waitFor();
    expect((await call("read_event", { uid: "brunch" })).event).toMatchObject({
      start: "2027-03-28T10:00:00+02:00",
      end: "2027-03-28T11:30:00+02:00",
    });
    await block(page, "Brunch, Sun 28 Mar, 10:00 – 11:30").click();
    await button(page, "Edit").click();
    await field(page, "Start time").fill("02:30");
    await button(page, "Save").click();
    expect(await page.getByRole("alert").innerText()).toMatch(/02:30/);
  });

  test("puts an event back, and keeps what was typed, when somebody else has changed it", async () => {
    const { page, put, call } = await start({ server });
    await block(page, "Budget").waitFor();
    await put("budget", WORK.budget.replace("T1400", "T1430"));
    await dragBetween(page, "2027-03-09 14:00", "2027-03-11 09:00");
    await toast(page, "“Budget” was put back.").getByText("changed elsewhere").waitFor();
    await block(page, "Budget, Tue 9 Mar, 14:30").click();

    await button(page, "Edit").click();
    await field(page, "Description").fill("Bring the figures");
    await put("budget", WORK.budget.replace("Room 4", "Room 5"));
    await button(page, "Save").click();
    await page.getByText("changed elsewhere while you were editing").waitFor();
    expect(await page.getByRole("textbox", { name: "Description" }).inputValue()).toBe("Bring the figures");
    await button(page, "Save").click();
    await toast(page, "Saved “Budget”").waitFor();
    expect((await call("read_event", { uid: "budget" })).event).toMatchObject({
      location: "Room 5",
      description: "Bring the figures",
    });
  });

  test("undoes nothing that has been changed since, and can try again", async () => {
    const { page, call, spans } = await start({ server });
    await dragBetween(page, "2027-03-09 14:00", "2027-03-11 09:00");
    await toast(page, "Moved “Budget”").waitFor();
    await call("update_event", { uid: "budget", location: "Roof" });
    await button(page, "Undo").click();
    await toast(page, "could not be undone").waitFor();
    expect(await spans("Budget")).toEqual(["11 09:00-10:00"]);
    await call("undo_change");
    await button(page, "Undo").click();
    await block(page, "Budget, Tue 9 Mar, 14:00").waitFor();
  });

  test("mails guests only after the user says so, and answers an invitation", async () => {
    const smtp = await startSmtpServer();
    const { page, call } = await start({ server, smtp: smtp.settings });
    const question = dialog(page, "Move “Review”?");
    await dragBetween(page, "2027-03-10 15:00", "2027-03-10 16:00");
    await question.getByText("Nobody is mailed.").waitFor();
    await button(question, "Move").click();
    await undo(page, "Moved “Review”");
    await block(page, "Review, Wed 10 Mar, 15:00").waitFor();
    await dragBetween(page, "2027-03-10 15:00", "2027-03-10 16:00");
    await field(question, "Tell the guests").check();
    await question.getByText("This goes to ana@example.com, ben@example.com.").waitFor();
    expect(smtp.mails).toEqual([]);
    await button(question, "Move").click();
    await button(toast(page, "Told ana@example.com"), "Undo and tell them").waitFor();
    const sent = smtp.mails.length;
    await page.keyboard.press("Control+z");
    expect(smtp.mails.flatMap(({ to }) => to)).toEqual(["ana@example.com", "ben@example.com"]);

    const invitations = page.getByRole("group", { name: "Invitations" });
    await button(invitations, "Decline").click();
    await gone(invitations);
    await block(page, "Offsite, Fri 12 Mar, 13:00 – 17:00, declined").waitFor();
    expect([
      smtp.mails.slice(sent).map(({ to }) => to),
      (await call("read_event", { uid: "offsite" })).event.response,
    ]).toEqual([[["ana@example.com"]], "declined"]);
  });

  test("draws free and meeting times, copies them, and books one", async () => {
    const { page, call } = await start({ server });
    await page.getByText("Find a time").click();
    await field(page, "Length").selectOption("60");
    await button(page, "Mon 8 Mar, 09:00 – 11:00").waitFor();
    await page.locator(".slot.behind").first().waitFor();
    await button(page, "Copy as text").click();
    await expect
      .poll(() => page.evaluate("navigator.clipboard.readText()"))
      .toContain(
        "Free times (Europe/Berlin):\nMon 8 Mar: 09:00 – 11:00, 12:00 – 17:00\nTue 9 Mar: 09:00 – 11:00, 12:00 – 14:00, 15:00 – 17:00\n",
      );
    const { x, y } = await pointAt(page, "2027-03-09 10:30");
    await page.mouse.click(x, y);
    expect([await field(page, "Start time").inputValue(), await field(page, "End time").inputValue()]).toEqual([
      "10:00",
      "11:00",
    ]);
    await button(page, "Cancel").click();

    await field(page.getByRole("group", { name: "With" }), "Ana").check();
    await block(page, "Option 1, Mon 8 Mar, 15:00 – 16:00").click();
    await button(page, "Save").click();
    await button(dialog(page, "Create “Meeting with Ana”?"), "Create").click();
    await block(page, "Meeting with Ana, Mon 8 Mar, 15:00").waitFor();
    expect((await call("search_events", { query: "meeting" })).events).toMatchObject([
      { attendees: [{ email: "ana@example.com" }] },
    ]);
  });

  test("adds and ticks off tasks, and previews and imports a dropped file", async () => {
    const { page, call, spans } = await start({ server });
    await field(page, "New task").fill("Call the bank");
    await field(page, "Due (optional)").fill("2027-03-12");
    await button(page, "Add task").click();
    await page.getByText("Due Fri 12 Mar").waitFor();
    await page.getByRole("checkbox", { name: "File the taxes" }).click();
    await toast(page, "Completed “File the taxes”").waitFor();
    expect((await call("list_tasks")).tasks).toMatchObject([{ title: "Call the bank", due: "2027-03-12" }]);
    await undo(page, "Completed “File the taxes”");
    await page.getByText("Was due Fri 5 Mar").waitFor();

    const bytes = [...Buffer.from(calendar(event("fete", "Fête", "2027-03-09 14:30-16:00"), WORK.brunch), "latin1")];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "party.ics"));
      return transfer;
    }, bytes);
    await page.dispatchEvent(".grid", "drop", { dataTransfer });
    const preview = dialog(page, "Import party.ics");
    await preview.getByText("1 new, 1 already there").waitFor();
    expect([await preview.innerText(), await spans("Fête")]).toEqual([
      expect.stringMatching(/Fête[\s\S]+Overlaps “Budget”/),
      [],
    ]);
    await button(preview, "Import").click();
    await block(page, "Fête").waitFor();
    await undo(page, "Imported “party.ics”");
    expect(await spans("Fête")).toEqual([]);
  });
});

describe.runIf(hasBrowser())("the page", () => {
  test("puts an event back when the write fails", async () => {
    const { page, stop } = await start();
    await stop();
    await dragBetween(page, "2027-03-09 14:00", "2027-03-11 09:00");
    await toast(page, "“Budget” was put back.").getByText("does not answer").waitFor();
    await block(page, "Budget, Tue 9 Mar, 14:00").waitFor();
    await button(page, "New event").click();
    await field(page, "Title").fill("Kept");
    await button(page, "Save").click();
    await dialog(page, "New event").getByText("does not answer").waitFor();
    expect(await field(page, "Title").inputValue()).toBe("Kept");
  });

  test("writes two quick drags in turn", async () => {
    const { page, spans } = await start();
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(/update_event/, (route) => released.then(() => route.continue()));
    await dragBetween(page, "2027-03-09 14:00", "2027-03-09 16:00");
    await dragBetween(page, "2027-03-09 16:00", "2027-03-11 09:00");
    await button(page, "Month").click();
    await block(page, "Brunch").waitFor();
    release();
    await toast(page, "Moved “Budget”").nth(1).waitFor();
    expect(await spans("Budget")).toEqual(["11 09:00-10:00"]);
  });

  test("takes a double click as one click", async () => {
    const { page, put, call } = await start();
    await put("walk", WORK.taxes.replaceAll("taxes", "walk").replace("0305", "0306"));
    await page.reload();
    await page.getByText("File the walk").waitFor();
    async function clickTwice(target, firstIsDone: () => Promise<void>) {
      await target.click();
      await firstIsDone();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    const taxes = page.getByRole("checkbox", { name: "File the taxes" });
    await clickTwice(taxes, () => gone(taxes));
    await clickTwice(block(page, "Gym, Mon"), () => dialog(page, "Gym").waitFor());
    expect([await dialog(page, "Gym").count(), (await call("list_tasks")).total]).toEqual([1, 1]);
  });

  test("takes guests as a mail program writes them, and keeps those without an address", async () => {
    const { page, put, call } = await start();
    await put("review", WORK.review.replace("CONFERENCE", "ATTENDEE;CN=Room:urn:uuid:1\r\nCONFERENCE"));
    await block(page, "Review").click();
    await dialog(page, "Review").getByText("Room").waitFor();
    expect(await page.getByRole("link", { name: "Room" }).count()).toBe(0);
    await button(page, "Edit").click();
    await field(page, "Guests").fill('Ana <Ana@example.com>; "Diaz, Cy" <cy@example.com>');
    await button(page, "Save").click();
    await page.getByText("Nobody is mailed.").waitFor();
    await button(dialog(page, "Save “Review”?"), "Save").click();
    await toast(page, "Saved").waitFor();
    expect((await call("read_event", { uid: "review" })).event.attendees).toMatchObject([
      { email: "ana@example.com", response: "accepted" },
      { name: "Room" },
      { email: "cy@example.com", name: "Diaz, Cy" },
    ]);
  });

  test("warns that a series follows an occurrence that was moved before", async () => {
    const { page, call } = await start();
    await call("update_event", { uid: "gym", occurrence: "2027-03-10", start: "2027-03-13T09:00" });
    await page.reload();
    await block(page, "Gym, Sat 13 Mar").waitFor();
    await dragBetween(page, "2027-03-13 09:00", "2027-03-13 10:00");
    await field(page, "All events").check();
    await page.getByText("The others will follow it to its new day").waitFor();
  });

  test("offers no change to a read-only calendar, or to somebody else's meeting", async () => {
    const { page, call } = await start();
    await dragBetween(page, "2027-03-11 17:00", "2027-03-11 17:30");
    await dragBetween(page, "2027-03-12 13:00", "2027-03-13 13:00");
    await page.keyboard.press("Escape");
    await block(page, "Match, Thu 11 Mar, 17:00").click();
    await dialog(page, "Match").getByText("read-only").waitFor();
    expect(await dialog(page, "Match").getByRole("button").allInnerTexts()).toEqual([""]);
    await page.keyboard.press("Escape");
    await block(page, "Offsite, Fri 12 Mar").click();
    expect(await dialog(page, "Offsite").getByRole("button").allInnerTexts()).toEqual([
      "",
      "Delete",
      "Accept",
      "Maybe",
      "Decline",
    ]);
    expect([(await call("list_history")).history, await page.locator(".toast").count()]).toEqual([[], 0]);
  });

  test("offers no change at all with --read-only", async () => {
    const { page } = await start({}, { args: ["--read-only"] });
    await page.getByText("File the taxes").waitFor();
    await dragBetween(page, "2027-03-09 09:00", "2027-03-09 10:00");
    const controls = page.getByRole("button", { name: /New event|Import|Accept/ }).or(field(page, "New task"));
    expect([await controls.count(), await page.locator(".editable, dialog").count()]).toEqual([0, 0]);
    expect(await page.getByRole("checkbox", { name: "File the taxes" }).isDisabled()).toBe(true);
  });

  test("asks once before it changes a file that is set to take changes as a copy", async () => {
    const { page, box, spans } = await start({ calendars: [{ id: "work", path: "work.ics" }], people: {} });
    await dragBetween(page, "2027-03-09 14:00", "2027-03-09 15:00");
    await page.getByText("itself, not a copy").waitFor();
    await button(page, "Move").click();
    await block(page, "Budget, Tue 9 Mar, 15:00").waitFor();
    await button(toast(page, "Moved"), "Dismiss").click();
    await dragBetween(page, "2027-03-09 15:00", "2027-03-09 16:00");
    await toast(page, "Moved").waitFor();
    expect(await spans("Budget")).toEqual(["09 16:00-17:00"]);
    expect(() => box.read("work.ics.new")).toThrow("ENOENT");
  });

  test("moves an event between the hours and the all-day row, and across the month", async () => {
    const { page, spans } = await start();
    const allDay = {
      x: (await pointAt(page, "2027-03-11 09:00")).x,
      y: (await page.getByText("All day").boundingBox()).y + 6,
    };
    await drag(page, await pointAt(page, "2027-03-09 14:00"), allDay);
    await button(toast(page, "Moved"), "Dismiss").click();
    expect(await spans("Budget")).toEqual(["11-11"]);
    await button(page, "Month").click();
    await block(page, "Brunch").dragTo(page.locator('[data-date="2027-03-30"]'), { steps: 4 });
    await toast(page, "Moved “Brunch”").waitFor();
    expect(await spans("Brunch")).toEqual(["30 10:00-11:30"]);
  });
});
