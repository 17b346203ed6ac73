import type { Tool, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { type CallContext, isWrite, type Operation } from "../catalogue/operation.js";
import { withheldArguments } from "../catalogue/run-operation.js";
import { APP_TOOL_META } from "./app.js";

/** What a server lets its callers do. */
export interface Access extends Partial<Pick<CallContext, "readOnly" | "outputFiles">> {
  /** Whether any calendar is reached over the network. */
  remote?: boolean | undefined;
}

/** Whether this server lists the operation at all. */
export function isOffered(operation: Operation, { readOnly }: Access): boolean {
  return !readOnly || !isWrite(operation);
}

/** The operation as a tool, without the arguments that this server would refuse. */
export function describeTool(operation: Operation, access: Access): Tool {
  const { name, title, description, writingArguments = [] } = operation;
  const hidden = withheldArguments(operation, access);
  const inputSchema = jsonSchemaOf(operation.input);
  for (const argument of hidden) delete inputSchema.properties?.[argument];
  const mayWrite =
    operation.writes === "optional"
      ? writingArguments.some((argument) => !hidden.includes(argument))
      : operation.writes !== "never";
  const annotations: ToolAnnotations = {
    readOnlyHint: !mayWrite,
    destructiveHint: operation.writes === "changes",
    idempotentHint: !mayWrite || operation.idempotent === true,
    openWorldHint: access.remote === true,
  };
  const tool = { name, title, description, inputSchema, outputSchema: jsonSchemaOf(operation.output), annotations };
  return operation.isDrawn ? { ...tool, _meta: APP_TOOL_META } : tool;
}

function jsonSchemaOf(schema: z.ZodObject): Tool["inputSchema"] {
  // In "input" mode objects allow unknown fields, so a client that cached the schema accepts a field that is added
  // later.
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      // These bounds tell a model nothing, and the schemas are sent with each of its turns.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.minLength === 1) delete jsonSchema.minLength;
    },
  });
  return rest as Tool["inputSchema"];
}
