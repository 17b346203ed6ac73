import { IcsError } from "ics-core";
import { type ErrorCode, icsError, invalidArgument } from "ics-core/internal";
import { findCaldavService } from "ics-sources/internal";
import type { CaldavValues } from "./config-edits.js";
import { literal } from "./entry-values.js";
import type { Questions } from "./questions.js";

/** How to sign in to a CalDAV account. What is missing is asked for. */
export interface SignInOptions {
  /** Says that the link is not a feed's. So does each of the other options. */
  caldav?: boolean | undefined;
  username?: string | undefined;
  password?: string | undefined;
  /** The name of the variable that holds the password. */
  passwordVariable?: string | undefined;
  passwordCommand?: readonly string[] | undefined;
  /** A host outside the mail address's domain that may get the password. */
  trustHost?: string | undefined;
  ask?: Questions | undefined;
}

/** Tries an entry with these keys under `caldav`, and rejects when it does not work. */
type Attempt<Result> = (caldav: CaldavValues) => Promise<Result>;
type Password = Pick<CaldavValues, "password" | "password_command">;

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof IcsError && codes.includes(error.code);
}

/** Whether the options say that the location is a CalDAV account. */
export function meansCaldav(options: SignInOptions): boolean {
  return Boolean(options.caldav || options.username || options.trustHost || givenPassword(options));
}

/** Signs in at a CalDAV address. With no credentials given, it first sees whether the server wants any. */
export async function signInAt<Result>(url: string, options: SignInOptions, attempt: Attempt<Result>): Promise<Result> {
  const { ask } = options;
  if (!options.username && !givenPassword(options)) {
    try {
      return await attempt({ url });
    } catch (error) {
      if (!(error instanceof IcsError) || error.code !== "unauthorized") throw error;
      if (!ask) throw icsError("unauthorized", `${error.message} For a CalDAV account, pass --username.`);
    }
  }
  const required = (answer: string): string | undefined => (answer ? undefined : "The server needs one.");
  const username = options.username || (await ask?.text("User name of the CalDAV account:", required));
  if (!username) throw invalidArgument("A password needs a user name. Pass --username.");
  return attempt({ url, username: literal(username), ...(await passwordOf(options, "Password:")) });
}

/** Finds the server of a mail address, and signs in with the whole address or else its first part (RFC 6764). */
export async function signInByMail<Result>(
  address: string,
  options: SignInOptions,
  attempt: Attempt<Result>,
): Promise<Result> {
  const [name = "", domain = ""] = address.split("@");
  const { host, isInDomain, urls } = await findCaldavService(domain);
  if (!isInDomain && options.trustHost?.toLowerCase() !== host) {
    const finding = `DNS names ${host} as the calendar server of ${domain}, and it is outside that domain.`;
    if (!(await options.ask?.confirm(`${finding} Send your password there?`, false))) {
      const advice = `If it is your provider's, pass --trust-host ${host}.`;
      throw icsError("confirmation_required", `Nothing was added. ${finding} ${advice}`);
    }
  }
  const password = await passwordOf(options, `Password at ${host}:`);
  const usernames = options.username ? [options.username] : [address, name];
  const asAnyUser = (url: string): Promise<Result> =>
    firstThatWorks(usernames, ["unauthorized"], (username) =>
      attempt({ url, username: literal(username), ...password }),
    );
  try {
    return await firstThatWorks(urls, ["calendar_not_found", "not_caldav", "invalid_response"], asAnyUser);
  } catch (error) {
    if (!(error instanceof IcsError) || hasCode(error, "invalid_config", "not_signed_in")) throw error;
    const advice = hasCode(error, "unauthorized")
      ? "Many providers want an app password; --username gives another user name."
      : "Give the CalDAV address from your provider's settings instead.";
    throw new IcsError(error.code, `${error.message} The server tried was ${host}. ${advice}`, error);
  }
}

/** Tries each choice in turn, for as long as the failure has one of these codes. */
async function firstThatWorks<Result>(
  [choice = "", ...others]: readonly string[],
  codes: ErrorCode[],
  attempt: (choice: string) => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt(choice);
  } catch (error) {
    if (others.length === 0 || !hasCode(error, ...codes)) throw error;
    return firstThatWorks(others, codes, attempt);
  }
}

function givenPassword({ password, passwordVariable, passwordCommand }: SignInOptions): Password | undefined {
  if (passwordCommand) return { password_command: passwordCommand.map(literal) };
  if (passwordVariable) return { password: `\${${passwordVariable}}` };
  return password ? { password: literal(password) } : undefined;
}

async function passwordOf(options: SignInOptions, question: string): Promise<Password> {
  const password = givenPassword(options) ?? givenPassword({ password: await options.ask?.secret(question) });
  if (password) return password;
  throw invalidArgument("The account needs a password. Pass --password-command, --password-env or --password-stdin.");
}
