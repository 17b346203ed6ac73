import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { nameOf } from "../data/calendars.js";
import type { Loaded } from "../data/query.js";
import { Dialog } from "../parts/dialog.js";
import { Check, Problem, Submit } from "../parts/form.js";

const SCOPES = { this: "This event", following: "This and following events", all: "All events" };
export type Scope = keyof typeof SCOPES;

/** What the user has said about a write. */
export interface Decision {
  scope?: Scope | undefined;
  notifies?: boolean | undefined;
}

/** Who would hear of a write, as its dry run says. */
interface Preview {
  notified?: string[] | undefined;
  messages?: { to: string[] }[] | undefined;
}

interface Question {
  verb: string;
  subject: string;
  scopes: readonly Scope[];
  /** What to know before choosing more than this event. */
  caution: string | undefined;
  audience: string | undefined;
  /** The calendar, if it is a file whose changes would otherwise go to a copy. */
  copyOf: string | undefined;
  preview(decision: Decision): Promise<Preview>;
}

type OpenQuestion = Question & { answer(decision: Decision | undefined): void };

const open = signal<OpenQuestion | undefined>(undefined);

/** Resolves to the user's decision, or to nothing when they back out. */
export function ask(question: Question): Promise<Decision | undefined> {
  open.value?.answer(undefined);
  return new Promise((resolve) => {
    function answer(decision: Decision | undefined): void {
      open.value = undefined;
      resolve(decision);
    }
    open.value = { ...question, answer };
  });
}

export function Questions(): JSX.Element | null {
  return open.value ? <QuestionDialog {...open.value} /> : null;
}

function QuestionDialog(question: OpenQuestion): JSX.Element {
  const { verb, subject, scopes, caution, audience, copyOf, preview, answer } = question;
  const decision = useSignal<Decision>({ scope: scopes[0] });
  const previewed = useSignal<Loaded<Preview> & { of?: Decision }>({});
  const chosen = decision.value;
  useEffect(() => {
    const settle = (loaded: Loaded<Preview>): void => {
      if (decision.value === chosen) previewed.value = { ...loaded, of: chosen };
    };
    preview(chosen).then(
      (data) => settle({ data }),
      (error: Error) => settle({ error }),
    );
  }, [chosen, preview, decision, previewed]);

  const { data, error } = previewed.value.of === chosen ? previewed.value : ({} as Loaded<Preview>);
  // Some servers tell the guests whatever they are asked, so nothing is written until the user has seen who hears.
  const isWaiting = audience !== undefined && !data && !error;
  const choose = (change: Decision): void => {
    decision.value = { ...chosen, ...change };
  };
  return (
    <Dialog title={`${verb} ${subject}?`} class="small" onClose={() => answer(undefined)}>
      <form class="stack">
        {scopes.length > 0 && (
          <fieldset>
            <legend class="label">It is part of a series</legend>
            {scopes.map((scope) => (
              <Check key={scope} group="scope" checked={chosen.scope === scope} onChange={() => choose({ scope })}>
                {SCOPES[scope]}
              </Check>
            ))}
          </fieldset>
        )}
        {chosen.scope !== "this" && <Problem text={caution} />}
        {audience && (
          <div>
            <Check checked={chosen.notifies === true} onChange={(notifies) => choose({ notifies })}>
              Tell {audience}
            </Check>
            <p class="note hearing" aria-live="polite">
              {data ? whoHears(data, chosen) : isWaiting && "Checking who hears of it…"}
            </p>
          </div>
        )}
        {copyOf && (
          <p class="note">
            This changes the file of <bdi>{nameOf(copyOf)}</bdi> itself, not a copy. To do so without being asked, give
            it <code>write: in_place</code> in the configuration.
          </p>
        )}
        <Problem text={error?.message} />
        <div class="buttons">
          <button type="button" onClick={() => answer(undefined)}>
            Cancel
          </button>
          <Submit isBusy={isWaiting} onSubmit={() => isWaiting || answer(chosen)}>
            {verb}
          </Submit>
        </div>
      </form>
    </Dialog>
  );
}

function whoHears({ notified = [], messages = [] }: Preview, { notifies }: Decision): string {
  const people = notified.join(", ");
  if (people) return notifies ? `This goes to ${people}.` : `The server tells ${people} in any case.`;
  return messages.length > 0
    ? "This calendar sends no mail, so the message will be yours to send."
    : "Nobody is mailed.";
}
