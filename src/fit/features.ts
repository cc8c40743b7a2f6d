// Examples, and what is read straight from their integers and letters.
import { upTo } from '../common/lists.js';
import { costOf, E, type Expr, inputsIn, priced } from '../expr/tree.js';
import type { Args, InputDeclaration, IntInput } from '../rules/types.js';
import type { ItemFunction } from './items.js';

export interface Example {
  readonly args: Args;
  readonly label: boolean;
  /** Where a number is to be learned. */
  readonly value?: number;
}

const { add, sub, times, rem, xorOf } = E;

/** Idioms by their cost, which is less than that of their parts, or more where they are far-fetched. */
const idioms = (groups: Record<number, readonly Expr[]>): Expr[] =>
  Object.entries(groups).flatMap(([cost, exprs]) => exprs.map((expr) => priced(Number(cost), expr)));

/** `heapValues` are formulas for the Grundy value of one heap. */
export function ofIntegers(input: InputDeclaration, heapValues: readonly ItemFunction[]): Expr[] {
  const all = inputsIn(input).filter(({ type }) => type === 'int');
  if (all.length < 2) return all;
  const pairs = all.length > 4 ? [] : all.flatMap((a, i) => all.slice(i + 1).map((b) => [a, b]));
  const groups = all.length > 2 ? [all, ...pairs] : pairs;
  const isBelow = ({ name }: Expr, m: number): boolean => {
    const { min = -1, max = m } = input[name] as IntInput;
    return min >= 0 && max < m;
  };
  const multiples = (k: number): Expr[] =>
    all.filter((x) => isBelow(x, 17)).map((x) => priced(4.5 + costOf(k), times(k, x)));
  const nimSum = (m: number): Expr => priced(4 + costOf(m), E.xor(...all.map((x) => (isBelow(x, m) ? x : rem(x, m)))));
  return [
    ...all,
    ...idioms({
      2: [...groups.map((group) => add(...group)), ...groups.flatMap((group) => [E.min(...group), E.max(...group)])],
      2.5: [...pairs.map(([a, b]) => E.abs(sub(a, b))), ...groups.map((group) => xorOf(E.list(...group)))],
      3.5: pairs.flatMap(([a, b]) => all.flatMap((n) => (n === a || n === b ? [] : rem(n, add(a, b))))),
      5: all.length > 2 ? [] : [rem(E.max(...all), E.min(...all))],
    }),
    ...(all.length > 3 ? [] : upTo(4, 12).flatMap(multiples)),
    ...(all.length < 3 ? [] : upTo(2, 32).map(nimSum)),
    ...heapValues.flatMap((value) => {
      const each = all.map((x) => value.on(x, x, x)).map((one) => priced(2.5 * one.cost, one));
      return all.length > 2 ? priced(each[0].cost + 1, xorOf(E.list(...each))) : each;
    }),
  ];
}

/** Sets of letters that the examples tell apart: those which give the same label in the same short context. */
export function letterSets(place: number, letters: readonly string[], examples: readonly Example[]): string[] {
  const labels = new Map(examples.map(({ args, label }) => [args[place], label]));
  const contexts = ['_', '__', ...letters.slice(0, 2).flatMap((other) => [`_${other}`, `${other}_`])];
  const sets = new Set<string>();
  for (const used of [...contexts.map((context) => [context]), contexts]) {
    const classes = new Map<string, string>();
    for (const letter of letters) {
      const behaviour = used.map((context) => labels.get(context.replaceAll('_', () => letter))).join();
      classes.set(behaviour, (classes.get(behaviour) ?? '') + letter);
    }
    if (classes.size > 1 && classes.size <= 4) for (const set of classes.values()) sets.add(set);
  }
  return [...sets].sort((a, b) => a.length - b.length);
}
