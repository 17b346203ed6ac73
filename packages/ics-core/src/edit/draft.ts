import { type Component, readComponent } from "../syntax/component.js";
import { contentLine, foldLine, parameterText } from "../syntax/content-line.js";
import { decodeText } from "../syntax/encoding.js";
import { isBreak, joinBytes, lineEnd, portableText, skipBreaks, unfold } from "../syntax/lines.js";
import { keywordOf, type Property, readProperty, unescapeText } from "../syntax/property.js";
import { formatBasic } from "../time/format.js";
import type { FileFormat } from "./file-format.js";

const NO_PARAMETERS: Line["parameters"] = new Map();

type Parameters = Readonly<Record<string, string>>;

/** A property or a whole child component, such as a `VALARM`. A line without a name is BEGIN, END or unreadable. */
export interface Line extends Pick<Property, "name" | "parameters" | "value"> {
  /** The file's own bytes, or new text that ends in CRLF. */
  source: Uint8Array | string;
  /** Where its bytes are in the file. */
  start?: number;
  child?: Component;
  /** Set when it is a line of the file with a small change, and so may have faults that are not ours. */
  amended?: boolean;
}

export function newLine(name: string, parameters: Parameters, value: string): Line {
  const entries = Object.entries(parameters);
  const source = contentLine(name, parameters, value);
  return { name, parameters: entries.length > 0 ? new Map(entries) : NO_PARAMETERS, value, source };
}

/** A child component, or a BEGIN or END line. */
export function newBlock(name: string, source: Line["source"]): Line {
  return { name, parameters: NO_PARAMETERS, value: "", source };
}

/** The line with its unfolded text changed. What the change does not touch stays as the producer wrote it. */
export function amendLine(line: Line, change: (text: string) => string): Line {
  const bytes = typeof line.source === "string" ? new TextEncoder().encode(line.source) : line.source;
  const written = unfold(bytes, 0, bytes.length);
  // Soft line breaks would not survive new folding, so a quoted-printable line is written as it was decoded.
  const isEncoded = /^[^:]*QUOTED-PRINTABLE/i.test(written);
  const decoded = (): string =>
    contentLine(line.name, Object.fromEntries(line.parameters), line.value).replace(/\r\n ?/g, "");
  const text = change(isEncoded ? decoded() : written);
  const { parameters, value } = readProperty(new TextEncoder().encode(text), 0) ?? line;
  return { name: line.name, parameters, value, source: foldLine(text), amended: true };
}

/** The line with some parameters set, and without those whose value is undefined. The others stay as they were written. */
export function withParameters(line: Line, parameters: Readonly<Record<string, string | undefined>>): Line {
  const changes = Object.entries(parameters).filter(([name, value]) => line.parameters.get(name) !== value);
  if (changes.length === 0) return line;
  const added = changes.map(([name, value]) => (value === undefined ? "" : parameterText(name, value))).join("");
  const isKept = (written: string): boolean => !changes.some(([name]) => written.toUpperCase().startsWith(`;${name}=`));
  return amendLine(line, (text) =>
    text.replace(/^([\w-]+)((?:;(?:"[^"]*"|[^;:])*)*)/, (_, name: string, all: string) => {
      const kept = all.match(/;(?:"[^"]*"|[^;:])*/g)?.filter(isKept) ?? [];
      return name + added + kept.join("");
    }),
  );
}

function saysTheSame(a: Line, b: Line): boolean {
  const parametersOf = ({ parameters }: Line): string => [...parameters].sort().join();
  return a.name === b.name && a.value === b.value && parametersOf(a) === parametersOf(b);
}

/** A component that is being edited. Lines that are not touched keep their bytes. */
export class Draft {
  changed = false;
  /** Whether a line was removed with none in its place. */
  hasLostLines = false;

  private constructor(private lines: Line[]) {}

  static empty(name = "VEVENT"): Draft {
    return new Draft([newBlock("", `BEGIN:${name}\r\n`), newBlock("", `END:${name}\r\n`)]);
  }

  static of(bytes: Uint8Array, component: Component): Draft {
    const lines: Line[] = [];
    let at = component.start;
    const addUnnamed = (to: number): void => {
      for (let next = at; at < to; at = next) {
        next = Math.min(to, skipBreaks(bytes, lineEnd(bytes, at)));
        lines.push({ name: "", parameters: NO_PARAMETERS, value: "", source: bytes.subarray(at, next), start: at });
      }
    };
    const { properties, children } = component;
    for (const part of children.length > 0
      ? [...properties, ...children].sort((a, b) => a.start - b.start)
      : properties) {
      const { name, start } = part;
      addUnnamed(start);
      at = skipBreaks(bytes, part.end);
      const source = bytes.subarray(start, at);
      if ("value" in part) lines.push({ name, parameters: part.parameters, value: part.value, source, start });
      else lines.push({ ...newBlock(name, source), child: part });
    }
    addUnnamed(component.end);
    return new Draft(lines);
  }

  /** A component from another text. Its lines will be written in the line ends and the encoding of their new file. */
  static ofText(text: string): Draft {
    const bytes = new TextEncoder().encode(text);
    const { lines } = Draft.of(bytes, readComponent(bytes, { start: 0, end: bytes.length }));
    return new Draft(lines.map((line) => ({ ...line, source: decodeText(line.source as Uint8Array), amended: true })));
  }

  copy(): Draft {
    return new Draft([...this.lines]);
  }

  /** The names of its lines and child components, each once. */
  get names(): string[] {
    return [...new Set(this.lines.map(({ name }) => name))];
  }

  all(name: string): Line[] {
    return this.lines.filter((line) => line.name === name);
  }

  first(name: string): Line | undefined {
    return this.lines.find((line) => line.name === name);
  }

  /** The line that holds this offset of the file, unless it was changed. */
  lineAt(offset: number): Line | undefined {
    return this.lines.find(
      ({ start, source }) => start !== undefined && start <= offset && offset < start + source.length,
    );
  }

  text(name: string): string {
    return unescapeText(this.first(name)?.value ?? "");
  }

  keyword(name: string): string {
    return keywordOf(this.first(name)?.value);
  }

  /** The lines that have a TZID. */
  get zonedLines(): Line[] {
    return this.lines.filter(({ parameters }) => parameters.has("TZID"));
  }

  get tzids(): string[] {
    return this.zonedLines.map(({ parameters }) => parameters.get("TZID") as string);
  }

  /** The lines that this edit wrote from scratch. */
  get written(): string[] {
    const isWritten = ({ name, source, amended }: Line): boolean =>
      name !== "" && typeof source === "string" && !amended;
    return this.lines.filter(isWritten).map(({ source }) => source as string);
  }

  /** Adds a line after those of its name; else a property before the children, and a child at the end. */
  add(line: Line): void {
    const { lines } = this;
    const sibling = lines.findLastIndex(({ name }) => name === line.name);
    const isFirstProperty = sibling === -1 && line.name !== "VALARM";
    const child = isFirstProperty ? lines.findIndex(({ name, child }) => child || name === "VALARM") : -1;
    lines.splice(sibling !== -1 ? sibling + 1 : child !== -1 ? child : lines.length - 1, 0, line);
    this.changed = true;
  }

  replace(old: Line, ...lines: Line[]): void {
    if (lines.length === 1 && saysTheSame(old, lines[0] as Line)) return;
    this.lines.splice(this.lines.indexOf(old), 1, ...lines);
    this.changed = true;
    this.hasLostLines ||= lines.length === 0;
  }

  /** Replaces each line of a name with those that `change` gives, in one pass, since a series may have thousands. */
  replaceEach(name: string, change: (line: Line) => Line[]): void {
    if (!this.first(name)) return;
    this.lines = this.lines.flatMap((old) => {
      const lines = old.name === name ? change(old) : [old];
      if (lines.length === 1 && (lines[0] === old || saysTheSame(old, lines[0] as Line))) return old;
      this.changed = true;
      this.hasLostLines ||= lines.length === 0;
      return lines;
    });
  }

  /**
   * Makes this the only line of its name, in the place of the first. Where two events have run together, the others
   * belong to the second event, and stay.
   */
  set(line: Line): void {
    const [first, ...others] = this.all(line.name);
    if (first) this.replace(first, line);
    else this.add(line);
    if (others.length === 0 || new Set(this.all("DTSTART").map(({ value }) => value)).size > 1) return;
    for (const other of others) this.replace(other);
  }

  remove(...names: string[]): void {
    for (const name of names) this.replaceEach(name, () => []);
  }

  /** Its text with CRLF. */
  toString(): string {
    const textOf = ({ source }: Line): string =>
      typeof source === "string" ? source : portableText(source, { start: 0, end: source.length });
    return this.lines.map(textOf).join("");
  }

  /** With `closed`, it ends in a line break even where the file did not. */
  render(format: FileFormat, closed: boolean): Uint8Array {
    const bytes = format.join(this.lines.map(({ source }) => source));
    return closed && !isBreak(bytes.at(-1)) ? joinBytes([bytes, format.encode("\r\n")]) : bytes;
  }
}

/** Records that a draft is a new version, made now. */
export function stamp(draft: Draft, sequence: number, nowMs: number): void {
  const time = formatBasic(nowMs, "utc");
  if (sequence > 0 || draft.first("SEQUENCE")) draft.set(newLine("SEQUENCE", {}, `${sequence}`));
  draft.set(newLine("DTSTAMP", {}, time));
  if (draft.first("LAST-MODIFIED")) draft.set(newLine("LAST-MODIFIED", {}, time));
}
