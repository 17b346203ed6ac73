export {
  openServerContext,
  runServerProgram,
  type ServerContext,
  type ServerOptions,
  type ServerProgram,
} from "./program.js";
export { type CallReport, createMcpService, type McpService } from "./service.js";
export { type Access, describeTool } from "./tool.js";
