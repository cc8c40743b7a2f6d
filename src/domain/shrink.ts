// Makes a failing input as small as it can be.
import type { Args, Domain, InputType, Value } from '../rules/types.js';
import { lettersOf, originOf } from './enumerate.js';
import { meetsCondition } from './validate.js';

function* halvings(from: number): Generator<number> {
  for (let step = from; step >= 1; step = Math.floor(step / 2)) {
    yield step;
    // Stepping by 2 keeps parity, on which many games and conditions depend.
    if (step === 3) yield 2;
  }
}

/** The [start, count] of stretches to cut out, longest first, at a bounded number of places each. */
function* cuts(length: number, shortest: number): Generator<[number, number]> {
  for (const count of halvings(length - shortest)) {
    const stride = Math.max(length > 16 ? count : 1, Math.floor(length / 8));
    for (let start = 0; start + count < length; start += stride) yield [start, count];
    yield [length - count, count];
  }
}

function* simplerItems<T>(items: readonly T[], simpler: (item: T) => Iterable<T>): Generator<T[]> {
  // All copies of an item at once: this keeps symmetries, and is the only affordable way through a long input.
  for (const item of [...new Set(items)].slice(0, 32)) {
    for (const replacement of simpler(item)) {
      yield items.map((other) => (other === item ? replacement : other));
      if (items.length > 32) break;
    }
  }
  if (items.length > 32) return;
  for (const [i, item] of items.entries()) for (const replacement of simpler(item)) yield items.with(i, replacement);
}

function* smaller(type: InputType, value: Value): Generator<Value> {
  if (type.type === 'int') {
    const away = Number(value) - originOf(type);
    for (const step of halvings(Math.abs(away))) yield Number(value) - Math.sign(away) * step;
    return;
  }
  if (type.type === 'string') {
    const items = [...(value as string)];
    const letters = lettersOf(type);
    for (const cut of cuts(items.length, type.minLength ?? 0)) yield items.toSpliced(...cut).join('');
    const earlier = (letter: string): string[] => letters.slice(0, Math.max(0, letters.indexOf(letter)));
    for (const simple of simplerItems(items, earlier)) yield simple.join('');
    return;
  }
  const items = value as readonly Value[];
  for (const cut of cuts(items.length, type.minLength ?? 0)) yield items.toSpliced(...cut);
  yield* simplerItems(items, (item) => smaller(type.of, item));
}

/** Cuts and steps that change several arguments together, for games whose `valid` ties them to each other. */
function* smallerTogether(types: readonly InputType[], args: Args): Generator<Args> {
  const lists = args.filter((value) => Array.isArray(value));
  if (lists.length > 1 && lists.every(({ length }) => length === lists[0].length)) {
    const shortest = Math.max(...types.map((type) => (type.type === 'list' ? (type.minLength ?? 0) : 0)));
    for (const cut of cuts(lists[0].length, shortest)) {
      yield args.map((value) => (Array.isArray(value) ? value.toSpliced(...cut) : value));
    }
  }
  const room = types.flatMap((type, i) => (type.type === 'int' ? [Number(args[i]) - originOf(type)] : []));
  if (room.length < 2) return;
  for (const step of halvings(Math.min(...room))) {
    yield args.map((value) => (typeof value === 'number' ? value - step : value));
  }
}

/**
 * Valid inputs that are a little smaller or simpler than `args`, boldest first. To shrink, move to the first one that
 * still fails and ask again, until none does.
 */
export function* smallerInputs(domain: Domain, args: Args): Generator<Args> {
  const types = Object.values(domain.input);
  for (const candidate of smallerTogether(types, args)) if (meetsCondition(domain, candidate)) yield candidate;
  for (const [i, type] of types.entries()) {
    for (const value of smaller(type, args[i])) {
      const candidate = args.with(i, value);
      if (meetsCondition(domain, candidate)) yield candidate;
    }
  }
}
