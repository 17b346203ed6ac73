import { openCaldav, openGoogle, type Source, type SourceSettings } from "ics-sources/internal";
import * as z from "zod";
import { type Environment, ID_PATTERN, ID_RULE } from "./config.js";
import { resolvePath } from "./places.js";

/** What any provider may need to open a source. */
export interface ProviderSettings extends SourceSettings {
  env: Environment;
  credentialsDir: string;
  /** The folder of the configuration, where its commands run. */
  configDir: string;
  /** Told when such a command starts and ends, since it may ask something on the terminal. */
  onCommand?: ((isRunning: boolean) => void) | undefined;
}

/** A kind of account: the key that configures it in an entry of `calendars`, and the way to open it. */
interface Provider<Schema extends z.ZodObject> {
  schema(): Schema;
  /**
   * Checks rules that the schema cannot express. It returns the keys at fault, and the rest of a sentence about them.
   */
  mistakeIn?(values: z.output<Schema>): [keys: string[], predicate: string] | undefined;
  /** The key whose value is a command to run. A file that was merely found may not use it. */
  commandKey?: string;
  open(values: z.output<Schema>, settings: ProviderSettings): Source;
}

const provider = <Schema extends z.ZodObject>(definition: Provider<Schema>): Provider<Schema> => definition;
const optionalText = (): z.ZodOptional<z.ZodString> => z.string().min(1).optional();

/** A new provider needs its folder in ics-sources, and an entry here. */
const PROVIDERS = {
  caldav: provider({
    schema: () =>
      z
        .strictObject({
          url: z.string().regex(/^https?:\/\//, "must be a link that begins https:// or http://."),
          username: optionalText(),
          password: optionalText(),
          password_command: z
            .array(z.string(), "must be a list of words, such as [pass, show, dav].")
            .min(1)
            .optional()
            .describe("A program that prints the password, and its arguments."),
          token: optionalText().describe("A bearer token, in place of username and password."),
        })
        .describe("A CalDAV server, account or collection."),
    mistakeIn({ username, password: written, password_command: command, token }) {
      if (written && command) return [[], "must have either password or password_command."];
      const password = written ?? command;
      if (token && (username || password)) return [[], "must have either token, or username and password."];
      return !username === !password ? undefined : [[username ? "password" : "username"], "is required."];
    },
    commandKey: "password_command",
    open({ password_command: command = [], ...location }, settings) {
      const [program, ...args] = command;
      if (program === undefined) return openCaldav(location, settings);
      const { configDir: cwd, env, onCommand: onRunning } = settings;
      const words = [program.startsWith("~") ? resolvePath(cwd, program, env) : program, ...args];
      return openCaldav({ ...location, passwordCommand: { words, cwd, onRunning } }, settings);
    },
  }),
  google: provider({
    schema: () =>
      z
        .strictObject({
          calendar: z.string().min(1).describe("primary, or a calendar's id."),
          account: z
            .string()
            .regex(ID_PATTERN, ID_RULE)
            .optional()
            .describe("As given to `ics auth google --account`."),
          client_id: optionalText(),
          client_secret: optionalText(),
          refresh_token: optionalText(),
        })
        .describe("A Google calendar."),
    open: ({ client_id: clientId, client_secret: clientSecret, refresh_token: refreshToken, ...rest }, settings) =>
      openGoogle({ ...rest, clientId, clientSecret, refreshToken }, settings),
  }),
};

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

/** Where an account is, as its provider's schema has checked it. */
export interface AccountLocation extends Record<string, unknown> {
  kind: ProviderName;
}

export function providerOf({ kind }: AccountLocation): Provider<z.ZodObject> {
  return PROVIDERS[kind];
}

/** The optional key of each provider, for the schema of an entry of `calendars`. */
export function providerKeys(): Record<ProviderName, z.ZodOptional<z.ZodObject>> {
  const keys = PROVIDER_NAMES.map((name) => [name, PROVIDERS[name].schema().optional()]);
  return Object.fromEntries(keys);
}
