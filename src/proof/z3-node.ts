import { Worker } from 'node:worker_threads';
import type { Z3 } from './solver.js';

export interface Z3Process extends Z3 {
  stop(): void;
}

const GRACE_MS = 700;

/** Starts Z3. Whatever goes wrong with it comes out as "unknown", which proves nothing. */
export function startZ3(): Z3Process | undefined {
  let worker: Worker | undefined;
  const stop = (): void => {
    void worker?.terminate();
    worker = undefined;
  };
  const start = (): Worker => {
    const started = new Worker(new URL(import.meta.resolve('#z3-worker')), {
      stdout: true,
      stderr: true,
      execArgv: [],
    });
    started.on('error', () => worker === started && stop());
    return started;
  };
  worker = start();
  const run = (script: string, seconds: number): Promise<string> =>
    new Promise((resolve) => {
      worker ??= start();
      const asked = worker;
      const settle = (output: string): void => {
        clearTimeout(timer);
        asked.off('message', settle).off('exit', giveUp);
        resolve(output);
      };
      const giveUp = (): void => {
        stop();
        settle('unknown');
      };
      const timer = setTimeout(giveUp, seconds * 1000 + GRACE_MS);
      asked.once('message', settle).once('exit', giveUp);
      asked.postMessage(`(set-option :timeout ${Math.ceil(seconds * 1000)})\n${script}`);
    });
  return { run, stop };
}
