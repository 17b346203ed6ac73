import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { call, host, type Input, type OperationName, type Result } from "./host.js";

/** What is known of one read. After a failure it keeps the last `data` that the same arguments gave. */
export interface Loaded<Data> {
  data?: Data | undefined;
  error?: Error | undefined;
  isLoading?: boolean;
}

const revision = signal(0);
const running = new Set<Promise<unknown>>();

/** Reads everything again, and resolves when the answers are in. */
export async function refresh(): Promise<void> {
  revision.value++;
  await Promise.allSettled(running);
}

effect(() => {
  if (!host.value) return;
  function poll(): void {
    if (!document.hidden && running.size === 0) void refresh();
  }
  const timer = setInterval(poll, host.value.pollMs);
  const stop = new AbortController();
  addEventListener("focus", poll, stop);
  addEventListener("online", poll, stop);
  document.addEventListener("visibilitychange", poll, stop);
  return () => {
    clearInterval(timer);
    stop.abort();
  };
});

/** Keeps a read up to date: it runs when its input changes, and on each {@link refresh}. Without input it rests. */
export function query<Arguments, Data>(
  inputOf: () => Arguments | undefined,
  load: (input: Arguments) => Promise<Data>,
): ReadonlySignal<Loaded<Data>> {
  const state = signal<Loaded<Data>>({});
  let last = { key: "", revision: 0 };
  effect(() => {
    const input = host.value && inputOf();
    const run = { key: JSON.stringify(input) ?? "", revision: revision.value };
    if (run.key === last.key && run.revision === last.revision) return;
    if (run.key !== last.key) state.value = { isLoading: input !== undefined };
    last = run;
    if (input === undefined) return;
    const settle = (next: Loaded<Data>): void => {
      running.delete(loading);
      if (last === run) state.value = next;
    };
    const loading = load(input).then(
      (data) => settle({ data }),
      (error: Error) => settle({ data: state.peek().data, error }),
    );
    running.add(loading);
  });
  return state;
}

const PAGE_ITEMS = 2000;

/** Calls an operation for every page of its list. A calendar with a missing page would look free. */
export async function callForAll<Name extends OperationName>(
  name: Name,
  list: keyof Result<Name>,
  input: Input<Name>,
): Promise<Result<Name>> {
  const items: unknown[] = [];
  let page: Result<Name>;
  let cursor: string | undefined;
  do {
    page = await call(name, { ...input, limit: PAGE_ITEMS, cursor });
    items.push(...(page[list] as unknown[]));
    cursor = (page as { next_cursor?: string }).next_cursor;
  } while (cursor);
  return { ...page, [list]: items };
}
