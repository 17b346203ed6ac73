export {
  callContextOf,
  openServerContext,
  runServerProgram,
  type ServerContext,
  type ServerOptions,
  type ServerProgram,
} from "./program.js";
export { type CallReport, createMcpService, type McpService } from "./service.js";
export { type Access, describeTool, isOffered } from "./tool.js";
