import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { available, hasProgram } from "../requirements.js";
import { freePort, PASSWORD, type ServerKind, USERS } from "./programs.js";
import { TestUser } from "./user.js";

const SOGOD = "/usr/sbin/sogod";
const VERSIONS = "/usr/lib/postgresql";

/** Debian keeps PostgreSQL's programs off the PATH, in a folder for each version. */
const postgres = (program: string): string =>
  `${VERSIONS}/${existsSync(VERSIONS) ? readdirSync(VERSIONS).at(-1) : "none"}/bin/${program}`;

/** SOGo stops when it cannot read the system's configuration, although the flags below say all that it needs. */
const mayStart = (): boolean =>
  available("Being root or in the group sogo", spawnSync("test", ["-r", "/etc/sogo/sogo.conf"]).status === 0);

/** mailcow's server, with the PostgreSQL and memcached that it needs. It delivers among its users and sends no mail. */
export const sogo: ServerKind = {
  isInstalled: () => [SOGOD, postgres("initdb"), "memcached"].every(hasProgram) && mayStart(),
  systemUser: "sogo",
  root: "SOGo/dav/",
  pathsOf: (user) => ({
    principal: `${user}/`,
    home: `${user}/Calendar/`,
    defaultCalendar: "personal",
    inbox: "inbox",
  }),
  async start(programs, port) {
    const { folder } = programs;
    programs.makeFolders("GNUstep", "GNUstep/Defaults");
    await programs.run(postgres("initdb"), ["-D", "pg", "-A", "trust", "-U", "sogo", "--no-sync"]);
    const [databasePort, cachePort] = [await freePort(), await freePort()];
    const database = `postgresql://sogo:x@127.0.0.1:${databasePort}/postgres`;
    const flags = ["-D", "pg", "-h", "127.0.0.1", "-p", `${databasePort}`, "-k", folder, "-F"];
    programs.start(postgres("postgres"), flags, "SIGQUIT");
    programs.start("memcached", ["-l", "127.0.0.1", "-p", `${cachePort}`, "-U", "0"]);
    const rows = USERS.map((user) => `('${user}', '${user}', '${PASSWORD}', '${user}', '${user}@example.com')`);
    const users = `create table users (c_uid text, c_name text, c_password text, c_cn text, mail text);
      insert into users values ${rows.join()}`;
    await programs.until((log) => log.includes("ready to accept connections"));
    await programs.run(postgres("psql"), ["-q", database, "-c", users]);
    const settings = {
      WOPort: `127.0.0.1:${port}`,
      // Without the watchdog, SOGo is a single process.
      WOUseWatchDog: "NO",
      WONoDetach: "YES",
      WOPidFile: `${folder}/sogod.pid`,
      WOLogFile: "-",
      SOGoMemcachedHost: `127.0.0.1:${cachePort}`,
      SOGoProfileURL: `${database}/profile`,
      OCSFolderInfoURL: `${database}/folder_info`,
      OCSSessionsFolderURL: `${database}/sessions`,
      SOGoMailingMechanism: "sendmail",
      SendmailPath: "/bin/false",
      SOGoAppointmentSendEMailNotifications: "NO",
      SOGoTimeZone: "UTC",
      SOGoUserSources: `({type=sql; id=u; viewURL="${database}/users"; canAuthenticate=YES; isAddressBook=YES; userPasswordAlgorithm=plain;})`,
    };
    programs.start(
      SOGOD,
      Object.entries(settings).flatMap(([name, value]) => [`-${name}`, value]),
    );
    // A user's first request makes the main calendar.
    for (const user of USERS) {
      await programs.until(() =>
        new TestUser(user, `http://127.0.0.1:${port}/${sogo.root}`, sogo).defaultCalendar.objects(),
      );
    }
  },
};
