// Checks values against an input declaration.

import { didYouMean } from '../common/spelling.js';
import { grouped, listed, plural, show, showInput } from '../common/text.js';
import { badInput, badRules, messageOf } from '../rules/errors.js';
import { copy, named, narrow } from '../rules/position.js';
import type { Args, Domain, InputType, IntInput, ListInput, StringInput, Value } from '../rules/types.js';

function bounds(min: number | undefined, max: number | undefined): string {
  if (min === undefined) return max === undefined ? '' : `at most ${grouped(max)}`;
  if (min === max) return grouped(min);
  return max === undefined ? `at least ${grouped(min)}` : `${grouped(min)} to ${grouped(max)}`;
}

const showAlphabet = (alphabet: string): string =>
  alphabet.replace('abcdefghijklmnopqrstuvwxyz', 'a-z').replace('0123456789', '0-9');

/** An input type in words, such as "an integer, 1 to 1,000". */
export function describeType(type: InputType): string {
  if (type.type === 'int') return ['an integer', bounds(type.min, type.max)].filter(Boolean).join(', ');
  const size = bounds(type.minLength || undefined, type.maxLength);
  const length = size ? `, length ${size}` : '';
  if (type.type === 'list') return `a list${length}, each item ${describeType(type.of)}`;
  return `a string${type.alphabet ? ` of ${showAlphabet(type.alphabet)}` : ''}${length}`;
}

function checkInteger(name: string, type: IntInput, value: unknown, bigints: boolean): number | bigint {
  if (typeof value !== 'bigint' && !Number.isInteger(value)) {
    throw badInput(`${name} must be an integer, not ${show(value)}.`);
  }
  const n = typeof value === 'bigint' ? narrow(value) : (value as number) + 0;
  if (type.min !== undefined && n < type.min) {
    throw badInput(`${name} must be at least ${grouped(type.min)}, but it is ${show(n)}.`);
  }
  if (type.max !== undefined && n > type.max) {
    throw badInput(`${name} must be at most ${grouped(type.max)}, but it is ${show(n)}.`);
  }
  if (!(typeof n === 'bigint' ? bigints : Number.isSafeInteger(n))) {
    const advice = bigints ? 'Pass a bigint.' : 'This game takes integers up to 2^53 - 1.';
    throw badInput(`${name} is ${show(n)}, too large for an exact JavaScript number. ${advice}`);
  }
  return n;
}

function checkLength(name: string, type: StringInput | ListInput, length: number): void {
  const { minLength = 0, maxLength = Infinity } = type;
  if (length >= minLength && length <= maxLength) return;
  const unit = type.type === 'list' ? 'item' : 'character';
  const wanted = length < minLength ? `at least ${plural(minLength, unit)}` : `at most ${plural(maxLength, unit)}`;
  throw badInput(`${name} must have ${wanted}, but it ${length === 0 ? 'is empty' : `has ${grouped(length)}`}.`);
}

const strangers = new Map<string, RegExp>();

/** The index of the first character that is not in the alphabet, or -1. */
export function firstStranger(alphabet: string, text: string): number {
  const pattern = strangers.get(alphabet) ?? new RegExp(`[^${alphabet.replace(/[\\\]^-]/g, '\\$&')}]`, 'u');
  strangers.set(alphabet, pattern);
  return text.search(pattern);
}

export function showCharacter(text: string, at: number): string {
  const code = text.codePointAt(at) ?? 0;
  if (code === 32) return 'a space';
  const unicode = code < 32 || code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, '0')})` : '';
  return JSON.stringify(String.fromCodePoint(code)) + unicode;
}

function checkString(name: string, type: StringInput, value: unknown): string {
  if (typeof value !== 'string') throw badInput(`${name} must be a string, not ${show(value)}.`);
  const at = type.alphabet ? firstStranger(type.alphabet, value) : -1;
  if (type.alphabet && at >= 0) {
    const found = `${showCharacter(value, at)} at position ${grouped(at + 1)}`;
    throw badInput(`${name} has ${found}; only ${showAlphabet(type.alphabet)} may appear.`);
  }
  checkLength(name, type, /[\ud800-\udfff]/.test(value) ? [...value].length : value.length);
  return value;
}

export function checkValue(name: string, type: InputType, value: unknown, bigints = false): Value {
  if (type.type === 'int') return checkInteger(name, type, value, bigints);
  if (type.type === 'string') return checkString(name, type, value);
  if (!Array.isArray(value)) throw badInput(`${name} must be a list, not ${show(value)}.`);
  checkLength(name, type, value.length);
  return Array.from(value, (item, i) => checkValue(`${name}[${i}]`, type.of, item, bigints));
}

/** Asks the game's own `valid`. */
export function meetsCondition(domain: Domain, args: Args): boolean {
  try {
    return !domain.valid || Boolean(domain.valid(...copy(args)));
  } catch (error) {
    throw badRules(`valid() threw on ${showInput(named(domain.input, args))}: ${messageOf(error)}`, error);
  }
}

export function checkArgs(domain: Domain, values: readonly unknown[]): Args {
  const args = Object.entries(domain.input).map(([name, type], i) => checkValue(name, type, values[i], domain.bigints));
  if (meetsCondition(domain, args)) return args;
  const why = domain.requires ? `it needs ${domain.requires}` : 'its valid() refuses it';
  throw badInput(`${showInput(named(domain.input, args))} is not an input of this game: ${why}.`);
}

export function unknownInput(domain: Domain, name: string): string {
  const names = Object.keys(domain.input);
  const guess = names.length > 1 ? didYouMean(name, names) : '';
  return `There is no input called ${show(name)}; this game takes ${listed(names)}.${guess}`;
}

/** Checks an object of named values, as the library takes it. Big integers may be decimal strings, as in results. */
export function checkInput(domain: Domain, input: unknown): Args {
  const names = Object.keys(domain.input);
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw badInput(`The input must be an object such as { ${names.join(', ')} }, not ${show(input)}.`);
  }
  const stray = Object.keys(input).find((name) => !names.includes(name));
  if (stray !== undefined) throw badInput(unknownInput(domain, stray));
  const values = names.map((name) => {
    const value: unknown = Reflect.get(input, name);
    if (value === undefined) throw badInput(`${name} is missing; it is ${describeType(domain.input[name])}.`);
    const isDecimal = domain.input[name].type === 'int' && typeof value === 'string' && /^-?\d{16,}$/.test(value);
    return isDecimal ? BigInt(value) : value;
  });
  return checkArgs(domain, values);
}
