import { Worker } from 'node:worker_threads';
import type { Z3 } from './queries.js';

export interface Z3Process extends Z3 {
  stop(): void;
}

const GRACE_MS = 700;
const GONE = 'unknown: Z3 has stopped';

const replyOf = (worker: Worker): Promise<string> =>
  new Promise((resolve) => {
    const settle = (output: unknown): void => {
      worker.off('message', settle).off('exit', settle);
      resolve(typeof output === 'string' ? output : GONE);
    };
    if (worker.threadId < 0) settle(undefined);
    else worker.on('message', settle).on('exit', settle);
  });

/** Starts Z3. Whatever goes wrong with it comes out as "unknown", which proves nothing. */
export function startZ3(): Z3Process | undefined {
  let current: { worker: Worker; started: Promise<string> } | undefined;
  const stop = (): void => {
    void current?.worker.terminate();
    current = undefined;
  };
  const start = (): NonNullable<typeof current> => {
    const worker = new Worker(new URL(import.meta.resolve('#z3-worker')), { stdout: true, stderr: true, execArgv: [] });
    worker.on('error', () => {});
    return { worker, started: replyOf(worker) };
  };
  const within = async (seconds: number, reply: Promise<string>): Promise<string> => {
    const timer = setTimeout(stop, seconds * 1000 + GRACE_MS);
    const output = await reply;
    clearTimeout(timer);
    if (output === GONE) stop();
    return output;
  };
  current = start();
  return {
    stop,
    ready(seconds) {
      current ??= start();
      return within(seconds, current.started);
    },
    async run(script, seconds) {
      if (!current) return GONE;
      current.worker.postMessage(`(set-option :timeout ${Math.ceil(seconds * 1000)})\n${script}`);
      return within(seconds, replyOf(current.worker));
    },
  };
}
