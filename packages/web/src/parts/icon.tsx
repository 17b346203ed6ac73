import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 2",
  repeat: "M4 11V9a3 3 0 0 1 3-3h12l-3-3M20 13v2a3 3 0 0 1-3 3H5l3 3",
  place: "M12 21c-4-4-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7-7 11M10 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  video: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  link: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  people: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-4 4-6 8-6s8 2 8 6",
  text: "M4 6h16M4 12h16M4 18h10",
  bell: "M5 17h14l-1-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  tag: "M4 4h8l8 8-8 8-8-8zM8.5 8.5h.01",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17h.01",
};

export type IconName = keyof typeof PATHS;

/** A small picture. With a `label` it is read out; without one it only decorates. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={label === undefined}>
      {label && <title>{label}</title>}
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { name: IconName; label: string; onClick(): void; class?: string }): JSX.Element {
  const { name, label, onClick } = props;
  return (
    <button
      type="button"
      class={`plain square ${props.class ?? ""}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
}
