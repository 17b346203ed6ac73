import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { host } from "../data/host.js";
import { Check, Problem, Submit, TextField, useAction } from "../parts/form.js";
import { post, WrongToken } from "./rest.js";

/** Several servers may share an origin, under prefixes of their own. */
const KEY = `ics token ${location.pathname}`;
const POLL_MS = 15_000;

/** Why the user was signed out, if they did not ask for it. */
const reason = signal<string | undefined>(undefined);

function signOut(why?: string): void {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(KEY);
  reason.value = why;
  host.value = undefined;
}

function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/calendar" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function signIn(token: string, storage?: Storage): void {
  storage?.setItem(KEY, token);
  async function call(name: string, input: object): Promise<unknown> {
    try {
      return await post(`api/${name}`, token, input);
    } catch (error) {
      if (error instanceof WrongToken && host.peek()?.call === call)
        signOut("The server no longer accepts your token.");
      throw error;
    }
  }
  host.value = { call, pollMs: POLL_MS, saveFile, signOut: () => signOut() };
}

/** Signs in by the link that `ics web` gave, or else by a token from before. The link's secret leaves the address. */
export async function resume(): Promise<void> {
  const link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const code = link.get("code");
  const traded = code && (await post("sign-in", code, {}).catch(() => undefined));
  const given = link.get("token") ?? (traded as { token?: string } | undefined)?.token;
  const kept = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  // The token of `ics web` ends with its run, so other tabs may as well find it.
  if (given) signIn(given, localStorage);
  else if (kept) signIn(kept);
  else if (code) reason.value = "That link works only once.";
}

export function SignIn(): JSX.Element {
  const token = useSignal("");
  const stays = useSignal(false);
  const { run, isBusy, problem } = useAction();
  async function submit(): Promise<void> {
    const typed = token.value.trim();
    await post("api/resolve_datetime", typed, { value: "now" }).catch((error) => {
      throw error instanceof WrongToken && error.code === "unauthorized"
        ? new Error("That is not this server's token.")
        : error;
    });
    signIn(typed, stays.value ? localStorage : sessionStorage);
  }
  return (
    <main class="notice">
      <form class="stack sign-in">
        <img src="assets/icon.svg" alt="" width="44" height="44" />
        <h1>Sign in to your calendar</h1>
        <p class="note">
          If you started <code>ics web</code>, open the link that it printed. For <code>ics serve</code>, enter its
          token.
        </p>
        <TextField
          label="Token"
          type="password"
          autocomplete="current-password"
          required
          autofocus
          value={token.value}
          onChange={(typed) => {
            token.value = typed;
          }}
        />
        <Check
          checked={stays.value}
          onChange={(checked) => {
            stays.value = checked;
          }}
        >
          Stay signed in on this device
        </Check>
        <Problem text={problem.value ?? reason.value} />
        <Submit isBusy={isBusy.value} onSubmit={() => run(submit)}>
          Sign in
        </Submit>
      </form>
    </main>
  );
}
