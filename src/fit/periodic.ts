// Eventually periodic patterns: one integer runs on for ever, and each value of the bounded ones has its own period.
import {
  ALWAYS,
  allOf,
  among,
  anyOf,
  atom,
  choice,
  codeOf,
  costOf,
  type Formula,
  NEVER,
  negation,
} from '../expr/logic.js';
import type { InputDeclaration } from '../rules/types.js';
import { type Example, upTo } from './features.js';

/** From `start` on, the value at n is `cycle[n % cycle.length]`. */
export interface Period<T> {
  readonly start: number;
  readonly cycle: readonly T[];
}

/** The shortest period of values that are sorted by n. It must repeat three times, and hold for half of the range. */
export function findPeriod<T>(entries: readonly (readonly [number, T])[]): Period<T> | undefined {
  const [first, last] = [entries[0][0], entries[entries.length - 1][0]];
  if (first < 0) return undefined;
  let best: Period<T> | undefined;
  for (let length = 1; 3 * length <= entries.length && length <= 1000; length++) {
    const cycle: T[] = new Array(length);
    let at = entries.length - 1;
    for (; at >= 0; at--) {
      const [n, value] = entries[at];
      cycle[n % length] ??= value;
      if (cycle[n % length] !== value) break;
    }
    const start = at < 0 ? first : entries[at][0] + 1;
    const isEarned =
      entries.length - 1 - at >= Math.max(3 * length, entries.length / 2) && last - start >= start - first;
    if (isEarned && (!best || start + length < best.start + best.cycle.length - 8)) best = { start, cycle };
  }
  return best;
}

type Entries = readonly (readonly [number, boolean])[];

const cheapest = (formulas: readonly Formula[]): Formula => formulas.reduce((a, b) => (b.cost < a.cost ? b : a));

/** The condition that `code` is in `yes` and not in `no`. Other values may go either way. */
function separating(code: string, cost: number, yes: readonly number[], no: readonly number[]): Formula {
  if (yes.length === 0 || no.length === 0) return no.length === 0 ? ALWAYS : NEVER;
  const sides = [
    [yes, no],
    [no, yes],
  ].map(([inside, outside]) => {
    const [low, high] = [Math.min(...inside), Math.max(...inside)];
    const options = [among(code, cost, inside)];
    const below = atom(cost + 1.1 + costOf(high), `${code} <= ${high}`, `${code} > ${high}`);
    const above = atom(cost + 1.1 + costOf(low), `${code} >= ${low}`, `${code} < ${low}`);
    if (outside.every((value) => value > high)) options.push(below);
    else if (outside.every((value) => value < low || value > high)) options.push(allOf(above, below));
    return cheapest(options);
  });
  return cheapest([sides[0], negation(sides[1])]);
}

function residues(name: string, cycle: readonly (boolean | undefined)[]): Formula {
  const m = cycle.length;
  const [yes, no] = [true, false].map((label) => upTo(0, m - 1).filter((r) => cycle[r] === label));
  if (m === 2 && yes.length === 1 && no.length === 1)
    return atom(3, `${name} % 2 === ${yes[0]}`, `${name} % 2 === ${no[0]}`);
  const options = [separating(`${name} % ${m}`, 2 + costOf(m), yes, no)];
  // A long period is often a short one that starts afresh, as in n % 13 % 2.
  for (const inner of upTo(2, Math.min(6, m / 3))) {
    const votes = upTo(0, inner - 1).map(
      (r) => yes.filter((x) => x % inner === r).length > no.filter((x) => x % inner === r).length,
    );
    const [ins, outs] = [true, false].map((label) => upTo(0, inner - 1).filter((r) => votes[r] === label));
    const pattern = separating(`${name} % ${m} % ${inner}`, 3 + costOf(m), ins, outs);
    const entries = cycle.flatMap((label, r) => (label === undefined ? [] : [[r, label] as const]));
    options.push(patched(`${name} % ${m}`, 2 + costOf(m), pattern, entries, (r) => votes[r % inner]));
  }
  return cheapest(options);
}

/** A pattern, put right on the entries where its guess is wrong. */
function patched(
  code: string,
  cost: number,
  pattern: Formula,
  entries: Entries,
  guess: (n: number) => boolean,
): Formula {
  const exceptions = (label: boolean): Formula =>
    among(
      code,
      cost,
      entries.flatMap(([n, actual]) => (actual === label && guess(n) !== label ? n : [])),
    );
  return anyOf(allOf(pattern, negation(exceptions(false))), exceptions(true));
}

function ofOneInteger(name: string, entries: Entries, isWhole: boolean): Formula | undefined {
  const split = (part: typeof entries): [number[], number[]] =>
    [true, false].map((wanted) => part.filter(([, label]) => label === wanted).map(([n]) => n)) as [number[], number[]];
  const period = findPeriod(entries);
  if (!period) return isWhole && entries.length <= 64 ? separating(name, 1, ...split(entries)) : undefined;
  const { start, cycle } = period;
  const pattern = residues(name, cycle);
  const early = entries.filter(([n]) => n < start);
  if (early.length === 0) return pattern;
  const isEarly = atom(2.1 + costOf(start), `${name} < ${start}`, `${name} >= ${start}`);
  const beforehand =
    (early.length >= 12 && early.length < entries.length && ofOneInteger(name, early, true)) ||
    separating(name, 1, ...split(early));
  return cheapest([
    patched(name, 1, pattern, early, (n) => cycle[n % cycle.length]),
    choice(isEarly, beforehand, pattern),
  ]);
}

/** The values of an integer input, if they are few enough to go through one by one. */
export function fewValues(type: InputDeclaration[string]): number[] | undefined {
  if (type.type !== 'int' || type.min === undefined || type.max === undefined || type.max - type.min > 16)
    return undefined;
  return upTo(type.min, type.max);
}

/** `name === 0 ? a : name === 1 ? b : c`, with equal formulas grouped and the commonest one last. */
export function byCases(name: string, cases: readonly (readonly [number, Formula])[]): Formula {
  const groups = new Map<string, { values: number[]; formula: Formula }>();
  for (const [value, formula] of cases) {
    groups.set(codeOf(formula), { values: [...(groups.get(codeOf(formula))?.values ?? []), value], formula });
  }
  const ordered = [...groups.values()].sort((a, b) => a.values.length - b.values.length);
  const chain = ([{ values, formula }, ...rest]: typeof ordered): Formula =>
    rest.length === 0
      ? formula
      : choice(
          separating(
            name,
            1,
            values,
            rest.flatMap((group) => group.values),
          ),
          formula,
          chain(rest),
        );
  return chain(ordered);
}

/** Whether the inputs are integers of which at most one has more than a few values. */
export const isOneDimensional = (input: InputDeclaration): boolean =>
  Object.values(input).every(({ type }) => type === 'int') &&
  Object.values(input).filter((type) => !fewValues(type)).length <= 1;

export function periodicFormula(input: InputDeclaration, examples: readonly Example[]): Formula | undefined {
  const names = Object.keys(input);
  const long = names.filter((name) => !fewValues(input[name]));
  if (!isOneDimensional(input)) return undefined;
  const running = long[0] ?? names[0];
  const type = input[running];
  const solve = ([name, ...rest]: readonly string[], part: readonly Example[]): Formula | undefined => {
    if (name === undefined) {
      const entries = [...new Map(part.map(({ args, label }) => [Number(args[names.indexOf(running)]), label]))].sort(
        ([a], [b]) => a - b,
      );
      return ofOneInteger(running, entries, type.type === 'int' && type.max !== undefined);
    }
    const cases: [number, Formula][] = [];
    for (const value of fewValues(input[name]) ?? []) {
      const slice = part.filter(({ args }) => args[names.indexOf(name)] === value);
      const formula = slice.length > 0 ? solve(rest, slice) : null;
      if (formula === undefined) return undefined;
      if (formula) cases.push([value, formula]);
    }
    return byCases(name, cases);
  };
  return solve(
    names.filter((name) => name !== running),
    examples,
  );
}
