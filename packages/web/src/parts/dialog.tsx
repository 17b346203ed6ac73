import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.js";

interface DialogProps {
  title: string;
  class?: string;
  /** Whether a click beside it closes it. A form does not, since that would lose what was typed. */
  isLight?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside it, and gives the focus back when it closes. */
export function Dialog({ title, isLight, onClose, children, class: extra = "" }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={extra}
      aria-labelledby={id}
      onCancel={onClose}
      onPointerDown={({ target }) => isLight && target === element.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={id} dir="auto">
            {title}
          </h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
