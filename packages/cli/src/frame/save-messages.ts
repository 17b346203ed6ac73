import type { Message } from "ics-core/internal";
import { type CallContext, checkMessageFile, type Envelope, saveMessages, toFailure } from "ics-operations";

type Written = Envelope & { messages?: Message[]; dry_run?: true };

/** Runs a write and saves its messages. A failure to save them is a warning, since the write stands. */
export async function saveMessagesOf(
  write: () => Promise<unknown>,
  file: string,
  context: CallContext,
): Promise<Written & { saved_messages?: string[] }> {
  await checkMessageFile(file, context);
  const result = (await write()) as Written;
  const warned = (warning: string): Written => ({ ...result, warnings: [...(result.warnings ?? []), warning] });
  if (result.dry_run) return result;
  if (!result.messages?.length)
    return warned("There is no message to save. A change makes one only with --notify, and where no server sends it.");
  try {
    return { ...result, saved_messages: await saveMessages(result.messages, file, context) };
  } catch (error) {
    return warned(`The message was not saved. ${toFailure(error).error.message}`);
  }
}
