// Starts `whowins web` on a free port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './command.js';

/** Gives the first line that it prints, and a way to stop it that resolves to its exit code. */
export async function startServer(...flags) {
  const child = spawn(process.execPath, [BIN, 'web', '--port', '0', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit').then(([code]) => code);
  const printed = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Array.isArray(printed)) throw new Error(`whowins web ended with code ${printed}.`);
  return {
    printed: String(printed[0]).trim(),
    stop() {
      child.kill();
      return exited;
    },
  };
}
