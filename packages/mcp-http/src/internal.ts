// For the ics command and the benchmark only. Anything here may change in any release.

export { serveLocalPage } from "./local-page.js";
export { type HttpServer, type HttpServerOptions, serveHttp, startHttpServer } from "./server.js";
