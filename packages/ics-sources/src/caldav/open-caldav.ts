import { fingerprintOf } from "../digest.js";
import { forCalendar } from "../reading.js";
import type { Source, SourceSettings } from "../store.js";
import type { Account } from "./account/account.js";
import type { PasswordCommand } from "./account/password-command.js";
import type { CaldavService } from "./account/service-records.js";

/** A server, an account or one collection, and how to sign in to it. */
export interface CaldavLocation {
  url: string;
  username?: string | undefined;
  password?: string | undefined;
  /** Prints the password. It is run at first use, and again only after it has failed. */
  passwordCommand?: PasswordCommand | undefined;
  /** A bearer token, in place of `username` and `password`. */
  token?: string | undefined;
}

/** A CalDAV server, account or collection. A faulty address or password fails on first use, before any request. */
export function openCaldav(location: CaldavLocation, settings: SourceSettings): Source {
  const { id } = settings;
  let account: Promise<Account> | undefined;
  const use = <T>(work: (opened: Account) => Promise<T>): Promise<T> =>
    forCalendar(id, async () => {
      account ??= openAccount(location, settings).catch((error: unknown) => {
        account = undefined;
        throw error;
      });
      return work(await account);
    });
  return {
    id,
    kind: "caldav",
    isRemote: true,
    get fingerprint(): string {
      // Every user of a server has the same address.
      return fingerprintOf(JSON.stringify([location.url.replace(/\/$/, ""), location.username]));
    },
    stores: (options) => use((opened) => opened.stores(options)),
    calendars: {
      create: (name, holding) => use((opened) => opened.createCalendar(name, holding)),
      restore: (backup, resumes) => use((opened) => opened.restoreCalendar(backup, resumes)),
    },
  };
}

async function openAccount(
  { passwordCommand, ...location }: CaldavLocation,
  settings: SourceSettings,
): Promise<Account> {
  const { Account } = await import("./account/account.js");
  if (!passwordCommand) return new Account(location, settings);
  const { runPasswordCommand } = await import("./account/password-command.js");
  passwordCommand.onRunning?.(true);
  const password = await runPasswordCommand(passwordCommand, settings.env).finally(() =>
    passwordCommand.onRunning?.(false),
  );
  return new Account({ ...location, password }, settings);
}

/** Looks up the CalDAV server of a mail domain. Nothing but DNS is asked. */
export async function findCaldavService(domain: string): Promise<CaldavService> {
  return (await import("./account/service-records.js")).lookUpService(domain);
}
