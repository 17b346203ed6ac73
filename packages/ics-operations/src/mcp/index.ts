export { runServerProgram, type ServerProgram } from "./program.js";
export { openServerContext, type ServerContext, type ServerOptions } from "./server-context.js";
export { type CallReport, createMcpService, type McpService } from "./service.js";
export { type Access, describeTool } from "./tool.js";
