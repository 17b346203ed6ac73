import { type Message, messageInWords } from "ics-core/internal";
import type { Mail } from "ics-sources/internal";

/** A message as a mail, with a text for those whose program shows no invitation. */
export function mailOf({ method, from, to, subject, text }: Message): Mail {
  return { method, from, to, subject, body: `${subject}\n\n${messageInWords(text)}\n`, calendar: text };
}
