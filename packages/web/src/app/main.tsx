import {
  App,
  applyDocumentTheme,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import { batch, effect } from "@preact/signals";
import { render } from "preact";
import { calendars, choices } from "../data/calendars.js";
import { CallError, host, type Input, messageOf, type Result } from "../data/host.js";
import { chosenZone, date, defaultView, firstDay, view } from "../data/place.js";
import { dayOf, minutesBetween, toDate } from "../data/times.js";
import { Frame } from "../frame/frame.js";

const HEIGHT = 680;
/** A host may log or ask about each call, so the view looks for changes less often than the page does. */
const POLL_MS = 60_000;

const app = new App({ name: "ics calendar", version: "1" }, {}, { autoResize: false });

async function call(name: string, input: object): Promise<unknown> {
  // The arguments go through postMessage, which would carry the undefined ones along.
  const request = { name, arguments: JSON.parse(JSON.stringify(input)) };
  const result = await app.callServerTool(request).catch((error) => {
    throw new CallError({ code: "unreachable", message: messageOf(error) });
  });
  const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (!result.isError) return result.structuredContent ?? JSON.parse(text);
  // The host's own refusals are plain text.
  throw new CallError(text.startsWith('{"error"') ? JSON.parse(text).error : { code: "refused", message: text });
}

/** What the model passed to show_calendar. */
let asked: Input<"get_events"> = {};

function followHost({ theme, styles, timeZone }: McpUiHostContext): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (timeZone) chosenZone.value = asked.tz || timeZone;
}

/** Shows the window of the tool's result, in the smallest view that holds it. */
function showWindow({ start, end }: Result<"get_events">["window"]): void {
  const days = minutesBetween(dayOf(start), end) / 1440;
  const crossesMonday = ((toDate(start).getUTCDay() + 6) % 7) + days > 7;
  batch(() => {
    view.value = days <= 1 ? "day" : days <= 7 ? defaultView() : "month";
    firstDay.value = days <= 7 && crossesMonday ? toDate(start).getUTCDay() : 1;
    date.value = dayOf(start);
  });
}

/** Shows just these calendars, or those of these sources, once the calendars are known. */
function showOnly(ids: readonly string[]): void {
  let isDone = false;
  effect(() => {
    if (isDone || calendars.value.length === 0) return;
    const isAsked = (id: string): boolean => ids.some((one) => id === one || id.startsWith(`${one}/`));
    choices.value = Object.fromEntries(calendars.value.map(({ id }) => [id, isAsked(id)]));
    isDone = true;
  });
}

app.ontoolinput = ({ arguments: given = {} }) => {
  asked = given;
  if (typeof asked.tz === "string" && asked.tz) chosenZone.value = asked.tz;
  if (Array.isArray(asked.calendar_ids) && asked.calendar_ids.length > 0) showOnly(asked.calendar_ids);
};
app.ontoolresult = ({ structuredContent }) => {
  const window = (structuredContent as Result<"get_events"> | undefined)?.window;
  if (window) showWindow(window);
};
app.onhostcontextchanged = followHost;

await app.connect();
const context = app.getHostContext() ?? {};
followHost(context);
const limits: { height?: number; maxHeight?: number | undefined; width?: number } = context.containerDimensions ?? {};
void app.sendSizeChanged({ height: limits.height ?? Math.min(HEIGHT, limits.maxHeight ?? HEIGHT) });
host.value = { call, pollMs: POLL_MS, openLink: (url) => void app.openLink({ url }) };
render(<Frame />, document.body);
