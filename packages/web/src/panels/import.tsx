import { signal } from "@preact/signals";
import { decodeFile } from "ics-core/internal";
import type { ImportResult } from "ics-operations";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { destinations, nameOf, titleOf } from "../data/calendars.js";
import { CallError, call } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { query } from "../data/query.js";
import { Dialog } from "../parts/dialog.js";
import { Choice, Problem, Submit, useAction } from "../parts/form.js";
import { showToast } from "../parts/toasts.js";
import { conflictsOf, showFailure, write } from "../writes/write.js";

interface Importing {
  name: string;
  text: string;
  calendarId: string;
}

const importing = signal<Importing | undefined>(undefined);

const preview = query(
  () => importing.value,
  ({ text, calendarId }) =>
    call("import_events", { text, calendar_id: calendarId, dry_run: true, tz: chosenZone.value }),
);

async function openFile(file: File): Promise<void> {
  const calendarId = destinations.value[0]?.id;
  if (calendarId === undefined) {
    showToast({ text: "No calendar here can be changed, so nothing can be imported.", isFailure: true });
    return;
  }
  try {
    importing.value = { name: file.name, text: decodeFile(new Uint8Array(await file.arrayBuffer())), calendarId };
  } catch (error) {
    showFailure(`${file.name} could not be read.`, error);
  }
}

export function ImportButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function picked({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file);
    currentTarget.value = "";
  }
  return (
    <>
      <button type="button" title="Or drop an .ics file on the calendar" onClick={() => picker.current?.click()}>
        Import…
      </button>
      <input ref={picker} type="file" accept=".ics,.vcs,.eml,text/calendar" hidden onChange={picked} />
    </>
  );
}

/** Takes a file that is dropped anywhere, and shows what importing it would do. */
export function Imports(): JSX.Element | null {
  useEffect(() => {
    const stop = new AbortController();
    function accept(drag: DragEvent): void {
      if (!drag.dataTransfer?.types.includes("Files")) return;
      drag.preventDefault();
      const file = drag.dataTransfer.files[0];
      if (drag.type === "drop" && file) void openFile(file);
    }
    addEventListener("dragover", accept, stop);
    addEventListener("drop", accept, stop);
    return () => stop.abort();
  }, []);
  return importing.value ? <ImportDialog {...importing.value} /> : null;
}

function close(): void {
  importing.value = undefined;
}

function ImportDialog({ name, text, calendarId }: Importing): JSX.Element {
  const { data, error, isLoading } = preview.value;
  const { run, isBusy, problem } = useAction();
  const hasChanges = data !== undefined && data.created + data.updated + data.cancelled > 0;
  async function confirm(): Promise<void> {
    const words = { verb: "Import", done: "Imported", title: name };
    if (await write({ operation: "import_events", input: () => ({ text }), calendarId, ...words })) close();
  }
  const isTooLarge = error instanceof CallError && error.code === "too_large";
  return (
    <Dialog title={`Import ${name}`} onClose={close}>
      <form class="stack">
        <Choice
          label="Into"
          value={calendarId}
          options={destinations.value.map(({ id }) => [id, nameOf(id)])}
          onChange={(id) => {
            importing.value = { name, text, calendarId: id };
          }}
        />
        {isLoading && <p class="note">Reading the file…</p>}
        {data && <Preview {...data} />}
        <Problem
          text={
            problem.value ?? (isTooLarge ? 'The file is too large for this page. Use "ics import".' : error?.message)
          }
        />
        <div class="buttons">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <Submit isBusy={isBusy.value || !hasChanges} onSubmit={() => hasChanges && run(confirm)}>
            Import
          </Submit>
        </div>
      </form>
    </Dialog>
  );
}

const ACTIONS = { created: "New", updated: "Changed", cancelled: "Cancelled" };

function Preview(result: ImportResult): JSX.Element {
  const { created, updated, cancelled, unchanged, changes, skipped, warnings = [] } = result;
  const counts = {
    new: created,
    changed: updated,
    cancelled,
    "already there": unchanged,
    skipped: result.skipped_total ?? skipped.length,
  };
  const summary = Object.entries(counts).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const unlisted = created + updated + cancelled - changes.length;
  return (
    <>
      <p>{summary.join(", ") || "The file holds no events or tasks"}. Nobody is mailed.</p>
      <ul class="guests" aria-label="What the file holds">
        {changes.map((change) => (
          <li key={change.uid}>
            <bdi>{titleOf(change)}</bdi>
            <span class="badge">{ACTIONS[change.action]}</span>
          </li>
        ))}
        {unlisted > 0 && <li class="note">and {unlisted} more</li>}
        {skipped.map(({ uid, title, reason }) => (
          <li key={uid}>
            <span>
              <bdi>{title ?? uid}</bdi> <span class="note">{reason}</span>
            </span>
            <span class="badge declined">Skipped</span>
          </li>
        ))}
      </ul>
      {[...conflictsOf(result), ...warnings].map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}
