// Errors as messages and exit statuses.
import { LimitError, type Limits } from '../engine/meter.js';
import { messageOf, WhowinsError } from '../rules/errors.js';
import { warn } from './terminal.js';

export const flagOf = (limit: keyof Limits): string => limit.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);

let rulesFile: { url: string; path: string } | undefined;

/** Lets errors that come from this file name their line. */
export function traceInto(url: string, path: string): void {
  rulesFile = { url, path };
}

function placeOf({ cause }: WhowinsError): string {
  if (!rulesFile) return '';
  const after = cause instanceof Error ? cause.stack?.split(rulesFile.url)[1] : undefined;
  const line = after && /^:(\d+)/.exec(after)?.[1];
  return `${rulesFile.path}${line ? `:${line}` : ''}: `;
}

export function describeError(error: WhowinsError): string {
  if (error instanceof LimitError && error.limit)
    return `${error.message} To go further, raise --${flagOf(error.limit)}.`;
  return error.code === 'BAD_RULES' ? placeOf(error) + error.message : error.message;
}

export const statusOf = (error: WhowinsError): number => (error.code === 'LIMIT_REACHED' ? 3 : 2);

export function report(error: unknown): number {
  if (error instanceof WhowinsError) {
    warn(`error: ${describeError(error)}`);
    return statusOf(error);
  }
  warn(`error: ${messageOf(error)}\nThis is a fault in whowins. WHOWINS_DEBUG=1 shows where.`);
  if (process.env.WHOWINS_DEBUG && error instanceof Error) warn(String(error.stack));
  return 2;
}
