// The quantities that formulas are made of, as they are read straight from the inputs.

import { lettersOf } from '../domain/enumerate.js';
import { costOf } from '../expr/logic.js';
import type { Args, InputDeclaration, StringInput } from '../rules/types.js';

export interface Example {
  readonly args: Args;
  readonly label: boolean;
}

/** JavaScript for an integer. */
export interface Feature {
  readonly code: string;
  readonly cost: number;
  readonly provable: boolean;
  /** Whether it needs brackets as an operand of %, * or /. */
  readonly loose?: boolean;
  /** Whether it is a truth value. */
  readonly test?: boolean;
}

export const operand = ({ code, loose }: Feature): string => (loose ? `(${code})` : code);

/** Codes by cost. */
const priced = (groups: Record<number, readonly string[]>, more: Partial<Feature> = {}): Feature[] =>
  Object.entries(groups).flatMap(([cost, codes]) =>
    codes.map((code) => ({ code, cost: Number(cost), provable: false, ...more })),
  );

export const upTo = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);

function ofIntegers(names: readonly string[], input: InputDeclaration): Feature[] {
  const provable = true;
  const features = priced({ 1: names }, { provable });
  if (names.length < 2) return features;
  const pairs = names.length > 4 ? [] : names.flatMap((a, i) => names.slice(i + 1).map((b) => [a, b]));
  const groups = names.length > 2 ? [names, ...pairs] : pairs;
  const isBelow = (name: string, m: number): boolean => {
    const type = input[name];
    return type.type === 'int' && (type.min ?? -1) >= 0 && (type.max ?? m) < m;
  };
  return [
    ...features,
    ...priced(
      { 3.5: pairs.flatMap(([a, b]) => names.flatMap((n) => (n === a || n === b ? [] : `${n} % (${a} + ${b})`))) },
      { provable },
    ),
    ...priced({ 5: names.length > 2 ? [] : [`Math.max(${names.join(', ')}) % Math.min(${names.join(', ')})`] }),
    ...(names.length > 3 ? [] : upTo(4, 12)).flatMap((k) =>
      priced(
        { [3 + costOf(k)]: names.filter((name) => isBelow(name, 17)).map((name) => `${k} * ${name}`) },
        { provable, loose: true },
      ),
    ),
    ...priced({ 2: groups.map((group) => group.join(' + ')) }, { provable, loose: true }),
    ...priced(
      { 2: groups.flatMap((group) => [`Math.min(${group.join(', ')})`, `Math.max(${group.join(', ')})`]) },
      { provable },
    ),
    ...priced({ 2.5: pairs.map(([a, b]) => `Math.abs(${a} - ${b})`) }, { provable }),
    ...priced({ 2.5: groups.map((group) => `(${group.join(' ^ ')})`) }),
    ...(names.length < 3 ? [] : upTo(2, 32)).map((m) => ({
      code: `(${names.map((name) => (isBelow(name, m) ? name : `(${name} % ${m})`)).join(' ^ ')})`,
      cost: 4 + costOf(m),
      provable,
    })),
  ];
}

function ofSequence(name: string): Feature[] {
  return [
    ...priced({
      1: [`${name}.length`],
      2.5: [`new Set(${name}).size`, `@runs(${name}).length`],
      3: [
        `@max(@runs(${name}))`,
        `@max(@tally(${name}))`,
        `@inversions(${name})`,
        `@cancelled(${name})`,
        `@leading(${name}, (@x) => @x === ${name}[0])`,
      ],
      3.5: [`@count(@tally(${name}), (@x) => @x % 2 === 1)`, `@xor(@tally(${name}))`, `@xor(@runs(${name}))`],
    }),
    ...priced({ 2: [`@isPalindrome(${name})`] }, { test: true }),
    ...priced({ 2.5: [`(${name}[0] === ${name}.at(-1))`] }, { test: true }),
  ];
}

function ofList(list: string, integers: readonly string[]): Feature[] {
  const each = [
    ...upTo(2, 8).map((m) => `@x % ${m}`),
    ...integers.flatMap((k) => [`@x % (${k} + 1)`, `@x % ${k}`, `Math.floor(@x / ${k})`]),
    '@x - 1',
    'Math.floor(@x / 2)',
    '@triangularRoot(@x)',
    '@primeFactors(@x)',
    '@distinctPrimes(@x)',
    '@exponent(@x, 2)',
    '@bitLength(@x)',
    '@popcount(@x)',
  ];
  const tests = [
    '@x === 0',
    '@x === 1',
    '@x === 2',
    '@x > 1',
    '@x % 2 === 1',
    '@x % 2 === 0',
    ...upTo(0, 2).map((r) => `@x % 3 === ${r}`),
  ];
  const alternate = (items: string): string[] => [0, 1].map((r) => `${items}.filter((@x, @i) => @i % 2 === ${r})`);
  return [
    ...ofSequence(list),
    ...priced({
      1.5: [`@sum(${list})`, `@xor(${list})`, `@min(${list})`, `@max(${list})`, `${list}[0]`],
      2: [`${list}.at(-1)`],
      2.5: tests.map((test) => `@count(${list}, (@x) => ${test})`),
      3: [
        `@leading(${list}, (@x) => @x === 1)`,
        `${list}.reduce(@gcd, 0)`,
        `${list}.indexOf(@min(${list}))`,
        `${list}.indexOf(@max(${list}))`,
        `@mex(${list}, 1)`,
        `@mex(${list}, 0)`,
        ...each.map((f) => `@xor(${list}.map((@x) => ${f}))`),
      ],
      3.5: [
        ...['min', 'max'].map((end) => `@count(${list}, (@x) => @x === @${end}(${list}))`),
        `@min(${list}.slice(1))`,
        `@sorted(${list}).at(-2)`,
        ...each.map((f) => `@sum(${list}.map((@x) => ${f}))`),
        ...alternate(list).flatMap((items) => [`@xor(${items})`, `@sum(${items})`]),
        ...[0, 1].flatMap((r) => [0, 1].map((s) => `@count(${list}, (@x, @i) => @i % 2 === ${r} && @x % 2 === ${s})`)),
        ...integers.map((k) => `@count(${list}, (@x) => @x >= ${k})`),
      ],
      4: [
        ...[list, `@sorted(${list})`].map((items) => `@xor(${alternate(`@gaps(${items}).reverse()`)[0]})`),
        `@xor(${alternate(`${list}.toReversed()`)[0]})`,
        `@sum(${alternate(`@sorted(${list}).reverse()`)[0]})`,
      ],
    }),
  ];
}

/** Sets of letters that the examples tell apart: those which give the same label in the same short context. */
function letterSets(at: number, letters: readonly string[], examples: readonly Example[]): string[] {
  const labels = new Map(examples.map(({ args, label }) => [args[at], label]));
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

const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'").replaceAll('@', '\\x40')}'`;

function ofString(text: string, type: StringInput, sets: readonly string[]): Feature[] {
  const letters = lettersOf(type);
  const few = letters.length <= 4 ? letters : sets.filter((set) => set.length === 1);
  const vowels = [...'aeiou'].filter((vowel) => letters.includes(vowel)).join('');
  const groups = letters.length > 4 ? [...new Set([...sets, vowels])].filter((set) => set.length > 1) : [];
  const tests = [
    ...few.map((letter) => `@c === ${quoted(letter)}`),
    ...groups.map((set) => `${quoted(set)}.includes(@c)`),
  ];
  const pairs = few.length <= 3 ? few.flatMap((a) => few.map((b) => a + b)) : [];
  return [
    ...ofSequence(text),
    ...priced(
      { 1.5: groups.filter((set) => /^\w+$/.test(set)).map((set) => `/[${set}]/.test(${text})`) },
      { test: true },
    ),
    ...priced(
      { 2: few.flatMap((letter) => ['startsWith', 'endsWith'].map((end) => `${text}.${end}(${quoted(letter)})`)) },
      { test: true },
    ),
    ...priced(
      {
        2.5: groups.flatMap((set) => [`${text}[0]`, `${text}.at(-1)`].map((end) => `${quoted(set)}.includes(${end})`)),
      },
      { test: true },
    ),
    ...priced({
      1.5: tests.map((test) => `@count(${text}, (@c) => ${test})`),
      2.5: [...pairs, ...few.map((letter) => letter.repeat(3))].map((part) => `@occurrences(${text}, ${quoted(part)})`),
      3: [
        ...tests.flatMap((test) => [
          `@leading(${text}, (@c) => ${test})`,
          `@leading([...${text}].reverse(), (@c) => ${test})`,
        ]),
        ...few.flatMap((letter) => [
          `@runsOf(${text}, ${quoted(letter)}).length`,
          `@xor(@runsOf(${text}, ${quoted(letter)}))`,
        ]),
        ...(letters.every((letter) => /\d/.test(letter)) ? [`@sum([...${text}].map(Number))`] : []),
      ],
      4: tests.flatMap((test) => [0, 1].map((r) => `@count(${text}, (@c, @i) => @i % 2 === ${r} && ${test})`)),
      3.5: few.flatMap((letter) => {
        const runs = `@runsOf(${text}, ${quoted(letter)})`;
        return [
          `@max([0, ...${runs}])`,
          `@count(@tally(${runs}), (@x) => @x % 2 === 1)`,
          `@count(${runs}, (@x) => @x % 2 === 1)`,
          ...upTo(2, 4).map((m) => `@xor(${runs}.map((@x) => @x % ${m}))`),
        ];
      }),
    }),
  ];
}

export function baseFeatures(input: InputDeclaration, examples: readonly Example[]): Feature[] {
  const integers = Object.keys(input).filter((name) => input[name].type === 'int');
  const others = Object.entries(input).flatMap(([name, type], at) => {
    if (type.type === 'string') return ofString(name, type, letterSets(at, lettersOf(type), examples));
    if (type.type === 'int') return [];
    return type.of.type === 'int' ? ofList(name, integers) : priced({ 1: [`${name}.length`] });
  });
  return [...ofIntegers(integers, input), ...others];
}
