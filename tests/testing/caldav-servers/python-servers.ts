import { hasProgram } from "../requirements.js";
import { PASSWORD, type ServerKind } from "./programs.js";

/** It checks the password, and knows only the user `me`. */
export const radicale: ServerKind = {
  isInstalled: () => hasProgram("radicale"),
  root: "",
  pathsOf: (user) => ({ principal: `${user}/`, home: `${user}/` }),
  start(programs, port) {
    programs.start("radicale", [
      ...["--config", "", "--server-hosts", `127.0.0.1:${port}`, "--storage-filesystem-folder", "data"],
      ...["--auth-type", "htpasswd", "--auth-htpasswd-filename", programs.write("users", `me:${PASSWORD}\n`)],
      ...["--auth-htpasswd-encryption", "plain", "--auth-delay", "0", "--logging-level", "info"],
    ]);
    return programs.until((log) => log.includes("Radicale server ready"));
  },
};

/** It has no sign-in, and takes everybody for the user `me`. */
export const xandikos: ServerKind = {
  isInstalled: () => hasProgram("xandikos"),
  root: "",
  pathsOf: (user) => ({ principal: `${user}/`, home: `${user}/calendars/` }),
  start(programs, port) {
    programs.start("xandikos", [
      ...["-d", `${programs.folder}/data`, "--autocreate", "--current-user-principal", "/me/"],
      ...["-l", "127.0.0.1", "-p", `${port}`],
    ]);
    return programs.until((log) => log.includes("Running on http"));
  },
};
