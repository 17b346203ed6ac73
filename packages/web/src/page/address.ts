import { batch, effect } from "@preact/signals";
import { choices } from "../data/calendars.js";
import { chosenZone, date, defaultView, heading, VIEWS, view } from "../data/place.js";
import { addDays } from "../data/times.js";

/** Whether the text is a date around which every day on show has a year of four digits. */
function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    text > "1001" &&
    text < "9999" &&
    !Number.isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}

function readAddress(): void {
  const given = new URLSearchParams(location.search);
  const day = given.get("date") ?? "";
  batch(() => {
    view.value = VIEWS.find((name) => name === given.get("view")) ?? defaultView();
    date.value = isDate(day) ? day : undefined;
    chosenZone.value = given.get("tz") || undefined;
  });
}

/** Keeps the view, the date and the zone in the address, so that a link, a reload and Back all work. */
export function followAddress(): void {
  readAddress();
  addEventListener("popstate", readAddress);
  let isFirst = true;
  effect(() => {
    if (date.value === undefined) return;
    const place = { view: view.value, date: date.value, ...(chosenZone.value && { tz: chosenZone.value }) };
    const search = `?${new URLSearchParams(place)}`.replaceAll("%2F", "/");
    if (search !== location.search) history[isFirst ? "replaceState" : "pushState"](null, "", search);
    isFirst = false;
    document.title = heading.value;
  });
}

const CHOICES_KEY = `ics calendars ${location.pathname}`;

/** Remembers in this browser which calendars are hidden. */
export function rememberChoices(): void {
  const kept = new URLSearchParams(localStorage.getItem(CHOICES_KEY) ?? "");
  choices.value = Object.fromEntries([...kept].map(([id, shown]) => [id, shown === "true"]));
  effect(() => {
    const pairs = Object.entries(choices.value).map(([id, shown]) => [id, `${shown}`]);
    localStorage.setItem(CHOICES_KEY, `${new URLSearchParams(pairs)}`);
  });
}
