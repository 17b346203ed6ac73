import type { ComponentChildren, JSX } from "preact";
import { host } from "../data/host.js";

/** A link, if its address is http, https or mailto. Anything else that a stranger wrote stays text. */
export function Link(props: { href: string; class?: string; children: ComponentChildren }): JSX.Element {
  const { href, children } = props;
  if (!/^(?:https?:\/\/|mailto:)/i.test(href) || !URL.canParse(href)) return <span>{children}</span>;
  function open(click: MouseEvent): void {
    if (!host.value?.openLink) return;
    click.preventDefault();
    host.value.openLink(href);
  }
  return (
    <a href={href} class={props.class} target="_blank" rel="noopener noreferrer" onClick={open}>
      {children}
    </a>
  );
}

/** An address in running text, without the punctuation that follows it. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>"'.,;:!?)\]])/i;

/** A stranger's text, in which web addresses can be clicked. Each link shows the address that it leads to. */
export function LinkedText({ text }: { text: string }): JSX.Element {
  const parts = text.split(ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <Link key={part} href={part}>
        {part}
      </Link>
    ),
  );
  return (
    <span class="prose" dir="auto">
      {parts}
    </span>
  );
}
