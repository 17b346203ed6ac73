import { readFile } from "node:fs/promises";
import type { IcsError } from "ics-core";
import { decodeText, didYouMean, icsError, readInput } from "ics-core/internal";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { describeIssue, keyPath } from "../catalogue/schema-issues.js";

type KeyPath = readonly PropertyKey[];

const QUOTING =
  "Check the indentation, and put quotes around a value that holds a variable or one of : # , [ ] { } * ! @.";

/** Our advice for each syntax error. The parser's own messages quote the file's text, which may hold a secret. */
const SYNTAX_ADVICE: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  DUPLICATE_KEY: "A key appears twice. Keep one.",
  MULTIPLE_DOCS: "The file holds several documents. Remove the --- between them.",
  BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Use single quotes.",
  MISSING_CHAR: `A quote, bracket, comma or colon is missing here or just above. ${QUOTING}`,
};

/**
 * A parsed YAML file that reports mistakes with their line and key. Every scalar is read as text, so `password: 0123`
 * stays as typed.
 */
export class YamlFile {
  readonly document: Document;
  readonly #lines = new LineCounter();

  /** Throws `invalid_config` when the text is no YAML. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.document = parseDocument(text.replace(/\r\n?/g, "\n"), {
      schema: "failsafe",
      merge: true,
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: "error",
    });
    const [mistake] = [...this.document.errors, ...this.document.warnings];
    if (mistake) throw this.#syntaxError(mistake.pos[0], mistake.code);
    visit(this.document, {
      Alias: (_, alias) => {
        if (!alias.resolve(this.document)) throw this.#syntaxError(alias.range?.[0] ?? 0, "BAD_ALIAS");
      },
    });
  }

  /** The contents, with `null` for a key that has no value. */
  toValue(): unknown {
    const copy = this.document.clone();
    visit(copy, {
      Scalar(role, scalar) {
        const isEmpty = scalar.type === "PLAIN" && /^(?:~|null|)$/.test(String(scalar.value));
        if (role !== "key" && isEmpty) scalar.value = null;
      },
    });
    try {
      return copy.toJS() ?? undefined;
    } catch {
      throw this.error([], "has aliases that cannot be expanded. Write the values out.");
    }
  }

  /**
   * Makes an error that reads `FILE, line 3: calendars[0].url` and then `predicate`. With `at`, the line is that of
   * another key.
   */
  error(path: KeyPath, predicate: string, at: KeyPath = path): IcsError {
    const subject = path.length > 0 ? keyPath(path) : "the file";
    return icsError("invalid_config", `${this.path}, line ${this.lineOf(at)}: ${subject} ${predicate}`);
  }

  /** The line of a key. When the key is missing, it is the line of the nearest parent that exists. */
  lineOf(path: KeyPath): number {
    let node: unknown = this.document.contents;
    let marked = node;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      node = isSeq(node) && typeof key === "number" ? node.items[key] : pair?.value;
      marked = pair?.key ?? node ?? marked;
    }
    return this.#lines.linePos((isNode(marked) && marked.range?.[0]) || 0).line || 1;
  }

  #syntaxError(offset: number, code: string): IcsError {
    const { line, col } = this.#lines.linePos(offset);
    const advice = pastingAdvice(this.text) ?? SYNTAX_ADVICE[code] ?? QUOTING;
    return icsError("invalid_config", `${this.path}, line ${line}, column ${col}: this is not valid YAML. ${advice}`);
  }
}

/** Advice about characters that were pasted from a web page, which are hard to see in an editor. */
function pastingAdvice(text: string): string | undefined {
  if (/^```/m.test(text)) return "Remove the lines that begin with three backticks.";
  return /(?:^ *-?|:)\u00a0/m.test(text) ? "The file has no-break spaces. Replace them with ordinary ones." : undefined;
}

/** Reads a file in any encoding that an editor saves. Resolves to undefined when the file does not exist. */
export async function readYamlFile(path: string): Promise<YamlFile | undefined> {
  let bytes: Uint8Array;
  try {
    bytes = await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    const advice = code === "EISDIR" ? "It is a folder; name the YAML file." : "Check its permissions.";
    throw icsError("invalid_config", `${path} cannot be read (${code}). ${advice}`);
  }
  return new YamlFile(path, decodeText(readInput(bytes).bytes).replace(/^\ufeff/, ""));
}

// A YamlFile gives every scalar as text, as does the environment. These read such text as what a key expects.

export function yamlNumber<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess(asNumber, schema);
}

export function yamlBoolean(): z.ZodType<boolean> {
  return z.preprocess(asBoolean, z.boolean());
}

/** A list, or a single item without brackets. */
export function yamlList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item));
}

export function asNumber(value: unknown): unknown {
  return typeof value === "string" && /^-?\d[\d_]*(?:\.\d+)?(?:e\d+)?$/.test(value)
    ? Number(value.replaceAll("_", ""))
    : value;
}

export function asBoolean(value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (/^(?:true|yes|on)$/i.test(value)) return true;
  return /^(?:false|no|off)$/i.test(value) ? false : value;
}

/** Validates what was read from `file`. The error names the line and the key of the first mistake. */
export function parseYamlValue<Schema extends z.ZodType>(
  file: YamlFile,
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key is reported both as unknown and as missing. The unknown key is the more helpful of the two.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) throw file.error([], "is not valid.");
  if (issue.code === "invalid_key") {
    throw file.error(issue.path.slice(0, -1), `has a name that ${describeIssue(issue)}`, issue.path);
  }
  if (issue.code !== "unrecognized_keys") throw file.error(issue.path, describeIssue(issue));
  const [key = ""] = issue.keys;
  const known = keysAt(schema, issue.path);
  const suggestion = didYouMean(key, known) || ` The keys are ${known.join(", ")}.`;
  // What follows a comma in an unquoted link or password is read as a key without a value.
  const isWord = /^[A-Za-z][A-Za-z_ -]{0,39}$/.test(key) && issue.input?.[key] !== undefined;
  const predicate = isWord
    ? `has an unknown key "${key}".${suggestion}`
    : `has text that is no key with a value. Put quotes around a value with a comma in it. The keys are ${known.join(", ")}.`;
  throw file.error(issue.path, predicate, [...issue.path, key]);
}

function keysAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodPipe) return keysAt(schema.out, path);
  const [key, ...rest] = path;
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
}
