// The page of an MCP host, made of the official bridge. The test gives it `callTool`, which reaches a real server.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

/** What hosts allow an app that asks for nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.openedLinks = [];

window.hostApp = async ({ html, hostContext, input, result }) => {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.style = "width: 760px; height: 100px; border: 0";
  document.body.append(frame);
  const bridge = new AppBridge(
    null,
    { name: "tests", version: "1" },
    { serverTools: {}, openLinks: {} },
    { hostContext },
  );
  window.bridge = bridge;
  bridge.oncalltool = (call) => window.callTool(call);
  bridge.onopenlink = async ({ url }) => {
    window.openedLinks.push(url);
    return {};
  };
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: input });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
};
