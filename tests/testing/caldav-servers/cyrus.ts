import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { hasProgram } from "../requirements.js";
import { freePort, PASSWORD, type ServerKind, USERS } from "./programs.js";
import { TestUser } from "./user.js";

const BIN = "/usr/lib/cyrus/bin";
const SASLPASSWD = "/usr/sbin/saslpasswd2";

/** Cyrus speaks SMTP to its sendmail program. This one appends each mail to a file, and sends nothing. */
const sendmail = (log: string): string => String.raw`#!/bin/sh
printf '220 sink\r\n'
while IFS= read -r command; do
  case "$command" in
    RCPT*) printf '%s\n' "$command" >> '${log}'; printf '250 ok\r\n' ;;
    DATA*)
      printf '354 go\r\n'
      sed -u '/^\.\r$/q' >> '${log}'
      printf '250 ok\r\n' ;;
    QUIT*) printf '221 bye\r\n'; exit 0 ;;
    *) printf '250 ok\r\n' ;;
  esac
done
`;

const settings = (folder: string, systemUser: string): string => `configdirectory: ${folder}/conf
proc_path: ${folder}/run/proc
mboxname_lockpath: ${folder}/run/lock
defaultpartition: default
partition-default: ${folder}/spool
sievedir: ${folder}/sieve
cyrus_user: ${systemUser}
servername: localhost
admins: cyrus
httpmodules: caldav
caldav_allowscheduling: on
calendar_user_address_set: example.com
allowplaintext: yes
sasl_pwcheck_method: auxprop
sasl_auxprop_plugin: sasldb
sasl_sasldb_path: ${folder}/sasldb
sasl_mech_list: PLAIN LOGIN
autocreate_quota: 0
# A calendar in the trash is named by the second, so deleting the same one twice in a second would fail.
delete_mode: immediate
smtp_backend: sendmail
sendmail: ${folder}/sendmail
`;

const services = (config: string, imapPort: number, httpPort: number): string => `START {
  recover cmd="${BIN}/ctl_cyrusdb -C ${config} -r"
}
SERVICES {
  imap cmd="${BIN}/imapd -C ${config}" listen="127.0.0.1:${imapPort}" prefork=0
  http cmd="${BIN}/httpd -C ${config}" listen="127.0.0.1:${httpPort}" prefork=0
}
EVENTS {
}
`;

/** Fastmail's server. It delivers invitations among its users, and mails everybody else. */
export const cyrus: ServerKind = {
  isInstalled: () => [`${BIN}/master`, `${BIN}/imapd`, `${BIN}/httpd`, SASLPASSWD].every(hasProgram),
  systemUser: "nobody",
  root: "",
  pathsOf: (user) => ({
    principal: `dav/principals/user/${user}/`,
    home: `dav/calendars/user/${user}/`,
    defaultCalendar: "Default",
    inbox: "Inbox",
  }),
  async start(programs, port) {
    const { folder } = programs;
    const imapPort = await freePort();
    programs.makeFolders("conf", "conf/db", "conf/socket", "spool", "sieve", "run");
    programs.write("sendmail", sendmail(programs.write("mail.log", "")));
    const config = programs.write("imapd.conf", settings(folder, programs.user.username));
    for (const user of USERS) {
      await programs.run(SASLPASSWD, ["-p", "-c", "-f", join(folder, "sasldb"), "-u", "localhost", user], PASSWORD);
    }
    const master = programs.write("cyrus.conf", services(config, imapPort, port));
    // As it stops, Cyrus signals its whole process group. So it gets one of its own, and is told when the test dies.
    const apart = ["--pdeathsig", "TERM", "setsid", `${BIN}/master`];
    programs.start("setpriv", [...apart, "-C", config, "-M", master, "-p", join(folder, "master.pid")], "SIGTERM");
    // A user's first IMAP login makes the mailbox, and the first HTTP request makes the calendars.
    for (const user of USERS) {
      await programs.until(() => logIn(imapPort, user));
      await programs.until(() => new TestUser(user, `http://127.0.0.1:${port}/`, cyrus).inbox.objects());
    }
  },
};

async function logIn(port: number, user: string): Promise<boolean> {
  const socket = connect(port, "127.0.0.1").setTimeout(10_000, () => socket.destroy());
  socket.write(`a LOGIN ${user} ${PASSWORD}\r\nb LOGOUT\r\n`);
  return /^a OK/m.test((await socket.toArray()).join(""));
}

export interface SentMail {
  /** The addresses on the envelope. */
  to: string[];
  /** The whole message, with its headers. */
  text: string;
}

export function sentMails(folder: string): SentMail[] {
  const log = readFileSync(join(folder, "mail.log"), "utf8");
  return [...log.matchAll(/((?:RCPT .*\r\n)+)([\s\S]*?\r\n)\.\r\n/g)].map(([, envelope, text]) => ({
    to: [...envelope.matchAll(/<(.*?)>/g)].map(([, address]) => address),
    text: text.replace(/^\./gm, ""),
  }));
}
