import { type JSX, render } from "preact";
import { host } from "../data/host.js";
import { firstDay } from "../data/place.js";
import { Frame } from "../frame/frame.js";
import { followAddress, rememberChoices } from "./address.js";
import { resume, SignIn } from "./sign-in.js";

function Page(): JSX.Element {
  return host.value ? <Frame /> : <SignIn />;
}

const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(navigator.language);
firstDay.value = (locale.getWeekInfo?.().firstDay ?? 1) % 7;

// A link that differs only in its secret does not load the page again.
addEventListener("hashchange", resume);
rememberChoices();
await resume();
followAddress();
render(<Page />, document.body);
