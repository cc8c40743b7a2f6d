import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../rules/errors.js';

export interface Job<T> {
  /** The last result. It stays while a newer job runs, so that the view does not flicker. */
  readonly value?: T;
  readonly error?: string;
  readonly busy: boolean;
  stop(): void;
}

/** Starts a job whenever `inputs` change, and stops the one before. With no job, there is no result. */
export function useJob<T>(
  start: ((signal: AbortSignal) => Promise<T>) | undefined,
  inputs: readonly unknown[],
): Job<T> {
  const [state, setState] = useState<Job<T>>({ busy: Boolean(start), stop() {} });
  useEffect(() => {
    const controller = new AbortController();
    const end = (result: Partial<Job<T>>): void => {
      if (!controller.signal.aborted) setState({ busy: false, stop() {}, ...result });
      controller.abort();
    };
    if (!start) {
      end({});
      return;
    }
    setState(({ value }) => ({ value, busy: true, stop: () => end({ error: 'Stopped.' }) }));
    start(controller.signal).then(
      (value) => end({ value }),
      (error) => end({ error: messageOf(error) }),
    );
    return () => controller.abort();
  }, inputs);
  return state;
}

/** What is stored under this prefix must open in every later release. */
const PREFIX = 'whowins:v1:';

/** Values last for the visit even where storage is blocked or full. */
const remembered = new Map<string, string>();

function recall(key: string): string | undefined {
  try {
    return remembered.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A text that survives a reload, a way to change it, and whether the last change could be saved. */
export function useStored(key: string): [string | undefined, (text: string) => void, boolean] {
  const [{ saved }, setState] = useState({ saved: true });
  const store = (text: string): void => {
    remembered.set(key, text);
    try {
      localStorage.setItem(PREFIX + key, text);
      setState({ saved: true });
    } catch {
      setState({ saved: false });
    }
  };
  return [recall(key), store, saved];
}
