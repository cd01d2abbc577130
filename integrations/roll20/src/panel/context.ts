import { useEffect, useState } from "preact/hooks";
import type { Input, Operation, Result, WastelandClient } from "../../../client/src/index.js";
import { connect } from "../referee.js";
import { readStore } from "../store.js";
import type { Entry, Store } from "../store.js";
import { messageOf } from "../words.js";

/** What the panel gives each of its tabs. */
export interface TabProps {
  store: Store;
  /** The chosen character. */
  entry: Entry;
  sheet: Result<"characterSheet">;
  /** Plays an operation for the chosen character, and says whether it went through. */
  act<O extends Operation>(label: string, operation: O, input: Input<O>): Promise<boolean>;
}

/** Runs one job at a time, shows the line that it returns or its error, and says whether it went through. */
export type Attempt = (job: () => Promise<string> | string) => Promise<boolean>;

export interface Answer<T> {
  /** The latest value that came, kept while the next is fetched so that the panel does not flicker. */
  value?: T;
  error?: string;
  /** Whether `value` or `error` answers the question as it now stands. */
  current: boolean;
  retry(): void;
}

/** Asks the service again whenever `question` or the server's settings change. A late answer is dropped. */
export function useAnswer<T>(
  { settings }: Store,
  question: unknown,
  ask: (client: WastelandClient, options: { signal: AbortSignal }) => Promise<T>,
): Answer<T> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, settings.url, settings.apiKey, tries]);
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    void (async () => {
      try {
        const value = await ask(connect(readStore().settings), { signal: asking.signal });
        if (!asking.signal.aborted) setAnswer({ key, value });
      } catch (error) {
        if (!asking.signal.aborted) setAnswer(({ value }) => ({ key, value, error: messageOf(error) }));
      }
    })();
    return () => asking.abort();
  }, [key]);
  return {
    value: answer.value,
    error: answer.error,
    current: answer.key === key,
    retry: () => setTries(tries + 1),
  };
}

/** A form's values, and a function that changes some of them. */
export function useDraft<T extends object>(initial: T): [T, (changes: Partial<T>) => void] {
  const [draft, setDraft] = useState(initial);
  return [draft, (changes) => setDraft((current) => ({ ...current, ...changes }))];
}
