import { now } from "../data/calendars.js";
import { date, step, VIEWS, view } from "../data/place.js";
import { dayOf } from "../data/times.js";
import { addEvent } from "../events/editor.js";
import { undo } from "../writes/write.js";

export function goToToday(): void {
  if (now.value) date.value = dayOf(now.value);
}

const KEYS = new Map<string, () => void>([
  ["t", goToToday],
  ["j", () => step(1)],
  ["k", () => step(-1)],
  ["c", () => addEvent()],
  ["/", () => document.querySelector<HTMLElement>("[type=search]")?.focus()],
  ...VIEWS.map((name): [string, () => void] => [
    name.charAt(0),
    () => {
      view.value = name;
    },
  ]),
]);

/** Runs the shortcut for a key, unless the user is typing or a dialog is open. */
export function onShortcut(key: KeyboardEvent): void {
  const isTyping = (key.target as Element).matches("textarea, select, input:not([type=checkbox])");
  if (isTyping || key.altKey || document.querySelector("dialog[open]")) return;
  const isUndo = key.key === "z" && !key.shiftKey && !key.repeat;
  const action = key.ctrlKey || key.metaKey ? isUndo && undo : KEYS.get(key.key);
  if (!action) return;
  key.preventDefault();
  action();
}
