// A user's source text. Import this lazily: the TypeScript transform is large.
import { transform } from 'sucrase';
import { badRules, messageOf, type WhowinsError } from '../rules/errors.js';

/** A parser's error, which ends in "(line:column)", in words. */
export function syntaxFault(error: unknown): WhowinsError {
  const [, cause, line] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec(messageOf(error)) ?? [];
  const hint = /\byield\b/.test(cause) ? ' A function that yields needs a "*" before its name, as in *moves(n).' : '';
  const fault = badRules(`There is a syntax error${line ? ` on line ${line}` : ''}: ${cause}.${hint}`);
  return Object.assign(fault, { line: Number(line) || undefined });
}

/** JavaScript from TypeScript, with every line where it was. */
export function stripTypes(source: string): string {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    throw syntaxFault(error);
  }
}
