// A last stop for jobs that wait on Z3, and so cannot run under the synchronous watchdog in search.ts.
import { Worker } from 'node:worker_threads';
import { plural } from '../common/text.js';

const GRACE_SECONDS = 3;

/** Another thread makes the stuck one exit, through the inspector, which can interrupt a running loop. */
const WATCHER = `
const { workerData } = require('node:worker_threads');
setTimeout(() => {
  require('node:fs').writeSync(2, workerData.message);
  // Or Node would add that it is waiting for a debugger.
  require('node:fs').closeSync(2);
  const session = new (require('node:inspector').Session)();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: 'process.reallyExit(3)' });
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), 2000);
}, workerData.delay);
`;

export async function withWatchdog<T>(seconds: number, job: () => Promise<T>): Promise<T> {
  const cause = 'inside one call to the rules or the expression, which is very slow or has an endless loop';
  const message = `error: Stopped at the limit of ${plural(seconds, 'second')}, ${cause}. To go further, raise --seconds.\n`;
  const delay = Math.min((1.5 * seconds + GRACE_SECONDS) * 1000, 2 ** 31 - 1);
  const watcher = new Worker(WATCHER, {
    eval: true,
    workerData: { message, delay },
    execArgv: [],
    trackUnmanagedFds: false,
  });
  try {
    return await job();
  } finally {
    void watcher.terminate();
  }
}
