import type { Resource } from "@modelcontextprotocol/sdk/types.js";

/** The calendar view as an MCP App: one HTML file, which a host shows in a frame. It asks for no network access. */
export const APP_RESOURCE = {
  uri: "ui://ics/calendar",
  name: "calendar",
  title: "Calendar",
  description: "The calendar view that show_calendar is drawn in.",
  mimeType: "text/html;profile=mcp-app",
  _meta: { ui: { prefersBorder: true, permissions: { clipboardWrite: {} } } },
} satisfies Resource;

/** What ties a tool to that view. Older hosts read the flat key. */
export const APP_TOOL_META = { ui: { resourceUri: APP_RESOURCE.uri }, "ui/resourceUri": APP_RESOURCE.uri };
