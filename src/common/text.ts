// Numbers, lists and values as people read them.

/** 1234567 as "1,234,567". `toLocaleString` would load ICU data and slow the command's start. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, many = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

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

/** Spaces in place of a text, with its line ends kept. */
export const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');
