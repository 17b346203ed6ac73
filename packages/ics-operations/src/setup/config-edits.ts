import { type Document, isMap, isScalar, isSeq, type Node, visit, YAMLSeq } from "yaml";
import { PROVIDER_NAMES } from "../configuration/providers.js";
import { YamlFile } from "../configuration/yaml-file.js";

/** The keys of one entry of `calendars`. */
export type EntryValues = {
  id: string;
  description?: string | undefined;
  url?: string | undefined;
  headers?: Record<string, string> | undefined;
  path?: string | undefined;
  caldav?: CaldavValues | undefined;
  me?: string[] | undefined;
  write?: string | undefined;
};

/** The keys under `caldav`. */
export interface CaldavValues {
  url: string;
  username?: string | undefined;
  password?: string | undefined;
  password_command?: string[] | undefined;
}

/**
 * The file's text with the entry at the end of `calendars`, or merged into the one with its id. Comments stay.
 * `myAddress` becomes the `me` of the whole file.
 */
export function withCalendar(file: YamlFile, values: EntryValues, myAddress?: string): string {
  const document = file.document.clone();
  // It is set first, so that a new file ends with its calendars.
  if (myAddress && isMap(document.contents)) document.set("me", document.createNode([myAddress], { flow: true }));
  let calendars = calendarsOf(document);
  if (!calendars) {
    const old = document.get("calendars", true);
    calendars = new YAMLSeq();
    if (isScalar(old)) calendars.commentBefore = joined(old.commentBefore, old.comment);
    if (!isMap(document.contents)) {
      document.commentBefore = joined(
        document.commentBefore,
        document.contents?.commentBefore,
        document.contents?.comment,
      );
      document.contents = document.createNode(myAddress ? { me: [myAddress] } : {});
    }
    document.set("calendars", calendars);
  }
  if (calendars.items.length === 0) calendars.flow = false;
  const nodeOf = (value: unknown, flow = false): Node => withNullsQuoted(document.createNode(value, { flow }));
  const old = calendars.items[calendarIdsIn(file).indexOf(values.id)];
  if (isMap(old)) {
    for (const key of ["url", "path", ...PROVIDER_NAMES]) if (!Object(values)[key]) old.delete(key);
    if (values.url) old.delete("write");
    if (losesHeaders(file, values)) old.delete("headers");
    for (const [key, value] of Object.entries(values)) {
      if (value !== undefined) old.set(key, typeof value === "string" ? value : nodeOf(value));
    }
  } else {
    const last = calendars.items.at(-1);
    calendars.add(nodeOf(values, isMap(last) && Boolean(last.flow)));
  }
  return printLike(document, file);
}

/** Quotes the texts that would be read back as no value, since a password may be any text. */
function withNullsQuoted(node: Node): Node {
  visit(node, {
    Scalar(_, scalar) {
      if (/^(?:~|null|)$/.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return node;
}

/** Whether the entry has headers and moves to another server, which must not get them. */
export function losesHeaders(file: YamlFile, { id, url }: EntryValues): boolean {
  const old = calendarsOf(file.document)?.items[calendarIdsIn(file).indexOf(id)];
  const serverOf = (link: unknown): string => /^\w+:\/\/[^/?#]*|.*/.exec(String(link))?.[0] ?? "";
  return isMap(old) && old.has("headers") && serverOf(old.get("url")) !== serverOf(url);
}

/** The file's text without that entry. Comments above it stay, since they may head a whole group. */
export function withoutCalendar(file: YamlFile, index: number): string {
  const document = file.document.clone();
  const calendars = calendarsOf(document);
  const [removed] = calendars?.items.splice(index, 1) ?? [];
  const next = calendars?.items[index];
  if (next) next.commentBefore = joined(removed?.commentBefore, next.commentBefore);
  else if (calendars) calendars.comment = joined(removed?.commentBefore, calendars.comment);
  return printLike(document, file);
}

/** The ids under `calendars` as written, whether or not the rest of the file is valid. */
export function calendarIdsIn(file: YamlFile): string[] {
  return (calendarsOf(file.document)?.items ?? []).map((item) => (isMap(item) ? String(item.get("id") ?? "") : ""));
}

function calendarsOf(document: Document): YAMLSeq<Node> | undefined {
  const calendars = document.get("calendars", true);
  return isSeq<Node>(calendars) ? calendars : undefined;
}

function joined(...comments: (string | null | undefined)[]): string | null {
  return comments.filter(Boolean).join("\n") || null;
}

/** Prints the document with the old text's layout, so that a diff shows little but the edit. */
function printLike(document: Document, { path, text: old }: YamlFile): string {
  const text = document.toString({
    lineWidth: 0,
    indentSeq: !/^- /m.test(old),
    flowCollectionPadding: /\{ /.test(old) || /\[ /.test(old),
  });
  const respaced = withOldSpacing(text.split("\n"), old.split(/\r\n?|\n/)).join("\n");
  // The old spacing is kept only if it changes no value, since spaces inside a value are data.
  const meaningOf = (yaml: string): string => JSON.stringify(new YamlFile(path, yaml).toValue());
  const result = meaningOf(respaced) === meaningOf(text) ? respaced : text;
  return old.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result;
}

/**
 * The YAML printer normalizes spaces, such as those that align comments. This restores each line that differs from its
 * old form only in spaces.
 */
function withOldSpacing(lines: string[], oldLines: string[]): string[] {
  const keyOf = (line: string): string => line.replace(/(?<=\S)\s+(?=[#\]}]|$)|(?<=[[{:,])\s+/g, "");
  const unused = new Map<string, string[]>();
  for (const line of oldLines) unused.set(keyOf(line), [...(unused.get(keyOf(line)) ?? []), line]);
  return lines.map((line) => unused.get(keyOf(line))?.shift() ?? line);
}
