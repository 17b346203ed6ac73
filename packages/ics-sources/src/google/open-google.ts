import { fingerprintOf } from "../digest.js";
import type { Environment } from "../http/proxy.js";
import { forCalendar } from "../reading.js";
import type { Source, SourceSettings, Store } from "../store.js";
import type { GivenCredentials } from "./credentials.js";
import type { SignInOptions } from "./sign-in.js";
import type { SyncedCalendar } from "./synced-calendar.js";

export interface GoogleLocation extends GivenCredentials {
  /** `primary`, or a calendar's id. */
  calendar: string;
  /** Names one of several sign-ins. */
  account?: string | undefined;
}

export interface GoogleSettings extends SourceSettings {
  env: Environment;
  /** Holds what `ics auth google` stores. */
  credentialsDir: string;
}

/** One Google calendar. Its client is loaded on first use. */
export function openGoogle(location: GoogleLocation, settings: GoogleSettings): Source {
  const { id } = settings;
  const connection: { current?: SyncedCalendar } = {};
  const use = <T>(work: (calendar: SyncedCalendar) => Promise<T>): Promise<T> =>
    forCalendar(id, async () =>
      work(await (await import("./synced-calendar.js")).connect(location, settings, connection)),
    );
  const open: Store["open"] = (options) =>
    use(async (calendar) => (await import("./writer.js")).openWriter(calendar, options));
  const store: Store = {
    id,
    kind: "google",
    only: "events",
    otherKindNote: "Google keeps tasks in another service, Google Tasks, which ics does not use.",
    read: (options) => use((calendar) => calendar.read(options)),
    get name(): string | undefined {
      return connection.current?.replica.latest?.calendar.summary;
    },
    get open(): Store["open"] {
      return connection.current?.replica.latest?.isWritable === false ? undefined : open;
    },
  };
  return {
    id,
    kind: "google",
    isRemote: true,
    get fingerprint(): string {
      return fingerprintOf(JSON.stringify(["google", location.account ?? "", location.calendar]));
    },
    stores: async () => [store],
  };
}

/** Signs in through the browser. Resolves to the path of the stored credentials. */
export async function signInToGoogle(options: SignInOptions): Promise<string> {
  return (await import("./sign-in.js")).signIn(options);
}
