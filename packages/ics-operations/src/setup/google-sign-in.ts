import { invalidArgument } from "ics-core/internal";
import { type SignInOptions, signInToGoogle } from "ics-sources/internal";
import { ID_PATTERN, ID_RULE } from "../configuration/config.js";
import { credentialsFolder, resolvePath } from "../configuration/places.js";

export interface GoogleSignInOptions extends Omit<SignInOptions, "credentialsDir"> {
  cwd: string;
}

export interface GoogleSignInResult {
  credentials_file: string;
  account?: string | undefined;
  read_only: boolean;
}

/** Signs in to Google through the browser, for every configuration of this user. */
export async function authorizeGoogle(options: GoogleSignInOptions): Promise<GoogleSignInResult> {
  const { account, clientFile, cwd, env, readOnly = false } = options;
  if (account !== undefined && !ID_PATTERN.test(account)) {
    throw invalidArgument(`--account is a name of your choice, such as work, and ${ID_RULE}`);
  }
  const path = await signInToGoogle({
    ...options,
    clientFile: clientFile && resolvePath(cwd, clientFile, env),
    credentialsDir: credentialsFolder(env),
  });
  return { credentials_file: path, account, read_only: readOnly };
}
