import { decodeText, icsError, readInput } from "ics-core/internal";
import { SaxesParser } from "saxes";
import { invalidResponse, SERVER } from "./errors.js";

const MAX_DEPTH = 100;
const CALDAV = "urn:ietf:params:xml:ns:caldav";
const APPLE = "http://apple.com/ns/ical/";
const PREFIXES = new Map([
  ["DAV:", "d"],
  [CALDAV, "c"],
  [APPLE, "a"],
]);

export interface XmlElement {
  /** With our own prefix, whichever the server chose: `d:href`, `c:calendar-data`. */
  name: string;
  /** The `name` attribute, which is the only one that CalDAV needs. */
  label: string | undefined;
  text: string;
  children: XmlElement[];
}

/** The root of a whole, well-formed document. */
export function parseXml(bytes: Uint8Array): XmlElement {
  const text = decodeText(readInput(bytes).bytes).trimStart();
  if (/^(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+)?html/i.test(text)) throw invalidResponse("a web page instead of XML");
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  const addText = (more: string): void => {
    const element = open.at(-1);
    if (element) element.text += more;
  };
  const parser = new SaxesParser({ xmlns: true, position: false });
  parser.on("doctype", () => {
    throw invalidResponse("XML with a DOCTYPE, which is refused");
  });
  parser.on("error", () => {
    throw invalidResponse("XML that is cut off or malformed");
  });
  parser.on("opentag", ({ uri, local, attributes }) => {
    const name = `${PREFIXES.get(uri) ?? `{${uri}}`}:${local}`;
    const element: XmlElement = { name, label: attributes.name?.value, text: "", children: [] };
    root ??= element;
    open.at(-1)?.children.push(element);
    if (open.push(element) <= MAX_DEPTH) return;
    const message = `${SERVER} sent XML nested over ${MAX_DEPTH} deep, which is the limit. Check the address.`;
    throw icsError("nesting_too_deep", message);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.write(text).close();
  if (!root) throw invalidResponse("an empty answer");
  return root;
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** Whether an element of that name is anywhere inside. */
export function contains(element: XmlElement | undefined, name: string): boolean {
  return element?.children.some((child) => child.name === name || contains(child, name)) ?? false;
}

export function textElement(name: string, text: string): string {
  return `<${name}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</${name}>`;
}

export function propElement(names: readonly string[]): string {
  return `<d:prop>${names.map((name) => `<${name}/>`).join("")}</d:prop>`;
}

export function xmlDocument(root: string, ...content: string[]): string {
  return `<?xml version="1.0" encoding="utf-8"?><${root} xmlns:d="DAV:" xmlns:c="${CALDAV}" xmlns:a="${APPLE}">${content.join("")}</${root}>`;
}
