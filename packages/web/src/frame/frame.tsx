import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { agenda, calendars, destinations, isShown, listing, now, zone } from "../data/calendars.js";
import { CallError, host } from "../data/host.js";
import { heading, step, VIEWS, view } from "../data/place.js";
import { Details } from "../events/details.js";
import { addEvent, Editor } from "../events/editor.js";
import { Grid } from "../grid/grid.js";
import { CalendarsPanel, ZoneChoice } from "../panels/calendars.js";
import { FreeTimePanel, offer } from "../panels/free-time.js";
import { ImportButton, Imports } from "../panels/import.js";
import { InvitationsPanel } from "../panels/invitations.js";
import { Search } from "../panels/search.js";
import { TasksPanel } from "../panels/tasks.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Toasts } from "../parts/toasts.js";
import { Questions } from "../writes/question.js";
import { Banner, isUnsure } from "./banner.js";
import { guardDoubleClicks } from "./double-click.js";
import { goToToday, onShortcut } from "./keys.js";
import "../style/index.css";

/** The whole calendar view, which is the same on the page and in an MCP host. */
export function Frame(): JSX.Element {
  const isMenuOpen = useSignal(false);
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  useEffect(guardDoubleClicks, []);
  function toggleMenu(): void {
    isMenuOpen.value = !isMenuOpen.value;
  }
  return (
    <div class={isMenuOpen.value ? "frame menu-open" : "frame"}>
      <header>
        <button
          type="button"
          class="plain square menu"
          aria-label="Calendars and tasks"
          aria-expanded={isMenuOpen.value}
          onClick={toggleMenu}
        >
          <Icon name={isMenuOpen.value ? "close" : "menu"} />
        </button>
        <Toolbar />
      </header>
      <Main />
      <Sidebar />
      <Details />
      <Editor />
      <Imports />
      <Questions />
      <Toasts />
    </div>
  );
}

function Toolbar(): JSX.Element {
  return (
    <>
      <nav aria-label="Dates">
        <button type="button" onClick={goToToday}>
          Today
        </button>
        <IconButton name="back" label="Previous" onClick={() => step(-1)} />
        <IconButton name="forward" label="Next" onClick={() => step(1)} />
      </nav>
      <h1 aria-live="polite">{heading.value}</h1>
      <Search />
      <fieldset class="segments views" aria-label="View">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={view.value === name}
            onClick={() => {
              view.value = name;
            }}
          >
            {name.charAt(0).toUpperCase() + name.slice(1)}
          </button>
        ))}
      </fieldset>
      {destinations.value.length > 0 && (
        <button type="button" class="primary add" title="New event" onClick={() => addEvent()}>
          <Icon name="plus" />
          <span>New event</span>
        </button>
      )}
    </>
  );
}

function Main(): JSX.Element {
  const { data, error } = listing.value;
  const hasNone = data
    ? calendars.value.length === 0 && data.complete
    : error instanceof CallError && error.code === "no_calendars";
  if (hasNone) {
    return (
      <main class="notice">
        <h2>No calendars yet</h2>
        <p>
          Add one with <code>ics add</code> and start again, or look around with <code>ics web --demo</code>.
        </p>
      </main>
    );
  }
  const isLoading = !agenda.value.data && !isUnsure.value;
  const isEmpty =
    agenda.value.data?.events.every(({ calendar_id }) => !isShown(calendar_id)) && !offer.value?.slots.length;
  return (
    <main>
      <Banner />
      <div class={`grid in-${view.value} ${isUnsure.value ? "unsure" : ""}`} aria-busy={isLoading}>
        {now.value && <Grid key={zone.value} />}
        {isLoading && <p class="veil">Loading…</p>}
        {isEmpty && !isUnsure.value && (
          <p class="empty">
            {agenda.value.data?.events.length ? "The events here are in hidden calendars." : "No events here."}
          </p>
        )}
      </div>
    </main>
  );
}

function Sidebar(): JSX.Element {
  const signOut = host.value?.signOut;
  return (
    <aside aria-label="Calendars and tasks">
      {calendars.value.length > 0 && (
        <>
          <CalendarsPanel />
          <FreeTimePanel />
          <InvitationsPanel />
          <TasksPanel />
        </>
      )}
      <div class="settings">
        <ZoneChoice />
        <div class="between">
          {destinations.value.length > 0 && <ImportButton />}
          {signOut && (
            <button type="button" class="plain" onClick={signOut}>
              Sign out
            </button>
          )}
        </div>
      </div>
    </aside>
  );
}
