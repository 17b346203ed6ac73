import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { messageOf } from "../data/host.js";
import { Icon } from "./icon.js";

/** Something that the user sets off, and that may take a while or fail. */
export interface Action {
  isBusy: ReadonlySignal<boolean>;
  /** Why the last run failed. */
  problem: ReadonlySignal<string | undefined>;
  /** Does nothing while an earlier run is busy, so that a double click writes once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const isBusy = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    problem.value = undefined;
    try {
      await work();
    } catch (error) {
      problem.value = messageOf(error);
    } finally {
      isBusy.value = false;
    }
  }
  return { isBusy, problem, run };
}

/** A long dialog may be scrolled away from where its problem appears. */
function revealInDialog(element: HTMLElement | null): void {
  if (element?.closest("dialog")) element.scrollIntoView({ block: "nearest" });
}

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <p ref={revealInDialog} class="problem" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}

interface SubmitProps {
  onSubmit(): void;
  isBusy?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A form's main button, which Enter also presses. It acts on the click, because a sandboxed frame submits no form. */
export function Submit({ onSubmit, isBusy, children, class: look = "primary" }: SubmitProps): JSX.Element {
  function submit(click: JSX.TargetedMouseEvent<HTMLButtonElement>): void {
    click.preventDefault();
    if (click.currentTarget.form?.reportValidity()) onSubmit();
  }
  return (
    <button type="submit" class={look} aria-disabled={isBusy} onClick={submit}>
      {children}
    </button>
  );
}

type InputProps = Omit<JSX.InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "role" | "list">;

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  /** Leaves the label to screen readers. */
  isBare?: boolean;
}

function Labelled(
  props: Pick<FieldProps<string>, "label" | "isBare"> & { control(id: string): JSX.Element },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.isBare ? "unseen" : "label"}>
        {props.label}
      </label>
      {props.control(id)}
    </div>
  );
}

export function TextField({ label, isBare, onChange, ...input }: FieldProps<string> & InputProps): JSX.Element {
  const control = (id: string): JSX.Element => (
    <input id={id} {...input} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
  );
  return <Labelled label={label} isBare={isBare} control={control} />;
}

export function LongTextField({ label, onChange, ...area }: FieldProps<string> & { readOnly: boolean }): JSX.Element {
  const control = (id: string): JSX.Element => (
    <textarea id={id} rows={3} {...area} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
  );
  return <Labelled label={label} control={control} />;
}

/** `options` are pairs of a value and its text. */
export function Choice(props: FieldProps<string> & { options: readonly (readonly [string, string])[] }): JSX.Element {
  const control = (id: string): JSX.Element => (
    <select id={id} value={props.value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
      {props.options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Labelled label={props.label} control={control} />;
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  /** Makes it one of a group of radio buttons. */
  group?: string;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Check({ checked, onChange, group, disabled, children, class: extra = "" }: CheckProps): JSX.Element {
  return (
    <label class={`check ${extra}`}>
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
