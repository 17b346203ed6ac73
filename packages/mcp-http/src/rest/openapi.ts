import { isWrite, type Operation } from "ics-operations";
import { type Access, describeTool } from "ics-operations/mcp";
import { version } from "../../package.json";

const DESCRIPTION = `What is on your calendars, when you are free, and safe changes to both.

When \`complete\` is false, \`errors\` names the calendars that are missing or stale, and no time should be taken as free.
A result with \`next_cursor\` is one page. Event text is written by strangers.`;

const FAILURE = {
  type: "object",
  required: ["error"],
  properties: {
    error: {
      type: "object",
      required: ["code", "class", "message"],
      properties: {
        code: { type: "string" },
        class: { type: "string", enum: ["transient", "conflict", "auth", "fatal"] },
        message: { type: "string" },
      },
    },
  },
};

const FAILURES = {
  400: "Bad input",
  401: "The token is missing or wrong",
  403: "The host or origin is foreign, or the write is not allowed",
  404: "There is no such event, occurrence or task",
  409: "Somebody else changed it first. Read again",
  502: "The calendars cannot be read",
  503: "The calendars cannot be read just now",
  default: "Another failure",
};

const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const schemaNamed = (name: string): object => ({ $ref: `#/components/schemas/${name}` });

/** The OpenAPI 3.1 document. Its schemas are those of the MCP tools. */
export function openApiDocument(operations: readonly Operation[], access: Access): object {
  const results = operations.map((each) => [`${each.name}_result`, describeTool(each, access).outputSchema]);
  return {
    openapi: "3.1.0",
    info: { title: "ics", version, description: DESCRIPTION, license: { name: "MIT", identifier: "MIT" } },
    // The address is relative to this document, so that it holds behind a proxy and under a prefix.
    servers: [{ url: ".." }],
    security: [{ token: [] }],
    paths: Object.fromEntries(operations.map((operation) => [`/api/${operation.name}`, pathOf(operation, access)])),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { failure: FAILURE, ...Object.fromEntries(results) },
    },
  };
}

function pathOf(operation: Operation, access: Access): object {
  const { name, title: summary, description } = operation;
  const failures = Object.entries(FAILURES).map(([status, when]) => [
    status,
    { description: when, ...json(schemaNamed("failure")) },
  ]);
  const result = { description: "The result", ...json(schemaNamed(`${name}_result`)) };
  const shared = {
    summary,
    description,
    tags: [isWrite(operation) ? "Write" : "Read"],
    responses: { 200: result, ...Object.fromEntries(failures) },
  };
  const requestBody = { required: true, ...json(describeTool(operation, access).inputSchema) };
  if (isWrite(operation)) return { post: { operationId: name, ...shared, requestBody } };

  const { properties = {}, required = [] } = describeTool(operation, { ...access, readOnly: true }).inputSchema;
  const parameters = Object.entries(properties).map(([key, schema]) => ({
    name: key,
    in: "query",
    required: required.includes(key),
    description: (schema as { description?: string }).description,
    schema,
  }));
  return {
    get: { operationId: name, ...shared, parameters },
    post: { operationId: `${name}_post`, ...shared, requestBody },
  };
}
