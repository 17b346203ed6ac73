import { listInvitationsOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { WHEN, WINDOW_FLAGS, withWhen } from "../frame/shared-flags.js";
import { nameToType, personName, statesOf, titleOf, windowName } from "../text/events.js";
import { ruleText } from "../text/rule.js";
import { counted, fieldLines, table } from "../text/table.js";
import { commandLine, incompleteLines, type View } from "../text/view.js";
import { dateAndTime } from "../text/wall-time.js";

type Invitations = Result<typeof listInvitationsOperation>;
type Invitation = Invitations["invitations"][number];

const MOST_CONFLICTS = 3;

export const invitationsCommand = operationCommand({
  operation: listInvitationsOperation,
  details:
    "The default is a year from now, and a series is listed once. It needs your address under `me` in the " +
    "configuration. Answer with `ics accept`, `ics decline` or `ics maybe`.",
  positionals: [WHEN],
  flags: WINDOW_FLAGS,
  examples: ["ics invitations", "ics invitations next week"],
  prepare: withWhen,
  text: invitationsText,
});

function invitationsText(result: Invitations, view: View): string[] {
  const { invitations, window, timezone } = result;
  const found =
    invitations.length === 0 ? "No unanswered invitations" : counted(invitations.length, "unanswered invitation");
  return [
    ...incompleteLines(result, "invitations or their conflicts may be missing", view),
    `${found}, ${windowName(window, timezone)}`,
    ...invitations.flatMap((invitation) => ["", ...invitationLines(invitation, timezone, view)]),
    ...(invitations.length > 0 ? ["", view.colors.dim("In place of accept, you can say decline or maybe.")] : []),
  ];
}

function invitationLines(
  { event, count, answer_with: target, conflicts }: Invitation,
  timezone: string,
  view: View,
): string[] {
  const { colors, clock } = view;
  const states = statesOf(event).filter((state) => state !== "unanswered");
  const title = titleOf(event) + (states.length > 0 ? ` (${states.join(", ")})` : "");
  const clashes = conflicts.slice(0, MOST_CONFLICTS).map(({ events: [, other], ...slot }) => {
    return other ? `${dateAndTime(other, clock)}  ${titleOf(other)}` : `${dateAndTime(slot, clock)}  (busy time)`;
  });
  if (conflicts.length > clashes.length)
    clashes.push(`and ${conflicts.length - clashes.length} more, which --json lists`);
  const rule = event.rrule ? `${ruleText(event.rrule, event.start, timezone)}; ` : "";
  const repeats = target.occurrence
    ? "only this occurrence is unanswered"
    : `${rule}${counted(count, "time")} in this window`;
  const flags = { occurrence: target.occurrence, calendar: target.calendar_id };
  return [
    ...table(
      [
        [
          [title, colors.bold],
          [event.calendar_id, colors.dim],
        ],
      ],
      view.maxLineWidth,
    ),
    ...fieldLines(
      [
        ["When", [dateAndTime(event, clock)]],
        ["Series", [event.occurrence && repeats]],
        ["Where", [event.location]],
        ["From", [event.organizer && personName(event.organizer)]],
        ["Conflicts", clashes],
        ["Answer", [commandLine("accept", nameToType(target, view), flags, view)]],
      ],
      view,
    ),
  ];
}
