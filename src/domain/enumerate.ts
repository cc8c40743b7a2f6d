// The inputs of a game, smallest first.
import type { Args, Domain, InputType, IntInput, StringInput, Value } from '../rules/types.js';
import { meetsCondition } from './validate.js';

/** The letters to build strings from. A string input with no alphabet is tried on a-z. */
export const lettersOf = (type: StringInput): string[] => [...new Set(type.alphabet ?? 'abcdefghijklmnopqrstuvwxyz')];

/** The allowed integer that is nearest to zero. */
export const originOf = ({ min = -Infinity, max = Infinity }: IntInput): number => Math.min(Math.max(0, min), max);

/**
 * How large a value is: an integer's distance from its origin, a string's length beyond the shortest, and for a list
 * its extra length plus the sizes of its items. Finitely many values have each size.
 */
export function sizeOf(type: InputType, value: Value): number {
  if (type.type === 'int') return Math.abs(Number(value) - originOf(type));
  const items = value as string | Value[];
  const extra = items.length - (type.minLength ?? 0);
  if (type.type === 'string') return extra;
  return (items as Value[]).reduce<number>((total, item) => total + sizeOf(type.of, item), extra);
}

export const sizeOfArgs = (domain: Domain, args: Args): number =>
  Object.values(domain.input).reduce((total, type, i) => total + sizeOf(type, args[i]), 0);

function largestSize(type: InputType): number {
  if (type.type === 'int') {
    return Math.max((type.max ?? Infinity) - originOf(type), originOf(type) - (type.min ?? -Infinity));
  }
  const { minLength = 0, maxLength = Infinity } = type;
  const items = type.type === 'list' && maxLength > 0 ? largestSize(type.of) : 0;
  return maxLength - minLength + (items === 0 ? 0 : items * maxLength);
}

function* words(letters: readonly string[], length: number): Generator<string> {
  const digits = new Array<number>(length).fill(0);
  for (let at = 0; at >= 0; ) {
    yield digits.map((digit) => letters[digit]).join('');
    for (at = length - 1; at >= 0 && ++digits[at] === letters.length; at--) digits[at] = 0;
  }
}

function* valuesOfSize(type: InputType, size: number): Generator<Value> {
  if (type.type === 'int') {
    const { min = -Infinity, max = Infinity } = type;
    if (originOf(type) + size <= max) yield originOf(type) + size;
    if (size > 0 && originOf(type) - size >= min) yield originOf(type) - size;
    return;
  }
  const { minLength = 0, maxLength = Infinity } = type;
  if (type.type === 'string') {
    if (minLength + size <= maxLength) yield* words(lettersOf(type), minLength + size);
    return;
  }
  for (let extra = 0; extra <= size && minLength + extra <= maxLength; extra++) {
    yield* tuplesOfSize(new Array<InputType>(minLength + extra).fill(type.of), size - extra);
  }
}

function* tuplesOfSize(types: readonly InputType[], size: number): Generator<Value[]> {
  if (types.length === 0) {
    if (size === 0) yield [];
    return;
  }
  const [first, ...rest] = types;
  const roomInRest = rest.reduce((total, type) => total + largestSize(type), 0);
  for (let share = Math.max(0, size - roomInRest); share <= Math.min(size, largestSize(first)); share++) {
    for (const value of valuesOfSize(first, share)) {
      for (const others of tuplesOfSize(rest, size - share)) yield [value, ...others];
    }
  }
}

/** How many inputs the declaration allows, before `valid` is asked. */
export function countInputs({ input }: Domain): number {
  const count = (type: InputType): number => {
    if (type.type === 'int') return (type.max ?? Infinity) - (type.min ?? -Infinity) + 1;
    if (type.maxLength === undefined || (type.type === 'string' && !type.alphabet)) return Infinity;
    const choices = type.type === 'list' ? count(type.of) : lettersOf(type).length;
    let total = 0;
    for (let length = type.minLength ?? 0; length <= type.maxLength && total < Infinity; length++) {
      total += choices ** length;
    }
    return total;
  };
  return Object.values(input).reduce((total, type) => total * count(type), 1);
}

/** Every input that the declaration allows, in order of size, before `valid` is asked. */
export function* declaredInputs({ input }: Domain): Generator<Args> {
  const types = Object.values(input);
  const last = types.reduce((total, type) => total + largestSize(type), 0);
  for (let size = 0; size <= last; size++) yield* tuplesOfSize(types, size);
}

/** The first valid inputs. Gives up early on a `valid` that refuses a long stretch of candidates. */
export function* firstInputs(domain: Domain, count: number): Generator<Args> {
  let found = 0;
  let refused = 0;
  for (const args of declaredInputs(domain)) {
    if (found === count || refused === 100_000) return;
    if (meetsCondition(domain, args)) {
      found++;
      refused = 0;
      yield args;
    } else refused++;
  }
}
