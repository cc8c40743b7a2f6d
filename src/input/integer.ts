// Integers as people write them: 1,000 and 1e9, 10^9+7 and 2×10⁵. The text is parsed, never run.
import { grouped, shortened } from '../common/text.js';
import { narrow } from '../rules/position.js';
import type { Cursor } from './cursor.js';

export const MAX_DIGITS = 10_000;
export const MAX_NESTING = 32;
const MAX_OPERATORS = 100;
/** Steps on the way may be a little longer than the result, so that 10^10000 - 1 can be written. */
const MAX_BITS = Math.ceil((MAX_DIGITS + 10) * Math.log2(10));

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const PLAIN = /-?(?:0|[1-9]\d{0,14})(?=[\]}]|, |$)/y;
const GROUPED = /[1-9]\d{0,2}(?:([,'’\u00a0\u2009\u202f])\d{3})(?:\1\d{3})*(?!\d|\1\d)/y;
const DIGITS = /\d+(?:_\d+)*/y;
// A sign with a space only before it starts the next value, as in "3 -4".
const SUM = /([-+−–])\s*|\s+([-+−–])\s+/y;

const bitsOf = (n: bigint): number => (n < 0n ? -n : n).toString(16).length * 4;

class IntegerReader {
  private operators = 0;
  private readonly start: number;

  constructor(
    private readonly cursor: Cursor,
    /** Whether a comma separates values here, and so cannot group digits. */
    private readonly listed: boolean,
  ) {
    this.start = cursor.at;
  }

  read(): bigint {
    const value = this.sum(0);
    if (bitsOf(value) > MAX_DIGITS * 3 && String(value < 0n ? -value : value).length > MAX_DIGITS) this.tooLong();
    return value;
  }

  private tooLong(): never {
    const limit = grouped(MAX_DIGITS);
    return this.cursor.fail(`A number of more than ${limit} digits, which is the limit, starts`, '', this.start);
  }

  private operator(pattern: RegExp): string | undefined {
    const match = this.cursor.take(pattern);
    if (match && ++this.operators > MAX_OPERATORS) this.cursor.fail(`More than ${MAX_OPERATORS} operators`);
    return match?.[0].trim();
  }

  private sum(depth: number): bigint {
    if (depth > MAX_NESTING) this.cursor.fail(`Brackets nest more than ${MAX_NESTING} deep`);
    let total = this.product(depth);
    for (let sign = this.operator(SUM); sign; sign = this.operator(SUM)) {
      total += sign === '+' ? this.product(depth) : -this.product(depth);
    }
    return total;
  }

  private product(depth: number): bigint {
    const sign = this.cursor.take(/[-+−–]/y)?.[0] ?? '+';
    let total = this.power(depth);
    while (this.operator(/\s*(?:[×·⋅]|\*(?!\*))\s*/y)) {
      total *= this.power(depth);
      if (bitsOf(total) > MAX_BITS) this.tooLong();
    }
    return sign === '+' ? total : -total;
  }

  private power(depth: number): bigint {
    const base = this.atom(depth);
    const raised = this.cursor.take(/[⁰¹²³⁴-⁹]+/y)?.[0];
    if (!raised && !this.operator(/\s*(?:\^|\*\*)\s*/y)) return base;
    const at = this.cursor.at;
    const exponent = raised
      ? Number([...raised].map((c) => SUPERSCRIPTS.indexOf(c)).join(''))
      : Number(this.power(depth));
    if (exponent < 0) this.cursor.fail('A negative exponent gives no integer', '', at);
    const size = Math.abs(Number(base));
    const bits = Number.isFinite(size) ? Math.log2(size) : bitsOf(base);
    if (exponent > MAX_BITS || bits * exponent > MAX_BITS) this.tooLong();
    return base ** BigInt(exponent);
  }

  private atom(depth: number): bigint {
    if (!this.cursor.take(/\(\s*/y)) return this.literal();
    const value = this.sum(depth + 1);
    if (!this.cursor.take(/\s*\)/y)) this.cursor.expected('")"');
    return value;
  }

  private literal(): bigint {
    const { cursor } = this;
    const at = cursor.at;
    const whole = (!this.listed && cursor.take(GROUPED)) || cursor.take(DIGITS) || cursor.expected('an integer');
    const fraction = cursor.take(/\.(\d+)/y)?.[1] ?? '';
    const exponent = cursor.take(/[eE]([-+]?\d+)/y)?.[1];
    cursor.take(/(?:n|LL?)\b/y);
    const typed = `"${shortened(cursor.text.slice(at, cursor.at))}"`;
    if (/^0\d/.test(whole[0]) && (this.listed || at > this.start)) {
      cursor.fail(`${typed} has a leading zero`, 'Here a comma separates values: write 1000, not 1,000.', at);
    }
    if (fraction.length === 3 && exponent === undefined && /^[1-9]\d{0,2}$/.test(whole[0])) {
      cursor.fail(`${typed} is ambiguous`, 'The point may mark thousands or decimals; write the digits alone.', at);
    }
    if (!this.listed && cursor.peek(/,\d/y)) {
      cursor.fail('A comma that is not between groups of three digits', 'Write one integer, such as 1500 or 1,500.');
    }
    const digits = whole[0].replace(/\D/g, '') + fraction;
    const shift = Number(exponent ?? 0) - fraction.length;
    if (Math.max(digits.length, digits.length + shift) > MAX_DIGITS + 10) this.tooLong();
    if (shift >= 0) return BigInt(digits) * 10n ** BigInt(shift);
    if (/[^0]/.test(digits.slice(shift))) cursor.fail(`${typed} is not an integer`, '', at);
    return BigInt(digits.slice(0, shift));
  }
}

export function readInteger(cursor: Cursor, listed: boolean): number | bigint {
  const plain = cursor.take(PLAIN) ?? (listed ? cursor.take(/-?(?:0|[1-9]\d{0,14})(?=,| \d)/y) : null);
  return plain ? Number(plain[0]) : narrow(new IntegerReader(cursor, listed).read());
}
