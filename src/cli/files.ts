// Reading and writing the files that a person names.
import { badUsage, type WhowinsError } from '../rules/errors.js';
import { fs } from './builtins.js';
import { errnoOf, patiently } from './terminal.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EEXIST: 'it exists already, and is never overwritten',
};

const fileError = (verb: string, path: string, error: unknown): WhowinsError =>
  badUsage(`Cannot ${verb} ${path}: ${CAUSES[errnoOf(error) ?? ''] ?? errnoOf(error)}.`);

/** UTF-16 shows by its byte order mark, or without one by the zero byte beside a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

/** The text of a file, or of standard input for "-", in pieces. */
export function* textOf(path: string): Generator<string> {
  try {
    const fd = path === '-' ? 0 : fs.openSync(path, 'r');
    // Small, because V8 enlarges its heap by how much is alive at each collection.
    const buffer = new Uint8Array(4096);
    let decoder: TextDecoder | undefined;
    const read = (): number => patiently(() => fs.readSync(fd, buffer));
    for (let size = read(); size > 0; size = read()) {
      const bytes = buffer.subarray(0, size);
      decoder ??= new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder?.decode() ?? '';
  } catch (error) {
    // On Windows a closed pipe ends with an error.
    if (errnoOf(error) !== 'EOF') throw fileError('read', path === '-' ? 'standard input' : path, error);
  }
}

export const readText = (path: string): string => [...textOf(path)].join('');

export function writeText(path: string, text: string, { overwrite = false } = {}): void {
  try {
    fs.writeFileSync(path, text, { flag: overwrite ? 'w' : 'wx' });
  } catch (error) {
    throw fileError('write', path, error);
  }
}
