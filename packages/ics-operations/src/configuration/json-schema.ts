import * as z from "zod";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const VARIABLE: JsonSchema = { type: "string", pattern: "\\$\\{\\w+\\}" };

/** The JSON Schema of ics.yaml, for editors. */
export async function configJsonSchema(): Promise<Record<string, unknown>> {
  const { fileSchema } = await import("./file-schema.js");
  const schema = z.toJSONSchema(fileSchema(), { io: "input", target: "draft-7" });
  return { title: "ics.yaml", ...loosen(schema) };
}

/** Adds what the loader also takes: `${NAME}` for any scalar, and one item for a list. */
function loosen(schema: JsonSchema): JsonSchema {
  const { description, default: fallback, ...rules } = schema;
  const notes = { ...(description ? { description } : {}), ...(fallback === undefined ? {} : { default: fallback }) };
  if (rules.anyOf) return { ...notes, anyOf: [...rules.anyOf, { type: "string" }] };
  if (rules.type === "array" && isSchema(rules.items)) {
    const item = loosen(rules.items);
    const list = { ...rules, items: item };
    return item.type === "object" ? { ...notes, ...list } : { ...notes, anyOf: [list, item] };
  }
  if (rules.type === "object") {
    const result = { ...schema };
    const properties = Object.entries(schema.properties ?? {});
    if (schema.properties) {
      result.properties = Object.fromEntries(properties.map(([key, of]) => [key, isSchema(of) ? loosen(of) : of]));
    }
    if (isSchema(schema.additionalProperties)) result.additionalProperties = loosen(schema.additionalProperties);
    return result;
  }
  const takesAnyText = rules.type === "string" && !rules.enum && !rules.pattern && (rules.minLength ?? 0) <= 1;
  return takesAnyText ? schema : { ...notes, anyOf: [rules, VARIABLE] };
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The JSON Schema of the files in calendars/, for editors. */
export async function declaredJsonSchema(): Promise<Record<string, unknown>> {
  const { declaredSchema } = await import("../declared/declared-file.js");
  const schema = z.toJSONSchema(declaredSchema(), {
    io: "input",
    target: "draft-7",
    // The loader reads every scalar as text, and takes one item for a list.
    override({ jsonSchema }) {
      const { type, items } = jsonSchema;
      const isText = (of: unknown): boolean => Object(of).type === "string" || Object(of).type?.[0] === "string";
      if (type === "string") Object.assign(jsonSchema, { type: ["string", "number"] });
      if (type === "array" && isText(items)) Object.assign(jsonSchema, { type: ["array", "string", "number"] });
    },
  });
  return { title: "A declared calendar", ...schema };
}
