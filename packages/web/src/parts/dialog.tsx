import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "./form.js";
import { IconButton } from "./icon.js";

interface DialogProps {
  title: string;
  class?: string;
  /** Whether a click beside it closes it. A form does not, since that would lose what was typed. */
  isLight?: boolean;
  /** Whether closing it would lose what was typed. Escape must then be pressed twice. */
  holdsTyping?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside it, and gives the focus back when it closes. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, isLight, holdsTyping, onClose, children, class: extra = "" } = props;
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => dialog?.close();
  }, []);
  const isWarned = useSignal(false);
  function onKeyDown(key: KeyboardEvent): void {
    isWarned.value = key.key === "Escape" && holdsTyping === true && (key.repeat || !isWarned.value);
    if (isWarned.value) key.preventDefault();
  }
  return (
    <dialog
      ref={element}
      class={extra}
      aria-labelledby={id}
      onCancel={onClose}
      onKeyDown={onKeyDown}
      onMouseDown={({ target }) => isLight && target === element.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={id} dir="auto">
            {title}
          </h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </div>
        {isWarned.value && <Problem text="Press Escape again to discard what you typed." />}
        {children}
      </div>
    </dialog>
  );
}
