import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  title: string;
  count?: number | undefined;
  /** Whether it is unfolded. Without this, it starts so. */
  isOpen?: Signal<boolean>;
  children: ComponentChildren;
}

/** A part of the sidebar that can be folded away. */
export function Panel({ title, count, isOpen, children }: PanelProps): JSX.Element {
  function toggled({ currentTarget }: JSX.TargetedEvent<HTMLDetailsElement>): void {
    if (isOpen) isOpen.value = currentTarget.open;
  }
  return (
    <details class="panel" aria-label={title} open={isOpen?.value ?? true} onToggle={toggled}>
      <summary>
        {title}
        {count ? <span class="badge">{count}</span> : null}
      </summary>
      <div class="panel-body">{children}</div>
    </details>
  );
}
