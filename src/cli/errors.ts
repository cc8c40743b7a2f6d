// Errors as messages and exit statuses.
import { LimitError, type Limits } from '../engine/meter.js';
import { messageOf, WhowinsError } from '../rules/errors.js';
import type { Command } from './arguments.js';
import { warn } from './terminal.js';

let flags: readonly string[] = [];

/** Lets errors advise only flags that the running command takes. */
export function adviseFrom(command: Command): void {
  flags = Object.keys(command.flags);
}

function adviceFor({ limit = '' as keyof Limits }: LimitError): string {
  const own = limit.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  const flag = flags.find((name) => name === own || `max-${name}` === own);
  return flag ? ` To go further, raise --${flag}.` : '';
}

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
  if (error instanceof LimitError) return (error.cause ? placeOf(error) : '') + error.message + adviceFor(error);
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
