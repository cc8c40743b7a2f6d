// The cases to try, small ones first.

import { pick, type Random, seeded } from '../common/random.js';
import { grouped } from '../common/text.js';
import { countInputs, firstInputs, sizeOfArgs } from '../domain/enumerate.js';
import { randomInput } from '../domain/sample.js';
import { checkInput, meetsCondition } from '../domain/validate.js';
import { LimitError } from '../engine/meter.js';
import { type Answer, limitsOf } from '../rules/game.js';
import type { Args, Value } from '../rules/types.js';
import type { Case, Oracle } from './answers.js';
import { extremeInputs, largestScale } from './extremes.js';

export interface Suite {
  readonly cases: readonly Case[];
  /** So many cases at the start are the game's very first inputs, with none left out. */
  readonly smallest: number;
  /** What the cases are, in words. */
  readonly coverage: string;
}

/** The largest domain to try whole, the small inputs to try otherwise, and the random ones at each small scale. */
const FOR_FUNCTIONS = { whole: 10_000, small: 2000, random: 96 };
const FOR_COSTLY_PROBLEMS = { whole: 1000, small: 400, random: 24 };
const FOR_PROGRAMS = { whole: 1000, small: 150, random: 12 };

const STEPS = 16;
/** The moves that search may examine for the small inputs, and again for the random and the hard ones. */
const MOST_WORK = 6_000_000;

/** The number of letters and integers in a value. */
export function weightOf(value: Value): number {
  if (typeof value === 'object') return value.reduce<number>((total, item) => total + weightOf(item), 0);
  return typeof value === 'string' ? value.length : 1;
}

/** Draws until no answer has more than half of the cases, or gives up on that. Undefined once search fails. */
function balanced(oracle: Oracle, count: number, draw: () => Args | undefined): Case[] | undefined {
  const tally = new Map<Answer, number>();
  const [kept, spare]: Case[][] = [[], []];
  for (let tries = 0; tries < 5 * count && kept.length < count; tries++) {
    const args = draw();
    if (!args) continue;
    const found = oracle.caseWithin(2 * MOST_WORK, args);
    if (!found) return undefined;
    const alike = tally.get(found.expected) ?? 0;
    tally.set(found.expected, alike + 1);
    (alike < count / 2 ? kept : spare).push(found);
  }
  return [...kept, ...spare].slice(0, count);
}

/** Random cases of growing size. Large ones are few, because a right solution may take a second on each. */
function randomCases(oracle: Oracle, random: Random, most: number, isNew: (args: Args) => boolean) {
  const domain = limitsOf(oracle.game);
  const largest = largestScale(domain);
  const cases: Case[] = [];
  for (let step = 1; step <= STEPS; step++) {
    const part = step / STEPS;
    const length = Math.ceil(largest.length ** part);
    const draw = (): Args | undefined => {
      const sampled = random(0, 3) > 0 ? oracle.game.problem?.sample?.(random, length || random(1, 60)) : undefined;
      if (sampled && meetsCondition(domain, sampled)) return sampled;
      const power = length > 0 && oracle.game.solution ? pick(random, [0.2, 0.4, part, 1]) : part;
      return randomInput(domain, random, { length, magnitude: Math.ceil(largest.magnitude ** power) });
    };
    const count = part > 0.85 || length > 2000 ? 4 : part > 0.65 || length > 100 ? Math.max(4, most / 6) : most;
    const drawn = balanced(oracle, count, () => {
      const args = draw();
      return args && isNew(args) ? args : undefined;
    });
    if (!drawn) return { cases, reachedLimits: false };
    cases.push(...drawn);
  }
  return { cases, reachedLimits: true };
}

/** A few cases of each size go ahead, so that a slow solution meets one it cannot finish before many that it barely can. */
function scoutsFirst(cases: readonly Case[]): Case[] {
  const isScout = cases.map(({ args }, i) => weightOf(args) <= 12 || (cases.length - 1 - i) % 16 === 0);
  return [...cases.filter((_, i) => isScout[i]), ...cases.filter((_, i) => !isScout[i])];
}

export function suiteFor(oracle: Oracle, seed: number, wholeProgram: boolean): Suite {
  const { problem } = oracle.game;
  const domain = limitsOf(oracle.game);
  const plan = wholeProgram ? FOR_PROGRAMS : problem?.costly ? FOR_COSTLY_PROBLEMS : FOR_FUNCTIONS;
  const isSmall = countInputs(domain) <= plan.whole;
  const first = [...firstInputs(domain, isSmall ? plan.whole : plan.small)];
  const small: Case[] = [];
  for (const args of first) {
    const found = oracle.caseWithin(MOST_WORK, args);
    if (!found) break;
    small.push(found);
  }
  if (isSmall && small.length > 0 && small.length === first.length) {
    const coverage = problem ? "That is every input within the problem's limits." : 'That is every input of the game.';
    return { cases: small, smallest: small.length, coverage };
  }

  const random = seeded(seed);
  const seen = new Set(small.map(({ args }) => JSON.stringify(args)));
  const isNew = (args: Args): boolean => seen.size < seen.add(JSON.stringify(args)).size;
  const given = [
    ...(problem?.examples.map(({ input }) => checkInput(domain, input)) ?? []),
    ...(problem?.hardCases?.(random) ?? []),
  ].filter(isNew);
  const { cases: drawn, reachedLimits } = randomCases(oracle, random, plan.random, isNew);
  const chosen = reachedLimits ? [...given, ...extremeInputs(domain, random).filter(isNew)] : given;
  const others = [...drawn, ...chosen.flatMap((args) => oracle.caseWithin(3 * MOST_WORK, args) ?? [])]
    .map((found) => ({ found, weight: weightOf(found.args), size: sizeOfArgs(domain, found.args) }))
    .sort((a, b) => a.weight - b.weight || a.size - b.size)
    .map(({ found }) => found);
  if (small.length + others.length === 0)
    throw new LimitError('There is no case to try: no valid input was found whose answer search can reach.');
  const extent = problem ? "up to the problem's limits" : 'within the reach of search';
  const coverage = `They are the ${grouped(small.length)} smallest inputs, and ${grouped(others.length)} random and hard ones ${extent}.`;
  return { cases: [...small, ...scoutsFirst(others)], smallest: small.length, coverage };
}
