import type { Player } from './types.js';

/** 1234567 as "1,234,567". `toLocaleString` would load ICU data and slow the command's start. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, many = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const nameOf = (player: Player): string => capitalized(player);

export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Cuts the middle out of a long text. */
export function shortened(text: string, room = 48): string {
  const end = Math.floor(room / 3);
  return text.length <= room ? text : `${text.slice(0, end)}…${text.slice(-end)}`;
}

/** A value or position as a person reads it. A long one is shortened and its size given. */
export function show(value: unknown, room = 48): string {
  if (typeof value === 'string') {
    const size = value.length > room ? ` (${plural(value.length, 'character')})` : '';
    return JSON.stringify(shortened(value, room)) + size;
  }
  if (typeof value === 'bigint') {
    const digits = String(value);
    return digits.length > room ? `${shortened(digits, room)} (${plural(digits.length, 'digit')})` : digits;
  }
  if (Array.isArray(value)) {
    if (room < 4) return '[…]';
    const items = (list: unknown[]): string => list.map((item) => show(item, room / 2)).join(', ');
    if (value.length <= room / 2) return `[${items(value)}]`;
    const end = Math.ceil(room / 12);
    return `[${items(value.slice(0, end))}, …, ${items(value.slice(-end))}] (${plural(value.length, 'item')})`;
  }
  if (typeof value === 'object' && value !== null) {
    if (room < 4) return '{…}';
    const members = Object.entries(value).map(([key, item]) => `${key}: ${show(item, room * 0.75)}`);
    return `{ ${members.join(', ')} }`;
  }
  return typeof value === 'function' ? 'a function' : String(value);
}

export const showInput = (input: object): string =>
  Object.entries(input)
    .map(([name, value]) => `${name} = ${show(value)}`)
    .join(', ');

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] : Infinity;
      const change = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      rows[i][j] = Math.min(change, rows[i - 1][j] + 1, rows[i][j - 1] + 1, swap + 1);
    }
  }
  return rows[a.length][b.length];
}

/** The known word that `word` is most likely a slip for, if any. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 64);
  const ranked = known.map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }));
  const [best] = ranked.sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(1, typed.length / 3) ? best.name : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string {
  const guess = closest(word, known) ?? known.find((name) => word.length > 2 && name.includes(word.toLowerCase()));
  return guess ? ` Did you mean "${guess}"?` : '';
}
