// The quantities that formulas are made of, as they are read straight from the inputs.

import { upTo } from '../common/lists.js';
import { lettersOf } from '../domain/types/string.js';
import { costOf, E, type Expr, inputOf, priced } from '../expr/tree.js';
import { plainType } from '../rules/shapes.js';
import type { Args, InputDeclaration, IntInput } from '../rules/types.js';

export interface Example {
  readonly args: Args;
  readonly label: boolean;
}

const {
  add,
  sub,
  times,
  rem,
  div,
  eq,
  and,
  length,
  first,
  at,
  count,
  leading,
  runs,
  tally,
  map,
  filter,
  sorted,
  reversed,
  sumOf,
  xorOf,
  minOf,
  maxOf,
} = E;

/** Idioms by their cost, which is less than that of their parts, or more where they are far-fetched. */
const idioms = (groups: Record<number, readonly Expr[]>): Expr[] =>
  Object.entries(groups).flatMap(([cost, exprs]) => exprs.map((expr) => priced(Number(cost), expr)));

const isOdd = (x: Expr): Expr => eq(rem(x, 2), 1);

function ofIntegers(all: readonly Expr[], input: InputDeclaration): Expr[] {
  if (all.length < 2) return [...all];
  const pairs = all.length > 4 ? [] : all.flatMap((a, i) => all.slice(i + 1).map((b) => [a, b]));
  const groups = all.length > 2 ? [all, ...pairs] : pairs;
  const isBelow = ({ name }: Expr, m: number): boolean => {
    const { min = -1, max = m } = input[name] as IntInput;
    return min >= 0 && max < m;
  };
  const multiples = (k: number): Expr[] =>
    all.filter((x) => isBelow(x, 17)).map((x) => priced(3 + costOf(k), times(k, x)));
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
  ];
}

const ofSequence = (items: Expr): Expr[] => [
  ...[length(items), E.distinct(items), length(runs(items)), maxOf(runs(items)), maxOf(tally(items))],
  ...[E.inversions(items), E.cancelled(items), E.isPalindrome(items)],
  ...idioms({
    2.5: [eq(first(items), at(items, -1))],
    3: [leading(items, (x) => eq(x, first(items)))],
    3.5: [count(tally(items), isOdd), xorOf(tally(items)), xorOf(runs(items))],
  }),
];

function ofList(list: Expr, integers: readonly Expr[]): Expr[] {
  const maps: ((x: Expr) => Expr)[] = [
    ...upTo(2, 8).map((m) => (x: Expr) => rem(x, m)),
    ...integers.flatMap((k) => [(x: Expr) => rem(x, add(k, 1)), (x: Expr) => rem(x, k), (x: Expr) => div(x, k)]),
    (x) => sub(x, 1),
    (x) => div(x, 2),
    (x) => E.exponent(x, 2),
    ...[E.triangularRoot, E.primeFactors, E.distinctPrimes, E.bitLength, E.popcount].map((f) => (x: Expr) => f(x)),
  ];
  const tests: ((x: Expr) => Expr)[] = [
    ...upTo(0, 2).map((c) => (x: Expr) => eq(x, c)),
    (x) => E.gt(x, 1),
    ...[2, 3].flatMap((m) => upTo(0, m - 1).map((r) => (x: Expr) => eq(rem(x, m), m === 2 ? 1 - r : r))),
  ];
  const alternate = (items: Expr, r = 0): Expr => filter(items, (_, i) => eq(rem(i, 2), r));
  return [
    ...ofSequence(list),
    ...[sumOf, xorOf, minOf, maxOf, first, E.gcdOf].map((fold) => fold(list)),
    ...[at(list, -1), leading(list, (x) => eq(x, 1)), E.indexOf(list, minOf(list)), E.indexOf(list, maxOf(list))],
    ...[E.mex(list, 1), E.mex(list, 0), minOf(E.slice(list, 1))],
    ...idioms({
      2.5: tests.map((test) => count(list, test)),
      3: maps.map((f) => xorOf(map(list, f))),
      3.5: [
        ...[minOf, maxOf].map((end) => count(list, (x) => eq(x, end(list)))),
        at(sorted(list), -2),
        ...maps.map((f) => sumOf(map(list, f))),
        ...[0, 1].flatMap((r) => [xorOf(alternate(list, r)), sumOf(alternate(list, r))]),
        ...[0, 1].flatMap((r) => [0, 1].map((s) => count(list, (x, i) => and(eq(rem(i, 2), r), eq(rem(x, 2), s))))),
        ...integers.map((k) => count(list, (x) => E.ge(x, k))),
      ],
      4: [
        ...[E.gaps(list), E.gaps(sorted(list)), list].map((items) => xorOf(alternate(reversed(items)))),
        sumOf(alternate(reversed(sorted(list)))),
      ],
    }),
  ];
}

/** Sets of letters that the examples tell apart: those which give the same label in the same short context. */
function letterSets(place: number, letters: readonly string[], examples: readonly Example[]): string[] {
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

function ofString(text: Expr, letters: readonly string[], sets: readonly string[]): Expr[] {
  const few = letters.length <= 4 ? letters : sets.filter((set) => set.length === 1);
  const vowels = [...'aeiou'].filter((vowel) => letters.includes(vowel)).join('');
  const groups = letters.length > 4 ? [...new Set([...sets, vowels])].filter((set) => set.length > 1) : [];
  const tests = [
    ...few.map((letter) => (c: Expr) => eq(c, letter)),
    ...groups.map((set) => (c: Expr) => E.includes(set, c)),
  ];
  const pairs = few.length <= 3 ? few.flatMap((a) => few.map((b) => a + b)) : [];
  const allRuns = few.map((letter) => E.runsOf(text, letter));
  return [
    ...ofSequence(text),
    ...groups.filter((set) => /^\w+$/.test(set)).map((set) => E.hasAnyOf(text, set)),
    ...few.flatMap((letter) => [E.startsWith(text, letter), E.endsWith(text, letter)]),
    ...[...pairs, ...few.map((letter) => letter.repeat(3))].map((part) => E.occurrences(text, part)),
    ...(letters.every((letter) => /\d/.test(letter)) ? [sumOf(E.digits(text))] : []),
    ...idioms({
      1.5: tests.map((test) => count(text, test)),
      2.5: groups.flatMap((set) => [E.includes(set, first(text)), E.includes(set, at(text, -1))]),
      3: [
        ...tests.flatMap((test) => [leading(text, test), leading(reversed(text), test)]),
        ...allRuns.flatMap((lengths) => [length(lengths), xorOf(lengths)]),
      ],
      3.5: allRuns.flatMap((lengths) => [
        maxOf(E.concat(E.list(0), lengths)),
        count(tally(lengths), isOdd),
        count(lengths, isOdd),
        ...upTo(2, 4).map((m) => xorOf(map(lengths, (x) => rem(x, m)))),
      ]),
      4: tests.flatMap((test) => [0, 1].map((r) => count(text, (c, i) => and(eq(rem(i, 2), r), test(c))))),
    }),
  ];
}

export function baseFeatures(input: InputDeclaration, examples: readonly Example[]): Expr[] {
  const integers = Object.keys(input).flatMap((name) => (input[name].type === 'int' ? inputOf(name) : []));
  const others = Object.entries(input).flatMap(([name, declared], place) => {
    const type = plainType(declared);
    const value = inputOf(name, type.type);
    if (type.type === 'string') return ofString(value, lettersOf(type), letterSets(place, lettersOf(type), examples));
    if (type.type === 'int') return [];
    return type.of.type === 'int' ? ofList(value, integers) : length(value);
  });
  return [...ofIntegers(integers, input), ...others];
}
