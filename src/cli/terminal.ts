// Standard output and error. Writes are synchronous, so a large batch needs no memory beyond one buffer.
import { fs, util } from './builtins.js';
import { showLife, whileWaiting } from './watchdog.js';

export const isTerminal = (fd: number): boolean => {
  try {
    return fs.fstatSync(fd).isCharacterDevice() && process.getBuiltinModule('node:tty').isatty(fd);
  } catch {
    return false;
  }
};

export const errnoOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Repeats a read or write for as long as a non-blocking pipe is not ready. */
export function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return whileWaiting(transfer);
    } catch (error) {
      if (errnoOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function write(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  try {
    for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(fd, bytes, done));
  } catch (error) {
    if (fd === 2) return;
    // The reader has seen enough, as `head` does.
    if (errnoOf(error) === 'EPIPE') process.exit(0);
    write(2, `error: Cannot write the output (${errnoOf(error)}).\n`);
    process.exit(2);
  }
}

/** Output that waits. It is reused, since buffers that are thrown away pile up until a full garbage collection. */
const pending = Buffer.allocUnsafeSlow(65_536);
let filled = 0;
const SHORT = 16;
let progressShown = false;

function clearProgress(): void {
  if (progressShown) write(2, '\r\x1b[K');
  progressShown = false;
}

export function flush(): void {
  clearProgress();
  if (filled > 0) write(1, pending.subarray(0, filled));
  filled = 0;
}

/** Stands for the escape character in our own styles, so that every real one can be taken for a user's. */
const STYLE = '\ufdd0';
export const STYLES = /\ufdd0(\[\d+m)/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Control characters as escapes, which are also valid inside JSON's strings. */
function harmless(text: string): string {
  const plain = text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return colourful ? plain.replace(STYLES, '\x1b$1') : plain;
}

/** Writes text that has its own line ends. */
export function emit(given: string): void {
  showLife();
  if (filled + SHORT > pending.length) flush();
  if (copyShortAscii(given)) return;
  const text = harmless(given);
  const mostBytes = 3 * text.length;
  if (filled + mostBytes > pending.length) flush();
  if (mostBytes > pending.length) write(1, text);
  else filled += pending.write(text, filled);
}

/** For a few letters a loop is much faster than a call into Node. False, with nothing copied, for any other text. */
function copyShortAscii(text: string): boolean {
  if (text.length > SHORT) return false;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 126 || (code < 32 && code !== 10)) return false;
    pending[filled + i] = code;
  }
  filled += text.length;
  return true;
}

export const print = (line = ''): void => emit(`${line}\n`);

export const printJson = (value: unknown): void => print(JSON.stringify(value));

/** A note or an error, in its place among the results. */
export function warn(line: string): void {
  flush();
  write(2, `${harmless(line)}\n`);
}

export const note = (text: string): void => warn(`note: ${text}`);

/** One line on a terminal that the next output replaces. */
export function showProgress(text: string): void {
  showLife();
  if (!isTerminal(2) || process.env.TERM === 'dumb') return;
  if (filled > 0) flush();
  write(2, `\r\x1b[K${text}`);
  progressShown = true;
}

let colourful: boolean | undefined;

export function styled(style: 'bold' | 'dim' | 'green' | 'red' | 'yellow' | 'cyan', text: string): string {
  colourful ??= !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(1);
  return colourful
    ? util
        .styleText(style, '|')
        .replaceAll('\x1b', STYLE)
        .replace('|', () => text)
    : text;
}
