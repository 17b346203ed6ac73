import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.js";

/** A short message about something that has just happened. */
export interface Toast {
  text: string;
  /** What else the user should know. With any, the message stays until it is closed. */
  notes?: readonly string[];
  isFailure?: boolean;
  actions?: readonly { label: string; run(): void }[];
}

const MOST_SHOWN = 3;
const SHOWN_MS = 15_000;

const toasts = signal<(Toast & { id: number })[]>([]);
let lastId = 0;

/** Shows a message, and returns the function that takes it away. */
export function showToast(toast: Toast): () => void {
  const id = ++lastId;
  toasts.value = [...toasts.value, { ...toast, id }].slice(-MOST_SHOWN);
  return () => dismiss(id);
}

function dismiss(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id);
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((toast) => (
        <Message key={toast.id} {...toast} />
      ))}
    </div>
  );
}

function Message({ id, text, notes = [], isFailure, actions = [] }: Toast & { id: number }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const stays = isFailure || notes.length > 0;
  useEffect(() => {
    if (stays) return;
    const timer = setInterval(() => element.current?.matches(":hover, :focus-within") || dismiss(id), SHOWN_MS);
    return () => clearInterval(timer);
  }, [id, stays]);
  return (
    <div ref={element} class={isFailure ? "toast failure" : "toast"}>
      <div class="toast-text">
        <p>{text}</p>
        {notes.map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
      </div>
      <div class="toast-actions">
        {actions.map(({ label, run }) => (
          <button key={label} type="button" class="plain" onClick={run}>
            {label}
          </button>
        ))}
      </div>
      <IconButton name="close" label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}
