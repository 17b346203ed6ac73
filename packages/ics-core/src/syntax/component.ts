import { lineEnd, skipBreaks, skipByteOrderMark } from "./lines.js";
import { keywordOf, type Property, readProperty } from "./property.js";

/** The bytes of a component, from the start of its BEGIN line to after the line break of its END line. */
export interface Span {
  start: number;
  end: number;
}

/** A decoded component. */
export interface Component extends Span {
  name: string;
  properties: Property[];
  children: Component[];
}

/**
 * The component that a BEGIN or END line names. Undefined when the line is more likely prose that lost its folding,
 * such as `End: 5pm`.
 */
export function componentNamedBy({ value }: Property): string | undefined {
  const name = value.trim();
  return /^(?:V|X-|STANDARD|DAYLIGHT)[A-Z0-9-]*$/i.test(name) || /^[A-Z][A-Z0-9-]*$/.test(value.trimEnd())
    ? keywordOf(name)
    : undefined;
}

/** Decodes a component that the indexing pass found. Unreadable lines are left out. */
export function readComponent(bytes: Uint8Array, span: Span): Component {
  const root: Component = { name: "", properties: [], children: [], start: span.start, end: span.end };
  const open = [root];
  for (let start = span.start, next = start; start < span.end; start = next) {
    const end = lineEnd(bytes, start);
    const property = readProperty(bytes, skipByteOrderMark(bytes, start), end);
    next = skipBreaks(bytes, end);
    if (!property?.name) continue;
    const current = open.at(-1) as Component;
    if (property.name !== "BEGIN" && property.name !== "END") {
      current.properties.push(property);
      continue;
    }
    const name = componentNamedBy(property);
    if (start === span.start) root.name = name ?? "";
    else if (name === undefined) continue;
    else if (property.name === "BEGIN") {
      const child: Component = { name, properties: [], children: [], start, end: span.end };
      current.children.push(child);
      open.push(child);
    } else if (open.length > 1) {
      const named = open.findLastIndex((component) => component.name === name);
      for (const closed of open.splice(named === -1 ? -1 : Math.max(named, 1))) closed.end = next;
    }
  }
  return root;
}

export function propertyOf(component: Component, name: string): Property | undefined {
  return component.properties.find((property) => property.name === name);
}

export function propertiesOf(component: Component, name: string): Property[] {
  return component.properties.filter((property) => property.name === name);
}
