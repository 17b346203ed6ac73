import { type Component, readComponent } from "../syntax/component.js";
import { contentLine, foldLine } from "../syntax/content-line.js";
import { decodeText } from "../syntax/encoding.js";
import { isBreak, joinBytes, skipBreaks, unfold } from "../syntax/lines.js";
import { keywordOf, type Property, readProperty, unescapeText } from "../syntax/property.js";
import { formatBasic } from "../time/format.js";
import type { FileFormat } from "./file-format.js";

type Parameters = Readonly<Record<string, string>>;

/** A property or a whole child component, such as a `VALARM`. A line without a name holds the bytes between those. */
export interface Line extends Pick<Property, "name" | "parameters" | "value"> {
  /** The file's own bytes, or new text that ends in CRLF. */
  source: Uint8Array | string;
  child?: Component;
  /** Set when it is a line of the file with a small change, and so may have faults that are not ours. */
  amended?: boolean;
}

export function newLine(name: string, parameters: Parameters, value: string): Line {
  return { name, parameters: new Map(Object.entries(parameters)), value, source: contentLine(name, parameters, value) };
}

/** A child component, or a BEGIN or END line. */
export function newBlock(name: string, source: Line["source"]): Line {
  return { name, parameters: new Map(), value: "", source };
}

/** The line with its unfolded text changed. What the change does not touch stays as the producer wrote it. */
export function amendLine(line: Line, change: (text: string) => string): Line {
  const bytes = typeof line.source === "string" ? new TextEncoder().encode(line.source) : line.source;
  const text = change(unfold(bytes, 0, bytes.length));
  const { parameters, value } = readProperty(new TextEncoder().encode(text), 0) ?? line;
  return { name: line.name, parameters, value, source: foldLine(text), amended: true };
}

function saysTheSame(a: Line, b: Line): boolean {
  const sameParameters = [...a.parameters].sort().join() === [...b.parameters].sort().join();
  return a.name === b.name && a.value === b.value && sameParameters;
}

/** A component that is being edited. Lines that are not touched keep their bytes. */
export class Draft {
  changed = false;

  private constructor(private readonly lines: Line[]) {}

  static empty(): Draft {
    return new Draft([newBlock("", "BEGIN:VEVENT\r\n"), newBlock("", "END:VEVENT\r\n")]);
  }

  static of(bytes: Uint8Array, component: Component): Draft {
    const lines: Line[] = [];
    let at = component.start;
    for (const part of [...component.properties, ...component.children].sort((a, b) => a.start - b.start)) {
      if (part.start > at) lines.push(newBlock("", bytes.subarray(at, part.start)));
      at = skipBreaks(bytes, part.end);
      const source = bytes.subarray(part.start, at);
      lines.push("value" in part ? { ...part, source } : { ...newBlock(part.name, source), child: part });
    }
    return new Draft([...lines, newBlock("", bytes.subarray(at, component.end))]);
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

  all(name: string): Line[] {
    return this.lines.filter((line) => line.name === name);
  }

  first(name: string): Line | undefined {
    return this.lines.find((line) => line.name === name);
  }

  text(name: string): string {
    return unescapeText(this.first(name)?.value ?? "");
  }

  keyword(name: string): string {
    return keywordOf(this.first(name)?.value);
  }

  get tzids(): string[] {
    return this.lines.flatMap(({ parameters }) => parameters.get("TZID") ?? []);
  }

  /** The lines that this edit wrote from scratch. */
  get written(): string[] {
    return this.lines.flatMap(({ name, source, amended }) =>
      name && typeof source === "string" && !amended ? source : [],
    );
  }

  /** Adds a line after those of its name; else a property before the children, and a child at the end. */
  add(line: Line): void {
    const { lines } = this;
    const sibling = lines.findLastIndex(({ name }) => name === line.name);
    const child = line.name === "VALARM" ? -1 : lines.findIndex(({ name, child }) => child || name === "VALARM");
    lines.splice(sibling !== -1 ? sibling + 1 : child !== -1 ? child : lines.length - 1, 0, line);
    this.changed = true;
  }

  replace(old: Line, ...lines: Line[]): void {
    if (lines.length === 1 && saysTheSame(old, lines[0] as Line)) return;
    this.lines.splice(this.lines.indexOf(old), 1, ...lines);
    this.changed = true;
  }

  /** Makes this the only line of its name, in the place of the first. */
  set(line: Line): void {
    const [first, ...others] = this.all(line.name);
    if (first) this.replace(first, line);
    else this.add(line);
    for (const other of others) this.replace(other);
  }

  remove(...names: string[]): void {
    for (const line of names.flatMap((name) => this.all(name))) this.replace(line);
  }

  /** With `closed`, it ends in a line break even where the file did not. */
  render(format: FileFormat, closed: boolean): Uint8Array {
    const bytes = joinBytes(
      this.lines.map(({ source }) => (typeof source === "string" ? format.encode(source) : source)),
    );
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
