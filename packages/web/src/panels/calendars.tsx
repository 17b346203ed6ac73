import type { JSX } from "preact";
import { type Calendar, calendars, hueOf, isMine, isShown, nameOf, setShown, zone } from "../data/calendars.js";
import { chosenZone } from "../data/place.js";
import { Check, Choice } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Panel } from "./panel.js";

export function CalendarsPanel(): JSX.Element {
  const others = calendars.value.filter((one) => !isMine(one));
  return (
    <Panel title="Calendars">
      <div>{calendars.value.filter(isMine).map(row)}</div>
      {others.length > 0 && (
        <fieldset>
          <legend class="label">Other people</legend>
          {others.map(row)}
        </fieldset>
      )}
    </Panel>
  );
}

function row({ id, writable, status }: Calendar): JSX.Element {
  return (
    <Check key={id} class={`calendar ${hueOf(id)}`} checked={isShown(id)} onChange={(shown) => setShown(id, shown)}>
      <bdi class="clipped">{nameOf(id)}</bdi>
      {status !== "ok" && <Icon name="warning" label="cannot be read" />}
      {status === "ok" && !writable && <Icon name="lock" label="read-only" />}
    </Check>
  );
}

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];

export function ZoneChoice(): JSX.Element {
  const chosen = chosenZone.value;
  const named = new Set(chosen ? [chosen, ...ZONES] : ZONES);
  const configured = chosen === undefined && zone.value ? `${zone.value} (configured)` : "The configured zone";
  return (
    <Choice
      label="Time zone"
      value={chosen ?? ""}
      options={[["", configured], ...[...named].map((name) => [name, name.replaceAll("_", " ")] as const)]}
      onChange={(name) => {
        chosenZone.value = name || undefined;
      }}
    />
  );
}
